name: "Casa de Carnes do Valdir"
business_hours: {mon-fri: ["07:30-19:00"], sat: ["07:30-17:00"], sun: ["08:00-12:00"]}
segments:
  CARNES: {description: "Carne bovina, suína, frango e linguiça, no balcão ou com entrega", examples: ["quanto tá o quilo da picanha?", "entrega 2 kg de carne moída?"]}
  KITS: {description: "Kits de churrasco, assados de domingo e encomendas", examples: ["tem kit churrasco?", "quero encomendar um leitão"]}
out_of_scope:
  - {service: "peixes e frutos do mar", examples: ["tem salmão?", "vende camarão?"]}
  - {service: "churrasqueiro para eventos", examples: ["vocês mandam alguém pra assar?"]}
  - {service: "bebidas", examples: ["manda uma cerveja junto"]}
