name: Chaveiro do Nivaldo
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-13:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  FECHADURA:
    label: Troca de fechadura
    description: "Troca ou conserto de fechadura comum, troca de segredo e instalação de tetra em casa ou comércio, com hora marcada"
    examples: ["quero trocar a fechadura da porta", "preciso trocar o segredo", "instalar uma tetra", "agendar conserto de fechadura"]
    team: externa
    fields:
      - {name: portas, question: "São quantas portas?", type: number}
      - {name: bairro, question: "Em qual bairro fica o imóvel?"}
      - {name: periodo, question: "Prefere de manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  CHAVE_CARRO:
    label: Chave de carro
    description: "Cópia de chave codificada, chave canivete e chave de moto"
    examples: ["preciso de uma chave reserva do carro", "fazer chave canivete", "quero codificar uma chave"]
    team: automotivo
    fields:
      - {name: veiculo, question: "Qual o modelo do veículo?"}
      - {name: ano, question: "De que ano ele é?", type: number}
      - {name: tem_chave, question: "Você tem alguma chave funcionando?", type: choice, options: ["Sim", "Não"]}
  DIGITAL:
    label: Fechadura digital
    description: "Venda e instalação de fechadura digital, de senha ou biometria"
    examples: ["quero instalar fechadura digital", "orçamento de fechadura com biometria", "colocar fechadura eletrônica no apartamento"]
    team: externa
    fields:
      - {name: porta, question: "A porta é de qual material?", type: choice, options: ["Madeira", "Vidro", "Metal"]}
      - {name: bairro, question: "Qual o bairro?"}
      - {name: dia, question: "Para que dia você quer a instalação?", type: date}
out_of_scope:
  - {service: conserto de motor de portão, examples: ["o motor do portão queimou", "vocês arrumam portão automático?"]}
  - {service: câmeras e alarmes, examples: ["instalam câmera de segurança?", "quero colocar alarme em casa"]}
  - {service: curso de chaveiro e venda de micha, examples: ["vocês dão curso?", "vende kit de micha?"]}
topics:
  - {name: nota_fiscal, examples: ["preciso da nota fiscal", "me manda o recibo do serviço"], answer: "Peça sua nota pelo e-mail notas@chaveirodonivaldo.example, com o CPF e a data do serviço. Enviamos em até 2 dias úteis."}
  - {name: vaga, examples: ["estão contratando?", "quero deixar meu currículo"], answer: "Recebemos currículo impresso no balcão, aos cuidados da Cida."}
  - {name: fornecedor, examples: ["sou representante de cadeados", "quero apresentar nosso catálogo"], team: compras}
urgent:
  - {examples: ["estou trancado para fora de casa", "tranquei a chave dentro do carro", "tem uma criança presa no quarto", "arrombaram minha porta"], answer: "Já acionei o plantão. Mande o endereço ou ligue para (16) 99712-4040. Se houver alguém em risco, ligue 193.", team: plantao}
