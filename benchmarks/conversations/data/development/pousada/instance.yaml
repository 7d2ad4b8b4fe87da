name: Pousada Ninho do Sabiá
business_hours: {mon-fri: ["08:00-21:00"], sat: ["08:00-22:00"], sun: ["08:00-20:00"]}
audience: consumer
survey: true
segments:
  RESERVA:
    label: Reservar
    description: "Reserva de hospedagem ou consulta de vaga para uma data"
    examples: ["quero fazer uma reserva", "tem vaga para o fim de semana?", "gostaria de me hospedar com vocês", "tem chalé disponível no feriado?"]
    team: reservas
    fields:
      - {name: entrada, question: "Qual é o dia da chegada?", type: date}
      - {name: noites, question: "Quantas noites?", type: number}
      - {name: hospedes, question: "Quantas pessoas, contando as crianças?", type: number}
      - {name: acomodacao, question: "Qual acomodação você prefere?", type: choice, options: ["Suíte Jardim", "Suíte Família", "Chalé"]}
  DAY_USE:
    label: Day use
    description: "Passar o dia na pousada, com piscina e almoço, sem pernoite"
    examples: ["quero reservar o day use", "queremos só passar o dia"]
    team: reservas
    fields:
      - {name: dia, question: "Para que dia?", type: date}
      - {name: pessoas, question: "Quantas pessoas vêm?", type: number}
  EVENTO:
    label: Grupos e eventos
    description: "Fechar a pousada para casamento pequeno, retiro ou encontro de empresa"
    examples: ["quero fechar a pousada para um grupo", "orçamento para mini wedding", "procuro lugar para um retiro"]
    team: eventos
    fields:
      - {name: ocasiao, question: "Qual é a ocasião?"}
      - {name: convidados, question: "Quantas pessoas, mais ou menos?", type: number}
      - {name: email, question: "Para qual e-mail mandamos a proposta?", type: email}
out_of_scope:
  - {service: camping e motorhome, examples: ["tem área de camping?", "posso pernoitar de motorhome?"]}
  - {service: aluguel mensal, examples: ["alugam quarto por mês?", "procuro um lugar para morar"]}
topics:
  - {name: wifi, examples: ["qual é a senha do wi-fi?", "como conecto na internet?"], answer: "A rede é NinhoHospedes e a senha está no verso do chaveiro do seu quarto."}
  - {name: achados_e_perdidos, examples: ["esqueci uma coisa no quarto", "vocês acharam meu casaco?"], team: governanca}
  - {name: parceria, examples: ["sou influenciador e proponho uma permuta", "tenho agência e quero ser parceiro"], answer: "Propostas de parceria são só com a Marta, pelo e-mail marta@ninhodosabia.example."}
urgent:
  - {examples: ["tem um hóspede passando mal", "cheiro de gás no quarto", "tem fogo no chalé", "entrou uma cobra no quarto"], answer: "Afaste-se do perigo e ligue para o caseiro: (35) 95550-0112. Em emergência médica ligue 192; em incêndio, 193.", team: plantao}
