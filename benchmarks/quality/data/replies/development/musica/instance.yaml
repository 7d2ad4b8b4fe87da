name: "Escola de Música Clave de Sol Nascente"
business_hours: {mon-fri: ["09:00-21:00"], sat: ["09:00-13:00"]}
segments:
  AULAS: {description: "Aulas de instrumento, canto e musicalização", examples: ["quero aprender violão", "tem aula pra criança?"]}
  LOCACAO: {description: "Aluguel de instrumentos e sala de ensaio", examples: ["aluga violino?", "tem sala pra banda?"]}
out_of_scope:
  - {service: "venda e conserto de instrumentos", examples: ["vende teclado?", "arruma violão?"]}
