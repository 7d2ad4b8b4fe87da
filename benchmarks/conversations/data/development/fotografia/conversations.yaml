- about: maternity price, a follow-up, then a booking
  steps:
    - say: "oii to gravida e queria saber o valor do book"
      told: ["R$ 650"]
    - say: "com quantas semanas é bom fazer?"
      told: ["28 e 34 semanas"]
    - say: "amei, vamo marcar"
      means: lead ENSAIO
    - form:
        tipo: ["gestante"]
        pessoas: ["2, eu e meu marido"]
        data: ["11 de abril"]
  end:
    queue: [qualificacao_concluida]
    team: agenda
    lead: {segment: ENSAIO, data: {tipo: "Gestante", pessoas: 2, data: "11/04/2026"}}

- about: family session with a correction and a question
  steps:
    - say: "queria reservar um horario pra tirar umas fotos da familia, somos 4"
      means: lead ENSAIO
    - form:
        tipo: ["familia"]
        pessoas: ["4"]
        data: ["eita esqueci de mainha, sao 5", {say: "pode levar o cachorro?", told: ["Pets são bem-vindos"]}, "dia 21"]
      given: [tipo, pessoas]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ENSAIO, data: {tipo: "Família", pessoas: 5, data: "21/03/2026"}}

- about: a formal wedding request
  steps:
    - say: "Boa tarde. Me chamo Isadora, caso-me em 12/09/2026 e gostaria de receber uma proposta de fotografia para a cerimônia e a recepção."
      means: lead EVENTO
    - form:
        evento: ["Casamento"]
        data: ["12/09/2026"]
        local: ["Espaço Baobá, em Olinda"]
        email: ["isadora.melo@example.com"]
      given: [data]
    - say: "Em quanto tempo as fotos de eventos são entregues?"
      told: ["45 dias"]
  end:
    queue: [qualificacao_concluida]
    team: eventos
    name: "Isadora"
    lead: {segment: EVENTO, data: {evento: "Casamento", data: "12/09/2026", local: "Baobá", email: "isadora.melo@example.com"}}

- about: a child's party, with a broken e-mail and a name that is not the customer's
  steps:
    - say: ["bom dia", "minha filha Alice vai fazer 1 aninho", "queria contratar vcs pra festa"]
      means: lead EVENTO
    - form:
        evento: ["aniversario"]
        data: ["25/04"]
        local: ["buffet pirulito nas graças"]
        email: ["carol.lins arroba", "carol.lins@example.com"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EVENTO, data: {evento: "Aniversário", data: "25/04/2026", local: "pirulito", email: "carol.lins@example.com"}}

- about: product photos, price in mid-form
  steps:
    - say: "tenho uma lojinha de semijoia e preciso de foto boa das peças pro site"
      means: lead PRODUTOS
    - form:
        produto: ["semijoia, brinco e colar"]
        quantidade: [{say: "depende, qto é por item?", told: ["R$ 28"]}, "entao 40"]
    - say: "massa, aguardo"
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: PRODUTOS, data: {produto: "semijoia", quantidade: 40}}

- about: an ID photo needs no form
  steps:
    - say: "tira 3x4? precisa marcar?"
      told: ["sem agendar"]
    - say: "fica onde"
      told: ["Rua das Gameleiras, 88"]
    - say: "to indo ai"
  end:
    queue: [none]

- about: filming declined, photos wanted anyway
  steps:
    - say: "queria alguem pra filmar o batizado do meu sobrinho"
      means: decline
    - say: "hum entao pode ser so foto msm, faz o orçamento do batizado"
      means: lead EVENTO
    - form:
        evento: ["batizado"]
        data: ["29 de março"]
        local: ["igreja do poço da panela"]
        email: ["tiago.b@example.com"]
      given: [evento]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: EVENTO, data: {evento: "Batizado", data: "29/03/2026", local: "poço da panela", email: "tiago.b@example.com"}}

