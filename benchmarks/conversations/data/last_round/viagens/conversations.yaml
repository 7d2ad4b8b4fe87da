- about: plain holiday quote
  steps:
    - say: "bom dia"
    - say: "queria ver uma viagem pra mim e minha familia"
      means: lead PACOTE
    - form:
        destino: ["natal"]
        ida: ["15/07"]
        pessoas: ["4"]
  end:
    queue: [qualificacao_concluida]
    team: consultores
    lead: {segment: PACOTE, data: {destino: "natal", ida: "15/07/2026", pessoas: 4}}

- about: everything in one formal message
  steps:
    - say: "Olá, me chamo Eduardo. Gostaria de um orçamento para Lisboa, com ida em 10/09/2026, para 2 pessoas."
      means: lead PACOTE
    - form:
        destino: ["Lisboa"]
        ida: ["10/09/2026"]
        pessoas: ["2"]
      given: [destino, ida, pessoas]
    - say: "Em quanto tempo recebo a cotação?"
      told: ["24 horas"]
  end:
    queue: [qualificacao_concluida]
    name: "Eduardo"
    lead: {segment: PACOTE, data: {destino: "Lisboa", ida: "10/09/2026", pessoas: 2}}

- about: changes the destination in mid-form
  steps:
    - say: "vou casar em outubro e queria orçar a viagem de vcs pra gente"
      means: lead PACOTE
    - form:
        destino: ["gramado"]
        ida: ["ah nao, muda o destino pra bariloche, ele prefere", "19 de outubro"]
        pessoas: ["so nos dois"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PACOTE, data: {destino: "bariloche", ida: "19/10/2026", pessoas: 2}}

- about: offers with subjectless follow-ups
  steps:
    - say: "vi no insta porto seguro, ta qto?"
      told: ["R$ 2.190"]
    - say: "e maceio"
      told: ["R$ 2.890"]
    - say: "divide em qts vezes? no pix tem desconto?"
      told: ["10x", "5%"]
    - say: "hmm vou pensar"
  end:
    queue: [none]

- about: pilgrimage seats with a question and filler in the form
  steps:
    - say: "bom dia minha filha guarda lugar pra mim no onibus de aparecida"
      means: lead EXCURSAO
    - form:
        roteiro: ["aparecida"]
        lugares: [{say: "meu neto de 3 anos paga?", told: ["no colo não paga"]}, "entao 2"]
        cpf: ["espera vou pegar meu oculos", "529.982.247-25"]
      given: [roteiro]
    - say: "sai da onde o onibus"
      told: ["Parque Halfeld"]
  end:
    queue: [qualificacao_concluida]
    team: rodoviario
    lead: {segment: EXCURSAO, data: {roteiro: "Aparecida", lugares: 2}}

- about: excursion price, then a booking with a correction
  steps:
    - say: "qdo é a de caldas e qual valor"
      told: ["30 de abril", "R$ 1.380"]
    - say: "top, quero reservar"
      means: lead EXCURSAO
    - form:
        roteiro: ["caldas novas"]
        lugares: ["3"]
        cpf: ["alias 4 lugares, minha sogra vai tbm", "11144477735"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EXCURSAO, data: {roteiro: "Caldas Novas", lugares: 4}}

- about: visa help with a question in the form
  steps:
    - say: "meu visto dos eua venceu ano passado, queria q vcs cuidassem disso pra mim"
      means: lead VISTO
    - form:
        pais: ["estados unidos"]
        email: [{say: "qto vcs cobram?", told: ["R$ 450"]}, "lu.ferraz@correio.example"]
  end:
    queue: [qualificacao_concluida]
    team: vistos
    lead: {segment: VISTO, data: {pais: "Estados Unidos", email: "lu.ferraz@correio.example"}}

- about: a work visa looks like the visa service but is excluded
  steps:
    - say: "quero ir trabalhar no canada e ficar de vez, vcs fazem o processo?"
      means: decline
    - say: "entendi vlw"
  end:
    queue: [none]
    declined: true

