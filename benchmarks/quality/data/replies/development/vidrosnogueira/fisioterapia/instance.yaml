name: "Studio Eixo Fisioterapia"
business_hours: {mon-fri: ["07:00-20:00"], sat: ["08:00-12:00"]}
segments:
  FISIO: {description: "Fisioterapia ortopédica, pélvica, domiciliar e RPG", examples: ["preciso de fisio pro joelho"]}
  PILATES: {description: "Pilates clínico e terapias manuais", examples: ["quanto é o pilates?"]}
out_of_scope:
  - {service: "hidroterapia", examples: ["tem fisio na piscina?"]}
  - {service: "consulta médica e exames de imagem", examples: ["faz raio-x?"]}
