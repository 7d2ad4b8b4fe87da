name: Depósito Irmãos Bezerra
business_hours: {mon-fri: ["07:00-17:30"], sat: ["07:00-13:00"]}
holidays: BR
special_days: {2026-03-19: []}
audience: consumer
segments:
  MATERIAL:
    label: Pedir material
    description: "Pedido ou orçamento de cimento, areia, brita, tijolo, ferro, telha, tinta e material hidráulico, com entrega"
    examples: ["quero fazer um pedido", "orçamento de uma lista de material", "preciso de cimento e areia na obra"]
    team: balcao
    fields:
      - {name: itens, question: "Quais materiais e quanto de cada um?"}
      - {name: bairro, question: "Qual o bairro da entrega?"}
      - {name: pagamento, question: "Como vai ser o pagamento?", type: choice, options: ["Pix", "Cartão", "Dinheiro"]}
  PISO:
    label: Orçamento de piso
    description: "Orçamento de cerâmica e porcelanato pela metragem, com argamassa e rejunte"
    examples: ["quero orçar piso para a casa", "preciso de porcelanato", "orçamento de cerâmica para o banheiro"]
    team: acabamento
    fields:
      - {name: tipo, question: "Cerâmica ou porcelanato?", type: choice, options: ["Cerâmica", "Porcelanato"]}
      - {name: metros, question: "Quantos metros quadrados?", type: number}
      - {name: cep, question: "Qual o CEP da obra?", type: cep}
  CONTA_PJ:
    label: Conta de empresa
    description: "Cadastro de construtoras, empreiteiras e condomínios para comprar faturado"
    examples: ["quero abrir cadastro da minha construtora", "comprar faturado no CNPJ", "abrir conta para empresa"]
    team: financeiro
    fields:
      - {name: empresa, question: "Qual o nome da empresa?"}
      - {name: cnpj, question: "Qual o CNPJ?", type: cnpj}
      - {name: telefone, question: "Qual o telefone do responsável pelas compras?", type: phone}
out_of_scope:
  - {service: mão de obra de pedreiro ou pintor, examples: ["vocês têm pedreiro?", "fazem a instalação do piso?"]}
  - {service: aluguel de equipamentos, examples: ["alugam betoneira?", "aluguel de andaime"]}
  - {service: caçamba e retirada de entulho, examples: ["preciso de uma caçamba", "vocês recolhem entulho?"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "cópia da nota fiscal"], answer: "Peça boleto ou nota pelo e-mail financeiro@irmaosbezerra.example, informando o CPF ou CNPJ da compra."}
  - {name: emprego, examples: ["tem vaga?", "quero deixar currículo"], answer: "Deixe seu currículo no caixa da loja, com a dona Socorro."}
  - {name: fornecedor, examples: ["sou representante comercial", "quero oferecer meus produtos para a loja"], team: compras}
