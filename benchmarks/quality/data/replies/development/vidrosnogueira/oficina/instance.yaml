name: "Auto Mecânica Irmãos Bortolin"
business_hours: {mon-fri: ["07:30-18:00"], sat: ["08:00-12:00"]}
segments:
  MECANICA: {description: "Revisão, óleo, freios, suspensão, embreagem e ar-condicionado de carros e caminhonetes", examples: ["preciso trocar o óleo", "meu freio tá chiando"]}
  GUINCHO: {description: "Guincho até a oficina", examples: ["meu carro parou na estrada"]}
out_of_scope:
  - {service: "funilaria e pintura", examples: ["amassei a porta"]}
  - {service: "conserto de motos", examples: ["mexe com moto?"]}
  - {service: "venda de pneus", examples: ["tem pneu aro 15?"]}
