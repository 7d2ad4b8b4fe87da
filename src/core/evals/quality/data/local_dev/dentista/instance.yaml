name: Clínica Sorriso Leve
business_hours: {mon-fri: ["08:00-19:00"]}
segments:
  CLINICO:
    label: Consulta e limpeza
    description: Consultas, limpeza, restauração, canal e extração
    examples: [quero marcar uma consulta, estou com dor de dente]
    fields:
      - {name: paciente, question: "Qual o nome do paciente?"}
      - {name: convenio, question: "Você tem convênio?", type: choice, options: [Sim, Não]}
  ORTODONTIA:
    label: Aparelho
    description: Aparelhos fixos e alinhadores
    examples: [quero colocar aparelho]
    fields:
      - {name: idade, question: "Qual a idade do paciente?", type: number}
      - {name: dia, question: "Qual dia fica melhor?", type: choice, options: [Segunda, Quarta, Sexta]}
  ESTETICA:
    label: Estética e implantes
    description: Clareamento, lentes, implantes e próteses
    examples: [quero deixar os dentes mais brancos, perdi um dente e quero implante]
out_of_scope:
  - {service: harmonização facial, examples: [botox, preenchimento labial]}
topics:
  - {name: atestado, examples: [preciso de um atestado, declaração de comparecimento], team: recepcao}
  - {name: curriculo, examples: [tem vaga de emprego], answer: "Escreva para rh@sorrisoleve.example."}
