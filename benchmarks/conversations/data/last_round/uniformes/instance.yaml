name: Ponto Firme Uniformes
business_hours: {mon-fri: ["07:30-17:00"]}
holidays: BR
audience: business
segments:
  EMPRESA:
    label: Uniforme de empresa
    description: "Orçamento de uniformes profissionais com logo: camiseta, polo, jaleco, avental e roupa de brim"
    examples: ["quero uniformes para meus funcionários", "orçamento de camisa polo com logo", "preciso de calças de brim para a equipe"]
    team: comercial
    fields:
      - {name: peca, question: "Que tipo de peça você precisa?"}
      - {name: quantidade, question: "Quantas peças no total?", type: number}
      - {name: logo, question: "Como vai a logo?", type: choice, options: ["Bordado", "Silk", "Sem logo"]}
      - {name: email, question: "Para qual e-mail mandamos o orçamento?", type: email}
  ESCOLA:
    label: Contrato escolar
    description: "Escolas e creches que querem contratar a produção do uniforme dos alunos"
    examples: ["sou diretora e procuro fornecedor de uniforme", "proposta de uniforme para nossa escola", "cotação de kit escolar para os alunos"]
    team: escolar
    fields:
      - {name: escola, question: "Qual o nome da escola?"}
      - {name: alunos, question: "Quantos alunos são, mais ou menos?", type: number}
      - {name: cnpj, question: "Qual o CNPJ da escola?", type: cnpj}
  EVENTO:
    label: Camiseta de evento
    description: "Camisetas personalizadas para corrida, congresso, igreja, formandos e campanhas"
    examples: ["camisetas para um evento", "camiseta de formandos", "preciso de camisetas para uma corrida"]
    team: comercial
    fields:
      - {name: quantidade, question: "Quantas camisetas?", type: number}
      - {name: data_evento, question: "Qual a data do evento?", type: date}
out_of_scope:
  - {service: conserto e ajuste de roupas, examples: ["fazem barra de calça?", "trocar o zíper de uma jaqueta"]}
  - {service: roupa de festa sob medida, examples: ["fazem vestido de noiva?", "quero um terno sob medida"]}
  - {service: calçados e EPI, examples: ["vendem botina?", "preciso de luvas e capacetes"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "perdi o boleto"], answer: "A segunda via sai em pontofirme.example/boletos, com o CNPJ e o número do pedido."}
  - {name: curriculo, examples: ["tem vaga de costureira?", "onde mando currículo"], answer: "Mande o currículo para rh@pontofirme.example, dizendo em quais máquinas tem prática."}
  - {name: fornecedor, examples: ["sou representante de tecidos", "vendo linhas e aviamentos"], team: compras}
