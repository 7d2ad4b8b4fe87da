name: "Raiz Forte Jardinagem"
business_hours: {mon-fri: ["07:30-17:00"], sat: ["07:30-11:30"]}
segments:
  MANUTENCAO: {description: "Corte de grama, podas e planos mensais de manutenção", examples: ["quanto pra cortar a grama?", "preciso podar uma árvore"]}
  IMPLANTACAO: {description: "Plantio de grama, mudas e projeto de jardim", examples: ["quero gramar o quintal"]}
out_of_scope:
  - {service: "limpeza de piscina", examples: ["limpam piscina também?"]}
  - {service: "derrubada de árvores", examples: ["quero tirar uma árvore inteira"]}
