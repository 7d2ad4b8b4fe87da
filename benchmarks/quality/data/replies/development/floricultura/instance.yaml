name: "Flores da Dona Cida"
business_hours: {mon-fri: ["08:30-18:30"], sat: ["08:30-16:00"], sun: ["09:00-12:00"]}
segments:
  FLORES: {description: "Buquês, vasos e presentes com entrega", examples: ["quero mandar rosas", "tem orquídea?"]}
  OCASIOES: {description: "Flores para casamento e coroas fúnebres", examples: ["buquê de noiva", "preciso de uma coroa"]}
out_of_scope:
  - {service: "jardinagem e paisagismo", examples: ["vocês cuidam de jardim?"]}
  - {service: "cesta de café da manhã", examples: ["tem cesta de café?"]}
