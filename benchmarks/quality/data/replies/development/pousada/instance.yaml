name: "Pousada Recanto das Seriemas"
business_hours: {mon-fri: ["08:00-20:00"], sat: ["08:00-20:00"], sun: ["08:00-20:00"]}
segments:
  HOSPEDAGEM: {description: "Suítes e chalés na serra, com café da manhã", examples: ["quanto é a diária pra casal", "tem chalé com hidro?"]}
  LAZER: {description: "Day use, passeios e refeições", examples: ["dá pra passar só o dia?", "tem passeio a cavalo?"]}
out_of_scope:
  - {service: "casamentos e festas", examples: ["alugam pra casamento?"]}
  - {service: "camping", examples: ["posso acampar?"]}
