name: Floricultura Dona Gardênia
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-14:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  PRESENTE:
    label: Flores para presente
    description: "Encomenda de buquê, orquídea ou cesta para entregar a alguém"
    examples: ["quero encomendar um buquê", "gostaria de mandar flores para minha esposa", "quero pedir uma cesta de café da manhã"]
    team: balcao
    fields:
      - {name: produto, question: "O que você quer enviar?", type: choice, options: ["Buquê", "Orquídea", "Cesta"]}
      - {name: data, question: "Para que dia é a entrega?", type: date}
      - {name: bairro, question: "Em qual bairro vamos entregar?"}
  EVENTO:
    label: Decoração de evento
    description: "Orçamento de decoração com flores para casamento, aniversário ou evento de empresa"
    examples: ["orçamento de decoração de casamento", "preciso de arranjos de mesa para uma festa", "quero decorar um evento da empresa"]
    team: eventos
    fields:
      - {name: ocasiao, question: "Qual é a ocasião?", type: choice, options: ["Casamento", "Aniversário", "Corporativo"]}
      - {name: data, question: "Qual é a data do evento?", type: date}
      - {name: convidados, question: "Quantos convidados, mais ou menos?", type: number}
      - {name: local, question: "Onde vai ser?"}
  ASSINATURA:
    label: Assinatura de flores
    description: "Flores frescas entregues toda semana ou a cada quinze dias, em casa ou no escritório"
    examples: ["quero assinar o clube de flores", "quero receber flores toda semana", "fazer uma assinatura para o consultório"]
    team: balcao
    fields:
      - {name: frequencia, question: "Com que frequência quer receber?", type: choice, options: ["Semanal", "Quinzenal"]}
      - {name: cep, question: "Qual é o CEP da entrega?", type: cep}
      - {name: email, question: "Qual é o seu e-mail para o cadastro?", type: email}
out_of_scope:
  - {service: jardinagem e poda, examples: ["vocês fazem manutenção de jardim?", "preciso podar uma árvore"]}
  - {service: flores artificiais, examples: ["tem flor artificial?", "quero um arranjo permanente de seda"]}
topics:
  - {name: catalogo, examples: ["me manda o catálogo", "tem fotos dos arranjos?"], answer: "Nosso catálogo com fotos fica em donagardenia.example/catalogo."}
  - {name: vagas, examples: ["estão contratando?", "quero enviar meu currículo"], answer: "Mande seu currículo para vagas@donagardenia.example. Chamamos extras antes do Dia das Mães."}
  - {name: fornecedor, examples: ["sou produtor de flores e quero vender para vocês", "represento uma fábrica de embalagens"], team: compras}
urgent:
  - {examples: ["preciso de uma coroa para um velório hoje", "faleceu um parente e o enterro é daqui a pouco"], answer: "Sentimos muito. Pedidos para velório passam na frente de todos. Se preferir, ligue para (41) 3555-0142.", team: plantao}
