name: Estúdio Compasso
business_hours: {mon-fri: ["10:00-22:00"]}
strategic_companies: [Gravadora Farol]
segments:
  ENSAIO:
    description: Salas de ensaio para bandas
    examples: [quero reservar uma sala para ensaiar]
    fields:
      - {name: horas, question: "Quantas horas?", type: number}
      - {name: dia, question: "Qual dia?"}
  GRAVACAO:
    label: Gravação
    description: Gravação, mixagem e masterização de músicas
    examples: [quero gravar uma música, mixar meu EP]
    fields:
      - {name: faixas, question: "Quantas faixas?", type: number}
      - {name: formato, question: "É solo ou banda?", type: choice, options: [Solo, Banda]}
      - {name: email, question: "Qual o seu e-mail?", type: email}
  PODCAST:
    description: Podcast e locução, em áudio e vídeo
    examples: [gravar um podcast]
    fields:
      - {name: participantes, question: "Quantos participantes?", type: number}
out_of_scope:
  - {service: aulas de música, examples: [aprender violão, aula de canto]}
  - {service: sonorização de eventos, examples: [alugar som para festa]}
topics:
  - {name: achados, examples: [esqueci meu cabo na sala, achados e perdidos], team: recepcao}
