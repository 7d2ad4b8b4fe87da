name: Imobiliária Horizonte
agent_name: Clara
business_hours: {mon-fri: ["09:00-18:00"], sat: ["09:00-12:00"]}
segments:
  LOCACAO:
    description: Quem procura imóvel para alugar
    examples: [quero alugar um apartamento]
    fields:
      - {name: quartos, question: "Quantos quartos?", type: number}
      - {name: bairro, question: "Em qual bairro?"}
      - {name: pet, question: "Você tem animal de estimação?", type: choice, options: [Sim, Não]}
  COMPRA:
    description: Quem quer comprar casa, apartamento ou terreno
    examples: [quero comprar uma casa]
    fields:
      - {name: valor, question: "Qual o valor máximo?", type: number}
      - {name: forma, question: "Como pretende pagar?", type: choice, options: [À vista, Financiado, Permuta]}
  PROPRIETARIO:
    description: Proprietários que querem anunciar um imóvel
    examples: [quero anunciar meu imóvel, vender meu apartamento]
    fields:
      - {name: endereco, question: "Qual o endereço do imóvel?"}
out_of_scope: [{service: aluguel de temporada, examples: [alugar para o fim de semana]}]
topics:
  - {name: boleto, examples: [segunda via do aluguel], answer: "O boleto fica em https://horizonte.example/cliente."}
  - {name: manutencao, examples: [vazamento no apartamento alugado, reparo no imóvel], team: vistoria}
