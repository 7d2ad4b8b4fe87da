name: Sol do Vale Energia
business_hours: {mon-fri: ["08:00-18:00"]}
strategic_companies: [Frigorífico Pampa]
segments:
  RESIDENCIAL:
    description: Sistema de energia solar para casas
    examples: [quero colocar placa solar na minha casa, quero diminuir a conta de luz de casa]
    fields:
      - {name: conta, question: "Qual o valor médio da sua conta de luz, em reais?", type: number}
      - {name: telhado, question: "Como é o telhado?", type: choice, options: [Cerâmica, Metálico, Laje, Fibrocimento]}
      - {name: cidade, question: "Em qual cidade fica o imóvel?"}
  EMPRESAS:
    description: Usinas solares para comércio, indústria e propriedades rurais
    examples: [energia solar para minha empresa, usina no solo para a fazenda]
    fields:
      - {name: consumo, question: "Quantos kWh a empresa consome por mês?", type: number}
      - {name: email, question: "Qual o seu e-mail?", type: email}
  MANUTENCAO:
    description: Limpeza e manutenção de sistemas já instalados
    examples: [preciso limpar os painéis, meu inversor parou]
    fields:
      - {name: placas, question: "Quantas placas tem o sistema?", type: number}
      - {name: cidade, question: "Em qual cidade?"}
out_of_scope:
  - {service: aquecedor solar, examples: [aquecimento de piscina, boiler]}
  - {service: energia eólica}
topics:
  - {name: boleto, examples: [segunda via do boleto], team: financeiro}
  - {name: indicacao, examples: [quero indicar um amigo, programa de indicação], answer: "Indique em https://soldovale.example/indique."}
