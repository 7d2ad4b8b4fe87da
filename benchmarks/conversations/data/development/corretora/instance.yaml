name: Valadares Corretora de Seguros
business_hours: {mon-fri: ["08:30-17:30"]}
holidays: BR
audience: consumer
survey: true
segments:
  AUTO:
    label: Seguro auto
    description: "Cotação de seguro novo para carro ou moto"
    examples: ["quero cotar o seguro do meu carro", "preciso de seguro para moto", "comprei um veículo e quero fazer seguro"]
    team: auto
    fields:
      - {name: veiculo, question: "Qual é o modelo e o ano do veículo?"}
      - {name: uso, question: "Qual é o uso dele?", type: choice, options: ["Particular", "Aplicativo", "Comercial"]}
      - {name: cep, question: "Qual é o CEP onde ele passa a noite?", type: cep}
      - {name: cpf, question: "Qual é o CPF do principal condutor?", type: cpf}
  RESIDENCIAL:
    label: Seguro residencial
    description: "Cotação de seguro para casa ou apartamento"
    examples: ["quero fazer seguro da minha casa", "cotação de seguro residencial", "a imobiliária pediu seguro incêndio"]
    team: patrimonial
    fields:
      - {name: imovel, question: "É casa ou apartamento?", type: choice, options: ["Casa", "Apartamento"]}
      - {name: cep, question: "Qual é o CEP do imóvel?", type: cep}
      - {name: email, question: "Para qual e-mail enviamos a cotação?", type: email}
  VIDA:
    label: Seguro de vida
    description: "Cotação de seguro de vida individual"
    examples: ["quero um seguro de vida", "quero deixar minha família protegida"]
    team: pessoas
    fields:
      - {name: idade, question: "Qual é a idade de quem será segurado?", type: number}
      - {name: profissao, question: "Qual é a profissão?"}
  VIAGEM:
    label: Seguro viagem
    description: "Cotação de seguro para viagem no Brasil ou no exterior"
    examples: ["preciso de seguro viagem", "vou para o exterior e quero cotar um seguro"]
    team: pessoas
    fields:
      - {name: destino, question: "Qual é o destino?"}
      - {name: embarque, question: "Qual é a data de embarque?", type: date}
      - {name: viajantes, question: "Quantas pessoas vão viajar?", type: number}
out_of_scope:
  - {service: plano de saúde, examples: ["vocês vendem plano de saúde?", "quero um convênio médico"]}
  - {service: empréstimo e consórcio, examples: ["fazem empréstimo consignado?", "quero entrar num consórcio", "financiam carro?"]}
topics:
  - {name: segunda_via, examples: ["preciso da segunda via do boleto", "quero uma cópia da apólice"], answer: "Boletos e apólices ficam em cliente.valadares.example. Entre com o CPF e a data de nascimento."}
  - {name: renovacao, examples: ["quero renovar meu seguro", "minha apólice está vencendo"], team: renovacoes}
  - {name: endosso, examples: ["troquei de carro e preciso alterar a apólice", "quero incluir um condutor", "mudei de endereço"], team: endossos}
urgent:
  - {examples: ["bati o carro", "meu carro foi roubado", "estou parado na estrada e preciso de guincho", "minha casa pegou fogo"], answer: "Se houver feridos, ligue 192; em incêndio, 193; em roubo, 190. Nosso plantão de sinistros atende 24 horas no (31) 95550-0177.", team: sinistros}
