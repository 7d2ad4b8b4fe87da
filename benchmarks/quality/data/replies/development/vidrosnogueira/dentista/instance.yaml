name: "Clínica Odontológica Helena Sarmento"
business_hours: {mon-fri: ["08:00-12:00", "13:30-19:00"], sat: ["08:00-12:00"]}
segments:
  CLINICA: {description: "Avaliação, limpeza, restauração, canal, extração e implante", examples: ["quanto é a limpeza?", "preciso tirar o siso"]}
  ESTETICA_E_ORTODONTIA: {description: "Clareamento e aparelho fixo", examples: ["queria clarear os dentes", "valor do aparelho"]}
out_of_scope:
  - {service: "harmonização facial e botox", examples: ["fazem preenchimento labial?"]}
  - {service: "alinhadores transparentes", examples: ["tem aparelho invisível?"]}
