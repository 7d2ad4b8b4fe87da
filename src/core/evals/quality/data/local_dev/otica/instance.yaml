name: Ótica Bom Olhar
segments:
  OCULOS: {description: Óculos de grau e de sol}
  LENTES_DE_CONTATO: {description: Lentes de contato}
  CONSERTO: {description: Conserto e ajuste de armações}
