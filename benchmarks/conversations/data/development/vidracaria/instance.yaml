name: Vidraçaria Irmãos Baldin
business_hours: {mon-fri: ["08:00-12:00", "13:00-18:00"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
segments:
  BOX:
    label: Box de banheiro
    description: "Orçamento e instalação de box de vidro temperado"
    examples: ["Orçamento de box", "Quero colocar box no banheiro", "Preciso de um box de correr"]
    team: orcamentos
    fields:
      - {name: modelo, question: "O box é frontal ou de canto?", type: choice, options: ["Frontal", "De canto", "Não sei"]}
      - {name: cor, question: "Qual a cor do vidro?", type: choice, options: ["Incolor", "Fumê", "Verde"]}
      - {name: bairro, question: "Em que bairro é a instalação?"}
  ESPELHO:
    label: Espelho sob medida
    description: "Espelhos cortados sob medida, lapidados ou bisotados"
    examples: ["Quero um espelho sob medida", "Orçamento de espelho para a sala", "Espelho para academia"]
    team: orcamentos
    fields:
      - {name: quantidade, question: "Quantos espelhos são?", type: number}
      - {name: medidas, question: "Quais as medidas aproximadas?"}
      - {name: bairro, question: "Em que bairro é a instalação?"}
  TROCA:
    label: Troca de vidro
    description: "Troca de vidro quebrado ou trincado de janela, porta ou mesa"
    examples: ["Quebrou o vidro da janela", "Trocar o vidro da porta", "O tampo da mesa trincou"]
    team: instalacao
    fields:
      - {name: peca, question: "O vidro é de qual peça?"}
      - {name: cep, question: "Qual o CEP do local?", type: cep}
  SACADA:
    label: Fechar sacada
    description: "Envidraçamento de sacadas e varandas"
    examples: ["Quero envidraçar a sacada", "Orçamento de cortina de vidro", "Fechamento de varanda"]
    team: projetos
    fields:
      - {name: metros, question: "Quantos metros de comprimento tem a sacada?", type: number}
      - {name: andar, question: "Em qual andar fica?", type: number}
      - {name: email, question: "Para qual e-mail mandamos a proposta?", type: email}
out_of_scope:
  - {service: vidro automotivo, examples: ["Trocam para-brisa?", "Vidro do carro quebrou"]}
  - {service: insulfilm, examples: ["Colocam insulfilm?", "Película para janela"]}
topics:
  - {name: nota_fiscal, examples: ["Preciso da nota fiscal", "Não recebi a nota"], team: financeiro}
  - {name: fornecedor, examples: ["Sou representante de ferragens", "Quero apresentar nossos produtos"], team: compras}
  - {name: catalogo, examples: ["Tem catálogo?", "Quero ver fotos dos serviços"], answer: "As fotos dos nossos serviços estão em baldin.example/fotos, separadas por ambiente."}
urgent:
  - {examples: ["A vitrine quebrou e a loja está aberta", "Tem um vidro solto quase caindo", "A porta de vidro estourou"], answer: "Afaste as pessoas e não mexa no vidro. Se alguém se feriu, ligue 192. Já avisamos a equipe de emergência.", team: emergencia}
