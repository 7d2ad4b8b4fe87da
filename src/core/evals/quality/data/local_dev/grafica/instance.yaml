name: Gráfica Ponto Azul
business_hours: {mon-fri: ["08:00-18:00"], sat: ["09:00-13:00"]}
segments:
  impressos:
    description: Cartões de visita, panfletos, cardápios e convites
    examples: [mil cartões de visita, fazer panfleto]
    fields:
      - {name: quantidade, question: "Qual a quantidade?", type: number}
      - {name: arte, question: "Você já tem a arte?", type: choice, options: [Já tenho, Preciso criar]}
  comunicacao_visual:
    description: Banners, faixas, placas e adesivos
    examples: [banner para a loja, adesivar a vitrine]
    fields:
      - {name: medida, question: "Qual a medida?"}
      - {name: instalacao, question: "Precisa de instalação?", type: choice, options: [sim, não]}
  brindes:
    description: Canecas, camisetas e canetas personalizadas
    fields:
      - {name: item, question: "Qual brinde?", type: choice, options: [caneca, camiseta, caneta, outro]}
      - {name: unidades, question: "Quantas unidades?", type: number}
out_of_scope: [{service: impressão 3D}, {service: revelação de fotos}]
topics:
  - {name: nota_fiscal, examples: [preciso da nota fiscal do pedido], team: financeiro}
