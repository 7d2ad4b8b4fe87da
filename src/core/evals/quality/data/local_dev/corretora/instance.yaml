name: Âncora Seguros
business_hours: {mon-fri: ["08:30-17:30"]}
strategic_companies: [Rede Farmabem]
segments:
  AUTO:
    description: Seguro de carro, moto e caminhão
    examples: [cotar seguro do carro]
    fields:
      - {name: modelo, question: "Qual é o modelo?"}
      - {name: ano, question: "Qual é o ano?", type: number}
      - {name: aplicativo, question: "Usa para aplicativo?", type: choice, options: [sim, não]}
  SAUDE:
    description: Planos de saúde e odontológicos
    examples: [quero um plano de saúde]
    fields:
      - {name: vidas, question: "Para quantas pessoas?", type: number}
  PATRIMONIO:
    description: Seguro residencial, de condomínio e empresarial
    fields:
      - {name: cep, question: "Qual é o CEP?"}
  VIDA:
    description: Seguro de vida e previdência
out_of_scope: [{service: empréstimo}, {service: seguro de celular}]
topics:
  - {name: sinistro, examples: [bati o carro, roubaram meu carro, preciso de guincho], team: sinistros}
  - {name: boleto, examples: [segunda via do boleto], team: financeiro}
