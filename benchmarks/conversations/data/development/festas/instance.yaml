name: Buffet Infantil Pipa Amarela
business_hours: {mon-fri: ["09:00-18:00"], sat: ["09:00-13:00"]}
holidays: BR
special_days: {2026-03-19: []}
audience: consumer
survey: true
segments:
  FESTA:
    label: Orçar festa
    description: Orçamento ou reserva de aniversário infantil com buffet
    examples: ["quero orçamento de festa", "quero fazer o aniversário do meu filho", "reservar data para festa infantil"]
    team: comercial
    fields:
      - {name: data, question: "Para qual data é a festa?", type: date}
      - {name: convidados, question: "Quantos convidados?", type: number}
      - {name: tema, question: "Qual o tema da decoração?"}
      - {name: pacote, question: "Qual pacote você prefere?", type: choice, options: ["Pipoca", "Carrossel", "Ainda não sei"]}
  VISITA:
    label: Conhecer o espaço
    description: Agendar visita para conhecer o salão
    examples: ["quero conhecer o espaço", "agendar uma visita", "posso ir ver o salão?"]
    team: comercial
    fields:
      - {name: dia, question: "Que dia você quer vir?", type: date}
      - {name: periodo, question: "De manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  ESCOLA:
    label: Evento de escola
    description: Passeio ou formatura de turmas de educação infantil
    examples: ["formatura do ABC", "passeio escolar", "evento para os alunos da escola"]
    team: eventos
    fields:
      - {name: escola, question: "Qual o nome da escola?"}
      - {name: alunos, question: "Quantos alunos?", type: number}
      - {name: email, question: "Qual e-mail recebe a proposta?", type: email}
out_of_scope:
  - {service: casamentos e festas de adultos, examples: ["fazem casamento?", "festa de 50 anos", "confraternização de empresa"]}
  - {service: aluguel de brinquedos para fora, examples: ["alugam pula-pula?", "levam brinquedo em casa?"]}
topics:
  - {name: achados_perdidos, examples: ["esqueci um objeto na festa", "achados e perdidos"], answer: "Guardamos objetos esquecidos por 30 dias. Procure na recepção, em horário comercial."}
  - {name: lista_convidados, examples: ["como envio a lista de convidados?", "lista da portaria"], answer: "Envie a lista para portaria@pipaamarela.example até 3 dias antes da festa."}
  - {name: fornecedor, examples: ["quero ser fornecedor", "ofereço serviço de animação"], team: compras}
