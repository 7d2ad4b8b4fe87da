name: Creche Pé de Amora
business_hours: {mon-fri: ["07:00-19:00"]}
holidays: BR
audience: consumer
segments:
  MATRICULA:
    label: Matrícula
    description: Pedido de vaga ou matrícula para uma criança
    examples: ["quero matricular meu filho", "preciso de uma vaga no berçário", "gostaria de fazer a inscrição da minha filha"]
    team: secretaria
    fields:
      - {name: crianca, question: "Qual o nome da criança?"}
      - {name: nascimento, question: "Qual a data de nascimento?", type: date}
      - {name: periodo, question: "Qual período você procura?", type: choice, options: ["Manhã", "Tarde", "Integral"]}
  VISITA:
    label: Agendar visita
    description: Visita da família para conhecer a creche
    examples: ["quero conhecer a escola", "gostaria de agendar uma visita", "posso ir ver o espaço?"]
    team: coordenacao
    fields:
      - {name: data, question: "Em que dia você quer vir?", type: date}
      - {name: turno, question: "Prefere de manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  COLONIA:
    label: Colônia de férias
    description: Inscrição na colônia de férias de julho
    examples: ["quero inscrever na colônia de férias", "reservar vaga para as férias de julho", "quero garantir uma semana na colônia"]
    team: secretaria
    fields:
      - {name: criancas, question: "Quantas crianças vão participar?", type: number}
      - {name: semanas, question: "Por quantas semanas?", type: number}
      - {name: email, question: "Qual o seu e-mail para a ficha?", type: email}
out_of_scope:
  - {service: babá em domicílio, examples: ["vocês mandam babá em casa?", "preciso de cuidadora para a noite"]}
  - {service: ensino fundamental, examples: ["tem primeiro ano?", "quero vaga para meu filho de 8 anos"]}
topics:
  - {name: declaracao_ir, examples: ["preciso do informe para o imposto de renda", "declaração de pagamentos do ano"], answer: "O informe de pagamentos fica no aplicativo Agenda Amora, na aba Financeiro."}
  - {name: curriculo, examples: ["tem vaga para professora?", "quero deixar meu currículo"], answer: "Recebemos currículos pelo e-mail rh@pedeamora.example."}
  - {name: autorizar_retirada, examples: ["outra pessoa vai buscar meu filho", "quero autorizar a tia a retirar"], team: secretaria}
urgent:
  - {examples: ["meu filho se machucou na creche", "minha filha está tendo reação alérgica", "levaram meu filho sem autorização"], answer: "Estamos chamando a direção agora. Ligue para (41) 5550-0142. Em risco de vida, ligue 192.", team: direcao}
