name: "CT Carcará Artes Marciais"
business_hours: {mon-fri: ["06:00-22:00"], sat: ["08:00-13:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  EXPERIMENTAL:
    label: "Aula experimental"
    description: "Primeira aula grátis para adultos, em jiu-jitsu, muay thai ou boxe."
    examples: ["quero fazer uma aula experimental", "posso fazer um treino para conhecer?", "quero começar a treinar"]
    team: recepcao
    fields:
      - {name: modalidade, question: "Qual modalidade você quer conhecer?", type: choice, options: ["Jiu-jitsu", "Muay thai", "Boxe"]}
      - {name: turno, question: "Prefere de manhã ou à noite?", type: choice, options: ["Manhã", "Noite"]}
      - {name: dia, question: "Que dia você quer vir?", type: date}
  KIDS:
    label: "Turma infantil"
    description: "Vaga nas turmas de judô e jiu-jitsu para crianças de 4 a 13 anos."
    examples: ["quero matricular meu filho", "vaga no judô infantil", "quero colocar minha filha na luta"]
    team: infantil
    fields:
      - {name: crianca, question: "Qual é o nome da criança?"}
      - {name: idade, question: "Quantos anos ela tem?", type: number}
      - {name: telefone, question: "Qual é o telefone do responsável?", type: phone}
  PARTICULAR:
    label: "Aula particular"
    description: "Aulas individuais com um professor, em horário combinado."
    examples: ["quero aula particular", "procuro personal fight", "treino individual com o professor"]
    team: professores
    fields:
      - {name: objetivo, question: "Qual é o seu objetivo com as aulas?"}
      - {name: vezes, question: "Quantas vezes por semana?", type: number}
out_of_scope:
  - {service: "musculação e crossfit", examples: ["tem musculação?", "quero fazer crossfit"]}
  - {service: "dança e pilates", examples: ["tem aula de zumba?", "vocês têm pilates?"]}
  - {service: "karatê e capoeira", examples: ["dão aula de karatê?", "tem capoeira?"]}
topics:
  - {name: segunda_via, examples: ["segunda via da mensalidade", "preciso do link de pagamento"], answer: "Suas faturas ficam no aplicativo CT Carcará, no menu Financeiro. Lá você gera o Pix ou troca o cartão."}
  - {name: achados, examples: ["esqueci minha luva aí", "achados e perdidos"], answer: "O que fica no tatame ou no vestiário vai para a caixa azul da recepção, onde guardamos por 30 dias."}
  - {name: trancamento, examples: ["quero trancar meu plano", "preciso pausar a matrícula"], team: financeiro}
  - {name: patrocinio, examples: ["procuro patrocínio", "proposta de parceria para evento"], team: direcao}
urgent:
  - {examples: ["bati a cabeça no treino e estou tonto", "aluno se machucou feio", "acho que quebrei o braço no treino"], answer: "Procure um pronto-socorro agora ou ligue 192. Já estamos avisando o professor responsável.", team: professores}
