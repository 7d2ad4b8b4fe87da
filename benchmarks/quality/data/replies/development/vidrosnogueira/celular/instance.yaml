name: "Doutor Cell Assistência"
business_hours: {mon-fri: ["09:00-19:00"], sat: ["09:00-13:00"]}
segments:
  CONSERTO: {description: "Troca de tela, bateria, conector e outros reparos de celular", examples: ["quebrei a tela", "não carrega"]}
  ACESSORIOS: {description: "Películas, capinhas e carregadores", examples: ["tem película?"]}
out_of_scope:
  - {service: "desbloqueio de iCloud ou conta Google", examples: ["tira icloud?"]}
  - {service: "conserto de notebook e videogame", examples: ["arruma ps4?"]}
