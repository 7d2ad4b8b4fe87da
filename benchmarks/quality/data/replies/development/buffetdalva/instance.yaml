name: "Buffet Tempero da Dalva"
business_hours: {mon-fri: ["09:00-18:00"], sat: ["09:00-13:00"]}
segments:
  EVENTOS: {description: "Buffet no local do cliente: coffee break, coquetel, almoço e jantar", examples: ["quero buffet pra 50 pessoas", "fazem coffee pra empresa?"]}
  ENCOMENDAS: {description: "Salgados, doces e bolos por encomenda", examples: ["quanto é o cento de salgado?", "preciso de um bolo"]}
out_of_scope:
  - {service: "aluguel de salão e decoração", examples: ["vcs têm espaço?", "fazem a decoração?"]}
  - {service: "bebida alcoólica", examples: ["levam chope?"]}
