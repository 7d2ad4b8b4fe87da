- about: oil price, a follow-up with no subject, then a booking
  steps:
    - say: "bom dia"
    - say: "qto ta pra troca o oleo ai"
      told: ["R$ 240"]
    - say: "demora mto?"
      told: ["40 minutos"]
    - say: "entao marca pra mim"
      means: lead REVISAO
    - form:
        carro: ["onix 2019"]
        km: ["68 mil"]
        dia: ["amanha"]
  end:
    queue: [qualificacao_concluida]
    team: recepcao
    lead: {segment: REVISAO, data: {carro: "onix", km: 68000, dia: "11/03/2026"}}

- about: a formal and plain service booking
  steps:
    - say: "Bom dia. Meu nome é Osvaldo. Gostaria de reservar um horário para a revisão do meu veículo."
      means: lead REVISAO
    - form:
        carro: ["Toyota Corolla"]
        km: ["90.000"]
        dia: ["16/03/2026"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: REVISAO, data: {carro: "Corolla", km: 90000, dia: "16/03/2026"}}
    name: "Osvaldo"

- about: a repair with a question in mid-form
  steps:
    - say: ["opa", "to precisando q vcs vejam um defeito no meu carro"]
      means: lead CONSERTO
    - form:
        carro: ["gol g5"]
        problema: [{say: "vcs cobram pra passar o scanner?", told: ["R$ 120"]}, "fica engasgando na subida"]
        periodo: ["depois do almoço"]
  end:
    queue: [qualificacao_concluida]
    team: mecanica
    lead: {segment: CONSERTO, data: {carro: "gol", problema: "engasgando", periodo: "Tarde"}}

- about: two questions at once
  steps:
    - say: "qual valor do alinhamento e da pra parcelar?"
      told: ["R$ 150", "6x"]
    - say: "show vlw"
  end:
    queue: [none]

- about: bodywork is declined
  steps:
    - say: "ralei a porta na pilastra do predio, vcs desamassam e pintam?"
      means: decline
    - say: "ah ta obg"
  end:
    queue: [none]
    declined: true

- about: breakdown on the motorway, with a remark after the handoff
  steps:
    - say: ["pelo amor de deus", "carro apagou no meio da rodovia e ta saindo fumaça do capo"]
      means: urgent
    - say: "to perto do pedagio, km 147"
  end:
    queue: [urgencia]
    team: socorro

- about: the car is corrected in mid-form
  steps:
    - say: "vou viajar e queria deixar o carro ai pra uma revisada geral"
      means: lead REVISAO
    - form:
        carro: ["hb20"]
        km: ["opa errei, o carro é o creta, o hb20 é da minha mulher", "45000"]
        dia: ["sexta"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: REVISAO, data: {carro: "creta", km: 45000, dia: "13/03/2026"}}

- about: a repair that did not hold, then a question while waiting
  steps:
    - say: "paguei 900 conto ai semana passada e o barulho voltou igualzinho, palhaçada"
      means: handoff reclamacao
    - say: "qto tempo é a garantia de vcs?"
      told: ["90 dias"]
  end:
    queue: [reclamacao, pos_venda, cliente_frustrado]

- about: asks after a car in the shop
  steps:
    - say: "deixei meu sandero ai ontem cedo, ja ficou pronto?"
      means: handoff pos_venda
  end:
    queue: [pos_venda]

- about: a used car check at the seller's
  steps:
    - say: "to pra fechar negocio num usado e queria q vcs dessem uma olhada nele antes"
      means: lead PRE_COMPRA
    - form:
        carro: ["civic 2015"]
        local: [{say: "qto fica se vcs forem ate o vendedor?", told: ["R$ 330"]}, "la no vendedor entao"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PRE_COMPRA, data: {carro: "civic", local: "No vendedor"}}

- about: something the knowledge does not say
  steps:
    - say: "vcs sao credenciados da porto seguro?"
      unknown: true
    - say: "e onde fica a oficina"
      told: ["Avenida dos Operários, 1420"]
  end:
    queue: [none, incerteza]

- about: an invoice
  steps:
    - say: "minha firma ta pedindo a nf do serviço pra me reembolsar, como pego"
      means: topic nota_fiscal
      told: ["notas@bortolin.example"]
  end:
    queue: [none]

- about: a supplier
  steps:
    - say: "Bom dia! Trabalho numa distribuidora de lubrificantes e gostaria de enviar nossa tabela para vocês."
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: mentions brakes but is no emergency
  steps:
    - say: "nada urgente, o freio ta normal, so queria saber o preço das pastilha"
      told: ["R$ 280"]
    - say: "e se eu levar a peça pode?"
      told: ["nova e com nota"]
  end:
    queue: [none]

- about: cancels a booking
  steps:
    - say: "tinha horario quinta mas vendi o carro, pode desmarcar"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: a person, a resolution and a score
  steps:
    - say: "tem alguem de carne e osso ai pra falar cmg?"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5

- about: motorbike declined, then the car booked with filler
  steps:
    - say: "vcs mexe em cg 160?"
      means: decline
    - say: "blz entao agenda so o balanceamento do meu carro"
      means: lead REVISAO
    - form:
        carro: ["palio"]
        km: ["pera vou olhar no painel", "132500"]
        dia: ["dia 14"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: REVISAO, data: {carro: "palio", km: 132500, dia: "14/03/2026"}}
    declined: true

- about: everything in the first message, and a question after the handoff
  steps:
    - say: "meu ford ka ta vazando agua por baixo, queria levar de manha pra arrumar"
      means: lead CONSERTO
    - form:
        carro: ["ford ka"]
        problema: ["vazando agua"]
        periodo: ["de manha"]
      given: [periodo]
    - say: "ah vcs buscam o carro em casa?"
      told: ["5 km"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSERTO, data: {carro: "ka", problema: "vazando", periodo: "Manhã"}}

- about: gives up in mid-form
  steps:
    - say: "queria ver um dia pra revisar o carro"
      means: lead REVISAO
    - form:
        carro: ["argo"]
        km: ["30000"]
        dia: ["quinta"]
      until: km
    - say: "ih deixa quieto, lembrei q ainda tenho uma gratis na concessionaria"
  end:
    queue: [none]

- about: opts out
  steps:
    - say: "parem de me mandar mensagem por favor"
  end:
    queue: [none]
    opted_out: true

- about: praise that looks like a complaint
  steps:
    - say: "nao tenho nada pra reclamar, o carro ficou zerado! abrem sabado?"
      told: ["12h"]
    - say: "tmj"
  end:
    queue: [none]

- about: back about the same matter after a close
  steps:
    - say: "preciso de um orçamento pra arrumar a suspensao"
      means: lead CONSERTO
    - form:
        carro: ["fox 2014"]
        problema: ["suspensao batendo em buraco"]
        periodo: ["tarde"]
    - operator: resolve
    - say: "oi, sobre aquele orçamento, ficaram de me mandar o valor e ate agora nada"
  end:
    queue: [retorno, pos_venda, reclamacao]
    lead: {segment: CONSERTO, data: {carro: "fox", problema: "suspensao", periodo: "Tarde"}}
