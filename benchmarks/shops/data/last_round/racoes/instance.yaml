name: "Casa de Rações Focinho Feliz"
business_hours: {mon-fri: ["08:30-18:00"], sat: ["08:30-13:00"]}
segments:
  PEDIDO: {description: "Pedido para entrega ou retirada", examples: ["quero fazer um pedido", "pode separar pra mim?"]}
products: {file: produtos.xlsx, columns: {price: Saco fechado}}
