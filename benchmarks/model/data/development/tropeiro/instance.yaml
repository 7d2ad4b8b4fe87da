name: Tropeiro Azul Mudanças e Fretes
agent_name: Tião
business_hours:
  mon-fri: ["07:30-18:00"]
  sat: ["08:00-13:00"]
holidays: BR-SP
strict_handoff: true
strategic_companies: [Construtora Valdorama, Móveis Jequitá, Lactivale]
segments:
  MUDANCA:
    label: Mudança
    description: "Mudança completa de casa, apartamento ou escritório, na cidade ou para outro estado"
    examples: [quero orçamento de mudança, vou mudar de apartamento, preciso mudar meu escritório]
    team: comercial
    fields:
      - {name: origem, question: "De qual bairro ou cidade sai a mudança?"}
      - {name: destino, question: "E vai para onde?"}
      - {name: comodos, question: "Quantos cômodos tem o imóvel?", type: number}
      - {name: data, question: "Para que dia seria?"}
  FRETE:
    label: Frete e carreto
    description: Transporte de poucos itens ou de carga de empresas
    examples: [preciso de um carreto, levar uma geladeira, cotar frete de paletes]
    team: fretes
    fields:
      - {name: carga, question: "O que vamos transportar?"}
      - {name: trajeto, question: "De onde para onde?"}
      - {name: ajudante, question: "Vai precisar de ajudante?", type: choice, options: [sim, não]}
  GUARDA_MOVEIS:
    label: Guarda-móveis
    description: Aluguel mensal de box para guardar móveis e caixas
    examples: [preciso guardar meus móveis, quero alugar um box]
    team: comercial
    fields:
      - {name: itens, question: "O que você precisa guardar?"}
      - {name: meses, question: "Por quantos meses?", type: number}
out_of_scope:
  - {service: transporte de veículos, examples: [levar meu carro na cegonha, transportar uma moto]}
  - {service: transporte de animais, examples: [levar meu cachorro, frete de cavalo]}
  - {service: mudança internacional, examples: [mudança para Portugal]}
  - {service: retirada de entulho, examples: [alugar caçamba, recolher resto de obra]}
topics:
  - {name: motorista_agregado, examples: [quero agregar meu caminhão, tem vaga de motorista], answer: "Cadastre-se em https://tropeiroazul.example/agregados."}
  - {name: fornecedor, examples: [sou representante de embalagens, quero apresentar nossos pneus], team: compras}
routing: {empresa_estrategica: diretoria, pos_venda: operacao, reclamacao: gerencia}
