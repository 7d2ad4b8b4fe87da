name: "Arena Ponto Certo"
business_hours: {mon-fri: ["07:00-23:00"], sat: ["08:00-20:00"], sun: ["08:00-20:00"]}
segments:
  QUADRAS: {description: "Aluguel de campo society, quadra de futsal e quadra de areia, avulso ou mensal", examples: ["quanto é a hora do society?", "queria um horário fixo de beach tennis"]}
  EVENTOS: {description: "Aluguel de churrasqueira e pacote de aniversário", examples: ["dá pra fazer churrasco depois do jogo?"]}
out_of_scope:
  - {service: "aulas e escolinha", examples: ["tem aula de beach tennis?", "tem escolinha pro meu filho?"]}
  - {service: "quadra de padel ou tênis", examples: ["tem padel?"]}
