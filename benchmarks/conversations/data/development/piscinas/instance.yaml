name: Maré Azul Piscinas
business_hours: {mon-fri: ["07:30-17:00"], sat: ["08:00-12:00"]}
holidays: BR
special_days: {2026-03-19: []}
audience: consumer
survey: true
segments:
  MENSAL:
    label: Manutenção mensal
    description: "Piscineiro fixo, com limpeza e tratamento da água toda semana"
    examples: ["quero contratar um piscineiro", "orçamento de manutenção mensal", "preciso de limpeza toda semana"]
    team: comercial
    fields:
      - {name: imovel, question: "A piscina fica em casa, condomínio ou chácara?", type: choice, options: ["Casa", "Condomínio", "Chácara"]}
      - {name: litros, question: "Quantos litros ela tem, mais ou menos?", type: number}
      - {name: bairro, question: "Em qual bairro?"}
  AVULSA:
    label: Limpeza avulsa
    description: "Uma limpeza só, ou recuperação de água verde ou turva"
    examples: ["minha piscina está verde", "quero uma limpeza avulsa", "limpar a piscina antes de uma festa"]
    team: agenda
    fields:
      - {name: agua, question: "Como está a água?", type: choice, options: ["Transparente", "Turva", "Verde"]}
      - {name: data, question: "Para que dia você quer a limpeza?", type: date}
      - {name: bairro, question: "Em qual bairro fica a piscina?"}
  EQUIPAMENTO:
    label: Bomba e filtro
    description: "Visita técnica para bomba, filtro, troca de areia ou aquecedor"
    examples: ["a bomba parou de funcionar", "quero trocar a areia do filtro", "o aquecedor não esquenta"]
    team: tecnica
    fields:
      - {name: problema, question: "Qual é o equipamento e o que ele tem?"}
      - {name: periodo, question: "Prefere a visita de manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
      - {name: telefone, question: "Qual é o telefone de quem vai receber o técnico?", type: phone}
out_of_scope:
  - {service: construção e reforma de piscinas, examples: ["quero construir uma piscina", "trocar o azulejo da piscina"]}
  - {service: "limpeza de caixa d'água", examples: ["vocês limpam caixa d'água?", "higienização de cisterna"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "não recebi o boleto"], answer: "Baixe o boleto atualizado em mareazul.example/boleto, informando seu CPF."}
  - {name: vagas, examples: ["tem vaga de emprego?", "quero mandar currículo"], answer: "Envie seu currículo para rh@mareazul.example. É preciso ter CNH."}
  - {name: parceria, examples: ["sou de uma imobiliária e quero propor parceria", "represento uma marca de cloro"], team: diretoria}
urgent:
  - {examples: ["a piscina está dando choque", "a casa de máquinas está alagando", "cheiro de queimado no quadro da bomba"], answer: "Mantenha todos fora da água e desligue o disjuntor geral, se puder fazer isso em local seco. Se alguém se feriu, ligue 192. Nosso plantão foi avisado.", team: plantao}
