name: Vidraçaria Cristal Sul
segments:
  BOX:
    description: Box de banheiro
    examples: [box para o banheiro, box de correr, fechar o chuveiro]
    fields:
      - {name: largura, question: "Qual é a largura do vão?"}
      - {name: cor, question: "Qual a cor do vidro?", type: choice, options: [incolor, fumê, verde]}
  ESPELHOS:
    description: Espelhos sob medida
    examples: [espelho para a sala, espelho com led]
    fields:
      - {name: quantidade, question: "Quantos espelhos?", type: number}
  SACADAS:
    description: Envidraçamento de sacadas e guarda-corpos
    examples: [fechar a varanda, guarda-corpo para a escada]
    fields:
      - {name: metros, question: "Quantos metros de frente?", type: number}
      - {name: bairro, question: "Em qual bairro?"}
  REPAROS:
    description: Troca de vidros quebrados e conserto de roldanas
    examples: [o vidro da janela quebrou, a porta do box não corre]
    fields:
      - {name: problema, question: "O que aconteceu?"}
out_of_scope: [{service: vidro automotivo, examples: [parabrisa do carro]}, {service: aquários}]
