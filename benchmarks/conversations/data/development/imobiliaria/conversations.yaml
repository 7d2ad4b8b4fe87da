- about: a plain rental search
  steps:
    - say: "oi bom dia"
    - say: "to de mudança pra curitiba e preciso achar um lugar pra morar de aluguel"
      means: lead ALUGAR
    - form:
        tipo: ["ape"]
        bairro: ["portão"]
        quartos: ["2"]
        teto: ["ate 2200"]
  end:
    queue: [qualificacao_concluida]
    team: locacao
    lead: {segment: ALUGAR, data: {tipo: "Apartamento", bairro: "portão", quartos: 2, teto: 2200}}

- about: details up front and a question in mid-form
  steps:
    - say: "qria alugar uma casa de 3 quartos"
      means: lead ALUGAR
    - form:
        tipo: ["casa"]
        bairro: [{say: "precisa de fiador?", told: ["seguro-fiança"]}, "boqueirao"]
        quartos: ["3"]
        teto: ["uns 3 mil"]
      given: [tipo, quartos]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ALUGAR, data: {tipo: "Casa", bairro: "boqueirao", quartos: 3, teto: 3000}}

- about: an owner who sounds like a tenant
  steps:
    - say: "tenho um apto vazio e quero alugar ele, vcs arrumam inquilino?"
      means: lead ANUNCIAR
    - form:
        objetivo: ["alugar"]
        cep: ["80240-000"]
        email: [{say: "antes me diz qual a taxa de administraçao", told: ["9%"]}, "rtavares@example.com"]
  end:
    queue: [qualificacao_concluida]
    team: captacao
    lead: {segment: ANUNCIAR, data: {objetivo: "Alugar", email: "rtavares@example.com"}}

- about: a formal buyer
  steps:
    - say: "Prezados, meu nome é Heloísa e tenho interesse em adquirir um apartamento."
      means: lead COMPRAR
    - form:
        bairro: ["Cabral"]
        valor: ["R$ 850.000,00"]
        pagamento: ["Pagamento à vista."]
  end:
    queue: [qualificacao_concluida]
    team: vendas
    lead: {segment: COMPRAR, data: {bairro: "Cabral", valor: 850000, pagamento: "À vista"}}
    name: "Heloísa"

- about: a buyer corrects the budget and asks while waiting
  steps:
    - say: "cansei de pagar aluguel, quero comprar meu cantinho"
      means: lead COMPRAR
    - form:
        bairro: ["pinheirinho"]
        valor: ["300 mil"]
        pagamento: ["pensando bem da pra ir ate 350 mil", "vou financiar"]
    - say: "da pra usar fgts ne?"
      told: ["FGTS"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: COMPRAR, data: {bairro: "pinheirinho", valor: 350000, pagamento: "Financiado"}}

- about: documents and follow-ups
  steps:
    - say: "q documento precisa pra alugar"
      told: ["3 últimos holerites"]
    - say: "e se for autonomo"
      told: ["extratos bancários"]
    - say: "demora pra aprovar?"
      told: ["2 dias úteis"]
  end:
    queue: [none]

- about: a payment slip and a late fee
  steps:
    - say: "perdi o boleto desse mes me manda dnv"
      means: topic segunda_via
      told: ["pinheiral.example/cliente"]
    - say: "ja venceu, qto é a multa por atraso?"
      told: ["10%"]
  end:
    queue: [none]

- about: a flood
  steps:
    - say: ["socorro", "ta jorrando agua da parede da cozinha, alagando o ape todo"]
      means: urgent
    - say: "é o 302 do ed. araucaria"
  end:
    queue: [urgencia]
    team: plantao

- about: a small repair that is no emergency
  steps:
    - say: "sou inquilina de vcs, a descarga ta vazando um pouquinho, sem pressa, podem mandar alguem?"
      means: topic manutencao
  end:
    queue: [assunto, pos_venda]

