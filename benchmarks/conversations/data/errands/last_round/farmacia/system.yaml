records:
  pedidos:
    - {numero: "518204", telefone: "5562993517201", paciente: {fone: "(62) 99351-7201"}, etapa: pronto no balcão, liberacao: "2026-03-09", pagamento: {total: 97.4}}
    - {numero: "518367", telefone: "5562993517202", paciente: {fone: "62993517202"}, etapa: na encapsulação, liberacao: "2026-03-11", pagamento: {total: 163}}
    - {numero: "518376", telefone: "5562998140660", paciente: {fone: "(62) 99814-0660"}, etapa: aguardando receita original, liberacao: "2026-03-17", pagamento: {total: 288.6}}
    - {numero: "497730", telefone: "5562993517204", paciente: {fone: "5562993517204"}, etapa: entregue, liberacao: "2026-02-11", pagamento: {total: 124.9}}
    - {numero: "496015", telefone: "5562993517207", paciente: {fone: "5562993517207"}, etapa: entregue, liberacao: "2026-02-06", pagamento: {total: 76}}
    - {numero: "518411", telefone: "5562993517208", paciente: {fone: "(62) 99351-7208"}, etapa: no controle de qualidade, liberacao: "2026-03-11", pagamento: {total: 58.5}}
    - {numero: "518450", telefone: "5562993517209", paciente: {fone: "(62) 99351-7209"}, etapa: na pesagem, liberacao: "2026-03-13", pagamento: {total: 142.7}}
    - {numero: "518502", telefone: "5562998140661", paciente: {fone: "(62) 99814-0661"}, etapa: em rotulagem, liberacao: "2026-03-16", pagamento: {total: 331.15}}
  clube:
    - {cpf: "52998224725", fone: "(62) 99351-7203", saldo: 34.8, validade: "2026-06-30"}
    - {cpf: "11144477735", fone: "5562993517210", saldo: 19.25, validade: "2026-04-30"}
    - {cpf: "39053344705", fone: "(62) 99814-0662", saldo: 86.1, validade: "2026-08-31"}
  orcamentos:
    - {numero: "3086", telefone: "5562993517205", total: 210}
    - {numero: "3112", telefone: "5562993517206", total: 395.5}
    - {numero: "3140", telefone: "5562993517208", total: 88}
    - {numero: "3177", telefone: "5562993517213", total: 134, fault: down}
routes:
  GET /pedidos/{numero}: {records: pedidos}
  GET /clube/{cpf}: {records: clube}
  POST /repeticoes: {records: pedidos, reply: {novo_pedido: "519033", pronto_em: "2026-03-12"}}
  POST /aprovacoes: {records: orcamentos, reply: {ordem: "OM-6428"}}
