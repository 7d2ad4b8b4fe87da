name: "Vidraçaria Nogueira"
business_hours: {mon-fri: ["07:30-17:30"], sat: ["08:00-12:00"]}
segments:
  BOX: {description: "Box de banheiro: venda, instalação e manutenção", examples: ["quanto fica um box?", "a porta do box tá agarrando"]}
  VIDROS: {description: "Vidros, espelhos e janelas sob medida", examples: ["quebrou o vidro da janela", "quero um espelho pra sala"]}
out_of_scope:
  - {service: "vidro de carro", examples: ["troca para-brisa?"]}
  - {service: "aplicação de película", examples: ["coloca insulfilm na janela?"]}
