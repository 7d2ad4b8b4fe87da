name: Flor de Maio
business_hours: {mon-sat: ["08:00-18:00"]}
strategic_companies: [Banco Meridiano]
segments:
  PRESENTES:
    description: Buquês, arranjos e cestas para presentear
    examples: [quero mandar flores para minha namorada, um buquê de rosas]
    fields:
      - {name: ocasiao, question: "Qual é a ocasião?"}
      - {name: orcamento, question: "Até quantos reais quer gastar?", type: number}
      - {name: entrega, question: "É para entregar ou retirar?", type: choice, options: [Entregar, Retirar]}
  EVENTOS:
    description: Decoração floral de casamentos e festas
    examples: [flores para a igreja, arranjos de mesa para a festa]
    fields:
      - {name: mesas, question: "Quantas mesas?", type: number}
      - {name: data, question: "Qual é a data?"}
      - {name: email, question: "Qual o seu e-mail?", type: email}
  CONDOLENCIAS:
    label: Coroas de flores
    description: Coroas para velório e homenagens
    examples: [preciso de uma coroa de flores]
    fields:
      - {name: local, question: "Onde é o velório?"}
out_of_scope:
  - {service: flores artificiais, examples: [flor de plástico]}
  - {service: jardinagem, examples: [cortar a grama]}
topics:
  - {name: fornecedor, examples: [sou fornecedor], team: compras}
  - {name: curriculo, examples: [tem vaga de emprego], answer: "Escreva para rh@flordemaio.example."}
