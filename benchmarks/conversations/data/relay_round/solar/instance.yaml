name: Sol do Cerrado Energia
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  RESIDENCIAL:
    label: Solar para casa
    description: "Orçamento de sistema fotovoltaico para casa, sobrado ou chácara"
    examples: ["quero um orçamento de energia solar para minha casa", "gostaria de instalar placas no meu telhado", "quero baixar minha conta de luz"]
    team: comercial
    fields:
      - {name: conta, question: "Qual o valor médio da sua conta de luz, em reais?", type: number}
      - {name: telhado, question: "Qual o tipo do telhado?", type: choice, options: ["Cerâmico", "Fibrocimento", "Metálico", "Laje"]}
      - {name: cidade, question: "Em qual cidade fica o imóvel?"}
  EMPRESA:
    label: Solar para empresa
    description: "Projeto fotovoltaico para comércio, indústria ou condomínio"
    examples: ["preciso de proposta para minha empresa", "energia solar para o meu comércio", "quero placas no galpão da fábrica"]
    team: projetos
    fields:
      - {name: ramo, question: "Qual o ramo da empresa?"}
      - {name: consumo, question: "Qual o consumo mensal em kWh?", type: number}
      - {name: email, question: "Para qual e-mail enviamos a proposta?", type: email}
  LIMPEZA:
    label: Limpeza de placas
    description: Agendamento de limpeza de painéis já instalados
    examples: ["quero agendar a limpeza dos painéis", "minhas placas estão sujas", "preciso lavar os módulos"]
    team: campo
    fields:
      - {name: placas, question: "Quantas placas tem o sistema?", type: number}
      - {name: bairro, question: "Em qual bairro?"}
      - {name: data, question: "Qual a melhor data para você?", type: date}
out_of_scope:
  - {service: aquecedor solar de água, examples: ["vocês instalam boiler solar?", "quero aquecimento solar para a piscina"]}
  - {service: serviços de eletricista residencial, examples: ["preciso trocar a fiação da casa", "instalam chuveiro e tomada?"]}
topics:
  - {name: segunda_via, examples: ["preciso da segunda via do boleto", "perdi o boleto da parcela"], answer: "A segunda via sai em soldocerrado.example/boletos, com o CPF do titular."}
  - {name: trabalhe_conosco, examples: ["vocês estão contratando?", "quero enviar meu currículo"], answer: "Envie seu currículo para vagas@soldocerrado.example."}
  - {name: fornecedor, examples: ["sou distribuidor de equipamentos", "quero apresentar nossos produtos ao comprador"], team: compras}
urgent:
  - {examples: ["o inversor está pegando fogo", "tem faísca no quadro do solar", "uma placa se soltou e vai cair"], answer: "Afaste-se e não toque no equipamento nem jogue água. Se houver fogo ou fumaça, ligue 193. Estamos acionando o plantão.", team: plantao}
