- about: price with a follow-up, then a mixer with a correction
  steps:
    - say: ["fala chefe", "qto ta a diaria da bitoneira"]
      told: ["R$ 70"]
    - say: "e o mes?"
      told: ["R$ 480"]
    - say: "fechou separa uma betoneira pra mim"
      means: lead MAQUINA
    - form:
        equipamento: ["betoneira"]
        dias: ["10"]
        inicio: ["opa bota 15 dias q 10 nao vai da", "amanha"]
        bairro: [{say: "o frete fica qto?", told: ["R$ 90"]}, "eldorado"]
      given: [equipamento]
    - say: "tmj"
  end:
    queue: [qualificacao_concluida]
    team: balcao
    lead: {segment: MAQUINA, data: {equipamento: "Betoneira", dias: 15, inicio: "11/03/2026", bairro: "eldorado"}}

- about: a plain formal company registration
  steps:
    - say: "Bom dia, meu nome é Renata, do setor de suprimentos. Gostaríamos de nos cadastrar como clientes PJ para locações faturadas."
      means: lead CADASTRO
    - form:
        empresa: ["Serra Alta Engenharia Ltda"]
        cnpj: ["11.222.333/0001-81"]
        email: ["contas@serraalta.example"]
    - say: "Em quanto tempo sai a análise?"
      told: ["2 dias úteis"]
  end:
    queue: [qualificacao_concluida]
    team: financeiro
    lead: {segment: CADASTRO, data: {empresa: "Serra Alta", email: "contas@serraalta.example"}}
    name: "Renata"

- about: scaffolding with filler and a question in mid-form
  steps:
    - say: "to precisando de uns andaime pra pintar um predinho"
      means: lead ANDAIME
    - form:
        altura: ["xo ver com o pintor aqui", "8 metros"]
        cep: [{say: "vcs ja deixa montado?", told: ["Não fazemos a montagem"]}, "32310-210"]
    - say: "sabado fica aberto ate q hrs"
      told: ["11h"]
  end:
    queue: [qualificacao_concluida]
    team: balcao
    lead: {segment: ANDAIME, data: {altura: 8}}

- about: a skip is declined, then a hammer with most fields given
  steps:
    - say: "vou quebrar um piso e queria uma caçamba pra jogar os resto, tem ai?"
      means: decline
    - say: "tranquilo. entao me ve so um martelete por 3 dias a partir de 16/03"
      means: lead MAQUINA
    - form:
        equipamento: ["martelete"]
        dias: ["3"]
        inicio: ["16/03"]
        bairro: ["é no barreiro"]
      given: [equipamento, dias, inicio]
  end:
    queue: [qualificacao_concluida]
    team: balcao
    lead: {segment: MAQUINA, data: {equipamento: "Martelete", dias: 3, inicio: "16/03/2026", bairro: "barreiro"}}
    declined: true

- about: a broken machine, resolved, then back about the same matter
  steps:
    - say: "o sapo q peguei com vcs ontem nao ta pegando, to com 3 peao parado"
      means: handoff pos_venda
    - say: "contrato 5812"
    - operator: resolve
    - say: "o sapo morreu de novo, mesmo problema de antes"
      means: handoff pos_venda
  end:
    queue: [retorno, pos_venda, reclamacao]

- about: a collection that looks like a rental, and a question while waiting
  steps:
    - say: "ja acabamo a laje, manda o caminhao recolher a betoneira"
      means: topic coleta
    - say: "ela ta meio suja de concreto, cobra algo?"
      told: ["R$ 85"]
    - say: "vish vou mandar lavar entao kkk"
  end:
    queue: [assunto, pos_venda]

- about: a fall from the scaffolding
  steps:
    - say: "a torre de vcs tombou aqui com o servente em cima ele ta no chao sangrando"
      means: urgent
      told: ["192"]
  end:
    queue: [urgencia]
    team: plantao

- about: two questions at once, an unknown, then a request for a person
  steps:
    - say: "qual a diaria do gerador e tem q deixar caução? sou pessoa fisica"
      told: ["R$ 160", "R$ 300"]
    - say: "quantos decibeis ele faz? é q é dentro de condominio"
      unknown: true
    - say: "me passa pra alguem do balcao q é mais facil"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente, incerteza]
