name: "Serra Link Fibra"
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-14:00"]}
segments:
  PLANOS: {description: "Internet por fibra óptica para casas e empresas", examples: ["quais os planos?", "quero colocar internet em casa"]}
  SUPORTE: {description: "Reparo, visita técnica e mudança de endereço", examples: ["to sem internet", "vou me mudar"]}
out_of_scope:
  - {service: "chip e plano de celular", examples: ["vcs tem chip?"]}
  - {service: "conserto de computador", examples: ["formatam notebook?"]}
