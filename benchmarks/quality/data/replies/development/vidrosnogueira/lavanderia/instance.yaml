name: "Lavanderia Varal de Anil"
business_hours: {mon-fri: ["08:00-18:30"], sat: ["09:00-13:00"]}
segments:
  ROUPAS: {description: "Lavagem e passadoria de roupas, por quilo ou por peça", examples: ["quanto é o quilo?", "lava terno?"]}
  CASA: {description: "Edredons, tapetes e cortinas", examples: ["quero lavar um edredom"]}
out_of_scope:
  - {service: "limpeza de sofá", examples: ["lavam sofá em casa?"]}
  - {service: "tingimento e costura", examples: ["tinge calça?", "faz barra?"]}
