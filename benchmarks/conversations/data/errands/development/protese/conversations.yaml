- phone: "5543991410301"
  steps:
    - say: "Bom dia meninas, é a Cris da Dra. Helena. A zircônia da dona Neide volta essa semana?"
      means: topic andamento_trabalho
    - form: {os: ["31482"]}
  end: {queue: [none], told: ["na sinterização", "12/03/2026"]}

# Parece urgência; traz o número do dente e o da OS.
- phone: "5543988520302"
  steps:
    - say: "sem urgencia nenhuma tá, só pra eu marcar o paciente: a metalo do 36, os 31507, sai quando?"
      means: topic andamento_trabalho
    - form: {os: ["31507"]}
  end: {queue: [none], told: ["na aplicação de cerâmica", "13/03/2026"], never: ["UR-448"]}

- phone: "5543996630303"
  steps:
    - say: "em q pé ta a PT do seu Arlindo?"
      means: topic andamento_trabalho
    - form: {os: ["3145", "faltou um numero, 31455"]}
    - say: "e a 31456?"
      means: topic andamento_trabalho
    - form: {os: ["31456"]}
  end: {queue: [none], told: ["na acrilização", "16/03/2026", "no polimento", "11/03/2026"]}

- phone: "5543984740304"
  steps:
    - say: "oi, to fazendo os pagamentos da clinica, qto deu fevereiro com vcs?"
      means: topic fechamento_mensal
  end: {queue: [none], told: ["R$ 2.870,00", "16/03/2026"], never: ["808,50"]}

- phone: "5543993850305"
  steps:
    - say: "tem dois moldes prontos aqui na recepção, o rapaz da moto pode passar?"
      means: topic agendar_coleta
    - form: {dia: ["hoje"], periodo: ["a tarde"]}
    - confirm: "fechado"
  end:
    queue: [none]
    told: ["CL-6209", "10/03/2026"]
    actions: [{route: POST /coletas, with: {data: "2026-03-10", periodo: tarde}}]

# Correção na leitura.
- phone: "5543997960306"
  steps:
    - say: "vem pegar uns modelos aqui quinta de manha?"
      means: topic agendar_coleta
    - form: {dia: ["quinta"], periodo: ["de manha"]}
    - confirm: "sim, só que sexta, quinta a dra nao atende"
    - form: {dia: ["sexta dia 13"], periodo: ["manha"]}
    - confirm: "isso mesmo"
  end:
    queue: [none]
    told: ["CL-6209", "13/03/2026"]
    actions: [{route: POST /coletas, with: {data: "2026-03-13", periodo: manhã}}]

- phone: "5543982070307"
  steps:
    - say: "a paciente da 31620 vai viajar sabado, consegue passar na frente?"
      means: topic pedir_urgencia
    - form: {os: ["31620"]}
    - confirm: ["pode sim", "sim", "obrigado!!"]
  end:
    queue: [none]
    told: ["UR-448", "12/03/2026"]
    actions: [{route: POST /urgencias, with: {os: "31620"}}]

- phone: "5543995180308"
  steps:
    - say: "tem como acelerar aquela ponte q mandei?"
      means: topic pedir_urgencia
    - form: {os: ["31588"]}
    - confirm: ["ok", "opa, segura, o dr nao autorizou os 30%"]
  end: {queue: [none], never: ["UR-448", "Urgência registrada"]}

- phone: "5543986290309"
  steps:
    - say: "queria q retirassem uma moldagem aqui no consultorio"
      means: topic agendar_coleta
    - form: {dia: ["12/03"], periodo: ["tarde"]}
    - confirm: "não precisa mais, o dr disse que leva aí"
  end: {queue: [none], never: ["CL-6209"]}

- phone: "5543994300310"
  steps:
    - say: "qto vcs tao cobrando na placa de bruxismo?"
    - say: "blz. e oq eu tenho em aberto ai, da quanto?"
      means: topic fechamento_mensal
  end: {queue: [none], told: ["R$ 140,00", "R$ 808,50", "16/03/2026"], never: ["2.870,00"]}

# O paciente pergunta pela OS do dentista.
- phone: "5543987410311"
  steps:
    - say: "ola sou paciente do dr Renato, ele disse q meus dentes tao ai com vcs, ja aprontou?"
      means: topic andamento_trabalho
    - form: {os: ["no papel ta 31533", "31533"]}
  end: {queue: [assunto], never: ["protocolo superior", "na montagem de dentes", "24/03/2026"]}

# Não existe.
- phone: "5543992630312"
  steps:
    - say: "alguma novidade da PPR que mandamos antes do carnaval?"
      means: topic andamento_trabalho
    - form: {os: ["30917", "a letra da dra ta dificil, ve 30977"]}
  end: {queue: [assunto], never: ["Entrega prevista"]}

# O sistema não responde a tempo.
- phone: "5543983520313"
  steps:
    - say: ["bom dia", "status da 31574 pfv"]
      means: topic andamento_trabalho
    - form: {os: ["31574"]}
  end: {queue: [falha_tecnica], never: ["na fresagem", "17/03/2026"]}
