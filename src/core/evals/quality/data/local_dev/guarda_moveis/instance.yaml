name: Cabe Tudo
business_hours: {mon-fri: ["08:00-18:00"], sat: ["09:00-13:00"]}
segments:
  BOX:
    label: Alugar um box
    description: Box para guardar móveis, caixas e estoque
    examples: [preciso guardar meus móveis, quero alugar um box]
    fields:
      - {name: tamanho, question: "De qual tamanho?", type: choice, options: [Pequeno, Médio, Grande]}
      - {name: meses, question: "Por quantos meses?", type: number}
  MUDANCAS:
    label: Fazer mudança
    description: Mudanças com caminhão e ajudantes
    examples: [orçamento de mudança, levar minhas coisas para outro apartamento]
    fields:
      - {name: origem, question: "De qual bairro sai?"}
      - {name: destino, question: "Para onde vai?"}
      - {name: elevador, question: "Tem elevador?", type: choice, options: [Sim, Não]}
  ARQUIVO:
    label: Guardar documentos
    description: Guarda e digitalização de documentos de empresas
    examples: [guardar o arquivo morto do escritório]
    fields:
      - {name: caixas, question: "Quantas caixas?", type: number}
      - {name: email, question: "Qual e-mail recebe a proposta?", type: email}
out_of_scope:
  - {service: guarda de veículos, examples: [guardar meu carro, vaga para moto]}
  - {service: mudança internacional}
topics:
  - {name: boleto, examples: [preciso do boleto], answer: "Baixe em https://cabetudo.example/conta."}
  - {name: acesso, examples: [perdi a chave do cadeado, esqueci a senha do portão], team: portaria}
