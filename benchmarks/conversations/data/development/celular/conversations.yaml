- about: price, time, then a repair
  steps:
    - say: "opa qnt ta a tela do iphone 11"
      told: ["R$ 390"]
    - say: "demora mto?"
      told: ["2 horas"]
    - say: "bora fazer entao"
      means: lead CONSERTO
    - form:
        modelo: ["iphone 11"]
        defeito: ["tela trincada"]
        entrega: ["eu levo ai"]
  end:
    queue: [qualificacao_concluida]
    team: bancada
    lead: {segment: CONSERTO, data: {modelo: "iphone 11", defeito: "tela", entrega: "Levo na loja"}}

- about: a burst, and the model is corrected
  steps:
    - say: ["mano", "derrubei o cel", "ficou tudo preto, preciso arrumar"]
      means: lead CONSERTO
    - form:
        modelo: ["samsung a34"]
        defeito: ["alias é a54, olhei na caixa", "ele toca mas fica tudo preto"]
        entrega: ["motoboy"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSERTO, data: {modelo: "a54", defeito: "preto", entrega: "Motoboy"}}

- about: two questions in mid-form
  steps:
    - say: "meu telefone so pega carga se segurar o cabo torto, queria mandar pra vcs verem"
      means: lead CONSERTO
    - form:
        modelo: [{say: "paga pra fazer o diagnostico?", told: ["gratuito"]}, "redmi note 12"]
        defeito: ["mau contato na carga"]
        entrega: [{say: "qto é o motoboy?", told: ["R$ 25"]}, "pode mandar o motoboy"]
    - say: "depois das 14 tem gente em casa"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSERTO, data: {modelo: "redmi note 12", defeito: "carga", entrega: "Motoboy"}}

- about: a swollen battery
  steps:
    - say: "socorro a traseira do meu cel ta levantando, ta pelando e com cheiro de queimado"
      means: urgent
      told: ["Não use nem carregue"]
    - say: "ja tirei da tomada"
  end:
    queue: [urgencia]
    team: bancada

- about: look-alike, a tired battery is no emergency
  steps:
    - say: "qual o preço da bateria de motorola? a minha nao ta estufada nem nada so acaba rapido"
      told: ["R$ 170"]
    - say: "e de iphone 12"
      told: ["R$ 260"]
    - say: "show, qualquer dia passo ai"
  end:
    queue: [none]

- about: account unlock
  steps:
    - say: "comprei um iphone e ta preso no icloud do antigo dono, vcs tiram?"
      means: decline
    - say: "aff ta bom"
  end:
    queue: [none]
    declined: true

- about: an excluded console, then a tablet
  steps:
    - say: "meu xbox nao liga vcs mexe?"
      means: decline
    - say: "e o tablet do meu filho q quebrou o vidro, esse eu queria consertar"
      means: lead CONSERTO
    - form:
        modelo: ["galaxy tab a8"]
        defeito: ["quebrou o vidro"]
        entrega: ["passo na loja"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: CONSERTO, data: {modelo: "tab a8", defeito: "vidro", entrega: "Levo na loja"}}

- about: sells a used phone
  steps:
    - say: "troquei de aparelho e to querendo passar o antigo pra frente, vcs pegam?"
      means: lead VENDER_USADO
    - form:
        modelo: ["iphone 12 128gb"]
        estado: ["tem umas marquinha de uso mas funciona tudo"]
    - say: "vcs pagam como no usado?"
      told: ["Pix na hora"]
  end:
    queue: [qualificacao_concluida]
    team: vendas
    lead: {segment: VENDER_USADO, data: {modelo: "iphone 12", estado: "Com marcas de uso"}}

