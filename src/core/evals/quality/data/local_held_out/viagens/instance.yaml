name: Mala Pronta Turismo
agent_name: Lia
business_hours: {mon-fri: ["09:00-18:00"]}
segments:
  PACOTES:
    label: Pacotes de férias
    description: Viagens com voo e hotel, no Brasil e no exterior
    examples: [pacote para Gramado, quero viajar nas férias, resort no Nordeste, lua de mel, viagem para a Disney]
    fields:
      - {name: destino, question: "Para onde você quer ir?"}
      - {name: passageiros, question: "Quantas pessoas vão?", type: number}
      - {name: epoca, question: "Em que mês?"}
  CRUZEIROS:
    label: Cruzeiros
    description: Viagens de navio
    examples: [quero fazer um cruzeiro, cabine com varanda, navio saindo de Santos, cruzeiro de réveillon, minicruzeiro]
    fields:
      - {name: cabine, question: "Qual cabine prefere?", type: choice, options: [Interna, Com janela, Com varanda]}
  VISTOS:
    label: Vistos
    description: Assessoria para visto e passaporte
    examples: [tirar o visto americano, renovar o visto, agendar entrevista no consulado, visto canadense, fazer passaporte]
    fields:
      - {name: pais, question: "Para qual país?"}
      - {name: email, question: "Qual é o seu e-mail?", type: email}
out_of_scope:
  - {service: passagens de ônibus, examples: [passagem rodoviária]}
  - {service: compra de milhas, examples: [vender minhas milhas]}
topics:
  - {name: boleto, examples: [segunda via do boleto], team: financeiro}
