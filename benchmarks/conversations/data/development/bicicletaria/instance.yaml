name: Catraca Livre do Vale Bikes
business_hours: {mon-fri: ["09:00-19:00"], sat: ["09:00-14:00"]}
holidays: BR
special_days: {2026-03-19: []}
audience: consumer
segments:
  OFICINA:
    label: Agendar oficina
    description: "Revisão, conserto ou montagem de bicicleta"
    examples: ["quero agendar uma revisão", "minha bike está com problema no câmbio", "preciso consertar o freio", "quero deixar a bicicleta para arrumar"]
    team: oficina
    fields:
      - {name: bike, question: "Qual é a marca ou o modelo da bike?"}
      - {name: servico, question: "O que precisa ser feito nela?"}
      - {name: dia, question: "Que dia você quer trazer?", type: date}
  COMPRA:
    label: Comprar bike
    description: "Compra de bicicleta nova, com ajuda de um vendedor"
    examples: ["quero comprar uma bicicleta", "estou procurando uma aro 29", "quero uma bike para o meu filho"]
    team: vendas
    fields:
      - {name: tipo, question: "Que tipo de bike você procura?", type: choice, options: ["Mountain bike", "Speed", "Urbana", "Infantil"]}
      - {name: altura, question: "Qual é a altura de quem vai pedalar, em centímetros?", type: number}
      - {name: orcamento, question: "Até quanto pretende gastar, em reais?", type: number}
  BIKEFIT:
    label: Bike fit
    description: "Sessão para ajustar a bicicleta ao corpo do ciclista"
    examples: ["quero marcar um bike fit", "sinto dor ao pedalar e quero ajustar a posição"]
    team: oficina
    fields:
      - {name: dia, question: "Para que dia você quer a sessão?", type: date}
      - {name: periodo, question: "De manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
out_of_scope:
  - {service: conserto de motos e patinetes, examples: ["vocês arrumam moto?", "consertam patinete elétrico?", "mexem em bicicleta com motor a gasolina?"]}
  - {service: aluguel de bicicletas, examples: ["vocês alugam bike?", "quanto é a diária de uma bicicleta?"]}
topics:
  - {name: pedal_em_grupo, examples: ["como participo do pedal da loja?", "tem grupo de pedal?"], answer: "Nosso pedal sai da loja toda quinta às 19h30. É grátis, tem 25 km em ritmo leve e o capacete é obrigatório."}
  - {name: segunda_via_nota, examples: ["perdi a nota fiscal da bike", "preciso da segunda via da nota"], answer: "Mande o CPF da compra para notas@catracadovale.example e reenviamos a nota no mesmo dia."}
  - {name: fornecedor, examples: ["sou representante de peças", "quero apresentar nosso catálogo"], team: compras}
