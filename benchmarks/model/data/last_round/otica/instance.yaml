name: Ótica Vista da Serra
business_hours: {mon-fri: ["09:00-18:30"], sat: ["09:00-13:00"]}
segments:
  OCULOS_GRAU:
    description: "Orçamento de óculos de grau novo, completo ou só as lentes para a armação que o cliente já tem."
    examples: ["quero fazer um óculos de grau", "orçamento de multifocal", "preciso trocar as lentes, meu grau mudou"]
    team: balcao
    fields:
      - {name: tipo_lente, question: "A lente é de visão simples ou multifocal?", type: choice, options: ["visão simples", "multifocal", "não sei"]}
      - {name: armacao, question: "Vai querer armação nova ou usar a sua?", type: choice, options: ["nova", "própria"]}
      - {name: valor, question: "Até quantos reais você pensa em gastar?", type: number}
  LENTES_CONTATO:
    description: "Pedido de lentes de contato descartáveis, com grau ou coloridas."
    examples: ["quero comprar lente de contato", "preciso repor minhas lentes mensais", "queria encomendar lente colorida"]
    team: balcao
    fields:
      - {name: marca, question: "Qual marca de lente você usa?"}
      - {name: grau, question: "Qual é o grau de cada olho?"}
      - {name: caixas, question: "Quantas caixas você quer?", type: number}
  EMPRESAS:
    description: "Empresas que querem convênio para os funcionários ou óculos de segurança com grau."
    examples: ["quero fazer convênio para a minha empresa", "cotação de óculos de segurança com grau", "vocês fazem parceria com RH?"]
    team: comercial
    fields:
      - {name: empresa, question: "Qual é o nome da empresa?"}
      - {name: funcionarios, question: "Quantos funcionários seriam atendidos?", type: number}
      - {name: email, question: "Para qual e-mail mandamos a proposta?", type: email}
out_of_scope:
  - {service: "consulta e exame de vista", examples: ["quero marcar exame de vista", "tem oftalmologista na loja?"]}
  - {service: "venda e conserto de relógios e joias", examples: ["trocam bateria de relógio?", "vendem aliança?"]}
topics:
  - {name: ajuste, examples: ["meu óculos está torto", "preciso trocar a plaquetinha"], answer: "Ajuste, parafuso e plaqueta a gente faz na hora e de graça, mesmo em óculos de outra loja. É só passar aqui, sem marcar."}
  - {name: segunda_via_carne, examples: ["perdi o carnê", "preciso da segunda via da parcela"], team: financeiro}
