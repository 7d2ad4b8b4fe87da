name: "Mudanças Irmãos Prado"
business_hours: {mon-fri: ["07:00-18:00"], sat: ["07:00-13:00"]}
segments:
  MUDANCA: {description: "Mudanças e carretos, com embalagem e montagem", examples: ["orçamento de mudança", "levar uma geladeira"]}
  GUARDA: {description: "Guarda-móveis em box", examples: ["onde guardo meus móveis?"]}
out_of_scope:
  - {service: "transporte de animais e de veículos", examples: ["leva meu carro?"]}
  - {service: "mudança internacional", examples: ["mudança pra Portugal"]}
