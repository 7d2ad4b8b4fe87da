- about: a run of short price questions
  steps:
    - say: "bom dia ta de quanto o simento"
      told: ["R$ 39,90"]
    - say: "e pegando 60 saco"
      told: ["R$ 37,50"]
    - say: "e o milheiro do tijolo"
      told: ["R$ 720"]
    - say: "blz vou ver com o patrao"
  end:
    queue: [none]

- about: plain order
  steps:
    - say: "oi queria encomendar umas coisas pra minha reforma"
      means: lead MATERIAL
    - form:
        itens: ["10 sacos de cimento e 2 metros de areia"]
        bairro: ["bom jardim"]
        pagamento: ["pix"]
  end:
    queue: [qualificacao_concluida]
    team: balcao
    lead: {segment: MATERIAL, data: {itens: "cimento", bairro: "bom jardim", pagamento: "Pix"}}

- about: order in a burst, then a delivery question
  steps:
    - say: ["fala meu patrao", "manda 2 milheiro de tijolo aqui pro bairro maraponga"]
      means: lead MATERIAL
    - form:
        itens: ["2 milheiro de tijolo"]
        bairro: ["maraponga"]
        pagamento: ["no dinheiro msm"]
      given: [bairro]
    - say: "fechando agora entrega ainda hj?"
      told: ["mesmo dia"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MATERIAL, data: {itens: "tijolo", bairro: "maraponga", pagamento: "Dinheiro"}}

- about: two questions in mid-form
  steps:
    - say: "faz um orçamento pra mim por favor, é material pra um muro"
      means: lead MATERIAL
    - form:
        itens: ["1000 tijolo, 8 cimento, 1 metro de brita"]
        bairro: [{say: "paga frete?", told: ["R$ 400"]}, "parangaba"]
        pagamento: [{say: "no cartao faz em qtas?", told: ["6x"]}, "cartao entao"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MATERIAL, data: {itens: "tijolo", bairro: "parangaba", pagamento: "Cartão"}}

- about: flooring with a corrected area
  steps:
    - say: "vou trocar o chao da sala e da cozinha, queria um orçamento em porcelanato"
      means: lead PISO
    - form:
        tipo: ["porcelanato"]
        metros: ["42"]
        cep: ["o pedreiro ta dizendo aqui q é 48 metros, nao 42", "60720-000"]
      given: [tipo]
  end:
    queue: [qualificacao_concluida]
    team: acabamento
    lead: {segment: PISO, data: {tipo: "Porcelanato", metros: 48}}

- about: flooring with a name, a price question and filler
  steps:
    - say: "Bom dia, aqui é a Lúcia. Gostaria de cotar o piso do meu quintal."
      means: lead PISO
    - form:
        tipo: [{say: "Qual o preço de cada um?", told: ["R$ 27,90", "R$ 64,90"]}, "Cerâmica mesmo"]
        metros: ["Uns 30 m2"]
        cep: ["Deixa eu olhar na conta de luz", "60711035"]
  end:
    queue: [qualificacao_concluida]
    name: "Lúcia"
    lead: {segment: PISO, data: {tipo: "Cerâmica", metros: 30}}

- about: company account
  steps:
    - say: "Bom dia. Temos uma empreiteira e gostaríamos de nos cadastrar para comprar a prazo com vocês."
      means: lead CONTA_PJ
    - form:
        empresa: ["Alicerce Engenharia Ltda"]
        cnpj: ["11.444.777/0001-61"]
        telefone: ["(85) 98812-3344"]
    - say: "Quanto tempo demora a análise?"
      told: ["2 dias úteis"]
  end:
    queue: [qualificacao_concluida]
    team: financeiro
    lead: {segment: CONTA_PJ, data: {empresa: "Alicerce Engenharia"}}

- about: labour declined, then the flooring itself
  steps:
    - say: "vcs mandam alguem pra assentar a ceramica?"
      means: decline
    - say: "ta certo eu arrumo um. orça so o piso entao"
      means: lead PISO
    - form:
        tipo: ["ceramica"]
        metros: ["65"]
        cep: ["60730-285"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: PISO, data: {tipo: "Cerâmica", metros: 65}}

