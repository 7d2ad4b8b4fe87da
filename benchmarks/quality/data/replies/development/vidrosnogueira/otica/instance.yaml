name: "Ótica Mirante"
business_hours: {mon-fri: ["09:00-18:30"], sat: ["09:00-13:00"]}
segments:
  OCULOS: {description: "Armações, lentes de grau e óculos de sol", examples: ["quanto fica um óculos completo?", "tem multifocal?"]}
  CONTATO: {description: "Lentes de contato e solução de limpeza", examples: ["valor da caixa de lente mensal"]}
  CONSERTO: {description: "Ajustes e pequenos consertos de óculos", examples: ["quebrou a haste do meu óculos"]}
out_of_scope:
  - {service: "exame de vista", examples: ["vcs fazem exame?", "tem oftalmo aí?"]}
  - {service: "aparelho auditivo", examples: ["vende aparelho de ouvido?"]}
