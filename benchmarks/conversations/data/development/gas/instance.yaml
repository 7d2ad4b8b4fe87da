name: Tião Gás e Água
business_hours: {mon-fri: ["07:00-20:00"], sat: ["07:00-18:00"], sun: ["08:00-13:00"]}
audience: consumer
segments:
  GAS:
    label: Pedir gás
    description: "Entrega de botijão de gás de cozinha em casa"
    examples: ["Quero um gás", "Manda um botijão", "Preciso de um P13"]
    team: entregas
    fields:
      - {name: quantidade, question: "Quantos botijões?", type: number}
      - {name: endereco, question: "Qual o endereço da entrega?"}
      - {name: pagamento, question: "Como vai pagar?", type: choice, options: ["Pix", "Cartão", "Dinheiro"]}
  AGUA:
    label: Pedir água
    description: "Entrega de galão de água mineral de 20 litros"
    examples: ["Quero um galão de água", "Manda água mineral", "Pedido de garrafão de 20 litros"]
    team: entregas
    fields:
      - {name: quantidade, question: "Quantos galões?", type: number}
      - {name: endereco, question: "Qual o endereço da entrega?"}
      - {name: pagamento, question: "Como vai pagar?", type: choice, options: ["Pix", "Cartão", "Dinheiro"]}
  COMERCIO:
    label: Conta para comércio
    description: "Fornecimento regular para restaurantes, padarias, condomínios e empresas"
    examples: ["Quero fornecimento para meu restaurante", "Cadastro de empresa", "Contrato mensal de P45"]
    team: comercial
    fields:
      - {name: ramo, question: "Qual o tipo do estabelecimento?"}
      - {name: cnpj, question: "Qual o CNPJ?", type: cnpj}
      - {name: telefone, question: "Qual o telefone do responsável?", type: phone}
out_of_scope:
  - {service: conserto de fogão e aquecedor, examples: ["Consertam fogão?", "Manutenção de aquecedor"]}
  - {service: caminhão-pipa, examples: ["Tem caminhão-pipa?", "Água para encher piscina"]}
topics:
  - {name: chave_pix, examples: ["Qual a chave Pix?", "Me passa o Pix"], answer: "Nossa chave Pix é pix@tiaogas.example. Mostre o comprovante ao entregador."}
  - {name: andamento_entrega, examples: ["Cadê meu pedido?", "O entregador já saiu?"], team: entregas}
  - {name: vaga, examples: ["Estão contratando entregador?", "Quero deixar currículo"], answer: "Deixe o currículo no depósito, com a Dona Cida, de segunda a sexta."}
urgent:
  - {examples: ["Está vazando gás", "Cheiro forte de gás", "O botijão pegou fogo"], answer: "Feche o registro se for seguro, abra portas e janelas, não acenda luz nem chama e saia do local. Ligue 193. Já avisamos nosso técnico.", team: plantao}
