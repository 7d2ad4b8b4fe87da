name: Oficina Roda Firme
business_hours: {mon-fri: ["08:00-12:00", "13:00-18:00"], sat: ["08:00-12:00"]}
strategic_companies: [Transportes Aurora]
segments:
  FROTA:
    description: Manutenção de frotas de empresas
    examples: [preciso revisar os caminhões da empresa]
    fields:
      - {name: veiculos, question: "Quantos veículos são?", type: number}
      - {name: tipo, question: "São leves ou pesados?", type: choice, options: [leves, pesados]}
  PARTICULAR:
    description: Revisão e conserto de carros de passeio
    examples: [meu carro está fazendo barulho, quero trocar o óleo]
    fields:
      - {name: modelo, question: "Qual o modelo e o ano do carro?"}
      - {name: problema, question: "O que está acontecendo com ele?"}
      - {name: periodo, question: "Prefere manhã ou tarde?", type: choice, options: [Manhã, Tarde]}
out_of_scope:
  - {service: funilaria, examples: [desamassar a porta]}
  - {service: conserto de motos}
topics:
  - {name: segunda_via, examples: [preciso do boleto], answer: "Baixe seu boleto em https://oficina.example/boletos."}
  - {name: fornecedor, examples: [segue a nota fiscal], team: compras}
