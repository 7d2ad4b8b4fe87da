name: Studio Bella
agent_name: Lia
business_hours: {tue-sat: ["09:00-19:00"]}
segments:
  CABELO:
    description: Corte, cor e tratamentos
    examples: [quero cortar o cabelo, fazer luzes]
    fields:
      - {name: comprimento, question: "Seu cabelo é curto, médio ou longo?", type: choice, options: [curto, médio, longo]}
      - {name: dia, question: "Qual dia fica bom?"}
  UNHAS:
    description: Manicure, pedicure e alongamento
    examples: [fazer a unha]
    fields:
      - {name: dia, question: "Qual dia fica bom?"}
  NOIVAS:
    description: Dia da noiva e produção para festas
    fields:
      - {name: data, question: "Qual é a data do evento?"}
      - {name: pessoas, question: "Quantas pessoas vão se arrumar?", type: number}
out_of_scope: [{service: barba}, {service: bronzeamento}]
topics:
  - {name: curriculo, examples: [quero mandar meu currículo], answer: Envie para vagas@bella.example.}
