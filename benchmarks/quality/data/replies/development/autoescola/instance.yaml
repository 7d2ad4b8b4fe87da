name: "Autoescola Rota do Vale"
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-12:00"]}
segments:
  HABILITACAO: {description: "Primeira habilitação e adição das categorias A e B", examples: ["quero tirar carteira", "quanto é pra adicionar moto"]}
  AULAS: {description: "Aulas avulsas e treino para habilitados", examples: ["tenho CNH mas tenho medo de dirigir", "quero aula extra"]}
  RECICLAGEM: {description: "Curso de reciclagem para CNH suspensa", examples: ["minha carteira foi suspensa"]}
out_of_scope:
  - {service: "categorias C, D e E", examples: ["quero carteira de caminhão", "habilitação de ônibus"]}
  - {service: "recurso de multa", examples: ["vocês recorrem multa?"]}
