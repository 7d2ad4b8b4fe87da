name: "Ateliê da Dona Zuleide"
business_hours: {mon-fri: ["08:30-12:00", "13:30-18:00"], sat: ["08:30-12:00"]}
segments:
  CONSERTO: {description: "Ajustes e consertos de roupa", examples: ["faz barra?", "troca zíper?"]}
  SOB_MEDIDA: {description: "Roupas feitas sob medida", examples: ["quero fazer um vestido"]}
out_of_scope:
  - {service: "couro, sapatos e vestido de noiva", examples: ["arruma jaqueta de couro?", "faz vestido de noiva?"]}
