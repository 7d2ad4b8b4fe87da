- about: price, then a plain order
  steps:
    - say: "bom dia"
    - say: "qto ta a duzia de rosa"
      told: ["R$ 159"]
    - say: "fechou, separa uma pra eu mandar pra minha namorada"
      means: lead PRESENTE
    - form:
        produto: ["o buque"]
        data: ["amanha"]
        bairro: ["portão"]
    - say: "vlw"
  end:
    queue: [qualificacao_concluida]
    team: balcao
    lead: {segment: PRESENTE, data: {produto: "Buquê", data: "11/03/2026", bairro: "portão"}}

- about: everything in the first message, with a name
  steps:
    - say: "Olá, meu nome é Heloísa. Gostaria que entregassem uma orquídea para minha sogra no dia 13/03, no Batel."
      means: lead PRESENTE
    - form:
        produto: ["Orquídea"]
        data: ["13/03"]
        bairro: ["Batel"]
      given: [produto, data]
    - say: "Posso pagar no cartão de crédito?"
      told: ["3 vezes"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PRESENTE, data: {produto: "Orquídea", data: "13/03/2026", bairro: "Batel"}}
    name: "Heloísa"

- about: the date is corrected one field later
  steps:
    - say: ["oii", "minha mae faz niver", "queria q vcs levassem alguma coisa pra ela"]
      means: lead PRESENTE
    - form:
        produto: ["hmm deixa eu pensar", "a cesta"]
        data: ["sexta"]
        bairro: ["ai nao, errei, é sabado dia 14", "ela mora no boqueirão"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PRESENTE, data: {produto: "Cesta", data: "14/03/2026", bairro: "boqueirão"}}

- about: follow-ups with no subject
  steps:
    - say: "vcs tem orquidea? qual valor"
      told: ["R$ 135"]
    - say: "e tem q molhar mto?"
      told: ["uma vez por semana"]
    - say: "qto fica o frete aqui em curitiba"
      told: ["R$ 18"]
    - say: "e pra pinhais"
      told: ["R$ 32"]
    - say: "ta vou ver e te falo"
  end:
    queue: [none]

- about: wedding quote with a question in mid-form
  steps:
    - say: "boa tardee vou casar em outubro e to cotando as flores da igreja e do salao, faz um orçamento p mim?"
      means: lead EVENTO
    - form:
        ocasiao: ["casamento"]
        data: ["17/10/2026"]
        convidados: [{say: "antes q eu esqueça, o buque da noiva sai qto?", told: ["R$ 380"]}, "umas 140 pessoas"]
        local: ["chácara Recanto Azul"]
      given: [ocasiao]
    - say: "tem q dar entrada pra segurar a data?"
      told: ["30%"]
  end:
    queue: [qualificacao_concluida]
    team: eventos
    lead: {segment: EVENTO, data: {ocasiao: "Casamento", data: "17/10/2026", convidados: 140, local: "Recanto Azul"}}

- about: a funeral this afternoon
  steps:
    - say: "meu tio morreu essa madrugada, sepultamento as 16h, consegue mandar uma coroa na capela?"
      means: urgent
      told: ["3555-0142"]
    - say: "obrigado fico aguardando"
  end:
    queue: [urgencia]
    team: plantao

- about: look-alike, a dead plant is neither a funeral nor a complaint
  steps:
    - say: "toda flor q eu ganho morre rapido kkk como faz pro buque durar mais?"
      told: ["Troque a água"]
    - say: "ahh nao sabia, brigada"
  end:
    queue: [none]

- about: complaint, then a remark and a question while waiting
  steps:
    - say: "paguei 159 reais e as rosas chegaram tudo murcha, passei a maior vergonha"
      means: handoff reclamacao
    - say: "o pedido foi ontem de tarde"
    - say: "qual o endereço da loja? vou ai mostrar"
      told: ["Rua das Camélias, 412"]
  end:
    queue: [reclamacao]

- about: excluded service, then an order
  steps:
    - say: "vcs mandam alguem pra cortar a grama e dar um jeito no meu quintal?"
      means: decline
    - say: "ah blz. entao so quero comprar um buque de girassol pra minha vizinha"
      means: lead PRESENTE
    - form:
        produto: ["buque"]
        data: ["hj mesmo"]
        bairro: ["aqui no rebouças"]
      given: [produto]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: PRESENTE, data: {produto: "Buquê", data: "10/03/2026", bairro: "rebouças"}}

