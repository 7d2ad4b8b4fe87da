name: Escola Pequeno Farol
business_hours: {mon-fri: ["07:00-18:30"]}
segments:
  BERCARIO:
    label: Berçário
    description: Bebês de 4 meses a 2 anos
    examples: [vaga no berçário, vou voltar da licença e preciso deixar meu bebê, creche para neném de 6 meses]
    fields:
      - {name: meses, question: "Quantos meses tem o bebê?", type: number}
      - {name: turno, question: "Qual turno?", type: choice, options: [Manhã, Tarde, Integral]}
  FUNDAMENTAL:
    label: Ensino fundamental
    description: Do 1º ao 5º ano
    examples: [matrícula para o terceiro ano, transferir meu filho de escola, vaga no fundamental]
    fields:
      - {name: aluno, question: "Qual é o nome do aluno?"}
      - {name: email, question: "Qual é o seu e-mail?", type: email}
  COLONIA:
    label: Colônia de férias
    description: Recreação em janeiro e julho
    examples: [inscrição na colônia, atividade para as férias]
    fields:
      - {name: criancas, question: "Quantas crianças?", type: number}
      - {name: semanas, question: "Quantas semanas?", type: number}
out_of_scope: [{service: ensino médio}, {service: aluguel da quadra}]
topics:
  - {name: boleto, examples: [segunda via do boleto], answer: "Os boletos ficam em https://farol.example/pais."}
  - {name: curriculo, examples: [quero mandar meu currículo], team: rh}
