name: "Hostel Maré Mansa"
business_hours: {mon-sun: ["07:00-23:00"]}
segments:
  HOSPEDAGEM: {description: "Camas em dormitório e quartos privativos", examples: ["quanto a diária?", "tem quarto de casal?"]}
  EXTRAS: {description: "Passeios, aluguéis e traslado para hóspedes", examples: ["aluga bike?", "busca no aeroporto?"]}
out_of_scope:
  - {service: "hospedagem de animais e festas", examples: ["aceita cachorro?", "aluga pra aniversário?"]}
