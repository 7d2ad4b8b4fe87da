name: Clínica Movimento
agent_name: Nina
business_hours: {mon-fri: ["07:00-20:00"]}
segments:
  FISIO:
    description: Fisioterapia ortopédica e pós-operatório
    examples: [estou com dor nas costas, preciso de fisioterapia, operei o joelho]
    fields:
      - {name: queixa, question: "Onde é a dor?"}
      - {name: pedido, question: "Você tem pedido médico?", type: choice, options: [Tenho, Não tenho]}
  PILATES:
    description: Aulas de pilates em aparelhos
    examples: [quero fazer pilates]
    fields:
      - {name: vezes, question: "Quantas vezes por semana?", type: number}
      - {name: periodo, question: "Prefere manhã, tarde ou noite?", type: choice, options: [manhã, tarde, noite]}
  DOMICILIAR:
    description: Atendimento em casa para idosos e acamados
    fields:
      - {name: bairro, question: "Qual é o bairro?"}
      - {name: idade, question: "Qual a idade do paciente?", type: number}
out_of_scope: [{service: quiropraxia}, {service: raio X, examples: [fazer radiografia]}]
topics:
  - {name: recibo, examples: [preciso do recibo para o imposto de renda], team: financeiro}
