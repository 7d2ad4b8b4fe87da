name: Arma Festa Locações
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-12:00"]}
segments:
  MOBILIARIO:
    description: "Aluguel de mesas, cadeiras, bistrôs, pranchões e toalhas para festas e eventos."
    examples: ["quero alugar mesas e cadeiras", "orçamento de cadeiras para casamento", "preciso de jogos de mesa para um aniversário"]
    team: reservas
    fields:
      - {name: data, question: "Para que dia é a festa?"}
      - {name: convidados, question: "Quantos convidados vão ser?", type: number}
      - {name: bairro, question: "Em que bairro é a entrega?"}
  TENDA:
    description: "Aluguel de tendas com montagem, para festa em casa, chácara, feira ou evento de empresa."
    examples: ["quero alugar uma tenda", "orçamento de tenda 10x10", "preciso cobrir uma área para um evento"]
    team: montagem
    fields:
      - {name: data, question: "Qual é a data do evento?"}
      - {name: area, question: "Qual é o tamanho da área que você quer cobrir?"}
      - {name: piso, question: "O chão do local é grama, terra ou cimento?", type: choice, options: ["grama", "terra", "cimento"]}
out_of_scope:
  - {service: "buffet, bebidas e garçons", examples: ["vocês fazem buffet?", "preciso de garçom"]}
  - {service: "aluguel de brinquedos", examples: ["tem cama elástica?", "alugam piscina de bolinhas?"]}
  - {service: "venda de tendas e móveis", examples: ["quero comprar uma tenda", "vendem cadeiras usadas?"]}
topics:
  - {name: catalogo, examples: ["me manda o catálogo", "tem fotos dos móveis?"], answer: "As fotos de todas as peças e tendas estão no catálogo do nosso perfil aqui no WhatsApp. É só tocar no nome da loja."}
  - {name: trabalhe_conosco, examples: ["estão contratando?", "quero deixar meu currículo"], team: escritorio}
