name: "Berçário e Creche Pé de Pitanga"
business_hours: {mon-fri: ["07:00-19:00"]}
segments:
  MATRICULA: {description: "Berçário e maternal, de 4 meses a 4 anos", examples: ["qual a mensalidade?", "aceita bebê?"]}
  AVULSO: {description: "Diárias e colônia de férias", examples: ["posso deixar só um dia?"]}
out_of_scope:
  - {service: "transporte escolar e babá em casa", examples: ["tem perua?", "manda babá?"]}
