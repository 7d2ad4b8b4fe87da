name: "Escola de Natação Boto Azul"
business_hours: {mon-fri: ["06:00-21:00"], sat: ["08:00-12:00"]}
segments:
  NATACAO: {description: "Aulas de natação para bebês, crianças e adultos, em turma ou particulares", examples: ["quanto é a natação pra criança?", "quero aprender a nadar"]}
  HIDRO: {description: "Hidroginástica", examples: ["tem hidro pra minha mãe?"]}
out_of_scope:
  - {service: "fisioterapia aquática", examples: ["fazem hidroterapia?"]}
  - {service: "aluguel da piscina para festas", examples: ["aluga a piscina pra aniversário?"]}
