name: "Doces da Tia Nena"
business_hours: {tue-fri: ["09:00-18:00"], sat: ["09:00-14:00"]}
segments:
  BOLOS: {description: "Bolos e tortas doces por encomenda", examples: ["quero um bolo de aniversário", "tem torta de limão?"]}
  DOCINHOS: {description: "Docinhos de festa e lembrancinhas", examples: ["quanto é o cento de brigadeiro", "faz bem-casado?"]}
out_of_scope:
  - {service: "salgados", examples: ["faz coxinha?"]}
  - {service: "doces diet ou sem glúten", examples: ["tem bolo sem açúcar?"]}
