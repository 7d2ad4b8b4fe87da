name: "Padaria e Confeitaria Dona Zélia"
business_hours: {mon-fri: ["06:00-20:00"], sat: ["06:00-18:00"], sun: ["07:00-12:00"]}
segments:
  BOLOS_E_DOCES: {description: "Bolos, tortas e docinhos por encomenda", examples: ["quanto é o quilo do bolo?", "queria um cento de brigadeiro"]}
  SALGADOS_E_PAES: {description: "Salgadinhos, lanches de metro e pães por encomenda", examples: ["preço do cento de coxinha", "preciso de pão pro churrasco"]}
out_of_scope:
  - {service: "produtos sem glúten", examples: ["tem bolo pra celíaco?"]}
  - {service: "buffet com garçom", examples: ["vocês servem na festa?"]}
