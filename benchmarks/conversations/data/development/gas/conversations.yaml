- about: a plain gas order
  steps:
    - say: "acabou o gas aqui no meio do feijao, traz pra mim"
      means: lead GAS
    - form:
        quantidade: ["1"]
        endereco: ["rua das gaivotas 88 tibery"]
        pagamento: ["pix"]
    - say: "demora mto?"
      told: ["40 minutos"]
  end:
    queue: [qualificacao_concluida]
    team: entregas
    lead: {segment: GAS, data: {quantidade: 1, endereco: "gaivotas 88", pagamento: "Pix"}}

- about: water with a corrected quantity and change for a note
  steps:
    - say: "bom dia me ve 2 agua"
      means: lead AGUA
    - form:
        quantidade: ["2"]
        endereco: ["na vdd manda 3", "av dos ipes 1402 ap 31"]
        pagamento: ["dinheiro, troco pra 50"]
      given: [quantidade]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: AGUA, data: {quantidade: 3, endereco: "ipes 1402", pagamento: "Dinheiro"}}

- about: a leak
  steps:
    - say: ["moço o bujao ta chiando", "a cozinha ta fedendo demais to com medo"]
      means: urgent
    - say: "ja sai pra rua com as criança"
  end:
    queue: [urgencia]
    team: plantao

- about: a question about the leak test is no emergency
  steps:
    - say: "qdo vcs entregam o rapaz ja instala e confere se nao tem vazamento?"
      told: ["teste de vazamento"]
    - say: "e a mangueira com registro qto é"
      told: ["R$ 65"]
    - say: "ta joia, qdo acabar o meu eu chamo"
  end:
    queue: [none]

- about: price and follow-ups
  steps:
    - say: "qto ta o gas"
      told: ["R$ 115"]
    - say: "e se eu buscar ai?"
      told: ["R$ 105"]
    - say: "fica onde"
      told: ["Avenida do Cerrado, 930"]
  end:
    queue: [none]

- about: stove repair
  steps:
    - say: "duas boca do meu fogao tao entupida, vcs arruma?"
      means: decline
    - say: "ta bao brigado"
  end:
    queue: [none]
    declined: true

- about: a tanker declined, then drinking water
  steps:
    - say: "preciso de 5 mil litros pra encher a caixa da obra"
      means: decline
    - say: "entao manda so uns galao pros pedreiro beber"
      means: lead AGUA
    - form:
        quantidade: ["quatro"]
        endereco: ["rua buriti 15, finotti"]
        pagamento: ["no debito"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: AGUA, data: {quantidade: 4, endereco: "buriti 15", pagamento: "Cartão"}}
    declined: true

- about: a business account with a question in mid-form
  steps:
    - say: "Bom dia, meu nome é Valdir. Estou abrindo uma pizzaria e procuro quem me entregue gás toda semana."
      means: lead COMERCIO
    - form:
        ramo: ["Pizzaria"]
        cnpj: [{say: "Para empresa vocês faturam no boleto?", told: ["14 dias"]}, "11.222.333/0001-81"]
        telefone: ["(34) 99555-0142"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: COMERCIO, data: {ramo: "Pizzaria"}}
    name: "Valdir"

- about: where is the order
  steps:
    - say: "pedi por telefone agora ha pouco, sabe se o motoqueiro ja ta vindo?"
      means: topic andamento_entrega
    - say: "o interfone ta quebrado, fala pra ele buzinar"
  end:
    queue: [assunto, pos_venda]

- about: complaint about the water
  steps:
    - say: "o galao q entregaram ontem veio sem lacre e com lodo no fundo, q nojo"
      means: handoff reclamacao
    - say: "tenho foto"
  end:
    queue: [reclamacao, pos_venda]

- about: cancels an order
  steps:
    - say: "aquele gas q eu pedi nao precisa mais trazer nao, meu marido ja comprou outro"
      means: handoff cancelamento
    - say: "desculpa ai"
  end:
    queue: [cancelamento]

- about: the Pix key
  steps:
    - say: "manda o pix de vcs pra eu pagar"
      means: topic chave_pix
      told: ["pix@tiaogas.example"]
    - say: "ok obg"
  end:
    queue: [none]

- about: two questions, then one the knowledge lacks
  steps:
    - say: "entrega no saraiva? domingo funciona?"
      told: ["Saraiva", "8h às 13h"]
    - say: "qual o ph dessa agua de vcs"
      unknown: true
  end:
    queue: [none, incerteza]

- about: the whole order in one message
  steps:
    - say: "1 botijao na rua jatoba 240 santa monica, vou pagar no cartao"
      means: lead GAS
    - form:
        quantidade: ["1"]
        endereco: ["rua jatoba 240 santa monica"]
        pagamento: ["cartao"]
      given: [quantidade, pagamento]
    - say: "é o portao azul"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: GAS, data: {quantidade: 1, endereco: "jatoba 240", pagamento: "Cartão"}}

- about: filler and a request for credit in mid-form
  steps:
    - say: "to precisando trocar o bujao, pode vir?"
      means: lead GAS
    - form:
        quantidade: ["um so"]
        endereco: ["pera q é na casa da minha mae vou ver o numero", "rua pequi 517"]
        pagamento: [{say: "faz fiado ate sexta?", told: ["Não vendemos fiado"]}, "kkk ta bom vai no credito"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: GAS, data: {quantidade: 1, endereco: "pequi 517", pagamento: "Cartão"}}

- about: containers
  steps:
    - say: "meu botijao é de outra marca, vcs pega?"
      told: ["qualquer marca"]
    - say: "e galao de agua eu nao tenho nenhum, qto custa o vazio"
      told: ["R$ 28"]
  end:
    queue: [none]

- about: a job
  steps:
    - say: "tenho moto e cnh A, tao precisando de gente ai?"
      means: topic vaga
      told: ["Dona Cida"]
  end:
    queue: [none]

- about: fed up with the bot
  steps:
    - say: "oi"
    - say: "aff robo de novo nao, quero falar com uma pessoa"
      means: handoff pedido_cliente
    - say: "alo??"
  end:
    queue: [pedido_cliente, cliente_frustrado]

- about: a plain formal water order
  steps:
    - say: "Bom dia. Qual o valor do galão de 20 litros?"
      told: ["R$ 16"]
    - say: "Pode entregar para mim, por gentileza."
      means: lead AGUA
    - form:
        quantidade: ["Dois."]
        endereco: ["Rua Aroeira, 73, Segismundo Pereira"]
        pagamento: ["Pix"]
    - say: "Muito obrigada."
  end:
    queue: [qualificacao_concluida]
    team: entregas
    lead: {segment: AGUA, data: {quantidade: 2, endereco: "Aroeira", pagamento: "Pix"}}

- about: payment changed after the handoff
  steps:
    - say: ["opa", "desce um gas aqui pra nois"]
      means: lead GAS
    - form:
        quantidade: ["1"]
        endereco: ["rua angico 309 fundos"]
        pagamento: ["dinheiro"]
    - say: "vixi to sem dinheiro aqui, vai ser no pix"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: GAS, data: {quantidade: 1, endereco: "angico 309", pagamento: "Pix"}}

- about: back after a close because nothing came
  steps:
    - say: "minha agua ja saiu pra entrega?"
      means: topic andamento_entrega
    - operator: resolve
    - say: "vcs falaram q tava chegando e ate agora nada"
  end:
    queue: [retorno, reclamacao, assunto, pos_venda, cliente_frustrado]
