name: Irmãos Tavares Mudanças e Fretes
business_hours: {mon-fri: ["07:30-18:00"], sat: ["08:00-13:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  MUDANCA:
    label: Orçar mudança
    description: "Mudança completa de casa, apartamento ou escritório, na cidade ou para fora"
    examples: ["quero um orçamento de mudança", "vou mudar de apartamento e preciso de caminhão", "preciso levar minha mudança para outra cidade", "vamos trocar o escritório de endereço"]
    team: comercial
    fields:
      - {name: imovel, question: "A mudança é de que tipo de imóvel?", type: choice, options: ["Casa", "Apartamento", "Escritório"]}
      - {name: origem, question: "De qual bairro e cidade ela sai?"}
      - {name: destino, question: "Para qual bairro e cidade ela vai?"}
      - {name: data, question: "Para que dia você precisa?", type: date}
  FRETE:
    label: Frete pequeno
    description: "Carreto de poucos itens, como um móvel, um eletrodoméstico ou algumas caixas"
    examples: ["preciso de um carreto", "quero um frete para levar uma geladeira", "comprei um móvel e preciso que busquem"]
    team: fretes
    fields:
      - {name: itens, question: "O que vamos transportar?"}
      - {name: cep_retirada, question: "Qual é o CEP da retirada?", type: cep}
      - {name: ajudantes, question: "De quantos ajudantes você precisa?", type: number}
  GUARDA:
    label: Guarda-móveis
    description: "Aluguel de box no nosso galpão para guardar móveis e caixas"
    examples: ["quero alugar um box", "preciso guardar meus móveis por um tempo", "quero contratar o guarda-móveis"]
    team: comercial
    fields:
      - {name: tamanho, question: "Qual tamanho de box?", type: choice, options: ["Pequeno", "Médio", "Grande"]}
      - {name: meses, question: "Por quantos meses?", type: number}
out_of_scope:
  - {service: retirada de entulho, examples: ["vocês retiram entulho?", "preciso de caçamba para resto de obra"]}
  - {service: transporte de veículos, examples: ["vocês transportam carro?", "preciso de guincho ou cegonha"]}
  - {service: mudança internacional, examples: ["fazem mudança para o exterior?", "quero mandar meus móveis para outro país"]}
topics:
  - {name: nota_fiscal, examples: ["preciso da nota fiscal", "podem mandar o recibo do serviço?"], answer: "Peça a nota ou o recibo pelo e-mail financeiro@irmaostavares.example, com o número do contrato. Enviamos em até 2 dias úteis."}
  - {name: trabalhe_conosco, examples: ["tem vaga de ajudante?", "quero mandar meu currículo"], answer: "Recebemos currículos no galpão, às quartas de manhã, com o Seu Nilton."}
  - {name: agregado, examples: ["quero agregar meu caminhão", "sou transportador e procuro parceria"], team: operacao}
urgent:
  - {examples: ["o caminhão sofreu um acidente", "alguém se machucou durante a mudança", "a equipe furou um cano e está alagando"], answer: "Se houver alguém ferido, ligue 192. Fale agora com o encarregado de plantão: (41) 95550-0140.", team: plantao}
