name: Moraes & Tanaka Advogados
agent_name: Helena
business_hours:
  mon-fri: ["09:00-18:00"]
strategic_companies: [Metalúrgica Ipê]
segments:
  TRABALHISTA:
    label: Trabalhista
    description: Direitos de empregados
    examples:
      - fui demitido e não recebi
      - trabalho sem carteira assinada
    fields:
      - name: situacao
        question: Você ainda trabalha na empresa?
        type: choice
        options: [Sim, Não]
      - name: anos
        question: Quantos anos trabalhou lá?
        type: number
  FAMILIA:
    label: Família
    description: Divórcio, pensão, guarda e inventário
    examples:
      - quero me divorciar
    fields:
      - name: filhos
        question: Quantos filhos menores você tem?
        type: number
      - name: cidade
        question: Em que cidade você mora?
  PREVIDENCIA:
    label: INSS
    description: Aposentadorias e benefícios negados
    fields:
      - name: idade
        question: Qual é a sua idade?
        type: number
      - name: email
        question: Qual é o seu e-mail?
        type: email
out_of_scope:
  - service: direito criminal
    examples: [meu filho foi preso, audiência de custódia]
topics:
  - name: estagio
    examples: [vaga de estágio]
    answer: Envie seu currículo para rh@mt.example.
