name: Auto Mecânica Irmãos Bortolin
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  REVISAO:
    label: Revisão e óleo
    description: "Agendar revisão preventiva, troca de óleo, alinhamento ou balanceamento"
    examples: ["quero agendar uma revisão", "preciso trocar o óleo", "marcar alinhamento e balanceamento"]
    team: recepcao
    fields:
      - {name: carro, question: "Qual é o modelo do carro?"}
      - {name: km, question: "Com quantos quilômetros ele está?", type: number}
      - {name: dia, question: "Que dia você quer trazer?", type: date}
  CONSERTO:
    label: Conserto
    description: "Carro com defeito, barulho, vazamento ou luz no painel, para diagnóstico e orçamento"
    examples: ["meu carro está fazendo barulho", "quero orçamento de embreagem", "acendeu a luz da injeção"]
    team: mecanica
    fields:
      - {name: carro, question: "Qual é o modelo do carro?"}
      - {name: problema, question: "O que está acontecendo com ele?"}
      - {name: periodo, question: "Prefere trazer de manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  PRE_COMPRA:
    label: Avaliar usado
    description: Avaliação mecânica de um carro usado antes da compra
    examples: ["quero avaliar um carro antes de comprar", "agendar vistoria pré-compra", "preciso de um mecânico para olhar um usado"]
    team: mecanica
    fields:
      - {name: carro, question: "Qual carro você pretende comprar?"}
      - {name: local, question: "A avaliação será na oficina ou no vendedor?", type: choice, options: ["Na oficina", "No vendedor"]}
out_of_scope:
  - {service: funilaria e pintura, examples: ["vocês fazem funilaria?", "pintar o para-choque", "martelinho de ouro"]}
  - {service: conserto de motos, examples: ["consertam moto?", "revisão de motocicleta"]}
topics:
  - {name: nota_fiscal, examples: ["preciso da nota fiscal", "segunda via da nota"], answer: "Peça sua nota pelo e-mail notas@bortolin.example, informando a placa. Enviamos em 1 dia útil."}
  - {name: fornecedor, examples: ["sou representante de autopeças", "quero falar com o setor de compras"], team: compras}
urgent:
  - {examples: ["meu carro quebrou na estrada", "fiquei sem freio", "o motor está fervendo"], answer: "Pare em local seguro, desligue o motor e ligue o pisca-alerta. Nosso socorro atende no (19) 5550-0140.", team: socorro}
