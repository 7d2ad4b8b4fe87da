name: "Marcenaria Irmãos Dallagnol"
business_hours: {mon-fri: ["08:00-12:00", "13:30-18:00"], sat: ["09:00-12:00"]}
holidays: BR
audience: consumer
segments:
  PLANEJADO:
    label: "Móveis planejados"
    description: "Projeto e orçamento de móveis sob medida em MDF para um cômodo ou para a casa toda, com visita de medição."
    examples: ["quero orçamento de cozinha planejada", "preciso de um guarda-roupa sob medida", "quero agendar a medição", "vou mobiliar meu apartamento"]
    team: projetos
    fields:
      - {name: ambiente, question: "Para qual ambiente são os móveis?", type: choice, options: ["Cozinha", "Quarto", "Sala", "Banheiro", "Casa toda"]}
      - {name: bairro, question: "Em que bairro fica o imóvel?"}
      - {name: visita, question: "Que dia fica bom para a medição?", type: date}
  MACICA:
    label: "Madeira maciça"
    description: "Encomenda de mesas, bancos e aparadores em madeira maciça."
    examples: ["quero encomendar uma mesa de madeira maciça", "orçamento de banco rústico", "quero um aparador de madeira de demolição"]
    team: oficina
    fields:
      - {name: peca, question: "Que peça você quer encomendar?"}
      - {name: medidas, question: "Quais são as medidas aproximadas?"}
      - {name: cep, question: "Qual é o CEP da entrega?", type: cep}
  COMERCIAL:
    label: "Loja ou escritório"
    description: "Balcões, expositores e estações de trabalho para empresas."
    examples: ["preciso de um balcão para minha loja", "móveis para escritório da empresa", "orçamento de recepção para consultório"]
    team: projetos
    fields:
      - {name: negocio, question: "Qual é o ramo do negócio?"}
      - {name: area, question: "Quantos metros quadrados tem o espaço?", type: number}
      - {name: email, question: "Qual é o e-mail para a proposta?", type: email}
out_of_scope:
  - {service: "montagem de móveis comprados em loja", examples: ["vocês montam móvel comprado pela internet?", "preciso de um montador"]}
  - {service: "reforma de estofados", examples: ["reformam sofá?", "trocar o tecido das cadeiras"]}
  - {service: "telhados, decks e pergolados", examples: ["fazem deck?", "madeiramento de telhado", "quero um pergolado"]}
topics:
  - {name: segunda_via, examples: ["preciso da segunda via do boleto", "meu boleto venceu"], answer: "A segunda via é com a Marlene, pelo e-mail financeiro@dallagnolmoveis.example. Informe o número do contrato."}
  - {name: retalhos, examples: ["vocês doam retalhos?", "tem sobra de MDF?"], answer: "Doamos retalhos e serragem toda sexta à tarde, no portão dos fundos. Traga seus sacos."}
  - {name: parceria, examples: ["sou arquiteto e quero ser parceiro", "como funciona a reserva técnica?"], team: diretoria}
urgent:
  - {examples: ["o armário está caindo da parede", "o montador furou um cano e está vazando"], answer: "Afaste as pessoas do móvel e não tente segurá-lo. Se houver vazamento, feche o registro. Já estamos chamando a assistência.", team: assistencia}
