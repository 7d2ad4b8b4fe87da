- about: plain house move
  steps:
    - say: "bom dia"
    - say: "to de mudança e queria cotar com vcs"
      means: lead MUDANCA
    - form:
        imovel: ["casa"]
        origem: ["xaxim curitiba"]
        destino: ["centro de pinhais"]
        data: ["21/03"]
    - say: "obrigado"
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: MUDANCA, data: {imovel: "Casa", origem: "xaxim", destino: "pinhais", data: "21/03/2026"}}

- about: price, a follow-up with no subject, then a quote with a question in mid-form
  steps:
    - say: "qto fica mais ou menos mudança de 2 quartos aqui em ctba msm"
      told: ["R$ 1.100"]
    - say: "e de 3?"
      told: ["R$ 1.700"]
    - say: "ta, faz o orçamento certinho pra mim entao"
      means: lead MUDANCA
    - form:
        imovel: ["apê"]
        origem: [{say: "o predio nao tem elevador, cobra a mais?", told: ["R$ 50"]}, "sai do portão"]
        destino: ["vai pro bacacheri"]
        data: ["dia 28 de março"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MUDANCA, data: {imovel: "Apartamento", origem: "portão", destino: "bacacheri", data: "28/03/2026"}}

- about: small haul in a burst, with filler before the postcode
  steps:
    - say: ["opa", "peguei um sofa na olx", "preciso de alguem pra trazer aqui pra casa"]
      means: lead FRETE
    - form:
        itens: ["um sofa de 3 lugares"]
        cep_retirada: ["pera vou ver com a moça", "81530000"]
        ajudantes: ["um só"]
    - say: "fechou"
  end:
    queue: [qualificacao_concluida]
    team: fretes
    lead: {segment: FRETE, data: {itens: "sofa", ajudantes: 1}}

- about: storage with a correction of the size
  steps:
    - say: "vou reformar e preciso de um lugar pra deixar a mobilia"
      means: lead GUARDA
    - form:
        tamanho: ["o pequeno"]
        meses: ["nao, pensando bem o médio", "uns 4 meses"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: GUARDA, data: {tamanho: "Médio", meses: 4}}

- about: two questions at once, then the address
  steps:
    - say: "vcs vendem caixa de papelao? e da pra parcelar a mudança?"
      told: ["R$ 9", "6 vezes"]
    - say: "onde fica o galpao"
      told: ["Rua dos Tropeiros, 1480"]
    - say: "sabado vai ate q horas"
      told: ["13h"]
    - say: "vlw"
  end:
    queue: [none]

- about: rubble declined, then a real haul
  steps:
    - say: "quebrei o banheiro e to com uns 15 saco de caliça e azulejo pra jogar fora, vcs levam?"
      means: decline
    - say: "ah blz. entao queria so um fretinho pra maquina de lavar"
      means: lead FRETE
    - form:
        itens: ["maquina de lavar 12kg"]
        cep_retirada: ["82510-020"]
        ajudantes: ["2"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: FRETE, data: {itens: "maquina de lavar", ajudantes: 2}}

- about: damage complaint and a question while waiting
  steps:
    - say: "fizeram minha mudança sabado e a tv chegou com a tela trincada. muito descaso"
      means: handoff reclamacao
    - say: "contrato 2291"
    - say: "o seguro cobre ate que valor?"
      told: ["R$ 30 mil"]
  end:
    queue: [reclamacao, pos_venda]

- about: asks about the withdrawal rule without cancelling anything
  steps:
    - say: "ainda nao fechei, so uma duvida: se eu desistir depois perco o sinal?"
      told: ["48 horas"]
    - say: "e ele é de quanto"
      told: ["20%"]
    - say: "ok vou ver com meu marido"
  end:
    queue: [none]

- about: real cancellation
  steps:
    - say: "Bom dia. A compra do apartamento não deu certo e terei de cancelar a mudança do dia 18."
      means: handoff cancelamento
    - say: "Fico no aguardo."
  end:
    queue: [cancelamento]

