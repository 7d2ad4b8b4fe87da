- about: plain company quote
  steps:
    - say: "Bom dia. Gostaria de fazer uma cotação para uniformizar o pessoal da nossa transportadora."
      means: lead EMPRESA
    - form:
        peca: ["Camisa polo"]
        quantidade: ["60"]
        logo: ["Bordado"]
        email: ["compras@transvale.example"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: EMPRESA, data: {peca: "polo", quantidade: 60, logo: "Bordado", email: "compras@transvale.example"}}

- about: most fields in the first message, then a question while waiting
  steps:
    - say: "oi preciso de 30 aventais com bordado pra minha padaria"
      means: lead EMPRESA
    - form:
        peca: ["aventais"]
        quantidade: ["30"]
        logo: ["bordado"]
        email: ["manda no paodamanha@correio.example"]
      given: [quantidade, logo]
    - say: "fica pronto em qto tempo?"
      told: ["25 dias úteis"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EMPRESA, data: {peca: "aventais", quantidade: 30, logo: "Bordado", email: "paodamanha@correio.example"}}

- about: question in mid-form and a corrected quantity
  steps:
    - say: ["opa", "tenho uma oficina e queria orçar roupa pros mecanicos"]
      means: lead EMPRESA
    - form:
        peca: ["calça de brim"]
        quantidade: [{say: "qual o minimo q vcs fazem?", told: ["20 peças"]}, "entao 20"]
        logo: ["na vdd coloca 24 peças", "sem logo msm"]
        email: ["oficinadotiao@correio.example"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EMPRESA, data: {peca: "calça de brim", quantidade: 24, logo: "Sem logo", email: "oficinadotiao@correio.example"}}

- about: a school looks for a new maker and has to fetch the CNPJ
  steps:
    - say: "Bom dia, meu nome é Regina. Coordeno um colégio e queremos trocar a confecção que faz o uniforme das crianças. Podem nos fazer uma proposta?"
      means: lead ESCOLA
    - form:
        escola: ["Colégio Monte Azul"]
        alunos: ["Cerca de 340"]
        cnpj: ["Um instante, vou pedir na secretaria", "11.222.333/0001-81"]
  end:
    queue: [qualificacao_concluida]
    team: escolar
    name: "Regina"
    lead: {segment: ESCOLA, data: {escola: "Monte Azul", alunos: 340}}

- about: a parent, who looks like a school lead but is not
  steps:
    - say: "oi meu filho estuda no ipe roxo, qto ta a camiseta de la?"
      told: ["R$ 42"]
    - say: "e a jaqueta"
      told: ["R$ 115"]
    - say: "abre sabado?"
      told: ["não abrimos"]
    - say: "aff ta bom obg"
  end:
    queue: [none]

- about: church retreat shirts
  steps:
    - say: "a paz! queria encomendar camisetas pro retiro dos jovens da igreja"
      means: lead EVENTO
    - form:
        quantidade: ["umas 80"]
        data_evento: ["18 de abril"]
    - say: "Deus abençoe"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EVENTO, data: {quantidade: 80, data_evento: "18/04/2026"}}

- about: school leavers' shirts, corrected after the handoff
  steps:
    - say: ["oiee", "a gnt quer fazer 35 camisetas do terceirao pra gincana"]
      means: lead EVENTO
    - form:
        quantidade: ["35"]
        data_evento: ["sei la pera vou ver no grupo", "08/05"]
      given: [quantidade]
    - say: "ops sao 38 camisetas, entrou mais gente kkk"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EVENTO, data: {quantidade: 38, data_evento: "08/05/2026"}}

- about: prices and follow-ups without a request
  steps:
    - say: "qual o valor da polo e do jaleco?"
      told: ["R$ 54", "R$ 85"]
    - say: "bordando aumenta qto?"
      told: ["R$ 8"]
    - say: "vai ate q tamanho"
      told: ["G4"]
    - say: "vou passar pro meu socio e te falo"
  end:
    queue: [none]

- about: alteration declined
  steps:
    - say: "bom dia tenho um vestido q ficou largo, vcs apertam pra mim?"
      means: decline
    - say: "ah ta obrigada"
  end:
    queue: [none]
    declined: true

