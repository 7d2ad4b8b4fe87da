name: Mala Pronta Viagens
business_hours: {mon-fri: ["09:00-18:00"], sat: ["09:00-12:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  PACOTE:
    label: Cotar viagem
    description: "Cotação de pacote nacional ou internacional, passagem com hotel, lua de mel e cruzeiro"
    examples: ["quero cotar um pacote", "estou planejando minhas férias", "orçamento de lua de mel", "quero fazer um cruzeiro"]
    team: consultores
    fields:
      - {name: destino, question: "Para onde você quer ir?"}
      - {name: ida, question: "Qual a data de ida?", type: date}
      - {name: pessoas, question: "Quantas pessoas vão viajar?", type: number}
  EXCURSAO:
    label: Excursão de ônibus
    description: "Reserva de lugar nas nossas excursões rodoviárias para Aparecida, Caldas Novas e Cabo Frio"
    examples: ["quero reservar lugar na excursão", "quero ir na caravana de Aparecida", "reservar poltrona para Caldas Novas"]
    team: rodoviario
    fields:
      - {name: roteiro, question: "Qual excursão?", type: choice, options: ["Aparecida", "Caldas Novas", "Cabo Frio"]}
      - {name: lugares, question: "Quantos lugares?", type: number}
      - {name: cpf, question: "Qual o CPF do responsável pela reserva?", type: cpf}
  VISTO:
    label: Assessoria de visto
    description: "Assessoria para tirar ou renovar visto de turismo dos Estados Unidos ou do Canadá"
    examples: ["quero tirar o visto americano", "preciso renovar meu visto", "ajuda com o visto canadense"]
    team: vistos
    fields:
      - {name: pais, question: "O visto é para qual país?", type: choice, options: ["Estados Unidos", "Canadá"]}
      - {name: email, question: "Qual o seu e-mail, para mandarmos a lista de documentos?", type: email}
out_of_scope:
  - {service: câmbio de moeda, examples: ["vocês vendem dólar?", "quero trocar euros"]}
  - {service: compra e venda de milhas, examples: ["quero vender minhas milhas", "compram pontos?"]}
  - {service: imigração e visto de trabalho, examples: ["quero morar fora", "fazem green card?"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "preciso do meu voucher de novo"], answer: "Boletos e vouchers ficam em malapronta.example/cliente. Entre com o CPF do titular."}
  - {name: parceria, examples: ["tenho um hotel e quero fazer parceria", "sou influenciadora e proponho permuta"], team: gerencia}
urgent:
  - {examples: ["estou no aeroporto e meu voo foi cancelado", "cheguei no hotel e não tem reserva", "perdi o passaporte durante a viagem", "passei mal na viagem"], answer: "Já avisei o plantão. Se puder, ligue agora para (32) 99840-2211 com o número da reserva.", team: plantao}
