name: "Rota Potiguar Aluguel de Carros"
business_hours: {mon-fri: ["07:00-19:00"], sat: ["08:00-16:00"], sun: ["08:00-12:00"]}
segments:
  LOCACAO: {description: "Aluguel de carros por dia, semana ou mês", examples: ["quanto é a diária?", "preciso de um carro por uma semana"]}
out_of_scope:
  - {service: "aluguel de moto e buggy", examples: ["tem buggy?"]}
  - {service: "carro com motorista", examples: ["fazem transfer pra Pipa?"]}
