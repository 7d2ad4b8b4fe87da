name: "Escudo Controle de Pragas"
business_hours: {mon-fri: ["07:30-17:30"], sat: ["08:00-12:00"]}
segments:
  PRAGAS: {description: "Controle de baratas, formigas, ratos, escorpiões e cupins", examples: ["quero dedetizar", "apareceu rato"]}
  CAIXA: {description: "Limpeza de caixa d'água", examples: ["limpam caixa d'água?"]}
out_of_scope:
  - {service: "remoção de abelhas", examples: ["tem uma colmeia aqui"]}
  - {service: "desentupimento", examples: ["desentope pia?"]}
