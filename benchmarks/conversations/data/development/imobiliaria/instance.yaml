name: Pinheiral Imóveis
business_hours: {mon-fri: ["08:30-18:00"], sat: ["09:00-13:00"]}
holidays: BR
audience: consumer
segments:
  ALUGAR:
    label: Quero alugar
    description: Pessoa que procura um imóvel para morar de aluguel
    examples: ["procuro apartamento para alugar", "tem casa para locação?", "quero alugar um imóvel"]
    team: locacao
    fields:
      - {name: tipo, question: "Você procura casa, apartamento ou kitnet?", type: choice, options: ["Casa", "Apartamento", "Kitnet"]}
      - {name: bairro, question: "Em qual bairro?"}
      - {name: quartos, question: "Com quantos quartos?", type: number}
      - {name: teto, question: "Até quanto pretende pagar por mês?", type: number}
  COMPRAR:
    label: Quero comprar
    description: Pessoa que quer comprar casa ou apartamento
    examples: ["quero comprar um apartamento", "procuro casa à venda", "busco imóvel para investir"]
    team: vendas
    fields:
      - {name: bairro, question: "Em qual bairro você quer comprar?"}
      - {name: valor, question: "Até que valor?", type: number}
      - {name: pagamento, question: "Será à vista ou financiado?", type: choice, options: ["À vista", "Financiado"]}
  ANUNCIAR:
    label: Anunciar meu imóvel
    description: Proprietário que quer pôr seu imóvel à venda ou para locação
    examples: ["quero vender minha casa", "quero anunciar meu apartamento", "preciso de quem administre meu imóvel"]
    team: captacao
    fields:
      - {name: objetivo, question: "Você quer vender ou alugar o imóvel?", type: choice, options: ["Vender", "Alugar"]}
      - {name: cep, question: "Qual é o CEP do imóvel?", type: cep}
      - {name: email, question: "Para qual e-mail mandamos a avaliação?", type: email}
out_of_scope:
  - {service: aluguel por temporada, examples: ["aluguel por diária", "casa de temporada na praia"]}
  - {service: imóveis rurais, examples: ["vendem fazenda?", "procuro sítio ou chácara"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "não recebi o boleto do aluguel"], answer: "A segunda via fica em pinheiral.example/cliente. Entre com o CPF do titular."}
  - {name: repasse, examples: ["quando sai meu repasse?", "sou proprietário e quero o extrato"], team: financeiro}
  - {name: manutencao, examples: ["preciso de reparo no imóvel alugado", "a torneira está pingando"], team: manutencao}
urgent:
  - {examples: ["estourou um cano", "cheiro de gás no apartamento", "curto-circuito no imóvel"], answer: "Se for seguro, feche o registro. Em caso de gás ou fogo, saia do imóvel e ligue 193. Nosso plantão: (41) 5550-0177.", team: plantao}
