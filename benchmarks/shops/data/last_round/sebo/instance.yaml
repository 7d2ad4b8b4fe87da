name: "Sebo Página Virada"
business_hours: {mon-fri: ["08:30-18:00"], sat: ["08:30-13:00"]}
segments:
  RESERVA: {description: "Reserva de livro para retirar", examples: ["pode reservar pra mim?", "quero deixar reservado"]}
products: {file: produtos.xlsx}
