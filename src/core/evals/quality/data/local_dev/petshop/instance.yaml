name: Patas & Cia
business_hours: {mon-sat: ["08:00-19:00"]}
segments:
  BANHO_TOSA:
    description: Banho e tosa
    examples: [quero agendar um banho]
    fields:
      - {name: pet, question: "Qual o nome do seu pet?"}
      - {name: porte, question: "Qual o porte dele?", type: choice, options: [pequeno, médio, grande]}
      - {name: dia, question: "Qual dia você prefere?"}
  VETERINARIO:
    description: Consultas, vacinas e cirurgias
    examples: [meu cachorro está doente, preciso vacinar meu gato]
    fields:
      - {name: especie, question: "É cão ou gato?", type: choice, options: [cão, gato]}
      - {name: sintomas, question: "O que ele tem?"}
  HOTEL:
    description: Hospedagem e creche para cães
    examples: [vou viajar e preciso deixar meu cachorro]
    fields:
      - {name: diarias, question: "Quantas diárias?", type: number}
      - {name: caes, question: "Quantos cães?", type: number}
out_of_scope:
  - {service: adestramento, examples: [ensinar meu cachorro a obedecer]}
  - {service: venda de filhotes, examples: [comprar um filhote]}
topics:
  - {name: adocao, examples: [quero adotar um cachorro, tem gatinho para adoção], answer: "Veja em https://patas.example/adote."}
