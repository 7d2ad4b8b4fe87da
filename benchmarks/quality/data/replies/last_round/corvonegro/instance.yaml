name: "Corvo Negro Tattoo"
business_hours: {tue-fri: ["11:00-20:00"], sat: ["10:00-17:00"]}
segments:
  TATUAGEM: {description: "Tatuagens autorais, flashes e coberturas", examples: ["quanto fica uma tattoo de 10cm?", "quero cobrir um nome"]}
  PIERCING: {description: "Perfuração com joia de titânio e troca de joia", examples: ["quanto é o piercing no nariz?", "queria furar o hélix"]}
out_of_scope:
  - {service: "remoção de tatuagem a laser", examples: ["vcs tiram tatuagem?"]}
  - {service: "micropigmentação de sobrancelha e lábios", examples: ["faz sobrancelha fio a fio?"]}