- about: a holiday let is declined
  steps:
    - say: "vcs tem ape pra alugar so no feriado da pascoa? 4 noites"
      means: decline
    - say: "entendi obg"
  end:
    queue: [none]
    declined: true

- about: asks about leaving early before signing anything
  steps:
    - say: "ainda nao aluguei, so queria entender: se eu sair antes do fim do contrato tem multa?"
      told: ["12 meses"]
  end:
    queue: [none]

- about: ends a lease
  steps:
    - say: "Fui transferido para Recife e preciso rescindir meu contrato de locação."
      means: handoff cancelamento
    - say: "Pretendo entregar as chaves em 15 de abril."
  end:
    queue: [cancelamento]

- about: a deposit not returned
  steps:
    - say: "entreguei o ape faz 2 meses e nada da minha caução, vou no procon"
      means: handoff reclamacao
  end:
    queue: [reclamacao, cliente_frustrado]

- about: a landlord asks after his money
  steps:
    - say: "sou dono da casa da rua ipê q vcs administram, preciso do demonstrativo do q me depositaram"
      means: topic repasse
  end:
    queue: [assunto]
    team: financeiro

- about: a fact about one listing is unknown
  steps:
    - say: "qual o valor do condominio do edificio solar das flores?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: a seller with two questions, filler and a bad e-mail
  steps:
    - say: "qual a comissao de vcs na venda? tem q dar exclusividade?"
      told: ["6%", "Não exigimos exclusividade"]
    - say: "entao quero por meu sobrado a venda"
      means: lead ANUNCIAR
    - form:
        objetivo: ["vender"]
        cep: ["perai vou pegar na conta de luz", "81530000"]
        email: ["nilton.k arroba", "nilton.k@example.com"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ANUNCIAR, data: {objetivo: "Vender", email: "nilton.k@example.com"}}

- about: switches from renting to buying
  steps:
    - say: "tem algo pra locação?"
      means: lead ALUGAR
    - form:
        tipo: ["apartamento"]
        bairro: ["centro"]
        quartos: ["1"]
        teto: ["1500"]
      until: bairro
    - say: "na vdd falei com meu marido e a gente quer comprar, nao alugar"
      means: lead COMPRAR
    - form:
        bairro: ["novo mundo"]
        valor: ["420000"]
        pagamento: ["financiado"]
  end:
    queue: [qualificacao_concluida]
    team: vendas
    lead: {segment: COMPRAR, data: {bairro: "novo mundo", valor: 420000, pagamento: "Financiado"}}

- about: asks for an agent and then the address
  steps:
    - say: "me passa pra um corretor por favor"
      means: handoff pedido_cliente
    - say: "enquanto isso, onde vcs ficam?"
      told: ["Rua dos Tropeiros, 615"]
  end:
    queue: [pedido_cliente]

- about: opts out
  steps:
    - say: "ja achei casa em outro lugar, nao quero mais receber mensagens de vcs"
  end:
    queue: [none]
    opted_out: true

- about: a student with an aside about a pet
  steps:
    - say: ["eai", "passei na federal", "to atras de uma kitnet pra alugar"]
      means: lead ALUGAR
    - form:
        tipo: ["kitnet"]
        bairro: ["jardim botanico"]
        quartos: ["um so ne kkk"]
        teto: [{say: "ah eu tenho um gato, aceita bicho?", told: ["pequeno porte"]}, "1.100"]
      given: [tipo]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ALUGAR, data: {tipo: "Kitnet", bairro: "jardim botanico", quartos: 1, teto: 1100}}

- about: rural property is declined
  steps:
    - say: "Gostaria de comprar uns 10 alqueires para criar gado. Vocês têm algo?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: back after a close
  steps:
    - say: "mandei meus documentos semana passada, minha ficha foi aprovada?"
      means: handoff pos_venda
    - operator: resolve
    - say: "oi de novo, continuo sem a resposta da ficha q vcs iam mandar"
  end:
    queue: [retorno, pos_venda, reclamacao]
