name: "Studio Dalva Beleza"
business_hours: {tue-fri: ["09:00-19:00"], sat: ["08:00-17:00"]}
segments:
  CABELO: {description: "Corte, escova, cor e tratamentos", examples: ["quanto ta a progressiva?", "queria cortar o cabelo"]}
  UNHAS_ROSTO: {description: "Unhas, sobrancelha e maquiagem", examples: ["faz pé e mão?", "preciso de make pra festa"]}
out_of_scope:
  - {service: "depilação a laser", examples: ["faz laser na axila?"]}
  - {service: "mega hair", examples: ["vcs colocam mega?"]}
