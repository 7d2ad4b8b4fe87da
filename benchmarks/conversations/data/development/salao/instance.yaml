name: Studio Dalva Cabelos
business_hours: {tue-fri: ["09:00-19:00"], sat: ["08:00-17:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  CORTE:
    label: Corte e escova
    description: "Horário para corte, escova ou hidratação"
    examples: ["quero marcar um corte", "tem horário para escova?", "agendar hidratação"]
    team: recepcao
    fields:
      - {name: servico, question: "Qual serviço você quer fazer?", type: choice, options: ["Corte", "Escova", "Hidratação"]}
      - {name: dia, question: "Para qual dia?", type: date}
      - {name: periodo, question: "De manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  QUIMICA:
    label: Cor e alisamento
    description: "Avaliação para coloração, mechas ou progressiva"
    examples: ["quero fazer luzes", "marcar progressiva", "quero pintar o cabelo"]
    team: coloristas
    fields:
      - {name: procedimento, question: "Qual procedimento você procura?", type: choice, options: ["Coloração", "Mechas", "Progressiva"]}
      - {name: comprimento, question: "Qual o comprimento do seu cabelo?", type: choice, options: ["Curto", "Médio", "Longo"]}
      - {name: historico, question: "Que química você fez no último ano?"}
  NOIVA:
    label: Dia da noiva
    description: Pacote de penteado e maquiagem para noiva e acompanhantes
    examples: ["quero orçamento de dia da noiva", "vou casar e preciso de penteado", "pacote para noiva e madrinhas"]
    team: noivas
    fields:
      - {name: data, question: "Qual é a data do casamento?", type: date}
      - {name: acompanhantes, question: "Quantas acompanhantes vão se arrumar com você?", type: number}
out_of_scope:
  - {service: manicure e pedicure, examples: ["fazem unha?", "quero marcar manicure", "alongamento de unhas"]}
  - {service: depilação, examples: ["tem depilação?", "depilação a laser"]}
topics:
  - {name: vale_presente, examples: ["quero dar um vale-presente", "vocês têm cartão presente?"], answer: "O vale-presente é vendido na recepção, a partir de R$ 80, e vale por 6 meses."}
  - {name: curriculo, examples: ["estão contratando?", "quero enviar currículo"], answer: "Mande currículo e fotos dos seus trabalhos para equipe@studiodalva.example."}
  - {name: parceria, examples: ["sou influenciadora e quero parceria", "proposta de permuta"], team: gerencia}
urgent:
  - {examples: ["tive alergia à tinta", "meu couro cabeludo está queimando depois da química"], answer: "Enxágue com bastante água e procure atendimento médico. Se houver inchaço no rosto ou falta de ar, ligue 192.", team: gerencia}
