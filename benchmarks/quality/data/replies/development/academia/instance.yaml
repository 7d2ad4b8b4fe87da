name: "Academia Fibra Norte"
business_hours: {mon-fri: ["05:30-22:00"], sat: ["08:00-13:00"]}
segments:
  PLANOS: {description: "Planos de musculação e aulas coletivas", examples: ["quanto é a mensalidade?", "tem plano anual?"]}
  PERSONAL: {description: "Personal trainer, pilates e avaliação física", examples: ["queria um personal", "tem pilates?"]}
out_of_scope:
  - {service: "natação e hidroginástica", examples: ["tem piscina?"]}
  - {service: "consulta com nutricionista", examples: ["vcs passam dieta?"]}