- about: helper hurt on the stairs
  steps:
    - say: ["gente", "o rapaz de vcs caiu na escada com a geladeira em cima, ta sangrando"]
      means: urgent
      told: ["192"]
    - say: "ja liguei pro samu"
  end:
    queue: [urgencia]
    team: plantao

- about: formal office move, with a name and the type already given
  steps:
    - say: "Bom dia, meu nome é Heloísa Prado. Gostaria de uma proposta para a mudança do nosso escritório."
      means: lead MUDANCA
    - form:
        imovel: ["Escritório"]
        origem: ["Batel, Curitiba"]
        destino: ["América, em Joinville"]
        data: ["10/04/2026"]
      given: [imovel]
    - say: "Em quanto tempo é feita a entrega em viagens?"
      told: ["1 a 3 dias"]
  end:
    queue: [qualificacao_concluida]
    name: "Heloísa"
    lead: {segment: MUDANCA, data: {imovel: "Escritório", origem: "Batel", destino: "Joinville", data: "10/04/2026"}}

- about: invoice errand
  steps:
    - say: "minha empresa vai reembolsar a mudança e ta pedindo a NF, como consigo"
      means: topic nota_fiscal
      told: ["financeiro@irmaostavares.example"]
    - say: "show"
  end:
    queue: [none]

- about: job seeker who sounds like a haul
  steps:
    - say: "bom dia tao precisando de gente pra carregar? tenho experiencia de chapa e to desempregado"
      means: topic trabalhe_conosco
      told: ["Seu Nilton"]
    - say: "qual o endereço"
      told: ["Rua dos Tropeiros, 1480"]
  end:
    queue: [none]

- about: owner-driver offers his truck
  steps:
    - say: "tenho uma HR bau 2019 e queria rodar pra vcs como terceiro"
      means: topic agregado
  end:
    queue: [assunto]
    team: operacao

- about: something the knowledge does not say, then a person
  steps:
    - say: "vcs reinstalam o ar condicionado na casa nova?"
      unknown: true
    - say: "tem como me passar pra alguem ai"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente, incerteza]

- about: gives up in mid-form
  steps:
    - say: "queria orçar minha mudanca"
      means: lead MUDANCA
    - form:
        imovel: ["apartamento"]
        origem: ["cabral"]
        destino: ["ahu"]
        data: ["25/03"]
      until: destino
    - say: "ah deixa pra la, meu cunhado arrumou uma caminhonete aqui"
  end:
    queue: [none]

- about: a part left behind, resolved and rated
  steps:
    - say: "oi vcs fizeram minha mudança ontem e acho q o saquinho de parafuso do berço ficou no caminhao"
      means: handoff pos_venda
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5

- about: move abroad
  steps:
    - say: "Olá, vou morar em Lisboa a partir de julho. Vocês levam a mobília até Portugal?"
      means: decline
    - say: "Entendi, obrigada."
  end:
    queue: [none]
    declined: true

- about: destination corrected when the date is asked
  steps:
    - say: "preciso marcar a mudança da casa da minha mae"
      means: lead MUDANCA
    - form:
        imovel: ["é casa"]
        origem: ["sitio cercado"]
        destino: ["colombo"]
        data: ["opa errei, o destino é araucaria", {say: "vcs desmontam guarda roupa?", told: ["R$ 130"]}, "sexta agora"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MUDANCA, data: {imovel: "Casa", origem: "sitio cercado", destino: "araucaria", data: "13/03/2026"}}

- about: plain questions about hoisting and the load
  steps:
    - say: "quanto custa pra subir um sofa pela sacada"
      told: ["R$ 380"]
    - say: "pode ir botijao no caminhao?"
      told: ["Não levamos botijão de gás"]
    - say: "certo obg"
  end:
    queue: [none]

- about: asks for no more messages
  steps:
    - say: "ja mudei com outra empresa, por favor nao me mandem mais mensagem"
  end:
    queue: [none]
    opted_out: true
