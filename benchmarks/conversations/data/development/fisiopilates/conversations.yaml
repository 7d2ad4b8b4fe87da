- about: price, then a plain pilates booking
  steps:
    - say: "oii bom dia"
    - say: "qto fica o pilates 2x na semana"
      told: ["R$ 360"]
    - say: "gostei, marca uma aula pra eu conhecer"
      means: lead PILATES
    - form:
        objetivo: ["melhorar a postura"]
        vezes: ["2"]
        inicio: ["16/03"]
    - say: "obg"
  end:
    queue: [qualificacao_concluida]
    team: recepcao
    lead: {segment: PILATES, data: {objetivo: "postura", vezes: 2, inicio: "16/03/2026"}}

- about: formal physio request with a name
  steps:
    - say: "Bom dia. Meu nome é Osvaldo. Meu ortopedista recomendou fisioterapia e eu gostaria de iniciar com vocês."
      means: lead FISIO
    - form:
        queixa: ["Tendinite no ombro direito."]
        pagamento: ["Particular."]
        periodo: ["Prefiro pela manhã."]
    - say: "O que devo levar no dia da avaliação?"
      told: ["exames recentes"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FISIO, data: {queixa: "ombro", pagamento: "Particular", periodo: "Manhã"}}
    name: "Osvaldo"

- about: a question in mid-form about insurance
  steps:
    - say: ["ola", "to precisando fazer umas fisio", "consegue agendar?"]
      means: lead FISIO
    - form:
        queixa: ["torci o tornozelo no futebol mes passado"]
        pagamento: [{say: "vcs pegam unimed?", told: ["Unimed"]}, "entao pelo convenio"]
        periodo: ["de noite dps do trampo"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FISIO, data: {queixa: "tornozelo", pagamento: "Convênio", periodo: "Noite"}}

- about: home care with a corrected age
  steps:
    - say: "meu pai nao consegue sair da cama, queria alguem pra vir fazer a fisio aqui"
      means: lead DOMICILIAR
    - form:
        idade: ["78"]
        quadro: ["opa errei ele tem 79 anos", "operou o femur em janeiro"]
        bairro: ["guanabara"]
    - say: "e qto vcs cobram pra vir em casa?"
      told: ["R$ 190"]
  end:
    queue: [qualificacao_concluida]
    team: domiciliar
    lead: {segment: DOMICILIAR, data: {idade: 79, quadro: "femur", bairro: "guanabara"}}

- about: follow-ups that name no subject
  steps:
    - say: "valor do rpg pfv"
      told: ["R$ 145"]
    - say: "e demora qto?"
      told: ["uma hora"]
    - say: "ta vou ver aqui e te falo"
  end:
    queue: [none]

- about: two questions at once
  steps:
    - say: "onde vcs ficam e da pra pagar no pix?"
      told: ["Rua das Sibipirunas, 418", "Pix"]
    - say: "tem onde deixar o carro"
      told: ["estacionamento gratuito"]
    - say: "show"
  end:
    queue: [none]

- about: an excluded service
  steps:
    - say: "oi queria fazer aquela massagem pra perder medida e tirar celulite"
      means: decline
    - say: "ah ta brigada"
  end:
    queue: [none]
    declined: true

- about: mentions an MRI but wants physio
  steps:
    - say: "ja fiz a ressonancia e deu hernia de disco, agora quero comecar o tratamento ai"
      means: lead FISIO
    - form:
        queixa: ["hernia de disco na lombar"]
        pagamento: ["nao tenho plano, vou pagar do bolso"]
        periodo: ["tarde"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FISIO, data: {queixa: "hernia", pagamento: "Particular", periodo: "Tarde"}}

- about: an emergency
  steps:
    - say: ["socorro", "minha mae escorregou fazendo o exercicio bateu a cabeca e ta no chao meio desacordada"]
      means: urgent
    - say: "to ligando la"
  end:
    queue: [urgencia]
    team: plantao

- about: complaint and a remark after the handoff
  steps:
    - say: "terceira vez q a professora atrasa 20 min e a aula acaba no msm horario. falta de respeito com quem paga"
      means: handoff reclamacao
    - say: "sou da turma das 7 ta"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: cancellation, then a question while waiting
  steps:
    - say: "vou mudar de cidade e preciso encerrar meu plano do pilates"
      means: handoff cancelamento
    - say: "sabado vcs ficam ate q hrs? passo ai"
      told: ["12h"]
  end:
    queue: [cancelamento]

- about: asks about the rule without cancelling
  steps:
    - say: "uma duvida antes de fechar, se um dia eu tiver q desmarcar eu perco a aula?"
      told: ["6 horas"]
    - say: "e se eu esquecer de avisar"
      told: ["não dá direito a reposição"]
  end:
    queue: [none]

- about: receipt errand
  steps:
    - say: "meu contador ta pedindo os comprovantes do q paguei ai ano passado pra declarar"
      means: topic recibo
      told: ["Meus Documentos"]
    - say: "achei vlw"
  end:
    queue: [none]

- about: a job seeker who sounds like a student
  steps:
    - say: "Olá, sou instrutora de pilates recém formada, vocês estão contratando?"
      means: topic curriculo
      told: ["equipe@eixoleve.example"]
  end:
    queue: [none]

- about: something unknown, then something known
  steps:
    - say: "tem chuveiro ai pra tomar banho depois?"
      unknown: true
    - say: "sao qtas pessoas por turma"
      told: ["4 alunos"]
  end:
    queue: [none, incerteza]

- about: pregnant customer with filler in the form
  steps:
    - say: "to gravida de 4 meses posso fazer pilates?"
      told: ["14ª semana"]
    - say: "aii q bom entao quero comecar"
      means: lead PILATES
    - form:
        objetivo: ["me preparar pro parto"]
        vezes: ["hmm pera deixa eu pensar", "duas"]
        inicio: [{say: "essa primeira aula paga?", told: ["gratuita"]}, "pode ser sexta agora"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PILATES, data: {objetivo: "parto", vezes: 2, inicio: "13/03/2026"}}

- about: a person, a close and a score
  steps:
    - say: "tem como eu falar com alguem da recepcao?"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5

- about: gives up in mid-form
  steps:
    - say: "qria entrar no pilates"
      means: lead PILATES
    - form:
        objetivo: ["ganhar flexibilidade"]
        vezes: ["3"]
        inicio: ["17/03"]
      until: vezes
    - say: "qto ta a mensalidade de 3x?"
      told: ["R$ 480"]
    - say: "vish ta fora do meu orcamento, deixa pra la"
  end:
    queue: [none]

- about: partnership offer
  steps:
    - say: "Bom dia, tenho uma assessoria de corrida e queria conversar sobre indicarmos alunos um pro outro"
      means: topic parceria
    - say: "fico no aguardo"
  end:
    queue: [assunto]
    team: administracao

- about: opt-out
  steps:
    - say: "nao quero mais receber msg de vcs, tira meu numero dai"
  end:
    queue: [none, assunto]
    opted_out: true

- about: declined exam, then a booking corrected after the handoff
  steps:
    - say: "vcs tiram radiografia do joelho?"
      means: decline
    - say: "blz faco em outro canto. mas a fisio quero marcar com vcs, particular"
      means: lead FISIO
    - form:
        queixa: ["joelho doi pra subir escada"]
        pagamento: ["particular"]
        periodo: ["manha"]
      given: [pagamento]
    - say: "ih de manha nao vai dar, troca pra tarde"
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: FISIO, data: {queixa: "joelho", pagamento: "Particular", periodo: "Tarde"}}
