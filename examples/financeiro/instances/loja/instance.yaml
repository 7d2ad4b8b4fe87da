name: Loja Horizonte
agent_name: Bia

segments:
  FATURAS:
    label: Minha fatura
    description: Valor, vencimento e situação das faturas do cliente
    examples:
      - quero saber o valor da minha fatura
      - quando vence a minha fatura
      - quanto veio a fatura deste mês
      - minha fatura já foi paga
      - tenho uma dúvida sobre a fatura
    agent: financeiro
    # With no model, these are asked and this team gets the lead.
    team: financeiro
    fields:
      - {name: mes, question: "De qual mês é a fatura?"}
