name: Prosa Mundo Idiomas
agent_name: Lili
business_hours:
  mon-fri: ["08:00-21:00"]
  sat: ["08:00-12:30"]
holidays: BR-MG
strict_handoff: true
segments:
  TURMA_ADULTO:
    label: Turmas de adultos
    description: "Matrícula em turmas de inglês, espanhol ou francês, a partir de 15 anos, presenciais ou online"
    examples: [quero me matricular no inglês, quero entrar numa turma de espanhol, queria começar francês à noite]
    team: matriculas
    fields:
      - {name: idioma, question: "Qual idioma você quer estudar?", type: choice, options: [inglês, espanhol, francês]}
      - {name: nivel, question: "Você já estudou antes? Como está seu nível?"}
      - {name: turno, question: "Prefere manhã, noite ou sábado?", type: choice, options: [manhã, noite, sábado]}
      - {name: email, question: "Qual o seu e-mail?", type: email}
  KIDS:
    label: Inglês Kids e Teens
    description: Inglês para crianças e adolescentes de 5 a 14 anos
    examples: [quero matricular meu filho, procuro inglês para criança, quero uma aula experimental para minha filha]
    team: matriculas
    fields:
      - {name: nome_aluno, question: "Qual o nome da criança?"}
      - {name: idade, question: "Quantos anos ela tem?", type: number}
      - {name: periodo, question: "Ela pode vir de manhã ou à tarde?", type: choice, options: [manhã, tarde]}
  PARTICULAR:
    label: Aulas particulares
    description: "Aulas individuais para viagem, entrevista ou provas como IELTS, TOEFL e DELE"
    examples: [quero aula particular, preciso me preparar para o TOEFL, quero contratar um professor só para mim]
    team: coordenacao
    fields:
      - {name: idioma, question: "As aulas seriam de qual idioma?", type: choice, options: [inglês, espanhol, francês]}
      - {name: objetivo, question: "Qual o seu objetivo com as aulas?"}
      - {name: aulas_semana, question: "Quantas aulas por semana?", type: number}
out_of_scope:
  - {service: tradução de documentos, examples: [preciso de tradução juramentada, traduzir meu diploma]}
  - {service: intercâmbio e vistos, examples: [quero um pacote de intercâmbio, ajuda para tirar o visto]}
  - {service: outros idiomas, examples: [tem curso de alemão, quero aprender japonês]}
topics:
  - {name: trabalhe_conosco, examples: [quero mandar meu currículo, estão contratando professor], answer: "Envie seu currículo para vagas@prosamundo.example."}
  - {name: declaracao, examples: [preciso de declaração de matrícula, como emito meu certificado], answer: "Declarações e certificados ficam em https://prosamundo.example/aluno, na aba Documentos."}
routing: {cancelamento: secretaria, pos_venda: secretaria, reclamacao: coordenacao}
