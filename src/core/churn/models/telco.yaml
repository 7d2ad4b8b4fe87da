# The dictionary from which telco.json is built; data/DATA_CARD.md has the command.
notice: >-
  Modelo de demonstração, treinado com dados de uma operadora fictícia.
  Ele não diz nada sobre os clientes de outra empresa.

columns:
  gender: {label: Gênero, use: false, values: {Female: feminino, Male: masculino}}
  SeniorCitizen: {label: Pessoa idosa, use: false}
  Partner: {label: Tem cônjuge}
  Dependents: {label: Tem dependentes}
  tenure: {label: Tempo como cliente, unit: [mês, meses], min: 0, max: 360}
  PhoneService: {label: Telefone fixo}
  MultipleLines:
    label: Mais de uma linha
    values: {Yes: sim, No: não, No phone service: sem telefone}
  InternetService:
    label: Tipo de internet
    values: {Fiber optic: fibra óptica, No: sem internet}
  OnlineSecurity:
    label: Segurança online
    values: &extra {Yes: sim, No: não, No internet service: sem internet}
  OnlineBackup: {label: Backup online, values: *extra}
  DeviceProtection: {label: Proteção de aparelhos, values: *extra}
  TechSupport: {label: Suporte técnico, values: *extra}
  StreamingTV: {label: Streaming de TV, values: *extra}
  StreamingMovies: {label: Streaming de filmes, values: *extra}
  Contract:
    label: Contrato
    values: {Month-to-month: mensal, One year: um ano, Two year: dois anos}
  PaperlessBilling: {label: Fatura digital}
  PaymentMethod:
    label: Forma de pagamento
    values:
      Bank transfer (automatic): débito automático
      Credit card (automatic): cartão de crédito automático
      Electronic check: cheque eletrônico
      Mailed check: cheque pelo correio
  MonthlyCharges: {label: Mensalidade, unit: R$, min: 0, max: 1000}
  # Blank only for customers who have not been billed yet, for whom the product is zero.
  TotalCharges: {label: Total já pago, unit: R$, min: 0, max: 360000, estimate: [tenure, MonthlyCharges]}

playbook:
  Contract: Apresente o contrato anual e explique as vantagens.
  tenure: Ligue para saber como tem sido o serviço e resolva as pendências.
  InternetService: Verifique a qualidade da conexão e proponha uma visita técnica.
  MonthlyCharges: Revise o plano com o cliente e retire o que ele não usa.
  TotalCharges: Repasse as faturas com o cliente e tire as dúvidas.
  PaymentMethod: Sugira o débito automático ou o cartão.
  TechSupport: Apresente o serviço de suporte técnico.
  OnlineSecurity: Apresente o serviço de segurança online.
  OnlineBackup: Apresente o serviço de backup online.
  PaperlessBilling: Confirme que a fatura digital chega e está clara.

example:
  Partner: No
  Dependents: No
  tenure: 5
  PhoneService: Yes
  MultipleLines: No
  InternetService: Fiber optic
  OnlineSecurity: No
  OnlineBackup: No
  DeviceProtection: No
  TechSupport: No
  StreamingTV: Yes
  StreamingMovies: No
  Contract: Month-to-month
  PaperlessBilling: Yes
  PaymentMethod: Electronic check
  MonthlyCharges: 84.9
  TotalCharges: 424.5