- about: a formal company request
  steps:
    - say: "Bom dia. Meu nome é Patrícia, sou do administrativo de uma distribuidora. Temos 35 smartphones com os vendedores e buscamos um parceiro fixo para os reparos."
      means: lead EMPRESA
    - form:
        empresa: ["Distribuidora Pequi"]
        aparelhos: ["35"]
        email: ["Um momento, por favor", "adm@pequi.example.com"]
      given: [aparelhos]
    - say: "Agradeço e fico no aguardo."
  end:
    queue: [qualificacao_concluida]
    team: comercial
    name: "Patrícia"
    lead: {segment: EMPRESA, data: {empresa: "Pequi", aparelhos: 35, email: "adm@pequi.example.com"}}

- about: is it ready, and a question while waiting
  steps:
    - say: "deixei meu cel ai sabado, ja ficou pronto? os 4471"
      means: handoff pos_venda
    - say: "minha irma pode retirar pra mim?"
      told: ["documento com foto"]
  end:
    queue: [pos_venda]

- about: a repair that failed
  steps:
    - say: "troquei a tela com vcs nao faz nem 15 dias e ja ta descolando. servicinho porco hein"
      means: handoff reclamacao
    - say: "e nao vou pagar de novo nao"
  end:
    queue: [reclamacao, pos_venda]

- about: look-alike, warranty asked before buying
  steps:
    - say: "se eu fizer ai e der problema depois, tem garantia?"
      told: ["90 dias"]
    - say: "cobre se cair?"
      told: ["não cobre queda"]
    - say: "e trocando a tela eu perco minhas foto?"
      told: ["não apaga fotos"]
  end:
    queue: [none]

- about: address and hours
  steps:
    - say: "boa tarde onde vcs fica"
      told: ["Avenida dos Ipês, 1550"]
    - say: "abre sabado ate q horas"
      told: ["13h"]
    - say: "👍"
  end:
    queue: [none]

- about: two at once, then something unknown
  steps:
    - say: "valor da pelicula e parcela em qtas vezes no cartao?"
      told: ["R$ 30", "6 vezes"]
    - say: "vcs emprestam um celular reserva enquanto arruma?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: copy of an invoice
  steps:
    - say: "o seguro ta pedindo a nf do conserto q fiz em janeiro e eu nao acho mais, como pego outra"
      means: topic segunda_via_nota
      told: ["doutortela.example/notas"]
    - say: "consegui aqui vlw"
  end:
    queue: [none]

- about: calls off an approved repair
  steps:
    - say: "ontem eu aprovei o orçamento da placa mas desisti, vou comprar outro. nao precisa fazer mais"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: gives up in mid-form
  steps:
    - say: "queria arrumar a camera do meu celular"
      means: lead CONSERTO
    - form:
        modelo: ["moto g84"]
        defeito: ["camera embaçada"]
        entrega: ["loja"]
      until: modelo
    - say: "kkkk deixa pra la, era so sujeira na lente. nao precisa mais"
  end:
    queue: [none]

- about: wants the technician
  steps:
    - say: "oi"
    - say: "me passa pra um tecnico de verdade ai fazendo favor"
      means: handoff pedido_cliente
    - say: "ok espero"
  end:
    queue: [pedido_cliente]

- about: wet phone, and the choice is changed after the handoff
  steps:
    - say: "celular q caiu na agua pode por no arroz?"
      told: ["não coloque no arroz"]
    - say: "vish. quero fazer essa desoxidação com vcs entao"
      means: lead CONSERTO
    - form:
        modelo: ["iphone xr"]
        defeito: ["caiu na agua e n liga"]
        entrega: ["levo na loja"]
    - say: "pensando bem prefiro o motoboy, to sem carro"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSERTO, data: {modelo: "iphone xr", defeito: "agua", entrega: "Motoboy"}}

- about: personal data
  steps:
    - say: "Solicito a exclusão do meu CPF e dos demais dados pessoais do cadastro de vocês, conforme a LGPD."
  end:
    queue: [assunto]

- about: look-alike, selling to the shop wholesale
  steps:
    - say: "fala chefe, trabalho com frontal e bateria pra lojista, preço de atacado. quem cuida das compras ai?"
      means: topic fornecedor
    - say: "entrego no mesmo dia viu"
  end:
    queue: [assunto]
    team: compras
