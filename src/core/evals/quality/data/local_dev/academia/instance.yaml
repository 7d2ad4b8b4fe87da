name: Academia Corpo Leve
business_hours: {mon-fri: ["06:00-22:00"], sat: ["08:00-14:00"]}
segments:
  MUSCULACAO:
    description: Planos de musculação
    examples: [quero me matricular]
    fields:
      - {name: objetivo, question: "Qual é o seu objetivo?", type: choice, options: [Emagrecer, Ganhar massa, Saúde]}
      - {name: treinou, question: "Você já treinou antes?", type: choice, options: [Sim, Não]}
      - {name: dias, question: "Quantos dias por semana?", type: number}
  LUTAS:
    description: Muay thai, jiu-jitsu e judô
    fields:
      - {name: idade, question: "Qual a idade do aluno?", type: number}
      - {name: turno, question: "Qual turno prefere?", type: choice, options: [Manhã, Tarde, Noite]}
  EMPRESAS:
    description: Convênio e ginástica laboral para empresas
    fields:
      - {name: funcionarios, question: "Quantos funcionários?", type: number}
out_of_scope: [{service: natação}, {service: crossfit}]
topics:
  - {name: achados, examples: [perdi minha garrafa na academia], team: recepcao}
