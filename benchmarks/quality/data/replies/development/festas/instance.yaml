name: "Tio Nando Locações para Festas"
business_hours: {mon-fri: ["09:00-18:00"], sat: ["08:00-13:00"]}
segments:
  MOBILIARIO: {description: "Aluguel de mesas, cadeiras, toalhas, tendas e equipamentos", examples: ["aluga mesa e cadeira?", "preciso de uma tenda"]}
  BRINQUEDOS: {description: "Aluguel de brinquedos e máquinas de pipoca e algodão-doce", examples: ["quanto é o pula-pula?"]}
out_of_scope:
  - {service: "buffet, bolo e salgados", examples: ["vcs fazem salgadinho?"]}
  - {service: "aluguel de salão ou chácara", examples: ["tem espaço pra festa?"]}
