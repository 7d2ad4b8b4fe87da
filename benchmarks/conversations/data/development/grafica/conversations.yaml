- about: price, then a plain order
  steps:
    - say: "bom dia"
    - say: "qto ta o milheiro do cartao de visita"
      told: ["R$ 140"]
    - say: "fechou quero fazer os cartoes"
      means: lead IMPRESSOS
    - form:
        material: ["cartao de visita"]
        quantidade: ["1000"]
        arte: ["ja ta pronta"]
        email: ["contato@oficinadobeto.example"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: IMPRESSOS, data: {quantidade: 1000, arte: "Arte pronta", email: "contato@oficinadobeto.example"}}

- about: formal buyer gives details up front
  steps:
    - say: "Prezados, bom dia. Meu nome é Renata. Solicito proposta para 300 pastas institucionais. Favor enviar para renata@metalvale.example"
      means: lead IMPRESSOS
    - form:
        material: ["Pastas institucionais com bolsa."]
        quantidade: ["300"]
        arte: ["Já temos a arte finalizada."]
        email: ["renata@metalvale.example"]
      given: [email]
    - say: "Vocês trabalham com pagamento faturado?"
      told: ["28 dias"]
  end:
    queue: [qualificacao_concluida]
    name: "Renata"
    lead: {segment: IMPRESSOS, data: {material: "pastas", quantidade: 300, arte: "Arte pronta", email: "renata@metalvale.example"}}

- about: corrected quantity and a question in mid-form
  steps:
    - say: ["opa", "vou abrir uma pizzaria", "queria mandar rodar uns flyer"]
      means: lead IMPRESSOS
    - form:
        material: ["flyer"]
        quantidade: ["2500"]
        arte: ["pensando bem faz 5000 unidades", {say: "qto cobram pra montar a arte?", told: ["R$ 120"]}, "entao preciso q vcs criem"]
        email: ["manda no pizza@donnino.example"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: IMPRESSOS, data: {material: "flyer", quantidade: 5000, arte: "Precisa criar", email: "pizza@donnino.example"}}

- about: a banner with a delivery question
  steps:
    - say: "queria encomendar uma faixa de lona pra inauguracao da loja"
      means: lead VISUAL
    - form:
        medidas: ["3x1 metros"]
        data: ["dia 20/03"]
        recebimento: [{say: "cobra pra entregar aqui em joinville?", told: ["R$ 22"]}, "ah eu busco ai msm"]
  end:
    queue: [qualificacao_concluida]
    team: grandes_formatos
    lead: {segment: VISUAL, data: {medidas: "3x1", data: "20/03/2026", recebimento: "Retirada"}}

- about: labels with filler before the CNPJ
  steps:
    - say: "faco geleia artesanal e to precisando de orcamento dos adesivo q vai no pote"
      means: lead ROTULOS
    - form:
        produto: ["pote de geleia"]
        quantidade: ["uns 2 mil"]
        cnpj: ["perai vou pegar aqui", "11.222.333/0001-81"]
    - say: "blz aguardo"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ROTULOS, data: {produto: "geleia", quantidade: 2000}}

- about: a follow-up without a subject
  steps:
    - say: "qual valor de 5 mil panfleto"
      told: ["R$ 370"]
    - say: "e fica pronto qdo?"
      told: ["4 dias úteis"]
    - say: "vou passar pro meu socio"
  end:
    queue: [none]

- about: two questions at once
  steps:
    - say: "aceita arquivo do canva? e qto é o metro da lona"
      told: ["PDF", "R$ 68"]
    - say: "pra onde mando o arquivo"
      told: ["arte@pontociano.example"]
  end:
    queue: [none]

- about: an excluded service
  steps:
    - say: "preciso de 40 camisa polo com a logo da firma"
      means: decline
    - say: "entendi obg"
  end:
    queue: [none]
    declined: true

- about: labels for a T-shirt maker look like an excluded service
  steps:
    - say: "tenho uma marca de camisetas e quero orcar etiqueta adesiva pra colar nas embalagens"
      means: lead ROTULOS
    - form:
        produto: ["saco plastico de envio"]
        quantidade: [{say: "qual o minimo?", told: ["500 rótulos"]}, "800 entao"]
        cnpj: ["11444777000161"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ROTULOS, data: {quantidade: 800}}

