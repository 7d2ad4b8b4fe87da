name: "Barbearia Fio da Navalha"
business_hours: {tue-fri: ["09:00-20:00"], sat: ["08:00-17:00"]}
segments:
  CORTE: {description: "Corte de cabelo, barba e química masculina", examples: ["quanto tá o degradê?", "faz barba?"]}
  CLUBE: {description: "Assinatura mensal e pacote do noivo", examples: ["tem plano mensal?", "vou casar, tem pacote?"]}
out_of_scope:
  - {service: "prótese capilar e manicure", examples: ["coloca prótese?", "faz unha?"]}
