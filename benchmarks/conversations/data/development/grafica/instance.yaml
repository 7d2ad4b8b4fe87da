name: Gráfica Ponto Ciano
business_hours: {mon-fri: ["08:00-18:00"]}
holidays: BR
audience: business
segments:
  IMPRESSOS:
    label: Impressos em papel
    description: "Orçamento de cartões de visita, panfletos, folders, catálogos, pastas e blocos"
    examples: ["quero orçar panfletos", "preciso de cartões de visita para a equipe", "cotação de catálogo de produtos"]
    team: comercial
    fields:
      - {name: material, question: "Qual material você quer imprimir?"}
      - {name: quantidade, question: "Quantas unidades?", type: number}
      - {name: arte, question: "A arte está pronta ou precisa de criação?", type: choice, options: ["Arte pronta", "Precisa criar"]}
      - {name: email, question: "Para qual e-mail enviamos o orçamento?", type: email}
  VISUAL:
    label: Banners e placas
    description: "Orçamento de banners, faixas, placas e adesivos de vitrine"
    examples: ["preciso de um banner para um evento", "quero adesivar a vitrine", "orçamento de placa em PVC"]
    team: grandes_formatos
    fields:
      - {name: medidas, question: "Quais são as medidas da peça?"}
      - {name: data, question: "Para qual data você precisa?", type: date}
      - {name: recebimento, question: "Prefere retirada ou entrega?", type: choice, options: ["Retirada", "Entrega"]}
  ROTULOS:
    label: Rótulos e etiquetas
    description: "Orçamento de rótulos e etiquetas adesivas para produtos e embalagens"
    examples: ["quero cotar rótulos para meus produtos", "preciso de etiquetas em bobina", "rótulo adesivo para garrafa"]
    team: comercial
    fields:
      - {name: produto, question: "Em qual produto o rótulo será aplicado?"}
      - {name: quantidade, question: "Quantos rótulos?", type: number}
      - {name: cnpj, question: "Qual é o CNPJ da empresa?", type: cnpj}
out_of_scope:
  - {service: estamparia de roupas e brindes, examples: ["estampam camisetas?", "quero canecas personalizadas", "bordado em uniforme"]}
  - {service: conserto de impressoras, examples: ["consertam impressora?", "recarga de toner"]}
topics:
  - {name: segunda_via, examples: ["preciso da segunda via do boleto", "não recebi a nota fiscal"], answer: "Boletos e notas ficam em pontociano.example/cliente. Entre com o CNPJ e o número do pedido."}
  - {name: fornecedor, examples: ["sou representante de papel", "quero apresentar nossos insumos"], team: compras}
