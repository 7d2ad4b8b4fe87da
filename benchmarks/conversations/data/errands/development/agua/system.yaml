records:
  imoveis:
    - {matricula: "2048113", telefone: "5516991210201", titular: {fone: "(16) 99121-0201"}, fatura: {valor: 87.9, vencimento: "2026-03-16", codigo: "82640000000879002048113"}}
    - {matricula: "2051790", telefone: "5516988320202", titular: {fone: "16988320202"}, fatura: {valor: 130.5, vencimento: "2026-03-20", codigo: "82640000001305002051790"}}
    - {matricula: "0937455", telefone: "5516997430203", titular: {fone: "(16) 99743-0203"}, fatura: {valor: 66.6, vencimento: "2026-03-05", codigo: "82640000000666000937455"}}
    - {matricula: "1873026", telefone: "5516994760206", titular: {fone: "5516994760206"}, fatura: {valor: 73.7, vencimento: "2026-03-25", codigo: "82640000000737001873026"}}
    - {matricula: "2106648", telefone: "5516982870207", titular: {fone: "(16) 98287-0207"}, fatura: {valor: 1032.2, vencimento: "2026-03-18", codigo: "82640000010322002106648"}}
    - {matricula: "1990382", telefone: "5516993980208", titular: {fone: "(16) 99398-0208"}, fatura: {valor: 95, vencimento: "2026-03-19", codigo: "82640000000950001990382"}}
    - {matricula: "1764209", telefone: "5516981090209", titular: {fone: "(16) 98109-0209"}, fatura: {valor: 59.5, vencimento: "2026-03-23", codigo: "82640000000595001764209"}}
    - {matricula: "1655871", telefone: "5516997779903", titular: {fone: "(16) 99777-9903"}, fatura: {valor: 272.5, vencimento: "2026-02-17", codigo: "82640000002725001655871"}}
    - {matricula: "2087534", telefone: "5517995310212", titular: {fone: "(17) 99531-0212"}, fatura: {valor: 158.9, vencimento: "2026-03-27", codigo: "82640000001589002087534"}}
    - {matricula: "1922467", telefone: "5516987420213", titular: {fone: "(16) 98742-0213"}, fatura: {valor: 109.2, vencimento: "2026-03-17", codigo: "82640000001092001922467"}, fault: html}
  abastecimento:
    - {cep: "14807120", bairro: Jardim das Paineiras, aviso: reparo em adutora, retorno: hoje às 16h}
    - {cep: "14811045", bairro: Vila Aurora, aviso: limpeza do reservatório, retorno: hoje às 21h}
  servicos:
    - {telefone: "5516985650205", tipo: reparo no cavalete, status: programado, data: "2026-03-11"}
routes:
  GET /imoveis/{matricula}: {records: imoveis}
  GET /abastecimento/{cep}: {records: abastecimento}
  GET /servicos: {records: servicos}
  POST /religacoes: {records: imoveis, reply: {protocolo: "RL-55120"}}
  POST /vistorias: {records: imoveis, reply: {protocolo: "VT-30876"}}
