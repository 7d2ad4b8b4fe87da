name: "Disk Água e Gás Dois Irmãos"
business_hours: {mon-sat: ["07:00-20:00"], sun: ["08:00-13:00"]}
segments:
  GAS: {description: "Entrega de gás de cozinha e acessórios", examples: ["acabou meu gás", "quanto o botijão?"]}
  AGUA: {description: "Entrega de água mineral", examples: ["quanto o galão?", "tem fardo de água?"]}
out_of_scope:
  - {service: "conserto de fogão e caminhão-pipa", examples: ["arruma fogão?", "enche piscina?"]}
