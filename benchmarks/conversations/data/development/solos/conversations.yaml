- about: "a plain soil request"
  steps:
    - say: "bom dia"
    - say: "tirei umas terra aqui do pasto e queria mandar pra vcs examinar"
      means: lead SOLO
    - form:
        amostras: ["6 saquinho"]
        pacote: ["a basica mesmo"]
        municipio: ["montividiu"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: SOLO, data: {amostras: 6, pacote: "Básica", municipio: "montividiu"}}

- about: "formal request with details given, then discount"
  steps:
    - say: "Prezados, solicito cotação para 48 amostras de solo no pacote completa."
      means: lead SOLO
    - form:
        amostras: ["48"]
        pacote: ["Completa"]
        municipio: ["Jataí, GO"]
      given: [amostras, pacote]
    - say: "Há desconto para essa quantidade?"
      told: ["10% de desconto"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: SOLO, data: {amostras: 48, pacote: "Completa", municipio: "Jataí"}}

- about: "follow-ups with no subject"
  steps:
    - say: "qto custa a analise completa"
      told: ["R$ 78"]
    - say: "fica pronta em qto tempo"
      told: ["7 dias úteis"]
    - say: "e a basica?"
      told: ["5 dias úteis"]
  end:
    queue: [none]

- about: "how to sample, not a field visit"
  steps:
    - say: "eu mesmo vou coletar, qual a fundura e qto de terra precisa?"
      told: ["0 a 20 cm", "500 gramas"]
    - say: "posso por no correio?"
      told: ["Avenida do Cerrado, 1530"]
    - say: "ta joia"
  end:
    queue: [none]

- about: "field visit with the area corrected"
  steps:
    - say: ["opa", "preciso q o pessoal de vcs venha aqui tirar as amostra", "to sem gente"]
      means: lead COLETA
    - form:
        hectares: ["320"]
        municipio: ["minto, é 380 ha com o arrendado", "santa helena"]
        data: ["23/03"]
  end:
    queue: [qualificacao_concluida]
    team: campo
    lead: {segment: COLETA, data: {hectares: 380, municipio: "santa helena", data: "23/03/2026"}}

- about: "leaf analysis with a question in mid-form"
  steps:
    - say: "a lavoura ta amarelando e o agronomo pediu pra mandar folha pro laboratorio, quero fazer com vcs"
      means: lead FOLIAR
    - form:
        cultura: ["milho safrinha"]
        amostras: [{say: "qts folha vai em cada uma?", told: ["30 folhas"]}, "vao ser 4"]
        email: ["manda no joel@fazboavista.example"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FOLIAR, data: {cultura: "milho", amostras: 4, email: "joel@fazboavista.example"}}

- about: "water is excluded"
  steps:
    - say: "furei um artesiano e queria testar se a agua presta pra beber"
      means: decline
  end:
    queue: [none]
    declined: true

- about: "look-alike: soil for a building"
  steps:
    - say: "Preciso de análise do solo de um lote para o engenheiro calcular o alicerce de um sobrado."
      means: decline
    - say: "Entendido, obrigado."
  end:
    queue: [none]
    declined: true

- about: "look-alike: lime advice, not a purchase"
  steps:
    - say: "vcs passam a recomendaçao de qto calcario jogar? cobra a parte?"
      told: ["R$ 40"]
  end:
    queue: [none]

- about: "lost report"
  steps:
    - say: "troquei de celular e perdi o pdf do resultado do ano passado, como pego dnv"
      means: topic baixar_laudo
      told: ["terraroxa.example/laudos"]
  end:
    queue: [none]

- about: "samples already sent, with a remark after the handoff"
  steps:
    - say: "despachei 12 amostras quinta passada pela transportadora, chegou ai?"
      means: handoff pos_venda
    - say: "ta no nome da fazenda tres barras"
  end:
    queue: [pos_venda]

- about: "disputes a result"
  steps:
    - say: "esse laudo ta errado, ph 4,2 em area q acabei de corrigir? vcs trocaram minha amostra. paguei caro pra isso"
      means: handoff reclamacao
    - say: "por qto tempo vcs guardam a amostra?"
      told: ["90 dias"]
  end:
    queue: [reclamacao, pos_venda, cliente_frustrado]

- about: "invoice"
  steps:
    - say: "Bom dia, falo do contas a pagar da Agro Paraúna. Não localizamos a NF referente às análises de fevereiro."
      means: topic financeiro
  end:
    queue: [assunto, pos_venda]
    team: financeiro

- about: "unknown analysis"
  steps:
    - say: "qual extrator vcs usam, mehlich ou resina?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: "a hurry that is no emergency, then a request"
  steps:
    - say: "to com pressa por causa do custeio, tem como o laudo sair mais rapido?"
      told: ["48 horas"]
    - say: "o banco aceita o de vcs?"
      told: ["crédito rural"]
    - say: "entao bora fazer a analise da terra"
      means: lead SOLO
    - form:
        amostras: ["duas"]
        pacote: ["fisica"]
        municipio: ["aqui em rio verde msm"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: SOLO, data: {amostras: 2, pacote: "Física", municipio: "rio verde"}}

- about: "partnership"
  steps:
    - say: "Sou gerente de uma cooperativa com 300 associados e gostaria de discutir um acordo anual com o laboratório."
      means: topic convenio
  end:
    queue: [assunto]
    team: diretoria

- about: "calls off a visit"
  steps:
    - say: "cancela a coleta de quinta, o dono da area desistiu"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: "name, filler and a question about the options"
  steps:
    - say: "boa, aqui é o Osmar. to precisando analisar o solo pra soja"
      means: lead SOLO
    - form:
        amostras: ["xo contar aqui", "deu 18"]
        pacote: [{say: "qual delas ve boro e zinco?", told: ["micronutrientes"]}, "entao a completa"]
        municipio: ["quirinopolis"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: SOLO, data: {amostras: 18, pacote: "Completa", municipio: "quirinopolis"}}
    name: "Osmar"

- about: "two questions at once"
  steps:
    - say: "valor da foliar e se da pra faturar no boleto"
      told: ["R$ 90", "28 dias"]
    - say: "vou passar pro patrao"
  end:
    queue: [none]

- about: "a person, resolved, then thanks"
  steps:
    - say: "tem alguem ai q eu possa conversar? um tecnico de preferencia"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "brigado viu, ajudou demais"
  end:
    queue: [none]

- about: "price of a visit, then a booking with a thousands separator"
  steps:
    - say: "Quanto cobram por hectare na amostragem georreferenciada?"
      told: ["R$ 22"]
    - say: "Pode agendar, por favor."
      means: lead COLETA
    - form:
        hectares: ["1.200 hectares"]
        municipio: ["Caiapônia"]
        data: ["Terminamos a colheita dia 2 de abril, pode ser nesse dia"]
    - say: "A porteira fica no cadeado, avisem quando estiverem chegando."
  end:
    queue: [qualificacao_concluida]
    team: campo
    lead: {segment: COLETA, data: {hectares: 1200, municipio: "Caiapônia", data: "02/04/2026"}}

- about: "hours"
  steps:
    - say: "q horario vcs recebe amostra"
      told: ["7h30", "17h30"]
  end:
    queue: [none]