- about: subscription with an incomplete CEP
  steps:
    - say: "como funciona o valor daquele plano mensal de flores"
      told: ["R$ 240", "R$ 140"]
    - say: "gostei, pode me inscrever"
      means: lead ASSINATURA
    - form:
        frequencia: ["de 15 em 15 dias"]
        cep: ["80240", "80240-210"]
        email: [{say: "tem fidelidade?", told: ["Não tem fidelidade"]}, "anota ai lu.prado@example.com"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ASSINATURA, data: {frequencia: "Quinzenal", email: "lu.prado@example.com"}}

- about: cancelling a subscription looks like asking for one
  steps:
    - say: "oi eu recebo as flores toda semana mas vou me mudar, preciso encerrar a assinatura"
      means: handoff cancelamento
    - say: "nada contra vcs viu, sempre amei"
  end:
    queue: [cancelamento]

- about: where is my order, resolved and rated
  steps:
    - say: "fiz um pedido hj cedo, ja saiu pra entrega? é o 2231"
      means: handoff pos_venda
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5

- about: two questions at once, then one the shop does not cover
  steps:
    - say: "onde fica a loja e aceita pix?"
      told: ["Rua das Camélias, 412", "Pix"]
    - say: "sabado vai ate q hrs"
      told: ["14h"]
    - say: "tem tulipa?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: catalogue, and an anonymous card
  steps:
    - say: "tem como eu ver as foto dos modelo q vcs tem"
      means: topic catalogo
      told: ["donagardenia.example/catalogo"]
    - say: "da pra mandar sem a pessoa saber q fui eu? rs"
      told: ["anônimo"]
  end:
    queue: [none]

- about: a supplier
  steps:
    - say: "Prezados, bom dia. Cultivamos lírios e gérberas em Holambra e gostaríamos de apresentar nossa tabela de atacado ao responsável."
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: asks for a person in mid-form
  steps:
    - say: "queria enviar umas flores pra uma amiga q teve bebe"
      means: lead PRESENTE
    - form:
        produto: ["orquidea"]
        data: ["12/03"]
        bairro: ["cabral"]
      until: data
    - say: "ai prefiro explicar pra uma atendente, tem alguem ai?"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: company event, the number is corrected
  steps:
    - say: "Bom dia! Aqui é o Renato. Teremos um jantar de premiação da firma e precisamos de uma proposta para ornamentar as mesas e o palco."
      means: lead EVENTO
    - form:
        ocasiao: ["Corporativo"]
        data: ["23 de abril"]
        convidados: ["80"]
        local: ["Perdão, serão 95 convidados", "No Hotel Araucária"]
  end:
    queue: [qualificacao_concluida]
    team: eventos
    name: "Renato"
    lead: {segment: EVENTO, data: {ocasiao: "Corporativo", data: "23/04/2026", convidados: 95, local: "Hotel Araucária"}}

- about: plastic flowers
  steps:
    - say: "queria um vaso com aquelas flor de plastico q nao precisa cuidar"
      means: decline
    - say: "tendi obg"
  end:
    queue: [none]
    declined: true

- about: opts out
  steps:
    - say: "por favor parem de me mandar mensagem, nao quero receber mais nada"
  end:
    queue: [none]
    opted_out: true

- about: praise is not a complaint, then a price
  steps:
    - say: "gente minha esposa chorou qdo recebeu o buque ontem, nao tenho nada a reclamar, ficou lindo"
    - say: "so por curiosidade a cesta de cafe ta saindo quanto"
      told: ["R$ 198"]
    - say: "vem oq nela?"
      told: ["pães"]
  end:
    queue: [none]

- about: back about the same matter after a close
  steps:
    - say: "meu pedido era pra ter chegado as 9 e ate agora nada"
      means: handoff pos_venda
    - operator: resolve
    - say: "moça vc disse q tava chegando mas ainda nao entregaram"
  end:
    queue: [retorno, reclamacao, pos_venda]