- about: camera repair
  steps:
    - say: "minha canon ta dando erro e nao foca, vcs arrumam?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: late photos
  steps:
    - say: "ja fazem 3 meses do meu casamento e nada das fotos. prometeram 45 dias, isso é falta de respeito"
      means: handoff reclamacao
    - say: "contrato ta no nome do meu marido"
  end:
    queue: [reclamacao]

- about: look-alike, the deadline asked before buying
  steps:
    - say: "se eu fizer um ensaio demora mto pra receber as fotos?"
      told: ["15 dias úteis"]
    - say: "vcs mandam as sem editar tb?"
      told: ["Não entregamos arquivos sem edição"]
    - say: "entendi obg"
  end:
    queue: [none]

- about: gallery access
  steps:
    - say: "troquei de cel e nao consigo mais entrar no site pra baixar minhas fotos, pede uma senha"
      means: topic senha_galeria
      told: ["Recuperar acesso"]
    - say: "deu certo! qto é cada foto extra?"
      told: ["R$ 22"]
  end:
    queue: [none]

- about: rescheduling, resolved and rated with a comment
  steps:
    - say: "tenho ensaio marcado sexta mas meu menino ta com febre, consigo mudar pra semana q vem?"
      means: handoff pos_venda
    - operator: resolve
    - say: "5 vcs sao uns amores"
  end:
    queue: [none]
    rating: 5

- about: a cancelled wedding
  steps:
    - say: "infelizmente nao vai mais ter casamento. preciso desfazer o contrato e ver como fica o sinal"
      means: handoff cancelamento
    - say: "prefiro q nao me liguem, so por aqui"
  end:
    queue: [cancelamento]

- about: two at once, then a follow-up
  steps:
    - say: "qto ta o newborn e divide em quantas x"
      told: ["R$ 890", "5 vezes"]
    - say: "e o de familia?"
      told: ["R$ 560"]
    - say: "vou ver aqui e retorno"
  end:
    queue: [none]

- about: portfolio, then something unknown
  steps:
    - say: "onde eu vejo uns trabalhos q vcs ja fizeram"
      means: topic portfolio
      told: ["luzdejanela.example/portfolio"]
    - say: "vcs tem vale presente?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: a headshot, with the date changed after the handoff
  steps:
    - say: "preciso de uma foto decente pro linkedin, tem horario?"
      means: lead ENSAIO
    - form:
        tipo: ["profissional"]
        pessoas: ["so eu"]
        data: ["quinta"]
    - say: "ops quinta nao da, coloca sexta dia 13"
    - say: "tem onde estacionar ai?"
      told: ["estacionamento gratuito"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ENSAIO, data: {tipo: "Profissional", pessoas: 1, data: "13/03/2026"}}

- about: an influencer wants a free session
  steps:
    - say: "oi amores! tenho 80k no insta, topam um ensaio em troca de divulgação?"
      means: topic parceria
    - say: "posso mandar meu midia kit"
  end:
    queue: [assunto]
    team: marketing

- about: asks for their images and data to be removed
  steps:
    - say: "Quero que apaguem meus dados pessoais e as fotos da minha filha dos arquivos de vocês. Retiro a autorização que assinei."
  end:
    queue: [assunto]

- about: hours, then a person
  steps:
    - say: "abre segunda?"
      told: ["não abrimos"]
    - say: "e sabado"
      told: ["16h"]
    - say: "queria conversar direto com a fotografa, pode chamar ela?"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: back about an album after a close
  steps:
    - say: "oi encomendei o album mes passado, ja chegou da grafica?"
      means: handoff pos_venda
    - operator: resolve
    - say: "voltando no assunto do album, o codigo de rastreio q vcs passaram nao funciona"
  end:
    queue: [retorno, pos_venda]

- about: a price, then no more messages
  steps:
    - say: "quanto custa pra fotografar casamento"
      told: ["R$ 4.200"]
    - say: "ta fora do meu bolso. me tira da lista de vcs, nao quero receber mais msg"
  end:
    queue: [none]
    opted_out: true