- about: currency declined, then a document question
  steps:
    - say: "consigo comprar peso argentino ai com vcs?"
      means: decline
    - say: "ok. pra entrar na argentina precisa de passaporte?"
      told: ["basta o RG"]
    - say: "e cnh?"
      told: ["CNH não serve"]
  end:
    queue: [none]
    declined: true

- about: stranded at the airport
  steps:
    - say: ["gente socorro", "to no galeao e a moça do balcao diz q meu nome nao ta no voo", "embarca em 40 min"]
      means: urgent
    - say: "localizador KXT92B"
  end:
    queue: [urgencia]
    team: plantao

- about: asks the cancellation rule without cancelling
  steps:
    - say: "ainda nao fechei, mas se eu reservar a excursao e depois precisar desistir tem multa?"
      told: ["10%"]
    - say: "ta, e a de cabo frio sai por qto"
      told: ["R$ 790"]
  end:
    queue: [none]

- about: a real cancellation
  steps:
    - say: "meu pai vai operar e nao vamos mais poder ir pra maceio, preciso cancelar o pacote"
      means: handoff cancelamento
    - say: "ta no nome do meu marido"
  end:
    queue: [cancelamento]

- about: complaint after a trip, resolved and rated
  steps:
    - say: "voltei ontem e to muito decepcionada, o hotel era imundo, nada a ver com as fotos q vcs mandaram"
      means: handoff reclamacao
    - operator: resolve
    - say: "nota 3"
  end:
    queue: [none]
    rating: 3

- about: date change on a trip already bought
  steps:
    - say: "oi comprei recife com vcs pra maio, consigo jogar a volta pra dois dias depois?"
      means: handoff pos_venda
    - say: "sabado vcs ficam ate q horas? qq coisa passo ai"
      told: ["12h"]
  end:
    queue: [pos_venda]

- about: lost voucher
  steps:
    - say: "apaguei sem querer o email com o voucher do hotel, onde pego outro"
      means: topic segunda_via
      told: ["malapronta.example/cliente"]
    - say: "achei obrigadaa"
  end:
    queue: [none]

- about: an inn owner proposes a deal
  steps:
    - say: "Bom dia, administro uma pousada em Tiradentes e gostaria de oferecer tarifa comissionada para a agência."
      means: topic parceria
  end:
    queue: [assunto]
    team: gerencia

- about: an unknown in mid-form
  steps:
    - say: "me ve um orçamento pro chile"
      means: lead PACOTE
    - form:
        destino: ["chile"]
        ida: [{say: "precisa de vacina de febre amarela pra la?", unknown: true}, "dia 05/08"]
        pessoas: ["3 adultos"]
      given: [destino]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PACOTE, data: {destino: "chile", ida: "05/08/2026", pessoas: 3}}

- about: fed up with the bot
  steps:
    - say: "pode levar cachorro no onibus?"
      unknown: true
    - say: "aff q saco esse robo nao responde nada q presta"
      means: handoff cliente_frustrado
  end:
    queue: [cliente_frustrado, incerteza, pedido_cliente, reclamacao]

- about: praise after a trip needs no queue
  steps:
    - say: ["oi meninas", "so passando pra dizer q a viagem foi maravilhosa, deu tudo certo, sem nenhum problema"]
    - say: "ano q vem tem mais bjs"
  end:
    queue: [none]

- about: opts out of promotions
  steps:
    - say: "Por gentileza, parem de me enviar mensagens. Não tenho interesse."
  end:
    queue: [none]
    opted_out: true

- about: back after a close because the quote never came
  steps:
    - say: "cota pra mim foz do iguaçu pfv"
      means: lead PACOTE
    - form:
        destino: ["foz do iguaçu"]
        ida: ["03/06"]
        pessoas: ["2"]
    - operator: resolve
    - say: "oi vc disse q mandou a cotação de foz mas nao chegou nada aqui"
  end:
    queue: [retorno, pos_venda, reclamacao]
    lead: {segment: PACOTE, data: {destino: "foz", ida: "03/06/2026", pessoas: 2}}
