name: Nogueira & Sato Contabilidade
business_hours: {mon-fri: ["08:00-12:00", "13:00-17:30"]}
holidays: BR
audience: business
survey: true
segments:
  ABERTURA:
    label: Abrir empresa
    description: Abertura de empresa ou passagem de MEI para ME
    examples: ["quero abrir uma empresa", "preciso tirar um CNPJ", "quero deixar de ser MEI"]
    team: societario
    fields:
      - {name: atividade, question: "Qual será a atividade da empresa?"}
      - {name: socios, question: "Quantos sócios, contando com você?", type: number}
      - {name: email, question: "Qual o seu e-mail?", type: email}
  MENSAL:
    label: Contabilidade mensal
    description: Empresa já aberta que quer contratar contabilidade ou trocar de contador
    examples: ["quero trocar de contador", "proposta de contabilidade mensal", "minha empresa precisa de contador"]
    team: comercial
    fields:
      - {name: cnpj, question: "Qual o CNPJ?", type: cnpj}
      - {name: regime, question: "Qual o regime tributário?", type: choice, options: ["MEI", "Simples Nacional", "Lucro Presumido", "Não sei"]}
      - {name: funcionarios, question: "Quantos funcionários registrados?", type: number}
  IRPF:
    label: Imposto de renda
    description: Declaração de imposto de renda de pessoa física
    examples: ["quero fazer meu imposto de renda", "preciso declarar o IR", "contratar a declaração anual"]
    team: irpf
    fields:
      - {name: renda, question: "Você é assalariado, autônomo ou aposentado?", type: choice, options: ["Assalariado", "Autônomo", "Aposentado"]}
      - {name: dependentes, question: "Quantos dependentes?", type: number}
      - {name: telefone, question: "Qual o melhor telefone para contato?", type: phone}
out_of_scope:
  - {service: advocacia, examples: ["preciso de advogado", "entrar com ação trabalhista"]}
  - {service: empréstimos, examples: ["vocês fazem empréstimo?", "quero crédito para a empresa"]}
topics:
  - {name: guias, examples: ["segunda via do DAS", "preciso da guia do imposto"], answer: "As guias ficam em portal.nogueirasato.example, na aba Impostos."}
  - {name: folha, examples: ["quero registrar um funcionário", "calcular férias", "fazer uma rescisão"], team: pessoal}
urgent:
  - {examples: ["tem um fiscal na minha empresa", "recebi intimação que vence hoje", "bloquearam a conta da empresa"], answer: "Separe o documento recebido e ligue para (31) 5550-0162. Um contador responsável já foi avisado.", team: fiscal}
