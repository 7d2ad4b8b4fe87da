name: Papelaria Ponto e Vírgula
audience: consumer
products: {file: produtos.xlsx}
segments:
  VENDA:
    label: Lista escolar
    description: Orçamento de lista de material
    examples: [quero orçar a lista de material, posso mandar a lista da escola, orçamento de material para o escritório, quero
        fazer um pedido, separa pra mim]
