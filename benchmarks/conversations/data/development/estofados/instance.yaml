name: Sofá Leve Higienização
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-13:00"]}
segments:
  ESTOFADO:
    label: Limpeza de estofados
    description: Higienização e impermeabilização de sofá, poltrona, cadeira e colchão na casa do cliente
    examples: ["quero limpar meu sofá", "preciso higienizar um colchão", "orçamento para impermeabilizar as cadeiras"]
    fields:
      - {name: peca, question: "Qual é a peça?", type: choice, options: [sofá, colchão, poltrona, cadeira]}
      - {name: bairro, question: "Em qual bairro?"}
  TAPETE:
    label: Lavagem de tapetes
    description: Lavagem de tapetes na nossa lavanderia, com retirada e entrega
    examples: ["quero mandar lavar um tapete", "podem buscar meu tapete para lavar?", "orçamento de lavagem de tapete"]
    fields:
      - {name: quantidade, question: "Quantos tapetes são?", type: number}
      - {name: bairro, question: "Em qual bairro fazemos a retirada?"}
out_of_scope:
  - {service: reforma de estofados, examples: ["vocês reformam sofá?", "quero trocar o tecido da poltrona"]}
  - {service: limpeza de bancos de carro, examples: ["limpam banco de carro?", "higienização automotiva"]}
