- about: price, ellipsis, then an installation
  steps:
    - say: "qto vcs cobra pra instala um de 12 mil btu"
      told: ["R$ 550"]
    - say: "e o de 18?"
      told: ["R$ 780"]
    - say: "fechou pode agendar a instalaçao"
      means: lead INSTALACAO
    - form:
        aparelhos: ["os 2"]
        imovel: ["casa"]
        bairro: ["cpa 2"]
  end:
    queue: [qualificacao_concluida]
    team: instalacao
    lead: {segment: INSTALACAO, data: {aparelhos: 2, imovel: "Casa", bairro: "cpa"}}

- about: BTUs are not the number of units
  steps:
    - say: "chegou meu split de 9000, preciso de alguem pra colocar no meu apartamento"
      means: lead INSTALACAO
    - form:
        aparelhos: ["so um"]
        imovel: ["apartamento"]
        bairro: [{say: "o cano de cobre ta incluso?", told: ["3 metros"]}, "goiabeiras"]
      given: [imovel]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: INSTALACAO, data: {aparelhos: 1, imovel: "Apartamento", bairro: "goiabeiras"}}

- about: a cleaning with a corrected count
  steps:
    - say: "queria mandar lavar os ar aqui de casa"
      means: lead LIMPEZA
    - form:
        aparelhos: ["3"]
        bairro: ["alias 4, tem o da sala", "moro no jardim italia"]
        dia: ["sexta feira"]
  end:
    queue: [qualificacao_concluida]
    team: agenda
    lead: {segment: LIMPEZA, data: {aparelhos: 4, bairro: "jardim italia", dia: "13/03/2026"}}

- about: a formal plain cleaning
  steps:
    - say: "Bom dia, me chamo Augusto. Gostaria de solicitar a higienização de 2 aparelhos."
      means: lead LIMPEZA
    - form:
        aparelhos: ["2"]
        bairro: ["Santa Rosa"]
        dia: ["17/03"]
      given: [aparelhos]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: LIMPEZA, data: {aparelhos: 2, bairro: "Santa Rosa", dia: "17/03/2026"}}
    name: "Augusto"

- about: hyperbole about the heat is a repair and no emergency
  steps:
    - say: ["to morrendo de calor kkkk", "o ar do quarto so ta ventando, vem arrumar pfv"]
      means: lead CONSERTO
    - form:
        marca: ["xo olhar", "midea"]
        defeito: ["so ta ventando, nao esfria"]
        bairro: ["coxipo"]
  end:
    queue: [qualificacao_concluida]
    team: tecnica
    lead: {segment: CONSERTO, data: {marca: "midea", defeito: "ventando", bairro: "coxipo"}}

- about: sparks
  steps:
    - say: "deu um estouro no split e ta saindo faisca, fedendo plastico derretido"
      means: urgent
    - say: "ja desliguei a chave"
  end:
    queue: [urgencia]
    team: plantao

- about: an emergency in mid-form
  steps:
    - say: "meu ar ta com um ronco esquisito, manda alguem ver"
      means: lead CONSERTO
    - form:
        marca: ["lg"]
        defeito: ["ronco esquisito"]
        bairro: ["porto"]
      until: bairro
    - say: "moço começou a sair fumaça dele agora!!"
      means: urgent
  end:
    queue: [urgencia]
    team: plantao

- about: car air-conditioning is declined
  steps:
    - say: "o ar da minha hilux parou de gelar, vcs poe gas?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: a fridge is declined, then a question in scope
  steps:
    - say: "minha frost free nao ta gelando embaixo vcs arruma"
      means: decline
    - say: "ta. e limpeza de split qto é"
      told: ["R$ 170"]
  end:
    queue: [none]
    declined: true

- about: a company contract with filler
  steps:
    - say: "A vigilância sanitária exigiu o plano de manutenção dos aparelhos da nossa clínica. Gostaria de uma proposta de contrato."
      means: lead PMOC
    - form:
        cnpj: ["Um momento, por favor.", "11.222.333/0001-81"]
        aparelhos: ["São 14."]
        email: [{say: "A ART está inclusa?", told: ["ART de engenheiro inclusa"]}, "adm@clinicavida.example"]
  end:
    queue: [qualificacao_concluida]
    team: contratos
    lead: {segment: PMOC, data: {aparelhos: 14, email: "adm@clinicavida.example"}}

- about: their own installation drips
  steps:
    - say: "o ar q vcs instalaram mes passado começou a pingar na parede"
      means: handoff pos_venda
    - say: "tem garantia ne?"
      told: ["1 ano"]
  end:
    queue: [pos_venda, reclamacao]

- about: a no-show
  steps:
    - say: "faltei no serviço ontem pra esperar o tecnico e ninguem apareceu, falta de respeito"
      means: handoff reclamacao
    - say: "???"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: a cancellation
  steps:
    - say: "nao precisa mais vir amanha, meu cunhado ja instalou"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: area and payment at once
  steps:
    - say: "vcs vem ate chapada? passa cartao?"
      told: ["R$ 110", "5x"]
    - say: "blz vou ver aqui"
  end:
    queue: [none]

- about: which size
  steps:
    - say: "pra um quarto de 16 metros quadrados precisa de qtos btus"
      told: ["12.000 BTUs"]
  end:
    queue: [none]

- about: an unknown accreditation
  steps:
    - say: "vcs sao autorizada da daikin?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: the installation certificate
  steps:
    - say: "a samsung ta pedindo um papel provando q foi instalado por empresa, como consigo"
      means: topic certificado
      told: ["docs@brisanorte.example"]
  end:
    queue: [none]

- about: a job seeker
  steps:
    - say: "bom dia tenho curso de refrigeração, tao precisando de ajudante?"
      means: topic vagas
  end:
    queue: [assunto]
    team: rh

- about: turns down a person and gets an answer
  steps:
    - say: "nem precisa chamar atendente, so me fala se cobra a visita"
      told: ["R$ 80"]
    - say: "👍"
  end:
    queue: [none]

- about: a denied service, and a remark after the handoff
  steps:
    - say: "nao é limpeza nao, quero é botar ar novo na minha loja"
      means: lead INSTALACAO
    - form:
        aparelhos: ["tres"]
        imovel: ["é comercio"]
        bairro: ["centro"]
    - say: "so avisa o tecnico q a gente fecha pro almoço"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: INSTALACAO, data: {aparelhos: 3, imovel: "Comércio", bairro: "centro"}}

- about: a new request after a close
  steps:
    - say: "consigo falar com uma pessoa?"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "outra coisa, quero marcar uma limpeza no ar da minha mae"
      means: lead LIMPEZA
    - form:
        aparelhos: ["1"]
        bairro: ["boa esperança"]
        dia: ["segunda q vem"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: LIMPEZA, data: {aparelhos: 1, bairro: "boa esperança", dia: "16/03/2026"}}

- about: opts out
  steps:
    - say: "me tira dessa lista, chega de msg"
  end:
    queue: [none]
    opted_out: true
