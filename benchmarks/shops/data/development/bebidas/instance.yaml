name: Adega do Nando
products: {file: produtos.csv}
segments:
  PEDIDO:
    label: Fazer pedido
    description: Comprar ou reservar um produto
    examples: [quero fazer um pedido, separa pra mim, vou levar, quero comprar, pode reservar]
    team: vendas
    fields:
      - {name: itens, question: "O que você quer levar?"}
      - {name: entrega, question: "Vai retirar ou quer entrega?", type: choice, options: [Retirar, Entrega]}
