# The fictional billing system that `balcao demo` serves. The simulator writes as this customer.
records:
  faturas:
    - telefone: "5541988887777"
      valor: 99.9
      vencimento: "2030-03-15"
      linha_digitavel: "00000.00000 00000.000000 00000.000000 0 00000000009990"
routes:
  GET /faturas/aberta: {records: faturas}
  POST /vencimentos: {records: faturas, reply: {codigo: V-2041}}
