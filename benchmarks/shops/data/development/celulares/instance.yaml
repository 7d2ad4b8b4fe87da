name: Ponto Cell
audience: consumer
products: {file: produtos.xlsx}
segments:
  PEDIDO:
    label: Fazer um pedido
    examples: [quero fazer um pedido, quero fechar a compra, pode reservar pra mim, vou levar, separa um pra mim]
    fields:
      - {name: pedido, question: "O que você quer levar?"}
