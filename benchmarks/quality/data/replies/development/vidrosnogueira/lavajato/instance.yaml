name: "Lava-Jato Espuma Azul"
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-15:00"]}
segments:
  LAVAGEM: {description: "Lavagem de carros, caminhonetes e motos, avulsa ou por plano mensal", examples: ["quanto tá pra lavar um gol?", "lava moto?"]}
  ESTETICA: {description: "Polimento, vitrificação, higienização interna e restauração de faróis", examples: ["quero polir meu carro", "meu banco tá manchado"]}
out_of_scope:
  - {service: "funilaria e martelinho de ouro", examples: ["tira amassado da porta?"]}
  - {service: "lavagem de caminhão e ônibus", examples: ["lava caminhão baú?"]}
  - {service: "instalação de película", examples: ["coloca insulfilm?"]}
