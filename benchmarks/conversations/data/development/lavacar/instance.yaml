name: "Brilho do Cerrado Lava Car e Estética"
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-14:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  LAVAGEM:
    label: "Agendar lavagem"
    description: "Lavagem simples ou completa de carro, caminhonete ou moto, com horário marcado."
    examples: ["quero agendar uma lavagem", "tem horário pra lavar meu carro?", "preciso de uma lavagem completa"]
    team: patio
    fields:
      - {name: veiculo, question: "Qual é o modelo do veículo?"}
      - {name: tipo, question: "Vai ser a simples ou a completa?", type: choice, options: ["Simples", "Completa"]}
      - {name: dia, question: "Para que dia você quer?", type: date}
  ESTETICA:
    label: "Estética automotiva"
    description: "Orçamento de polimento, vitrificação, higienização interna e restauração de faróis."
    examples: ["quero orçamento de polimento", "gostaria de vitrificar a pintura", "preciso higienizar os bancos", "quero recuperar os faróis"]
    team: estetica
    fields:
      - {name: servico, question: "Qual serviço você procura?", type: choice, options: ["Polimento", "Vitrificação", "Higienização", "Faróis"]}
      - {name: veiculo, question: "Qual é o modelo do carro?"}
      - {name: cor, question: "Qual é a cor dele?"}
  FROTA:
    label: "Lavagem de frota"
    description: "Contrato mensal de lavagem para carros de empresas."
    examples: ["quero proposta para a frota da empresa", "temos vários carros para lavar todo mês", "contrato de lavagem para empresa"]
    team: comercial
    fields:
      - {name: empresa, question: "Qual é o nome da empresa?"}
      - {name: quantidade, question: "Quantos veículos são?", type: number}
      - {name: email, question: "Para qual e-mail mandamos a proposta?", type: email}
out_of_scope:
  - {service: "funilaria e pintura", examples: ["vocês desamassam porta?", "preciso pintar o para-choque", "martelinho de ouro"]}
  - {service: "película e insulfilm", examples: ["colocam insulfilm?", "quero película nos vidros"]}
  - {service: "limpeza de sofá e colchão", examples: ["lavam sofá?", "higienização de colchão em casa"]}
topics:
  - {name: nota_fiscal, examples: ["preciso da nota fiscal", "não recebi a nota do serviço"], answer: "Peça sua nota pelo e-mail notas@brilhodocerrado.example, com a placa e o CPF. Enviamos em até 2 dias úteis."}
  - {name: vagas, examples: ["estão contratando?", "quero deixar meu currículo"], answer: "Recebemos currículos só no balcão, com o Valdir, de segunda a sexta."}
  - {name: fornecedor, examples: ["sou representante de produtos automotivos", "quero apresentar nosso catálogo"], team: compras}
