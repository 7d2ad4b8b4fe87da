name: "Laboratório Santa Clara Análises Clínicas"
business_hours: {mon-fri: ["06:30-17:00"], sat: ["07:00-11:00"]}
holidays: BR
special_days: {2026-03-19: []}
audience: consumer
survey: true
segments:
  DOMICILIAR:
    label: "Coleta em casa"
    description: "Agendamento de coleta de exames na casa do paciente."
    examples: ["quero agendar coleta domiciliar", "preciso que colham o sangue em casa", "coleta para paciente acamado"]
    team: coleta
    fields:
      - {name: paciente, question: "Qual é o nome do paciente?"}
      - {name: bairro, question: "Em que bairro será a coleta?"}
      - {name: dia, question: "Para qual dia?", type: date}
  ORCAMENTO:
    label: "Orçamento de exames"
    description: "Orçamento ou autorização de uma lista de exames do pedido médico."
    examples: ["quero orçamento dos meus exames", "tenho um pedido médico para cotar", "preciso autorizar a guia dos exames"]
    team: recepcao
    fields:
      - {name: exames, question: "Quais exames estão no pedido?"}
      - {name: forma, question: "Será particular ou por convênio?", type: choice, options: ["Particular", "Convênio"]}
      - {name: cpf, question: "Qual é o CPF do paciente?", type: cpf}
  EMPRESA:
    label: "Exames para empresa"
    description: "Exames laboratoriais admissionais e periódicos para funcionários."
    examples: ["exames periódicos dos funcionários", "quero cadastrar minha empresa", "proposta de exames admissionais"]
    team: comercial
    fields:
      - {name: cnpj, question: "Qual é o CNPJ da empresa?", type: cnpj}
      - {name: funcionarios, question: "Quantos funcionários farão os exames?", type: number}
      - {name: email, question: "Qual é o e-mail de contato?", type: email}
out_of_scope:
  - {service: "exames de imagem", examples: ["fazem ultrassom?", "preciso de raio-x", "tomografia e ressonância"]}
  - {service: "vacinas", examples: ["tem vacina da gripe?", "quero vacinar meu filho"]}
  - {service: "exames veterinários", examples: ["fazem exame de cachorro?", "exame de sangue para pet"]}
topics:
  - {name: resultado_online, examples: ["como vejo meu resultado?", "quero baixar o laudo"], answer: "Os laudos ficam em resultados.labsantaclara.example. Entre com o protocolo e a senha do comprovante de coleta."}
  - {name: interpretacao, examples: ["meu exame deu alterado, é grave?", "o que significa esse valor?"], answer: "Não interpretamos resultados por aqui. Leve o laudo ao médico que pediu o exame."}
  - {name: nota_reembolso, examples: ["preciso da nota fiscal", "recibo para reembolso do plano"], team: financeiro}
urgent:
  - {examples: ["desmaiou depois da coleta", "o braço não para de sangrar", "estou passando mal depois do exame"], answer: "Deite a pessoa e, se houver sangramento, pressione o local. Se não melhorar logo, ligue 192. Nossa enfermeira já foi avisada.", team: enfermagem}
