- about: "a plain order"
  steps:
    - say: "oi bom diaa"
    - say: "vou precisar de um bolo pro niver da minha mae"
      means: lead BOLO
    - form:
        sabor: ["abacaxi"]
        quilos: ["2kg"]
        data: ["14/03"]
        entrega: ["eu busco ai"]
  end:
    queue: [qualificacao_concluida]
    team: encomendas
    lead: {segment: BOLO, data: {sabor: "Abacaxi", quilos: 2, data: "14/03/2026", entrega: "Retirada"}}

- about: "most of the order in one message, then the Pix key"
  steps:
    - say: "mulher faz pra mim um bolo red velvet de 3 quilos pro dia 20/03"
      means: lead BOLO
    - form:
        sabor: ["red velvet"]
        quilos: ["3"]
        data: ["20/03"]
        entrega: ["entrega"]
      given: [sabor, quilos, data]
    - say: "passa o pix pra eu ja adiantar"
      means: topic chave_pix
      told: ["pix@donacida.example"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BOLO, data: {sabor: "Red velvet", quilos: 3, data: "20/03/2026", entrega: "Entrega"}}

- about: "questions with numbers in mid-form"
  steps:
    - say: "queria deixar um bolo encomendado"
      means: lead BOLO
    - form:
        sabor: ["o de ninho"]
        quilos: [{say: "pra 30 pessoas precisa de qnts kg?", told: ["3 kg"]}, "entao 3"]
        data: ["sabado agora"]
        entrega: [{say: "qto é a taxa de entrega?", told: ["R$ 15"]}, "pode trazer aqui em casa"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BOLO, data: {sabor: "Ninho com morango", quilos: 3, data: "14/03/2026", entrega: "Entrega"}}

- about: "sweets, quantity corrected"
  steps:
    - say: "qnt ta o cento do docinho"
      told: ["R$ 140"]
    - say: "vou querer"
      means: lead DOCES
    - form:
        quantidade: ["100"]
        sabores: ["vixe melhor 150", "beijinho e cajuzinho"]
        data: ["dia 28"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: DOCES, data: {quantidade: 150, sabores: "beijinho e cajuzinho", data: "28/03/2026"}}

- about: "formal wedding request"
  steps:
    - say: "Olá! Me chamo Larissa, estou noiva e gostaria de uma proposta para o bolo e os doces do meu casamento."
      means: lead CASAMENTO
    - form:
        data: ["12 de setembro"]
        convidados: ["Em torno de 180"]
        local: ["No Buffet Jardim das Dunas"]
    - say: "A degustação é cobrada?"
      told: ["R$ 60"]
  end:
    queue: [qualificacao_concluida]
    team: eventos
    lead: {segment: CASAMENTO, data: {data: "12/09/2026", convidados: 180, local: "Jardim das Dunas"}}
    name: "Larissa"

- about: "savouries are excluded"
  steps:
    - say: "queria 200 bolinha de queijo e risole pra sexta"
      means: decline
    - say: "ah ta obg"
  end:
    queue: [none]
    declined: true

- about: "mentions savouries but wants sweets"
  steps:
    - say: "os salgados ja comprei em outro canto, com vcs quero so os docinhos"
      means: lead DOCES
    - form:
        quantidade: ["duzentos"]
        sabores: ["camafeu"]
        data: ["21/3"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: DOCES, data: {quantidade: 200, sabores: "camafeu", data: "21/03/2026"}}

- about: "menu"
  steps:
    - say: "tem catalogo pra eu dar uma olhadinha?"
      means: topic cardapio
      told: ["donacida.example/cardapio"]
  end:
    queue: [none]

- about: "follow-ups with no subject"
  steps:
    - say: "qual valor do kg do bolo de brigadeiro"
      told: ["R$ 75"]
    - say: "e o de ninho?"
      told: ["R$ 95"]
    - say: "serve qnts?"
      told: ["10 pessoas"]
  end:
    queue: [none]

