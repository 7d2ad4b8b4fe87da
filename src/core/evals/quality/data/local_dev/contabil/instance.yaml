name: Prumo Contabilidade
strategic_companies: [Grupo Atlas]
segments:
  ABERTURA:
    description: Abertura de empresa e MEI
    fields:
      - {name: atividade, question: "Qual será a atividade da empresa?"}
      - {name: socios, question: "Quantos sócios?", type: number}
  MENSAL:
    description: Contabilidade mensal, folha de pagamento e troca de contador
    fields:
      - {name: regime, question: "Qual é o regime tributário?", type: choice, options: [Simples Nacional, Lucro Presumido, Lucro Real]}
      - {name: funcionarios, question: "Quantos funcionários?", type: number}
      - {name: faturamento, question: "Qual o faturamento mensal?", type: number}
  IRPF:
    description: Declaração de imposto de renda de pessoa física
    fields:
      - {name: email, question: "Qual o seu e-mail?", type: email}
out_of_scope:
  - {service: advocacia, examples: [processo trabalhista, preciso de advogado]}
  - {service: empréstimo}
topics:
  - {name: guias, examples: [preciso da guia do DAS, manda o DARF], team: fiscal}
  - {name: ferias, examples: [calcular férias de um funcionário, vou demitir um funcionário], team: pessoal}
