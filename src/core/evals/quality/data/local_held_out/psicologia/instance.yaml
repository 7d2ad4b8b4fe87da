name: Espaço Escuta
segments:
  ADULTO:
    description: Psicoterapia individual para adultos
    examples: [quero começar terapia, ando muito ansiosa]
    fields:
      - {name: formato, question: "Prefere presencial ou online?", type: choice, options: [Presencial, Online]}
  INFANTIL:
    description: Atendimento de crianças e adolescentes
    examples: [psicóloga para meu filho, a escola recomendou]
    fields:
      - {name: idade, question: "Qual a idade?", type: number}
  CASAL:
    description: Terapia de casal
    examples: [estamos brigando muito]
  AVALIACAO:
    description: Avaliação neuropsicológica, de TDAH e de autismo
    fields:
      - {name: email, question: "Qual o seu e-mail?", type: email}
out_of_scope: [{service: receita de remédios, examples: [consulta com psiquiatra]}, {service: psicotécnico do Detran}]
topics: [{name: recibo, examples: [preciso do recibo], team: secretaria}]
