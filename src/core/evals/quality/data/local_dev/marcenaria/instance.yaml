name: Marcenaria Cedro
segments:
  planejados: {description: "Cozinhas, closets e painéis sob medida"}
  restauracao: {description: Reforma e restauração de móveis antigos}
  portas: {description: "Portas, janelas e decks de madeira"}
