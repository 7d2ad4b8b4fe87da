name: "Quintal da Pipoca Banho, Tosa e Hotel"
business_hours: {tue-fri: ["08:30-18:00"], sat: ["08:00-14:00"]}
segments:
  ESTETICA: {description: "Banho e tosa de cães e banho de gatos", examples: ["quanto é o banho?", "queria tosar meu shih tzu"]}
  HOSPEDAGEM: {description: "Hotel para cães e gatos e creche para cães", examples: ["vou viajar, vcs ficam com meu cachorro?", "tem creche?"]}
out_of_scope:
  - {service: "consulta veterinária e vacinas", examples: ["vcs aplicam vacina?", "tem veterinário?"]}
  - {service: "adestramento", examples: ["vcs adestram filhote?"]}
