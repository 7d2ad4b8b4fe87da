name: Pousada Vento Sul
agent_name: Téo
segments:
  HOSPEDAGEM:
    description: Reserva de quartos e chalés
    examples: [quero reservar um quarto, tem vaga para o feriado, diária para casal]
    fields:
      - {name: entrada, question: "Qual a data de entrada?"}
      - {name: noites, question: "Quantas noites?", type: number}
      - {name: hospedes, question: "Para quantas pessoas?", type: number}
  EVENTOS:
    description: Casamentos, retiros e encontros de empresas
    fields:
      - {name: convidados, question: "Quantos convidados?", type: number}
      - {name: email, question: "Para qual e-mail envio a proposta?", type: email}
topics:
  - {name: objeto_esquecido, examples: [esqueci uma blusa no quarto], team: recepcao}