- about: "complaint"
  steps:
    - say: ["olha to mt chateada", "o bolo de sabado chegou todo torto e o morango azedo", "passei vergonha"]
      means: handoff reclamacao
    - say: "tenho foto de tudo"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: "praise that looks like a complaint"
  steps:
    - say: "o unico problema do bolo de ontem é q acabou rapido kkkk tava perfeito, parabens"
  end:
    queue: [none]

- about: "cancels an order and asks about the deposit"
  steps:
    - say: "a festa nao vai mais acontecer, preciso cancelar a encomenda do dia 21"
      means: handoff cancelamento
    - say: "vcs devolvem o sinal?"
      told: ["48 horas"]
  end:
    queue: [cancelamento]

- about: "where is my order"
  steps:
    - say: "meu pedido era pra hj 10h30, ja saiu pra entrega?"
      means: handoff pos_venda
  end:
    queue: [pos_venda]

- about: "a known and an unknown question"
  steps:
    - say: "faz sem lactose?"
      told: ["R$ 20"]
    - say: "qual a marca do chocolate q vcs usam"
      unknown: true
  end:
    queue: [none, incerteza]

- about: "supplier"
  steps:
    - say: "Bom dia, represento uma distribuidora de embalagens para confeitaria e gostaria de enviar nossa tabela ao responsável."
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: "address and hours at once"
  steps:
    - say: "onde fica a loja e sabado vai ate q hrs"
      told: ["Rua dos Cajueiros, 57", "15h"]
    - say: "blz passo ai"
  end:
    queue: [none]

- about: "changes the flavour after the handoff"
  steps:
    - say: "anota um bolo pra mim pfv"
      means: lead BOLO
    - form:
        sabor: ["brigadeiro"]
        quilos: ["1,5"]
        data: ["sexta"]
        entrega: ["retirada"]
    - say: "ai desculpa troca o sabor pra abacaxi"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BOLO, data: {sabor: "Abacaxi", quilos: 1.5, data: "13/03/2026", entrega: "Retirada"}}

- about: "ready cakes"
  steps:
    - say: "tem algum bolinho simples ja pronto pro cafe da tarde?"
      told: ["R$ 28"]
    - say: "passa cartao?"
      told: ["cartão"]
  end:
    queue: [none]

- about: "asks for the owner in mid-form"
  steps:
    - say: "quero pedir um bolo pros 15 anos da minha neta"
      means: lead BOLO
    - form:
        sabor: ["ninho com morango"]
        quilos: ["5"]
        data: ["04/04"]
        entrega: ["entrega"]
      until: quilos
    - say: "minha filha eu nao me dou com esse negocio de robo, chame uma pessoa pra falar comigo"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente, cliente_frustrado]

- about: "opts out of promotions"
  steps:
    - say: "me tira dessa lista de transmissao, n quero mais receber msg"
  end:
    queue: [none]
    opted_out: true

- about: "starts a cake and switches to sweets"
  steps:
    - say: "queria fazer a encomenda de um bolinho"
      means: lead BOLO
    - form:
        sabor: ["abacaxi"]
        quilos: ["1"]
        data: ["18/03"]
        entrega: ["retirada"]
      until: quilos
    - say: "esquece o bolo, minha cunhada vai levar. vou querer so docinho"
      means: lead DOCES
    - form:
        quantidade: ["50"]
        sabores: ["so beijinho"]
        data: ["18/03"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: DOCES, data: {quantidade: 50, sabores: "beijinho", data: "18/03/2026"}}

- about: "notice and topper"
  steps:
    - say: "Com quanto tempo de antecedência é preciso pedir?"
      told: ["2 dias"]
    - say: "Vocês fazem topo do Homem-Aranha com o nome da criança?"
      told: ["R$ 25"]
    - say: "Certo, retorno quando tiver a data."
  end:
    queue: [none]
