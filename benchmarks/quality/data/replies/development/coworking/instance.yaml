name: "Ponte Coworking"
business_hours: {mon-fri: ["08:00-20:00"], sat: ["09:00-13:00"]}
segments:
  ESTACOES: {description: "Mesas e salas privativas por dia ou por mês", examples: ["quanto é a diária?", "sala para minha equipe"]}
  SALAS: {description: "Salas de reunião e auditório por hora", examples: ["preciso de sala de reunião"]}
  VIRTUAL: {description: "Endereço comercial e fiscal", examples: ["endereço para CNPJ"]}
out_of_scope:
  - {service: "contabilidade e abertura de empresa", examples: ["vocês abrem CNPJ?"]}
  - {service: "festas", examples: ["alugam para aniversário?"]}
