name: "Marina Teles Fotografia"
business_hours: {mon-fri: ["10:00-18:00"], sat: ["09:00-15:00"]}
segments:
  ENSAIOS: {description: "Ensaios de família, gestante, newborn e retrato profissional", examples: ["quero um ensaio", "foto pro LinkedIn"]}
  EVENTOS: {description: "Fotografia de casamentos, batizados e festas infantis", examples: ["orçamento de casamento"]}
out_of_scope:
  - {service: "filmagem e drone", examples: ["faz vídeo?"]}
  - {service: "foto 3x4", examples: ["tira foto pra documento?"]}
