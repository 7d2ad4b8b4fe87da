name: Doutor Tela Assistência
business_hours: {mon-fri: ["09:00-18:00"], sat: ["09:00-13:00"]}
holidays: BR
audience: consumer
segments:
  CONSERTO:
    label: Consertar celular
    description: "Reparo de celular ou tablet: tela, bateria, conector, câmera, placa"
    examples: ["quero trocar a tela do meu celular", "meu aparelho não carrega", "preciso de um orçamento de conserto"]
    team: bancada
    fields:
      - {name: modelo, question: "Qual é a marca e o modelo do aparelho?"}
      - {name: defeito, question: "O que está acontecendo com ele?"}
      - {name: entrega, question: "Você traz na loja ou prefere o motoboy?", type: choice, options: ["Levo na loja", "Motoboy"]}
  VENDER_USADO:
    label: Vender meu usado
    description: "Avaliação do celular usado do cliente para a loja comprar"
    examples: ["quero vender meu celular", "avaliar meu iPhone usado", "quanto vocês pagam no meu aparelho"]
    team: vendas
    fields:
      - {name: modelo, question: "Qual é o modelo que você quer vender?"}
      - {name: estado, question: "Como está o aparelho?", type: choice, options: ["Perfeito", "Com marcas de uso", "Com defeito"]}
  EMPRESA:
    label: Plano para empresas
    description: "Contrato de manutenção dos celulares de uma empresa"
    examples: ["manutenção para os celulares da minha empresa", "quero um contrato para a frota de aparelhos", "proposta para pessoa jurídica"]
    team: comercial
    fields:
      - {name: empresa, question: "Qual é o nome da empresa?"}
      - {name: aparelhos, question: "Quantos aparelhos são?", type: number}
      - {name: email, question: "Para qual e-mail mandamos a proposta?", type: email}
out_of_scope:
  - {service: desbloqueio de iCloud ou conta Google, examples: ["vocês desbloqueiam iCloud?", "remover conta Google do aparelho"]}
  - {service: "conserto de notebook, TV e videogame", examples: ["arrumam notebook?", "minha televisão queimou", "conserto de PlayStation"]}
topics:
  - {name: segunda_via_nota, examples: ["preciso da segunda via da nota", "perdi o comprovante do serviço"], answer: "A segunda via da nota sai em doutortela.example/notas, com o CPF do titular."}
  - {name: curso, examples: ["vocês dão curso de manutenção?", "quero aprender a consertar celular"], answer: "Abrimos turma duas vezes por ano. A lista de espera fica em doutortela.example/curso."}
  - {name: fornecedor, examples: ["sou distribuidor de peças", "vendo películas no atacado"], team: compras}
urgent:
  - {examples: ["a bateria estufou e está esquentando", "saiu fumaça do celular"], answer: "Não use nem carregue o aparelho e fique longe dele. Se houver fogo ou fumaça, ligue 193. Um técnico já vai falar com você.", team: bancada}
