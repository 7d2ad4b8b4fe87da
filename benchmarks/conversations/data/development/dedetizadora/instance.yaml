name: Barreira Controle de Pragas
business_hours: {mon-fri: ["07:00-18:00"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  RESIDENCIAL:
    label: Casa ou apartamento
    description: "Dedetização de residência contra baratas, formigas, ratos, pulgas e escorpiões"
    examples: ["quero dedetizar minha casa", "estou com baratas no apartamento", "preciso agendar uma desratização em casa"]
    team: agenda
    fields:
      - {name: praga, question: "Qual praga está aparecendo?"}
      - {name: imovel, question: "É casa ou apartamento?", type: choice, options: ["Casa", "Apartamento"]}
      - {name: bairro, question: "Em qual bairro fica?"}
  EMPRESA:
    label: Para empresas
    description: "Controle de pragas avulso ou por contrato para comércios, indústrias e condomínios"
    examples: ["orçamento para meu restaurante", "contrato mensal de controle de pragas", "preciso dedetizar o condomínio"]
    team: comercial
    fields:
      - {name: cnpj, question: "Qual o CNPJ?", type: cnpj}
      - {name: area, question: "Qual a área em metros quadrados?", type: number}
      - {name: email, question: "Para qual e-mail enviamos a proposta?", type: email}
  CUPIM:
    label: Vistoria de cupim
    description: "Vistoria para tratamento de cupins em móveis, portas e telhados"
    examples: ["estou com cupim no armário", "quero uma descupinização", "agendar vistoria de cupim"]
    team: tecnica
    fields:
      - {name: local, question: "Onde você viu sinais de cupim?"}
      - {name: data, question: "Qual a melhor data para a vistoria?", type: date}
out_of_scope:
  - {service: remoção de abelhas, examples: ["vocês tiram colmeia?", "tem um enxame de abelhas aqui"]}
  - {service: venda de veneno, examples: ["vocês vendem veneno?", "quero comprar o inseticida"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "meu boleto venceu"], answer: "Peça o boleto atualizado em financeiro@barreira.example, informando o CPF ou CNPJ."}
  - {name: copia_certificado, examples: ["preciso da cópia do meu certificado", "podem reenviar o laudo do serviço?"], team: documentos}
urgent:
  - {examples: ["estou passando mal depois da dedetização", "meu cachorro comeu a isca", "fui picado por escorpião"], answer: "Saia do local e procure atendimento agora. Para pessoas, ligue 192 (SAMU). Para animais, vá ao veterinário. Já estamos avisando o plantão.", team: plantao}
