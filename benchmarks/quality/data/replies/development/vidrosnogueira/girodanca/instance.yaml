name: "Giro Escola de Dança"
business_hours: {mon-fri: ["09:00-22:00"], sat: ["09:00-14:00"]}
segments:
  TURMAS: {description: "Aulas em turma de ballet, jazz e dança de salão", examples: ["tem ballet pra criança?", "quero aprender forró"]}
  PARTICULARES: {description: "Aulas particulares, coreografia de noivos e aluguel de sala", examples: ["quero ensaiar a dança do casamento", "alugam sala?"]}
out_of_scope:
  - {service: "pole dance", examples: ["tem aula de pole?"]}
  - {service: "aulas online", examples: ["dá pra fazer por vídeo?"]}
  - {service: "venda de sapatilhas", examples: ["vendem sapatilha?"]}
