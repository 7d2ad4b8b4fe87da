name: Eixo Leve Fisioterapia e Pilates
business_hours: {mon-fri: ["07:00-20:00"], sat: ["08:00-12:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  FISIO:
    label: Fisioterapia
    description: "Avaliação para começar fisioterapia no estúdio: dores, lesões, pós-operatório e RPG"
    examples: ["quero marcar uma avaliação de fisioterapia", "o médico me passou sessões de fisio", "preciso tratar uma dor na coluna"]
    team: recepcao
    fields:
      - {name: queixa, question: "Qual é a dor ou o problema que vamos tratar?"}
      - {name: pagamento, question: "Vai ser particular ou por convênio?", type: choice, options: ["Particular", "Convênio"]}
      - {name: periodo, question: "Qual período fica melhor?", type: choice, options: ["Manhã", "Tarde", "Noite"]}
  PILATES:
    label: Aulas de pilates
    description: "Aula experimental ou matrícula no pilates em aparelhos"
    examples: ["quero agendar uma aula experimental", "gostaria de me matricular no pilates", "tem vaga nas turmas de pilates?"]
    team: recepcao
    fields:
      - {name: objetivo, question: "O que você busca com o pilates?"}
      - {name: vezes, question: "Quantas vezes por semana pretende vir?", type: number}
      - {name: inicio, question: "Em que data gostaria de fazer a primeira aula?", type: date}
  DOMICILIAR:
    label: Fisio em casa
    description: "Fisioterapia na casa do paciente, para idosos, acamados ou quem não pode se deslocar"
    examples: ["preciso de fisioterapia domiciliar", "quero um fisioterapeuta para atender minha mãe em casa", "atendimento para paciente acamado"]
    team: domiciliar
    fields:
      - {name: idade, question: "Qual é a idade do paciente?", type: number}
      - {name: quadro, question: "O que aconteceu com o paciente?"}
      - {name: bairro, question: "Em qual bairro será o atendimento?"}
out_of_scope:
  - {service: tratamentos estéticos, examples: ["fazem drenagem modeladora?", "quero fazer criolipólise", "limpeza de pele"]}
  - {service: exames de imagem, examples: ["fazem raio-x?", "preciso marcar uma ressonância"]}
topics:
  - {name: recibo, examples: ["preciso do recibo para o imposto de renda", "quero a nota fiscal para pedir reembolso"], answer: "Notas e recibos ficam no aplicativo Eixo Leve, no menu Meus Documentos, até 2 dias úteis após o pagamento."}
  - {name: curriculo, examples: ["quero enviar meu currículo", "vocês têm vaga de estágio?"], answer: "Envie seu currículo para equipe@eixoleve.example, com a área no assunto."}
  - {name: parceria, examples: ["quero propor uma parceria", "sou fornecedor de equipamentos"], team: administracao}
urgent:
  - {examples: ["caí e não consigo levantar", "estou com dor no peito e falta de ar", "perdi a força nas pernas de repente"], answer: "Ligue agora para o SAMU (192) ou vá a um pronto-socorro. Já estamos avisando a fisioterapeuta responsável.", team: plantao}
