name: Maré Negra Tattoo
business_hours: {tue-fri: ["10:00-20:00"], sat: ["10:00-17:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  TATUAGEM:
    label: Nova tatuagem
    description: Orçamento e agendamento de uma tatuagem nova
    examples: ["quero fazer uma tatuagem", "queria um orçamento de tattoo", "quero marcar uma sessão"]
    team: tatuadores
    fields:
      - {name: ideia, question: "Qual é a ideia do desenho?"}
      - {name: local, question: "Em que parte do corpo?"}
      - {name: tamanho, question: "Qual o tamanho aproximado, em centímetros?", type: number}
      - {name: cor, question: "Preta ou colorida?", type: choice, options: ["Preta", "Colorida"]}
  COBERTURA:
    label: Cobertura
    description: Avaliação para cobrir ou reformar uma tatuagem antiga
    examples: ["quero cobrir uma tatuagem antiga", "preciso de um cover up", "quero reformar uma tattoo desbotada"]
    team: tatuadores
    fields:
      - {name: atual, question: "Como é a tatuagem que você tem hoje?"}
      - {name: data, question: "Que dia você pode vir para a avaliação?", type: date}
  PIERCING:
    label: Piercing
    description: Agendamento de perfuração
    examples: ["quero colocar um piercing", "agendar furo na orelha", "quero marcar uma perfuração"]
    team: piercer
    fields:
      - {name: regiao, question: "Onde vai ser o furo?", type: choice, options: ["Orelha", "Nariz", "Umbigo", "Boca"]}
      - {name: data, question: "Para que dia?", type: date}
out_of_scope:
  - {service: remoção de tatuagem a laser, examples: ["vocês removem tatuagem?", "quero fazer sessão de laser"]}
  - {service: micropigmentação, examples: ["fazem sobrancelha definitiva?", "quero micropigmentação labial"]}
topics:
  - {name: vale_presente, examples: ["tem vale-presente?", "quero dar uma tattoo de presente"], answer: "O vale-presente é vendido em marenegra.example/vale e vale por 6 meses."}
  - {name: guest, examples: ["sou tatuador e quero fazer guest", "vocês alugam bancada?"], team: gerencia}
urgent:
  - {examples: ["minha tatuagem está com pus", "estou com febre depois da sessão", "o piercing não para de sangrar"], answer: "Procure um pronto atendimento agora. Se tiver falta de ar, ligue 192. Já estamos avisando o responsável.", team: gerencia}
