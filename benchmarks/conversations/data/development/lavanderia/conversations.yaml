- about: price, subjectless follow-up, pickup
  steps:
    - say: "bom dia"
    - say: "qto ta pra lavar terno"
      told: ["R$ 68"]
    - say: "e fica pronto qdo?"
      told: ["3 dias úteis"]
    - say: "fechou, manda o motoboy pegar aqui entao"
      means: lead ROUPAS
    - form:
        pecas: ["2"]
        endereco: ["rua coronel quirino 880 ap 31"]
        periodo: ["de tarde"]
    - say: "vlw"
  end:
    queue: [qualificacao_concluida]
    team: balcao
    lead: {segment: ROUPAS, data: {pecas: 2, endereco: "coronel quirino 880", periodo: "Tarde"}}
- about: pickup with a correction
  steps:
    - say: ["oii", "to com uma pilha de camisa aqui", "queria q viessem pegar"]
      means: lead ROUPAS
    - form:
        pecas: ["8"]
        endereco: ["ops contei errado sao 11 peças", "av barao de itapura 1500"]
        periodo: ["cedo, de manha"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ROUPAS, data: {pecas: 11, endereco: "itapura 1500", periodo: "Manhã"}}
- about: two questions at once
  steps:
    - say: "valor do edredon king e se passa cartao"
      told: ["R$ 74", "crédito"]
    - say: "sabado vcs fica ate q hrs"
      told: ["13h"]
    - say: "ta bom obg"
  end:
    queue: [none]
- about: rug with a question in mid-form
  steps:
    - say: "meu cachorro fez xixi no tapete da sala, queria mandar lavar"
      means: lead TAPETE
    - form:
        item: ["tapete"]
        medida: [{say: "quanto é o metro?", told: ["R$ 36"]}, "uns 2x3"]
        cep: ["13025-320"]
      given: [item]
  end:
    queue: [qualificacao_concluida]
    team: tapetes
    lead: {segment: TAPETE, data: {item: "Tapete", medida: "2x3"}}
- about: formal wedding dress request
  steps:
    - say: "Bom dia. Meu nome é Heloísa. Casei-me em janeiro e gostaria de agendar a limpeza do meu vestido de noiva."
      means: lead NOIVA
    - form:
        tecido: ["Renda com forro de cetim."]
        data: ["17/03/2026"]
    - say: "A avaliação é cobrada?"
      told: ["gratuita"]
  end:
    queue: [qualificacao_concluida]
    team: especiais
    name: "Heloísa"
    lead: {segment: NOIVA, data: {tecido: "Renda", data: "17/03/2026"}}
- about: excluded sofa
  steps:
    - say: "vcs vem em casa limpar sofa retratil de 3 lugar?"
      means: decline
    - say: "ah q pena"
  end:
    queue: [none]
    declined: true
- about: dyeing declined, then curtains
  steps:
    - say: "minha jeans desbotou da pra tingir de preto"
      means: decline
    - say: "blz. entao so quero mandar lavar as cortina do quarto"
      means: lead TAPETE
    - form:
        item: ["cortina"]
        medida: ["pera vou medir", "3 por 2,60"]
        cep: ["13076000"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: TAPETE, data: {item: "Cortina", medida: "2,60"}}
- about: damaged garment, remark after handoff
  steps:
    - say: ["peguei minha blusa de la ontem ai", "ENCOLHEU, nao entra mais", "quero saber quem vai pagar"]
      means: handoff reclamacao
    - say: "era presente da minha mae ainda por cima"
  end:
    queue: [reclamacao, pos_venda, cliente_frustrado]
- about: a stain question that looks like a complaint
  steps:
    - say: "q raiva derrubei vinho na minha camisa nova, sera q sai?"
      told: ["não garantimos a remoção total"]
    - say: "vou levar ai, onde fica"
      told: ["Rua das Acácias, 412"]
  end:
    queue: [none]
- about: lost ticket
  steps:
    - say: "moça nao acho o papelzinho q vcs deram pra retirar a roupa, e agora"
      means: topic ticket_perdido
      told: ["documento com foto"]
    - say: "ufa obrigada"
  end:
    queue: [none]
- about: order status, question while waiting
  steps:
    - say: "deixei 2 blazer ai quinta passada ja ta pronto? ticket 4471"
      means: handoff pos_venda
    - say: "tem onde parar o carro ai?"
      told: ["duas vagas"]
  end:
    queue: [pos_venda]
- about: cancelling a pickup
  steps:
    - say: "desmarca a coleta de amanha pfv, vou viajar"
      means: handoff cancelamento
  end:
    queue: [cancelamento]
- about: a person, then the survey
  steps:
    - say: "tem algum atendente ai? prefiro falar com gente"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5
- about: unknown matter, then a known one
  steps:
    - say: "o sabao de vcs é vegano?"
      unknown: true
    - say: "e so pra passar qto fica"
      told: ["R$ 9"]
  end:
    queue: [none, incerteza]
- about: supplier
  steps:
    - say: "Olá, trabalho numa distribuidora de cabides e capas plásticas e gostaria de enviar uma proposta ao responsável pelas compras."
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras
- about: job seeker
  steps:
    - say: "tao precisando de passadeira? tenho 6 ano de experiencia"
      means: topic vagas
      told: ["vagas@donacida.example"]
  end:
    queue: [none]
- about: opt-out
  steps:
    - say: "mudei de cidade, nao me mandem mais mensagem por favor"
  end:
    queue: [none]
    opted_out: true
- about: count given up front, fee in mid-form, payment after handoff
  steps:
    - say: "aqui é o Renato, tenho 6 peças pra vcs buscarem"
      means: lead ROUPAS
    - form:
        pecas: ["6"]
        endereco: [{say: "cobra pra buscar?", told: ["R$ 12"]}, "rua paula bueno 210 taquaral"]
        periodo: ["depois do almoço"]
      given: [pecas]
    - say: "o interfone ta quebrado viu, tem q buzinar"
    - say: "pode ser no pix?"
      told: ["Pix"]
  end:
    queue: [qualificacao_concluida]
    name: "Renato"
    lead: {segment: ROUPAS, data: {pecas: 6, endereco: "paula bueno 210", periodo: "Tarde"}}
- about: party dress for a wedding guest, not a bride
  steps:
    - say: "vou ser madrinha, quanto custa lavar vestido de festa longo"
      told: ["R$ 95"]
    - say: "tem como ficar pronto de um dia pro outro?"
      told: ["24 horas"]
    - say: "vou ver e te falo"
  end:
    queue: [none]
- about: gives up in mid-form
  steps:
    - say: "queria marcar de pegarem umas roupa aqui"
      means: lead ROUPAS
    - form:
        pecas: ["tres"]
        endereco: ["rua maria monteiro 55"]
        periodo: ["manha"]
      until: endereco
    - say: "ah deixa pra la, eu mesma levo ai"
    - say: "qual o endereço msm"
      told: ["Rua das Acácias, 412"]
  end:
    queue: [none]
- about: missing garment, back after the close
  steps:
    - say: "entregaram minha sacola faltando uma calça"
      means: handoff reclamacao
    - operator: resolve
    - say: "gente a calça ainda nao apareceu, continuo esperando"
  end:
    queue: [retorno, reclamacao, pos_venda]
