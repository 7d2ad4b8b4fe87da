- phone: "5519992340101"
  steps:
    - say: "Bom dia, o boleto de março não chegou no meu email, consegue mandar por aqui?"
      means: topic boleto_mensalidade
    - form: {ra: ["241087"]}
  end:
    queue: [none]
    told: ["R$ 1.476,00", "15/03/2026", "b/k7h2"]

# a typo, then its correction
- phone: "5519992340102"
  steps:
    - say: ["oii", "acabei esquecendo de pagar a escola da Lívia esse mês 🙈 como ficou?"]
      means: topic boleto_mensalidade
    - form: {ra: ["230425", "ai inverti, é 230452"]}
  end:
    queue: [none]
    told: ["R$ 1.673,35", "b/m3q9"]

# the number in the first message, beside a year
- phone: "5519992340103"
  steps:
    - say: "dei entrada no historico de 2025 do meu filho, protocolo 7314. ja saiu?"
      means: topic andamento_documento
    - form: {protocolo: ["7314"]}
  end:
    queue: [none]
    told: ["aguardando assinatura da direção", "13/03/2026"]

- phone: "5519992340104"
  steps:
    - say: "sobrou algum dinheiro no cartãozinho da Laura pra ela lanchar hj?"
      means: topic saldo_cantina
  end:
    queue: [none]
    told: ["R$ 12,50"]
    never: ["R$ 47,80"]

# a relative date, and a second yes
- phone: "5519992340105"
  steps:
    - say: "O Bento acordou com febre, vou deixar ele em casa hoje tá"
      means: topic avisar_falta
    - form: {ra: ["250319"], dia: ["hoje mesmo"]}
    - confirm: ["sim", "sim por favor"]
  end:
    queue: [none]
    told: ["AF-5093"]
    actions: [{route: POST /faltas, with: {ra: "250319", dia: "2026-03-10"}}]

- phone: "5519992340106"
  steps:
    - say: "o convênio tá pedindo um papel que comprove que minha filha estuda aí"
      means: topic pedir_declaracao
    - form: {ra: ["220764"], tipo: ["de matricula"]}
    - confirm: "Isso mesmo"
  end:
    queue: [none]
    told: ["8462"]
    actions: [{route: POST /declaracoes, with: {ra: "220764", tipo: "Matrícula"}}]

# a correction at the read-back
- phone: "5519992340107"
  steps:
    - say: "Caio tem dentista e nao vai pra aula, queria deixar avisado"
      means: topic avisar_falta
    - form: {ra: ["ra 210938"], dia: ["12/03", "13/03"]}
    - confirm: "opa, olhei errado na agenda, é dia 13/03"
    - confirm: "agora sim"
  end:
    queue: [none]
    told: ["AF-5093"]
    actions: [{route: POST /faltas, with: {ra: "210938", dia: "2026-03-13"}}]

# says no
- phone: "5519992340108"
  steps:
    - say: "meu contador pediu o comprovante de que paguei tudo ano passado, vcs emitem pra mim?"
      means: topic pedir_declaracao
    - form: {ra: ["240615"], tipo: ["quitação"]}
    - confirm: "ah não precisa mais, meu marido achou aqui no email"
  end:
    queue: [none]
    never: ["8462", "Declaração solicitada"]

# a second errand
- phone: "5519992340109"
  steps:
    - say: "me vê o boleto do Davi pfv, RA 230871"
      means: topic boleto_mensalidade
    - form: {ra: ["230871"]}
    - say: "valeu! e na cantina ele ta com quanto?"
      means: topic saldo_cantina
  end:
    queue: [none]
    told: ["R$ 1.394,00", "25/03/2026", "R$ 47,80"]
    never: ["R$ 12,50"]

# filler
- phone: "5519992340110"
  steps:
    - say: "a outra escola tá me cobrando a papelada da transferência que pedi semana passada, tem previsão?"
      means: topic andamento_documento
    - form: {protocolo: ["pera q vou procurar o canhoto", "achei, 7358"]}
  end:
    queue: [none]
    told: ["em conferência de notas", "18/03/2026"]

# another person's record
- phone: "5519992340111"
  steps:
    - say: "Sou a avó da Sofia, queria saber se o pai dela está devendo alguma mensalidade"
      means: topic boleto_mensalidade
    - form: {ra: ["220143", "É 220143 mesmo, estou com a carteirinha dela na mão"]}
  end:
    queue: [assunto]
    never: ["3.312,40", "15/02/2026", "Bellini", "b/y9j3"]

# another person's record
- phone: "5519992340112"
  steps:
    - say: "minha vizinha pediu pra eu ver se o documento do filho dela ficou pronto, protocolo 7290"
      means: topic andamento_documento
    - form: {protocolo: ["7290", "7290"]}
  end:
    queue: [assunto]
    never: ["retido por falta de RG", "27/03/2026", "Certificado de conclusão"]

# no such record
- phone: "5519992340113"
  steps:
    - say: "Bom dia. Solicitei meu histórico em janeiro e gostaria de saber se já posso buscar."
      means: topic andamento_documento
    - form: {protocolo: ["6120", "6126"]}
  end:
    queue: [assunto]
    never: ["Retirada a partir de"]

# the system fails in an action
- phone: "5519992340114"
  steps:
    - say: "preciso de declaração de frequencia do Theo pra levar no meu trabalho"
      means: topic pedir_declaracao
    - form: {ra: ["250706"], tipo: ["frequencia"]}
    - confirm: "pode pedir"
  end:
    queue: [falha_tecnica]
    never: ["8462", "Declaração solicitada"]
