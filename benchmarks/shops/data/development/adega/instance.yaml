name: Adega Santa Rolha
audience: consumer
products: {file: produtos.csv}
segments:
  VENDA:
    label: Fazer pedido
    description: Pedido de bebidas
    examples: [quero fazer um pedido, bebidas para um casamento, orçamento para festa, pode separar pra mim, quero encomendar]
