name: Frio Bom
segments:
  INSTALACAO:
    description: Instalação de ar-condicionado
    examples: [instalar um split, comprei um ar novo]
    fields:
      - {name: aparelhos, question: "Quantos aparelhos?", type: number}
      - {name: imovel, question: "É casa ou apartamento?", type: choice, options: [casa, apartamento, comércio]}
  LIMPEZA:
    description: Higienização
    examples: [limpar o ar]
    fields:
      - {name: aparelhos, question: "Quantos aparelhos?", type: number}
  REPARO:
    description: Conserto
    examples: [o ar não gela]
    fields:
      - {name: problema, question: "O que está acontecendo?"}
      - {name: marca, question: "Qual a marca?"}
out_of_scope: [{service: ar-condicionado automotivo, examples: [ar do carro]}, {service: geladeira}]
