name: "Odonto Vila Serena"
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  CONSULTA:
    label: "Consulta e limpeza"
    description: "Marcar avaliação, limpeza, restauração ou clareamento com o clínico geral, para adulto ou criança"
    examples: ["quero marcar uma consulta", "preciso agendar uma limpeza", "gostaria de fazer clareamento", "estou com uma cárie para tratar"]
    team: recepcao
    fields:
      - {name: paciente, question: "Qual o nome de quem vai ser atendido?"}
      - {name: pagamento, question: "Vai ser particular ou convênio?", type: choice, options: ["Particular", "Convênio"]}
      - {name: periodo, question: "Prefere de manhã ou à tarde?", type: choice, options: ["Manhã", "Tarde"]}
  APARELHO:
    label: "Aparelho"
    description: "Começar tratamento ortodôntico com aparelho fixo ou alinhador"
    examples: ["quero colocar aparelho", "tenho interesse no alinhador invisível", "meu filho precisa usar aparelho"]
    team: ortodontia
    fields:
      - {name: idade, question: "Qual a idade do paciente?", type: number}
      - {name: tipo, question: "Qual tipo de aparelho você tem em mente?", type: choice, options: ["Metálico", "Estético", "Alinhador", "Não sei"]}
  IMPLANTE:
    label: "Implante"
    description: "Avaliação para implante e reposição de dentes perdidos"
    examples: ["quero fazer um implante", "perdi um dente e quero repor", "orçamento de implante dentário"]
    team: implantes
    fields:
      - {name: dentes, question: "Quantos dentes precisa repor?", type: number}
      - {name: exame, question: "Já tem radiografia panorâmica recente?", type: choice, options: ["Sim", "Não"]}
      - {name: data, question: "Que dia fica bom para a avaliação?", type: date}
out_of_scope:
  - {service: "harmonização facial", examples: ["vocês aplicam botox?", "quero fazer preenchimento labial"]}
  - {service: "atendimento em domicílio", examples: ["o dentista atende em casa?", "preciso de consulta domiciliar"]}
topics:
  - {name: recibo, examples: ["preciso do recibo para o imposto de renda", "quero a nota fiscal do tratamento"], answer: "Recibos e notas ficam em odontovilaserena.example/paciente. Entre com o CPF do titular."}
  - {name: remarcar, examples: ["preciso remarcar minha consulta", "quero mudar meu horário"], team: recepcao}
  - {name: curriculo, examples: ["vocês estão contratando?", "quero enviar meu currículo"], answer: "Envie o currículo para vagas@odontovilaserena.example com o cargo no assunto."}
urgent:
  - {examples: ["estou com muita dor de dente", "quebrei o dente numa queda", "meu rosto está inchado", "não para de sangrar depois da extração"], answer: "Já estamos chamando o dentista de plantão. Se houver falta de ar ou sangramento intenso, vá ao pronto-socorro.", team: plantao}
