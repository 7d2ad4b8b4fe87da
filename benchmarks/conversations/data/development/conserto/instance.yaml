name: "Assistência Irmãos Tavares"
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  CONSERTO:
    label: "Conserto"
    description: "Visita técnica para consertar geladeira, máquina de lavar, fogão ou micro-ondas com defeito"
    examples: ["minha geladeira não gela", "a máquina de lavar quebrou", "preciso de um técnico para o fogão", "micro-ondas não esquenta"]
    team: agenda
    fields:
      - {name: aparelho, question: "Qual é o aparelho?", type: choice, options: ["Geladeira", "Máquina de lavar", "Fogão", "Micro-ondas"]}
      - {name: marca, question: "Qual a marca?"}
      - {name: bairro, question: "Em que bairro você está?"}
      - {name: data, question: "Que dia o técnico pode ir?", type: date}
  INSTALACAO:
    label: "Instalação"
    description: "Instalar aparelho novo: lava e seca, lava-louças, cooktop ou coifa"
    examples: ["quero instalar um cooktop", "comprei uma lava-louças e preciso instalar", "instalação de coifa"]
    team: agenda
    fields:
      - {name: aparelho, question: "O que vamos instalar?"}
      - {name: cep, question: "Qual o CEP do local?", type: cep}
      - {name: periodo, question: "Manhã ou tarde?", type: choice, options: ["Manhã", "Tarde"]}
  PECAS:
    label: "Comprar peça"
    description: "Venda de peça avulsa no balcão"
    examples: ["quero comprar uma peça", "preciso da borracha da geladeira", "orçamento de placa avulsa"]
    team: balcao
    fields:
      - {name: peca, question: "Qual peça você procura?"}
      - {name: modelo, question: "Qual a marca e o modelo do aparelho?"}
out_of_scope:
  - {service: "TV, celular e computador", examples: ["consertam televisão?", "troca de tela de celular"]}
  - {service: "ar-condicionado", examples: ["instalam ar-condicionado?", "limpeza de split"]}
topics:
  - {name: andamento, examples: ["como está minha ordem de serviço?", "meu aparelho já ficou pronto?"], team: oficina}
  - {name: nota_fiscal, examples: ["preciso da nota fiscal", "não recebi a nota do serviço"], answer: "Baixe a nota em irmaostavares.example/nota com o número da ordem de serviço."}
urgent:
  - {examples: ["estou sentindo cheiro de gás", "o aparelho está dando choque", "está saindo fumaça da máquina"], answer: "Não use o aparelho. Se for gás, feche o registro, abra as janelas e não mexa em interruptores. Se for choque ou fumaça, desligue o disjuntor. Em caso de fogo, ligue 193.", team: plantao}
