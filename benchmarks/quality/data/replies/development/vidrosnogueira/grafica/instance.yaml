name: "Gráfica Rápida Tamoio"
business_hours: {mon-fri: ["08:00-18:30"], sat: ["09:00-12:00"]}
segments:
  IMPRESSOS: {description: "Cartões de visita, panfletos, banners e adesivos", examples: ["quanto é o milheiro de panfleto?", "preciso de um banner"]}
  BALCAO: {description: "Impressão, encadernação, plastificação e carimbos", examples: ["imprime um pdf pra mim?", "vcs encadernam?"]}
out_of_scope:
  - {service: "camisetas e canecas personalizadas", examples: ["estampam camiseta?", "faz caneca com foto?"]}
  - {service: "fachadas e letreiros luminosos", examples: ["queria um luminoso pra loja"]}
