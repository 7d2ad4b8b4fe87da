name: Laboratório Vida Clara
agent_name: Clara
business_hours: {mon-fri: ["06:30-17:00"], sat: ["07:00-11:00"]}
segments:
  COLETA_EM_CASA:
    label: Coleta em casa
    description: Coleta domiciliar de sangue
    examples: [coleta em domicílio, minha mãe é acamada, vir tirar sangue em casa]
    fields:
      - {name: bairro, question: "Em qual bairro?"}
      - {name: pessoas, question: "Quantas pessoas?", type: number}
  OCUPACIONAL:
    label: Para empresas
    description: Exames admissionais, periódicos e demissionais
    examples: [exames dos funcionários, admissional]
    fields:
      - {name: funcionarios, question: "Quantos funcionários?", type: number}
      - {name: email, question: "Qual o e-mail para a proposta?", type: email}
  TOXICOLOGICO:
    label: Toxicológico
    description: Exame toxicológico para CNH e concursos
    examples: [renovar a carteira de caminhão, exame do cabelo]
    fields:
      - {name: finalidade, question: "É para CNH ou concurso?", type: choice, options: [CNH, Concurso]}
out_of_scope: [{service: exames de imagem, examples: [raio x, ultrassom]}, {service: exames veterinários, examples: [exame do meu cachorro]}]
topics:
  - {name: interpretar, examples: [o que significa meu resultado], team: biomedicos}
