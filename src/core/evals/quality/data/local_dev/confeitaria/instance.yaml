name: Doce Amora
segments:
  BOLOS:
    description: Bolos de aniversário e casamento
    examples: [encomendar um bolo]
    fields:
      - {name: pessoas, question: "Para quantas pessoas?", type: number}
      - {name: sabor, question: "Qual sabor?", type: choice, options: [Chocolate, Ninho com morango, Red velvet]}
      - {name: data, question: "Para que dia?"}
      - {name: entrega, question: "Entrega ou retirada?", type: choice, options: [Entrega, Retirada]}
  DOCINHOS:
    description: Docinhos e salgados por cento
    examples: [um cento de brigadeiro]
    fields:
      - {name: quantidade, question: "Quantas unidades?", type: number}
  REVENDA:
    description: Fornecimento para cafeterias e restaurantes
    fields:
      - {name: cnpj, question: "Qual é o CNPJ?"}
out_of_scope: [{service: aulas de confeitaria, examples: [curso de bolo]}]
