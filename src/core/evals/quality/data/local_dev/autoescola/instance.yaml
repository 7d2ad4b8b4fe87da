name: Autoescola Sinal Verde
business_hours: {mon-fri: ["08:00-20:00"]}
segments:
  PRIMEIRA_CNH:
    label: Primeira habilitação
    description: Curso para tirar a primeira carteira de motorista
    examples: [quero tirar minha CNH, quero tirar carta de carro e moto]
    fields:
      - {name: categoria, question: "É para carro, moto ou os dois?", type: choice, options: [Carro, Moto, Os dois]}
      - {name: turno, question: "Qual turno você prefere?", type: choice, options: [Manhã, Tarde, Noite]}
      - {name: idade, question: "Quantos anos você tem?", type: number}
  RECICLAGEM:
    description: Curso de reciclagem para quem teve a carteira suspensa
    examples: [estourei os pontos, minha CNH foi suspensa]
    fields:
      - {name: cpf, question: "Qual é o seu CPF?"}
  HABILITADOS:
    label: Perder o medo
    description: Aulas de treino para quem já tem carteira
    examples: [tenho medo de dirigir, quero treinar baliza]
    fields:
      - {name: aulas, question: "Quantas aulas você quer?", type: number}
      - {name: bairro, question: "Em qual bairro você mora?"}
out_of_scope:
  - {service: recurso de multa, examples: [recorrer de uma multa]}
  - {service: habilitação náutica, examples: [arrais, jet ski]}
topics:
  - {name: carne, examples: [preciso do boleto], team: financeiro}
