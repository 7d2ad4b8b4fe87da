name: Lavanderia Bolha Azul
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-13:00"]}
strategic_companies: [Hotel Miramar]
segments:
  ROUPAS:
    label: Roupas e edredons
    description: Lavar e passar roupas do dia a dia, ternos, vestidos e edredons
    examples: [quero lavar um terno, preciso passar umas camisas, buscar roupa aqui em casa]
    fields:
      - {name: pecas, question: "Quantas peças são?", type: number}
      - {name: retirada, question: "Você traz na loja ou prefere coleta?", type: choice, options: [Levo na loja, Coleta em casa]}
  ESTOFADOS:
    label: Tapetes e sofás
    description: Higienização de tapetes, cortinas, sofás e colchões
    examples: [limpar meu sofá, lavar tapete]
    fields:
      - {name: item, question: "Qual item precisa de limpeza?"}
      - {name: bairro, question: "Qual é o seu bairro?"}
  EMPRESAS:
    label: Para empresas
    description: Enxoval e uniformes de pousadas, restaurantes e clínicas
    examples: [lavar as toalhas do meu salão, contrato mensal para pousada]
    fields:
      - {name: quilos, question: "Quantos quilos por semana?", type: number}
      - {name: email, question: "Qual e-mail recebe a proposta?", type: email}
out_of_scope:
  - {service: tingimento, examples: [tingir uma calça]}
  - {service: costura, examples: [fazer barra, trocar zíper]}
topics:
  - {name: vagas, examples: [quero enviar meu currículo], answer: "Escreva para rh@bolhaazul.example."}
  - {name: achados, examples: [esqueci algo no bolso, deixei a chave no bolso da calça], team: loja}
