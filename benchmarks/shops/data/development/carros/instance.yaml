name: Trevo Seminovos
audience: consumer
products: {file: produtos.xlsx}
segments:
  VENDA:
    label: Agendar visita
    description: Visita ou test drive
    examples: [quero agendar um test drive, posso ir ver o carro, quero simular um financiamento, quero fazer uma proposta,
      quero fechar negócio]
