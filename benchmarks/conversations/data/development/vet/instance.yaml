name: Clínica Veterinária Pata Serena
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-13:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  CONSULTA:
    label: Marcar consulta
    description: "Consulta com o veterinário para cães e gatos, de rotina ou por algum sintoma"
    examples: ["Quero marcar uma consulta", "Meu cachorro precisa passar no veterinário", "Gostaria de agendar um check-up para minha gata"]
    team: recepcao
    fields:
      - {name: especie, question: "É cachorro ou gato?", type: choice, options: ["Cachorro", "Gato"]}
      - {name: motivo, question: "Qual o motivo da consulta?"}
      - {name: dia, question: "Para qual dia você prefere?", type: date}
  VACINA:
    label: Agendar vacina
    description: "Vacinação de filhotes e reforço anual"
    examples: ["Quero vacinar meu cachorro", "Preciso agendar a antirrábica", "Está na hora do reforço da V10"]
    team: recepcao
    fields:
      - {name: nome_pet, question: "Qual o nome do pet?"}
      - {name: vacina, question: "Qual vacina ele vai tomar?"}
      - {name: periodo, question: "Prefere de manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  CASTRACAO:
    label: Castração
    description: "Avaliação e agendamento de castração de cães e gatos"
    examples: ["Quero castrar minha cadela", "Agendar castração", "Preciso castrar meu gato"]
    team: cirurgia
    fields:
      - {name: especie, question: "É cachorro ou gato?", type: choice, options: ["Cachorro", "Gato"]}
      - {name: sexo, question: "Macho ou fêmea?", type: choice, options: ["Macho", "Fêmea"]}
      - {name: peso, question: "Quantos quilos pesa, mais ou menos?", type: number}
out_of_scope:
  - {service: banho e tosa, examples: ["Vocês dão banho?", "Quero marcar uma tosa"]}
  - {service: hospedagem de animais, examples: ["Tem hotelzinho?", "Preciso hospedar meu cachorro"]}
  - {service: atendimento de aves e animais exóticos, examples: ["Atendem papagaio?", "Consulta para coelho", "Minha tartaruga está doente"]}
topics:
  - {name: resultado_exame, examples: ["Saiu o resultado do exame?", "Quero o laudo do ultrassom"], team: laboratorio}
  - {name: segunda_via_carteirinha, examples: ["Perdi a carteira de vacinação", "Segunda via da carteirinha"], answer: "A segunda via da carteirinha custa R$ 15 e fica pronta na hora, na recepção. Traga um documento do tutor."}
  - {name: curriculo, examples: ["Quero enviar meu currículo", "Tem vaga de estágio?"], answer: "Currículos devem ser enviados para vagas@pataserena.example, com a função no assunto."}
urgent:
  - {examples: ["Meu cachorro foi atropelado", "Minha gata comeu veneno", "Está tendo convulsão", "Não consegue respirar", "Está sangrando muito"], answer: "Traga o animal agora, sem agendar, e não dê nenhum remédio. Nosso plantão atende no (19) 5550-0190.", team: plantao}
