name: "Tonhão Pneus"
business_hours: {mon-fri: ["07:30-18:00"], sat: ["07:30-12:30"]}
segments:
  PNEUS: {description: "Venda de pneus novos e remold", examples: ["quanto o aro 14?", "tem remold?"]}
  SERVICOS: {description: "Alinhamento, balanceamento e borracharia", examples: ["furou meu pneu", "faz alinhamento?"]}
out_of_scope:
  - {service: "pneus de moto e caminhão, mecânica de motor", examples: ["tem pneu de biz?", "faz motor?"]}
