name: "Chaveiro do Valdir"
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-14:00"]}
segments:
  COPIAS: {description: "Cópias de chaves, controles de portão e tags", examples: ["quanto é a cópia?", "faz controle de portão?"]}
  ABERTURA: {description: "Abertura de portas e de carros, com plantão", examples: ["fiquei trancado pra fora"]}
  FECHADURAS: {description: "Troca de segredo e instalação de fechaduras", examples: ["quero trocar o segredo da porta"]}
out_of_scope:
  - {service: "abertura de cofre", examples: ["abre cofre?"]}
  - {service: "instalação de câmeras e alarmes", examples: ["instala câmera?"]}