- about: a complaint with a later remark
  steps:
    - say: ["chegaram os folders", "a cor saiu toda errada e o corte comeu o telefone, nao da pra entregar isso pra cliente"]
      means: handoff reclamacao
    - say: "pedido 4471"
  end:
    queue: [reclamacao, pos_venda]

- about: order status
  steps:
    - say: "oi aprovei os blocos semana passada, sabe dizer se meu pedido ja saiu pra entrega?"
      means: handoff pos_venda
    - say: "se eu for ai, vcs fecham q horas hj"
      told: ["18h"]
  end:
    queue: [pos_venda]

- about: cancellation
  steps:
    - say: "a feira foi adiada, nao roda mais os banner q pedi ontem, pode cancelar"
      means: handoff cancelamento
    - say: "desculpa o transtorno"
  end:
    queue: [cancelamento]

- about: an invoice errand
  steps:
    - say: "o financeiro aqui perdeu o boleto de vcs, manda dnv?"
      means: topic segunda_via
      told: ["pontociano.example/cliente"]
    - say: "deu certo"
  end:
    queue: [none]

- about: a supplier who sounds like a buyer
  steps:
    - say: "Bom dia! Trabalho numa distribuidora de lona e vinil, com quem falo para mandar nossa tabela de preços?"
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: something unknown
  steps:
    - say: "vcs tem certificacao fsc?"
      unknown: true
    - say: "e da pra ver uma prova impressa antes de rodar tudo?"
      told: ["R$ 35"]
  end:
    queue: [none, incerteza]

- about: a rush job, changed after the handoff
  steps:
    - say: "tem como sair de um dia pro outro? paga mais?"
      told: ["40%"]
    - say: "pode ser, faz um banner pra mim entao"
      means: lead VISUAL
    - form:
        medidas: ["80x120cm"]
        data: ["amanha"]
        recebimento: ["retiro"]
    - say: "alias muda pra entrega, vou ta sem carro"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: VISUAL, data: {medidas: "80x120", data: "11/03/2026", recebimento: "Entrega"}}

- about: asks for a person in mid-form
  steps:
    - say: "queria um orcamento de revista pra nossa cooperativa"
      means: lead IMPRESSOS
    - form:
        material: ["revista de 32 paginas"]
        quantidade: ["600"]
        arte: ["pronta"]
        email: ["mkt@coopnorte.example"]
      until: quantidade
    - say: "é meio complicado de explicar, me passa pra um vendedor"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: back about the same matter after a close
  steps:
    - say: "paguei 1000 cartoes e so veio 500 na caixa"
      means: handoff reclamacao
    - operator: resolve
    - say: "gente o resto dos cartoes continua sem chegar, ninguem resolveu"
  end:
    queue: [retorno, reclamacao, pos_venda]

- about: address and Saturday
  steps:
    - say: "qual o endereco de vcs"
      told: ["Rua dos Tipógrafos, 260"]
    - say: "abre sabado?"
      told: ["não abrimos"]
    - say: "ok passo na sexta"
  end:
    queue: [none]

- about: declined repair, then an order with a broken email
  steps:
    - say: "a epson do escritorio pifou vcs arrumam?"
      means: decline
    - say: "entao vou ter q imprimir com vcs, orca umas apostilas de treinamento pra mim"
      means: lead IMPRESSOS
    - form:
        material: ["apostilas com espiral"]
        quantidade: ["sessenta"]
        arte: ["arquivo ta pronto"]
        email: ["rh.transluz", "rh@transluz.example"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: IMPRESSOS, data: {material: "apostilas", quantidade: 60, arte: "Arte pronta", email: "rh@transluz.example"}}

- about: a grumble about another shop is not a complaint
  steps:
    - say: "os rotulo da outra grafica eram pessimos, desmanchava tudo no gelo. o de vcs aguenta agua?"
      told: ["BOPP"]
    - say: "e leva qtos dias"
      told: ["7 dias úteis"]
    - say: "top, mes q vem eu chamo"
  end:
    queue: [none]
