name: "Pedal da Serra Bike Shop"
business_hours: {mon-fri: ["09:00-18:30"], sat: ["08:00-13:00"]}
segments:
  OFICINA: {description: "Revisão e conserto de bicicletas", examples: ["quanto tá a revisão?", "furou o pneu da bike", "a marcha tá pulando"]}
  LOJA: {description: "Venda de bicicletas, peças e acessórios", examples: ["tem bike aro 29?", "preço do capacete"]}
out_of_scope:
  - {service: "aluguel de bicicletas", examples: ["vcs alugam bike pro fim de semana?"]}
  - {service: "conserto de motor e bateria de bicicleta elétrica", examples: ["minha elétrica não liga"]}
  - {service: "solda e pintura de quadro", examples: ["meu quadro trincou, vcs soldam?"]}
