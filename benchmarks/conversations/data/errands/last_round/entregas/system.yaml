records:
  remessas:
    - {codigo: "MA402817", telefone: "5581994426301", destinatario: {telefone: "(81) 99442-6301"}, ultimo_evento: {descricao: em rota com o entregador}, previsao: "2026-03-10"}
    - {codigo: "MA402955", telefone: "5581994426302", destinatario: {telefone: "81994426302"}, ultimo_evento: {descricao: em triagem na base}, previsao: "2026-03-11"}
    - {codigo: "MA403120", telefone: "5581994426305", destinatario: {telefone: "5581994426305"}, ultimo_evento: {descricao: destinatário ausente na primeira tentativa}, previsao: "2026-03-11"}
    - {codigo: "MA403266", telefone: "5581994426306", destinatario: {telefone: "5581994426306"}, ultimo_evento: {descricao: coletada no remetente}, previsao: "2026-03-12"}
    - {codigo: "MA403391", telefone: "5581994426310", destinatario: {telefone: "(81) 99442-6310"}, ultimo_evento: {descricao: separada para a próxima rota}, previsao: "2026-03-11"}
    - {codigo: "MA403548", telefone: "5581997305590", destinatario: {telefone: "(81) 99730-5590"}, ultimo_evento: {descricao: retida por endereço incompleto}, previsao: "2026-03-18"}
  faturas:
    - {telefone: "5581994426303", total: 846, corridas: 47, vencimento: "2026-03-16", link: "https://pagar.marealta.example/f8jt"}
    - {telefone: "5581994426313", total: 414, corridas: 23, vencimento: "2026-03-20", link: "https://pagar.marealta.example/r3ls", fault: html}
  tarifas:
    - {cidade: Olinda, preco: 26, prazo: até 3 horas}
    - {cidade: Jaboatão, preco: 29.5, prazo: até 4 horas}
    - {cidade: Paulista, preco: 37, prazo: até 5 horas}
    - {cidade: Camaragibe, preco: 32, prazo: até 4 horas}
  coletas:
    - {numero: "66140", telefone: "5581994426307"}
    - {numero: "66172", telefone: "5581994426307"}
    - {numero: "66205", telefone: "5581994426308"}
    - {numero: "66238", telefone: "5581994426309"}
routes:
  GET /remessas/{codigo}: {records: remessas}
  GET /faturas: {records: faturas}
  GET /tarifas: {records: tarifas}
  POST /reagendamentos: {records: remessas, reply: {protocolo: "RG-5173"}}
  POST /coletas/cancelamentos: {records: coletas, reply: {protocolo: "CC-9064"}}