- about: tool hire declined
  steps:
    - say: "qto é a diaria do martelete"
      means: decline
    - say: "vixe, blz"
  end:
    queue: [none]
    declined: true

- about: late delivery complaint with a remark after the handoff
  steps:
    - say: ["prometeram a areia pra ontem e ate agora NADA", "to com 2 pedreiro parado pagando diaria, falta de respeito"]
      means: handoff reclamacao
    - say: "ta no nome de francisco alves"
    - say: "to esperando viu"
  end:
    queue: [reclamacao, pos_venda, cliente_frustrado]

- about: a calm check on an order
  steps:
    - say: "bom dia comprei umas telha ai ontem de tarde, o caminhao ja saiu com elas?"
      means: handoff pos_venda
  end:
    queue: [pos_venda]

- about: returns policy before buying is not after-sales
  steps:
    - say: "se eu comprar piso a mais e sobrar caixa fechada vcs trocam?"
      told: ["30 dias"]
    - say: "vale pra tinta tb?"
      told: ["tinta feita na máquina"]
    - say: "entendi obg"
  end:
    queue: [none]

- about: cancels an order
  steps:
    - say: "moço aquele pedido de brita q fiz cedo, nao manda mais nao, desisti"
      means: handoff cancelamento
    - say: "ja tinha pago no pix"
  end:
    queue: [cancelamento]

- about: a local holiday and the address
  steps:
    - say: "dia 19 vcs vao abrir?"
      told: ["não abrimos"]
    - say: "e no sabado vai ate q hora"
      told: ["13h"]
    - say: "manda o endereço ai"
      told: ["Osório de Paiva, 3410"]
  end:
    queue: [none]

- about: a product the knowledge does not list
  steps:
    - say: "qual o preço da caixa dagua de mil litros"
      unknown: true
    - say: "e tinta de 18 litros ta qto"
      told: ["R$ 189"]
  end:
    queue: [none, incerteza]

- about: lost invoice
  steps:
    - say: "perdi a nota da compra do mes passado e meu contador ta cobrando, tem como tirar outra?"
      means: topic segunda_via
      told: ["financeiro@irmaosbezerra.example"]
  end:
    queue: [none]

- about: a brickworks wants to sell, not buy
  steps:
    - say: "bom dia tenho uma olaria em russas e queria fornecer tijolo pra vcs, faço preço bom na carrada"
      means: topic fornecedor
    - say: "fico no aguardo"
  end:
    queue: [assunto]
    team: compras

- about: a driver looks for work
  steps:
    - say: "tao precisando de motorista ou ajudante? tenho cnh D"
      means: topic emprego
      told: ["dona Socorro"]
    - say: "vlw levo amanha"
  end:
    queue: [none]

- about: asks for a salesman and keeps asking while waiting
  steps:
    - say: "chama um vendedor ai pra mim"
      means: handoff pedido_cliente
    - say: "enquanto isso, vcs sobem com o material? moro no 3 andar"
      told: ["somente no térreo"]
  end:
    queue: [pedido_cliente]

- about: urgent wording on an ordinary order, with the address corrected
  steps:
    - say: "preciso urgente de 15 saco de argamassa ac3, acabou aqui na obra"
      means: lead MATERIAL
    - form:
        itens: ["15 saco de argamassa ac3"]
        bairro: ["mondubim"]
        pagamento: ["errei o bairro, é siqueira. mondubim é a outra obra", "pix"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MATERIAL, data: {itens: "argamassa", bairro: "siqueira", pagamento: "Pix"}}

- about: a new order after an unrelated matter was closed
  steps:
    - say: "a torneira q levei sabado veio faltando a borrachinha"
      means: handoff pos_venda
    - operator: resolve
    - say: "obrigado, resolvido"
    - say: "outra coisa, quero pedir 3 metro de areia grossa"
      means: lead MATERIAL
    - form:
        itens: ["3 metro de areia grossa"]
        bairro: ["vila peri"]
        pagamento: ["cartao na entrega"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MATERIAL, data: {itens: "areia", bairro: "vila peri", pagamento: "Cartão"}}
