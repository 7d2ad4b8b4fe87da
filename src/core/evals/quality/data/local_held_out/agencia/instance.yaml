name: Estúdio Clique
business_hours: {mon-fri: ["09:00-18:00"]}
strategic_companies: [Grupo Horizonte]
segments:
  SITES:
    label: Sites e lojas
    description: Criação de sites e lojas virtuais
    examples: [quero um site, montar uma loja virtual, página de vendas, refazer meu site, vender pela internet]
    fields:
      - {name: tipo, question: "Que tipo de site?", type: choice, options: [Institucional, Loja virtual, Página única]}
      - {name: email, question: "Para qual e-mail envio a proposta?", type: email}
  REDES:
    label: Redes sociais
    description: Gestão de Instagram e anúncios
    examples: [cuidar do meu Instagram, fazer posts, anunciar no Google, tráfego pago, conseguir mais seguidores]
    fields:
      - {name: ramo, question: "Qual é o ramo da empresa?"}
      - {name: verba, question: "Quanto quer investir por mês?", type: number}
  MARCA:
    label: Identidade visual
    description: Logotipo e identidade visual
    examples: [criar um logotipo, modernizar minha marca, escolher cores e fontes, manual da marca, logo para a empresa]
    fields:
      - {name: prazo, question: "Para quando você precisa?"}
out_of_scope: [{service: desenvolvimento de aplicativos}, {service: recuperação de conta hackeada, examples: [invadiram meu Instagram]}]
topics: [{name: fornecedor, examples: [sou fornecedor e quero apresentar meus serviços], team: compras}]