- about: boots declined, then uniforms
  steps:
    - say: "vcs tem bota de segurança com bico de aço?"
      means: decline
    - say: "tranquilo, entao orça so o uniforme dos pedreiros"
      means: lead EMPRESA
    - form:
        peca: ["camiseta manga longa"]
        quantidade: ["50"]
        logo: ["silk nas costas"]
        email: ["obras@construtorajb.example"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: EMPRESA, data: {peca: "camiseta", quantidade: 50, logo: "Silk", email: "obras@construtorajb.example"}}

- about: wrong embroidery complaint
  steps:
    - say: ["chegaram as camisas", "o nome da empresa veio bordado ERRADO em todas", "inadmissivel isso, a gente inaugura sexta"]
      means: handoff reclamacao
    - say: "pedido 4471"
  end:
    queue: [reclamacao]

- about: order status, then a general question
  steps:
    - say: "oi, fechamos 40 jalecos com vcs em fevereiro, sabe me dizer se ja ficaram prontos?"
      means: handoff pos_venda
    - say: "se eu for buscar qual o endereço?"
      told: ["Pedro Taques, 2180"]
  end:
    queue: [pos_venda]

- about: formal cancellation
  steps:
    - say: "Prezados, o congresso foi suspenso e por isso solicitamos o cancelamento do pedido 4502."
      means: handoff cancelamento
    - say: "Fico no aguardo da confirmação."
  end:
    queue: [cancelamento]

- about: expired payment slip
  steps:
    - say: "nosso boleto venceu ontem e o banco nao aceita mais, tem como gerar outro"
      means: topic segunda_via
      told: ["pontofirme.example/boletos"]
    - say: "consegui, vlw"
  end:
    queue: [none]

- about: a seamstress looks for work
  steps:
    - say: "bom dia trabalho com overloque e galoneira faz 10 ano vcs tao pegando gente"
      means: topic curriculo
      told: ["rh@pontofirme.example"]
  end:
    queue: [none]

- about: a knitwear mill offers fabric
  steps:
    - say: "Olá! Somos uma malharia de Brusque e estamos com ótimo preço em piquet e PV. Com quem falo para oferecer?"
      means: topic fornecedor
    - say: "Posso deixar umas amostras na quinta."
  end:
    queue: [assunto]
    team: compras

- about: an unknown, then delivery
  steps:
    - say: "o tecido de vcs tem proteção uv?"
      unknown: true
    - say: "entregam em sarandi?"
      told: ["Entrega grátis"]
  end:
    queue: [none, incerteza]

- about: asks for a person in mid-form
  steps:
    - say: "quero orçamento de uniforme pra minha clinica"
      means: lead EMPRESA
    - form:
        peca: ["jaleco"]
        quantidade: ["22"]
        logo: ["bordado"]
        email: ["clinicavida@correio.example"]
      until: quantidade
    - say: "olha sao varios detalhes, prefiro explicar pra uma vendedora, me passa pra uma?"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: a broken e-mail and a logo question in the form
  steps:
    - say: "queria fazer farda pros garçons do meu restaurante"
      means: lead EMPRESA
    - form:
        peca: ["polo preta"]
        quantidade: ["vinte e cinco"]
        logo: [{say: "so tenho a logo em foto, serve?", told: ["redesenhamos sem custo"]}, "bordado entao"]
        email: ["cantinadonona.correio.example", "cantinadonona@correio.example"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EMPRESA, data: {peca: "polo", quantidade: 25, logo: "Bordado", email: "cantinadonona@correio.example"}}

- about: asks about defects before buying, which is not a complaint
  steps:
    - say: "nunca comprei com vcs. se vier peça com defeito tem garantia?"
      told: ["90 dias"]
    - say: "e como funciona o pagamento"
      told: ["50% de entrada"]
    - say: "certo, obrigado"
  end:
    queue: [none]

- about: personal data request
  steps:
    - say: "Solicito a exclusão dos meus dados pessoais do cadastro de vocês, conforme a LGPD."
      means: handoff assunto
  end:
    queue: [assunto]
