name: Zero Praga
business_hours: {mon-fri: ["07:30-17:30"]}
strategic_companies: [Rede Bom Prato]
segments:
  RESIDENCIAL:
    description: Dedetização de casas e apartamentos
    examples: [tem barata na minha cozinha, quero dedetizar meu apartamento]
    fields:
      - {name: praga, question: "Qual é a praga?"}
      - {name: area, question: "Quantos metros quadrados tem o imóvel?", type: number}
      - {name: cep, question: "Qual é o CEP?"}
  COMERCIAL:
    description: Controle de pragas para empresas e condomínios, com laudo
    examples: [preciso do laudo para a vigilância sanitária, contrato para restaurante]
    fields:
      - {name: ramo, question: "Qual é o ramo do negócio?"}
      - {name: frequencia, question: "Serviço único ou contrato mensal?", type: choice, options: [Serviço único, Contrato mensal]}
  CAIXA_DAGUA:
    description: Limpeza de caixa d'água e cisterna
    examples: [lavar a caixa d'água]
    fields:
      - {name: litros, question: "Qual a capacidade, em litros?", type: number}
out_of_scope:
  - {service: remoção de abelhas, examples: [tirar um enxame, colmeia no telhado]}
  - {service: desentupimento}
