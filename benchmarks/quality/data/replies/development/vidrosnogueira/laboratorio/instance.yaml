name: "Laboratório Santa Iria"
business_hours: {mon-fri: ["06:30-17:00"], sat: ["07:00-11:00"]}
segments:
  EXAMES: {description: "Exames de sangue, urina, toxicológico e DNA", examples: ["quanto custa um hemograma?", "faz toxicológico pra CNH?"]}
  DOMICILIAR: {description: "Coleta em domicílio", examples: ["vcs colhem em casa?"]}
out_of_scope:
  - {service: "exames de imagem", examples: ["faz ultrassom?", "tem raio x?"]}
  - {service: "consultas e interpretação de resultados", examples: ["meu exame deu alterado?"]}
