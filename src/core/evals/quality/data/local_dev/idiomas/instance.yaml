name: Ponte Idiomas
business_hours: {mon-fri: ["09:00-21:00"]}
segments:
  ADULTOS:
    label: Curso para adultos
    description: Inglês e espanhol para adultos, em turma ou particular
    examples: [quero aprender inglês, preciso de espanhol para viajar]
    fields:
      - {name: idioma, question: "Qual idioma?", type: choice, options: [Inglês, Espanhol]}
      - {name: nivel, question: "Qual é o seu nível?", type: choice, options: [Iniciante, Intermediário, Avançado]}
      - {name: formato, question: "Presencial ou online?", type: choice, options: [Presencial, Online]}
  KIDS:
    label: Crianças
    description: Inglês para crianças e adolescentes
    examples: [curso para meu filho]
    fields:
      - {name: idade, question: "Quantos anos a criança tem?", type: number}
  IN_COMPANY:
    label: Empresas
    description: Aulas para equipes dentro da empresa
    examples: [treinar meus funcionários]
    fields:
      - {name: alunos, question: "Quantos alunos?", type: number}
      - {name: email, question: "Qual o e-mail do RH?", type: email}
out_of_scope:
  - {service: tradução juramentada, examples: [traduzir um diploma]}
  - {service: intercâmbio}
topics:
  - {name: boleto, examples: [segunda via da mensalidade], answer: "Baixe em https://ponte.example/aluno."}
  - {name: declaracao, examples: [declaração de matrícula], team: secretaria}
