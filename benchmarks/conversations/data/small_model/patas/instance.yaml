name: Patas na Rua
business_hours: {mon-fri: ["07:00-19:00"], sat: ["08:00-13:00"]}
segments:
  PASSEIO:
    label: Passeio com cães
    description: Passeador busca o cachorro em casa e passeia com ele, avulso ou em plano mensal
    examples: ["quero contratar passeio pro meu cachorro", "preciso de um dog walker", "queria fechar um plano de passeios"]
    fields:
      - {name: caes, question: "São quantos cães?", type: number}
      - {name: bairro, question: "Em qual bairro você mora?"}
  PET_SITTER:
    label: Pet sitter em casa
    description: Visitas na casa do tutor para cuidar de cães e gatos enquanto ele está fora
    examples: ["vou viajar e preciso de alguém pra cuidar do meu gato", "quero contratar pet sitter", "preciso de alguém que venha dar comida pro meu cachorro"]
    fields:
      - {name: animal, question: "É cachorro, gato ou ambos?", type: choice, options: [cachorro, gato, ambos]}
      - {name: dias, question: "Por quantos dias?", type: number}
out_of_scope:
  - {service: banho e tosa, examples: ["vocês dão banho?", "quero tosar meu cachorro"]}
  - {service: adestramento, examples: ["preciso de um adestrador", "vocês ensinam comandos?"]}
  - {service: hotel para pets, examples: ["tem hotelzinho?", "posso deixar meu cachorro hospedado aí?"]}
