name: "Travessia Idiomas"
business_hours: {mon-fri: ["08:00-21:00"], sat: ["08:00-12:30"]}
segments:
  TURMAS: {description: "Cursos em turma de inglês, espanhol e francês", examples: ["quanto é o curso de inglês?", "tem turma pra criança?"]}
  PARTICULAR: {description: "Aulas particulares e preparatório para exames", examples: ["quero aula individual", "tem preparatório pro IELTS?"]}
out_of_scope:
  - {service: "tradução juramentada", examples: ["traduzem meu diploma?"]}
  - {service: "intercâmbio", examples: ["vcs vendem intercâmbio?"]}
