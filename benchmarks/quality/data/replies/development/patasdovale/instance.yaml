name: "Clínica Veterinária Patas do Vale"
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-13:00"]}
segments:
  CONSULTAS: {description: "Consultas, vacinas e exames para cães e gatos", examples: ["quanto é a consulta?", "preciso vacinar meu filhote"]}
  CIRURGIAS: {description: "Castração e internação de cães e gatos", examples: ["quero castrar minha gata", "vcs internam?"]}
out_of_scope:
  - {service: "banho e tosa", examples: ["vcs dão banho?", "quanto tá a tosa?"]}
  - {service: "atendimento de aves, coelhos e silvestres", examples: ["atende calopsita?"]}
  - {service: "hospedagem de animais", examples: ["tem hotelzinho?"]}
