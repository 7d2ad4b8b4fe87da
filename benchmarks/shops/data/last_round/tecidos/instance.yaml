name: "Tecidos e Armarinho Ponto Cheio"
business_hours: {mon-fri: ["08:30-18:00"], sat: ["08:30-13:00"]}
segments:
  ENCOMENDA: {description: "Separar ou encomendar mercadoria", examples: ["quero fazer uma encomenda", "pode separar pra mim?"]}
products: {file: produtos.csv}
