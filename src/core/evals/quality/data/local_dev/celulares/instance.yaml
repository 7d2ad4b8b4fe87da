name: Doutor Tela
segments:
  CONSERTO:
    description: Conserto de celulares e tablets
    examples: [trocar a tela, celular não carrega]
    fields:
      - {name: modelo, question: "Qual é o modelo do aparelho?"}
      - {name: liga, question: "O aparelho liga?", type: choice, options: [sim, não]}
  SEMINOVOS:
    description: Compra e venda de aparelhos usados
    fields:
      - {name: interesse, question: "Você quer comprar ou vender?", type: choice, options: [comprar, vender]}
      - {name: orcamento, question: "Até quanto pretende gastar?", type: number}
out_of_scope: [{service: desbloqueio de iCloud}, {service: conserto de televisão}]
