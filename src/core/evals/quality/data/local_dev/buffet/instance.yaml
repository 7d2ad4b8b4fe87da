name: Doce Encontro
segments:
  BOLOS:
    description: Bolos e doces por encomenda
    examples: [quero encomendar um bolo, cento de brigadeiro]
    fields:
      - {name: data, question: "Para qual data?"}
      - {name: pessoas, question: "Para quantas pessoas?", type: number}
      - {name: sabor, question: "Tem algum sabor em mente?", required: false}
      - {name: entrega, question: "Entrega ou retirada?", type: choice, options: [Entrega, Retirada]}
  FESTAS:
    description: Buffet completo para casamentos e aniversários
    examples: [buffet para casamento, festa de 15 anos]
    fields:
      - {name: convidados, question: "Quantos convidados?", type: choice, options: [Até 50, 51 a 150, Mais de 150]}
      - {name: cidade, question: "Em qual cidade será?"}
  CORPORATIVO:
    description: Coffee break e eventos de empresas
    examples: [coffee break para treinamento]
    fields:
      - {name: pessoas, question: "Quantas pessoas?", type: number}
      - {name: dias, question: "Quantos dias de evento?", type: number}
      - {name: email, question: "Qual o seu e-mail?", type: email}
out_of_scope:
  - {service: decoração, examples: [arco de balões]}
  - {service: marmitas}
