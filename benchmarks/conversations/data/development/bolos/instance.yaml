name: "Bolos da Dona Cida"
business_hours: {mon-fri: ["09:00-18:00"], sat: ["09:00-15:00"]}
special_days: {2026-03-19: []}
audience: consumer
segments:
  BOLO:
    label: "Encomendar bolo"
    description: "Bolo recheado para aniversário e outras festas"
    examples: ["quero encomendar um bolo", "preciso de um bolo de aniversário", "queria fazer um pedido de bolo"]
    team: encomendas
    fields:
      - {name: sabor, question: "Qual sabor você quer?", type: choice, options: ["Brigadeiro", "Ninho com morango", "Abacaxi", "Red velvet"]}
      - {name: quilos, question: "De quantos quilos?", type: number}
      - {name: data, question: "Para que dia?", type: date}
      - {name: entrega, question: "É retirada ou entrega?", type: choice, options: ["Retirada", "Entrega"]}
  DOCES:
    label: "Docinhos"
    description: "Docinhos de festa, tradicionais ou finos, por quantidade"
    examples: ["quero encomendar docinhos", "preciso de um cento de brigadeiro", "doces para festa"]
    team: encomendas
    fields:
      - {name: quantidade, question: "Quantos docinhos?", type: number}
      - {name: sabores, question: "Quais sabores?"}
      - {name: data, question: "Para que dia?", type: date}
  CASAMENTO:
    label: "Casamento"
    description: "Bolo de andares e mesa de doces para casamento, com degustação"
    examples: ["orçamento de bolo de casamento", "vou casar e quero marcar degustação", "mesa de doces para casamento"]
    team: eventos
    fields:
      - {name: data, question: "Qual a data do casamento?", type: date}
      - {name: convidados, question: "Quantos convidados?", type: number}
      - {name: local, question: "Onde vai ser a festa?"}
out_of_scope:
  - {service: "salgados", examples: ["vocês fazem coxinha?", "quero um cento de salgadinhos"]}
  - {service: "cursos de confeitaria", examples: ["vocês dão curso?", "quero aprender a confeitar"]}
topics:
  - {name: cardapio, examples: ["me manda o cardápio", "tem fotos dos bolos?"], answer: "O cardápio com fotos está em donacida.example/cardapio."}
  - {name: chave_pix, examples: ["qual a chave pix?", "para onde mando o sinal?"], answer: "Nossa chave é pix@donacida.example, em nome de Aparecida Moura."}
  - {name: fornecedor, examples: ["sou fornecedor", "quero apresentar nossos produtos"], team: compras}
