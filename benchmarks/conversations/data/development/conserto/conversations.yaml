- about: "a plain repair"
  steps:
    - say: "bom dia minha geladeira ta pingando agua por dentro e a parte de baixo ta quente"
      means: lead CONSERTO
    - form:
        aparelho: ["geladeira"]
        marca: ["consul"]
        bairro: ["buritis"]
        data: ["amanha"]
      given: [aparelho]
  end:
    queue: [qualificacao_concluida]
    team: agenda
    lead: {segment: CONSERTO, data: {aparelho: "Geladeira", marca: "consul", bairro: "buritis", data: "11/03/2026"}}

- about: "a fault that sounds like a complaint, with filler and a question"
  steps:
    - say: ["oi", "essa porcaria da minha lavadora parou de centrifugar", "cês arruma?"]
      means: lead CONSERTO
    - form:
        aparelho: ["a maquina de lavar uai"]
        marca: ["perai vou la olhar", "electrolux"]
        bairro: [{say: "cobra pra vir olhar?", told: ["R$ 70"]}, "moro no eldorado"]
        data: ["quinta"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSERTO, data: {aparelho: "Máquina de lavar", marca: "electrolux", bairro: "eldorado", data: "12/03/2026"}}

- about: "brand corrected"
  steps:
    - say: "Gostaria de agendar uma visita técnica."
      means: lead CONSERTO
    - form:
        aparelho: ["Fogão"]
        marca: ["Consul"]
        bairro: ["Desculpe, a marca é Brastemp", "Sagrada Família"]
        data: ["16/03"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSERTO, data: {aparelho: "Fogão", marca: "Brastemp", bairro: "Sagrada Família", data: "16/03/2026"}}

- about: "gas leak"
  steps:
    - say: "ta vazando gas atras do fogao, a cozinha ta fedendo mt oq eu faço"
      means: urgent
    - say: "ja fechei o registro"
  end:
    queue: [urgencia]
    team: plantao

- about: "look-alike: gas for a fridge"
  steps:
    - say: "qto fica pra por gas em geladeira"
      told: ["R$ 350"]
    - say: "e se for o motor?"
      told: ["R$ 850"]
    - say: "nuu. vou ver aqui e te falo"
  end:
    queue: [none]

- about: "installation"
  steps:
    - say: "qual o valor da instalaçao de coifa"
      told: ["R$ 280"]
    - say: "pode marcar entao"
      means: lead INSTALACAO
    - form:
        aparelho: ["a coifa"]
        cep: ["30720-060"]
        periodo: ["so to em casa depois das 14h"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: INSTALACAO, data: {aparelho: "coifa", periodo: "Tarde"}}

- about: "only wants a part"
  steps:
    - say: "nao preciso de tecnico nao, so quero comprar a peça q eu mesmo troco"
      means: lead PECAS
    - form:
        peca: ["correia"]
        modelo: ["brastemp bwk11"]
  end:
    queue: [qualificacao_concluida]
    team: balcao
    lead: {segment: PECAS, data: {peca: "correia", modelo: "bwk11"}}

- about: "a TV of a brand that they serve"
  steps:
    - say: "minha tv samsung ficou com a tela preta so sai som, vcs olham?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: "an excluded service, then a covered one"
  steps:
    - say: "meu ar condicionado nao ta gelando"
      means: decline
    - say: "ah ta. tb to com um microondas q nao liga, queria arrumar"
      means: lead CONSERTO
    - form:
        aparelho: ["microondas"]
        marca: ["LG"]
        bairro: ["castelo"]
        data: ["sexta feira"]
      given: [aparelho]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSERTO, data: {aparelho: "Micro-ondas", marca: "LG", bairro: "castelo", data: "13/03/2026"}}
    declined: true

- about: "status of a job"
  steps:
    - say: "deixei um microondas ai terça passada OS 4471, alguma novidade?"
      means: topic andamento
    - say: "sabado fica aberto ate q horas?"
      told: ["12h"]
  end:
    queue: [assunto, pos_venda]

- about: "fault came back under warranty"
  steps:
    - say: "vcs trocaram a bomba da minha maquina faz 20 dias e ela voltou a nao soltar a agua"
      means: handoff pos_venda
  end:
    queue: [pos_venda, reclamacao]

- about: "warranty and instalments, before buying"
  steps:
    - say: "o conserto de vcs tem garantia? parcela?"
      told: ["90 dias", "6 vezes"]
  end:
    queue: [none]

- about: "complaint, resolved, low score"
  steps:
    - say: "o rapaz q veio ontem riscou meu piso todo e largou a maior sujeira, falta de respeito"
      means: handoff reclamacao
    - operator: resolve
    - say: "dou 2"
  end:
    queue: [none, reclamacao, cliente_frustrado]
    rating: 2

- about: "cancels a visit without the word"
  steps:
    - say: "nao precisa mais mandar o tecnico amanha, acabei comprando outra"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: "invoice"
  steps:
    - say: "A imobiliária está pedindo a NF do reparo para me reembolsar. Como obtenho?"
      means: topic nota_fiscal
      told: ["irmaostavares.example/nota"]
  end:
    queue: [none]

- about: "unknown discount"
  steps:
    - say: "tem desconto pra aposentado?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: "area and lead time"
  steps:
    - say: "vcs vem em betim?"
      told: ["Betim"]
    - say: "demora qtos dias pro tecnico vir"
      told: ["2 dias úteis"]
    - say: "ok"
  end:
    queue: [none]

- about: "an emergency comes up in mid-form"
  steps:
    - say: "queria um tecnico pra ver minha maquina de lavar q ta fazendo barulho"
      means: lead CONSERTO
    - form:
        aparelho: ["maquina de lavar"]
        marca: ["panasonic"]
        bairro: ["serra"]
        data: ["amanha"]
      until: bairro
    - say: "meu deus começou a sair faisca dela agora e ta um cheiro de queimado"
      means: urgent
  end:
    queue: [urgencia]
    team: plantao

- about: "installation with a name, a short CEP and a remark"
  steps:
    - say: "oi sou a Denise, chegou minha lava e seca nova e preciso de alguem pra instalar"
      means: lead INSTALACAO
    - form:
        aparelho: ["lava e seca"]
        cep: ["3031", "ops 30310-000"]
        periodo: ["manhã"]
    - say: "o interfone ta quebrado viu, pede pra ligar qdo chegar"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: INSTALACAO, data: {aparelho: "lava e seca", periodo: "Manhã"}}
    name: "Denise"

- about: "fed up with the bot"
  steps:
    - say: "oi"
    - say: "aff odeio resposta automatica, tem gente de verdade ai?"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente, cliente_frustrado]

- about: "bringing it to the shop"
  steps:
    - say: "se eu levar ai na oficina paga o orçamento?"
      told: ["grátis"]
    - say: "fica onde"
      told: ["Rua Ouro Branco, 233"]
  end:
    queue: [none]

- about: "wrong number"
  steps:
    - say: "mae ja to saindo daqui"
    - say: "opa foi mal, mandei errado"
  end:
    queue: [none]
