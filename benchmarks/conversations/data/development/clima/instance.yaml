name: Brisa Norte Ar-Condicionado
business_hours: {mon-fri: ["07:30-17:30"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
segments:
  INSTALACAO:
    label: Instalação
    description: Instalar aparelho split novo ou usado
    examples: ["quero instalar um ar-condicionado", "orçamento de instalação de split", "comprei um ar e preciso de instalador"]
    team: instalacao
    fields:
      - {name: aparelhos, question: "Quantos aparelhos serão instalados?", type: number}
      - {name: imovel, question: "É casa, apartamento ou comércio?", type: choice, options: ["Casa", "Apartamento", "Comércio"]}
      - {name: bairro, question: "Em qual bairro?"}
  LIMPEZA:
    label: Limpeza
    description: Higienização de ar-condicionado
    examples: ["quero agendar limpeza do ar", "higienização de split", "meu ar precisa de limpeza"]
    team: agenda
    fields:
      - {name: aparelhos, question: "Quantos aparelhos vamos limpar?", type: number}
      - {name: bairro, question: "Em qual bairro?"}
      - {name: dia, question: "Qual o melhor dia?", type: date}
  CONSERTO:
    label: Conserto
    description: "Aparelho que não gela, não liga, pinga ou faz barulho"
    examples: ["meu ar não gela", "o split está pingando", "preciso de um técnico"]
    team: tecnica
    fields:
      - {name: marca, question: "Qual a marca do aparelho?"}
      - {name: defeito, question: "O que ele está apresentando?"}
      - {name: bairro, question: "Em qual bairro?"}
  PMOC:
    label: Contrato empresa
    description: Contrato mensal de manutenção com PMOC para empresas
    examples: ["preciso de PMOC", "contrato de manutenção para empresa", "manutenção mensal do escritório"]
    team: contratos
    fields:
      - {name: cnpj, question: "Qual o CNPJ da empresa?", type: cnpj}
      - {name: aparelhos, question: "Quantos aparelhos a empresa tem?", type: number}
      - {name: email, question: "Qual o e-mail para a proposta?", type: email}
out_of_scope:
  - {service: ar-condicionado automotivo, examples: ["ar de carro", "carga de gás automotiva"]}
  - {service: geladeiras e freezers, examples: ["consertam geladeira?", "meu freezer parou"]}
topics:
  - {name: certificado, examples: ["preciso do certificado de instalação", "comprovante para a garantia do fabricante"], answer: "Peça o certificado em docs@brisanorte.example, com o número da ordem de serviço."}
  - {name: vagas, examples: ["tem vaga de emprego?", "quero mandar currículo"], team: rh}
urgent:
  - {examples: ["o ar está soltando fumaça", "cheiro de queimado no aparelho", "o aparelho está dando choque"], answer: "Desligue o disjuntor e não toque no aparelho. Se houver fogo, saia e ligue 193. Já avisamos o técnico de plantão.", team: plantao}
