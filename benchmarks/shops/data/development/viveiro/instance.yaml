name: Viveiro Pé de Vento
audience: consumer
products: {file: produtos.csv}
segments:
  PEDIDO:
    label: Fazer um pedido
    examples: [quero fazer um pedido, quero encomendar, pode separar pra mim, vou querer, quero fechar a compra]
    fields:
      - {name: pedido, question: "O que você quer levar?"}
