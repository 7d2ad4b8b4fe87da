name: "Minuano Climatização"
business_hours: {mon-fri: ["07:30-17:30"], sat: ["08:00-12:00"]}
segments:
  INSTALACAO: {description: "Instalação e retirada de ar-condicionado split", examples: ["quanto pra instalar um ar de 12 mil?"]}
  MANUTENCAO: {description: "Limpeza, carga de gás e reparos", examples: ["meu ar não gela", "quero limpar o split"]}
out_of_scope:
  - {service: "venda de aparelhos", examples: ["vcs vendem ar?"]}
  - {service: "ar automotivo e geladeira", examples: ["arruma ar de carro?"]}
