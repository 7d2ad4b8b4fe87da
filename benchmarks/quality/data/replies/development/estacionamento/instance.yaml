name: "Garagem Central Park Sete"
business_hours: {mon-fri: ["06:00-23:00"], sat: ["07:00-20:00"]}
segments:
  ROTATIVO: {description: "Estacionamento por hora, diária e pernoite", examples: ["quanto a hora?", "posso deixar de noite?"]}
  MENSAL: {description: "Vagas de mensalista e lavagem", examples: ["tem vaga mensal?", "lava carro?"]}
out_of_scope:
  - {service: "guarda de caminhão ou ônibus e mecânica", examples: ["cabe caminhão?", "troca óleo?"]}
