name: Ponte Aérea Idiomas
business_hours: {mon-fri: ["08:00-21:00"], sat: ["08:00-13:00"]}
holidays: BR
special_days: {2026-03-19: []}
audience: consumer
survey: true
segments:
  MATRICULA:
    label: Matrícula em turma
    description: "Matrícula nas turmas de inglês, espanhol ou francês, para crianças e adultos"
    examples: ["Quero me matricular", "Tenho interesse no curso de inglês", "Quero inscrever meu filho"]
    team: comercial
    fields:
      - {name: idioma, question: "Qual idioma?", type: choice, options: ["Inglês", "Espanhol", "Francês"]}
      - {name: idade, question: "Qual a idade do aluno?", type: number}
      - {name: turno, question: "Qual o melhor turno?", type: choice, options: ["Manhã", "Tarde", "Noite", "Sábado"]}
  PARTICULAR:
    label: Aula particular
    description: "Aulas individuais, com horário e conteúdo sob medida"
    examples: ["Quero aulas particulares", "Procuro professor individual", "Aula VIP de conversação"]
    team: coordenacao
    fields:
      - {name: idioma, question: "Qual idioma?", type: choice, options: ["Inglês", "Espanhol", "Francês"]}
      - {name: objetivo, question: "Qual o seu objetivo com as aulas?"}
      - {name: formato, question: "Presencial ou online?", type: choice, options: ["Presencial", "Online"]}
  EMPRESA:
    label: Curso para empresa
    description: "Turmas fechadas para funcionários de empresas"
    examples: ["Curso in company", "Inglês para minha equipe", "Proposta para empresa"]
    team: corporativo
    fields:
      - {name: cnpj, question: "Qual o CNPJ da empresa?", type: cnpj}
      - {name: alunos, question: "Quantos funcionários vão estudar?", type: number}
      - {name: email, question: "Qual o e-mail para a proposta?", type: email}
out_of_scope:
  - {service: tradução de documentos, examples: ["Fazem tradução juramentada?", "Preciso traduzir um documento"]}
  - {service: intercâmbio e vistos, examples: ["Vendem intercâmbio?", "Ajudam a tirar o visto?"]}
topics:
  - {name: segunda_via, examples: ["Segunda via do boleto", "Não recebi o boleto"], answer: "O boleto atualizado fica no Portal do Aluno, em aluno.ponteaerea.example, na aba Financeiro."}
  - {name: declaracao, examples: ["Preciso de uma declaração de matrícula", "Quero meu histórico"], team: secretaria}
  - {name: trabalhe_conosco, examples: ["Tem vaga para professor?", "Quero mandar currículo"], answer: "Envie o currículo e um vídeo curto de apresentação para talentos@ponteaerea.example."}
