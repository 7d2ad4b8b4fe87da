name: "CabeTudo Self Storage"
business_hours: {mon-fri: ["08:00-18:00"], sat: ["09:00-14:00"]}
segments:
  BOX: {description: "Locação mensal de boxes privativos para pessoas e empresas", examples: ["preciso guardar meus móveis", "quanto é um box pequeno?"]}
  EMBALAGENS: {description: "Venda de caixas, cadeados e material de embalagem", examples: ["vendem caixa de papelão?"]}
out_of_scope:
  - {service: "frete e mudança", examples: ["vcs buscam os móveis aqui?"]}
  - {service: "guarda de carros e motos", examples: ["posso deixar minha moto aí?"]}
  - {service: "armazenagem refrigerada", examples: ["tem câmara fria?"]}
