name: Lavanderia Dona Cida
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-13:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  ROUPAS:
    label: Coleta de roupas
    description: "Buscar em casa roupas, ternos, vestidos e edredons para lavar, lavar a seco ou passar"
    examples: ["quero agendar uma coleta", "podem buscar minhas roupas?", "preciso mandar um terno para lavar a seco"]
    team: balcao
    fields:
      - {name: pecas, question: "Quantas peças são?", type: number}
      - {name: endereco, question: "Qual o endereço da coleta?"}
      - {name: periodo, question: "Prefere de manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  TAPETE:
    label: Tapetes e cortinas
    description: "Orçamento e retirada de tapetes e cortinas para lavagem"
    examples: ["quero lavar meu tapete", "orçamento para lavagem de cortina", "preciso que retirem um tapete"]
    team: tapetes
    fields:
      - {name: item, question: "É tapete ou cortina?", type: choice, options: ["Tapete", "Cortina"]}
      - {name: medida, question: "Qual a medida aproximada?"}
      - {name: cep, question: "Qual o seu CEP?", type: cep}
  NOIVA:
    label: Vestido de noiva
    description: "Avaliação para limpeza e conservação de vestido de noiva"
    examples: ["quero lavar meu vestido de noiva", "marcar avaliação do vestido de casamento", "preciso tirar o amarelado de um vestido de noiva"]
    team: especiais
    fields:
      - {name: tecido, question: "Qual o tecido do vestido?"}
      - {name: data, question: "Em que data você pode trazer o vestido?", type: date}
out_of_scope:
  - {service: limpeza de sofá e colchão, examples: ["vocês lavam sofá?", "higienização de colchão"]}
  - {service: tingimento, examples: ["quero tingir uma calça", "fazem tingimento?"]}
topics:
  - {name: ticket_perdido, examples: ["perdi meu ticket", "estou sem o comprovante de retirada"], answer: "Sem o ticket, é só apresentar um documento com foto e informar o telefone do cadastro no balcão."}
  - {name: vagas, examples: ["vocês estão contratando?", "quero enviar currículo"], answer: "Mande seu currículo para vagas@donacida.example."}
  - {name: fornecedor, examples: ["sou representante de produtos de lavanderia", "quero apresentar nosso catálogo"], team: compras}
