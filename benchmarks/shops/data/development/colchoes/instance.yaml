name: Casa do Sono
audience: consumer
products: {file: produtos.xlsx, sheet: Colchões / Móveis}
segments:
  PEDIDO:
    label: Fazer um pedido
    examples: [quero fazer um pedido, quero fechar a compra, pode reservar pra mim, vou levar, quero comprar agora]
    fields:
      - {name: pedido, question: "O que você quer levar?"}
