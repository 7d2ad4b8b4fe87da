records:
  patio:
    - {placa: "IZK4F27", modelo: Onix LT, dono: {whatsapp: "(54) 99618-0201"}, servico: {etapa: na lavagem final, entrega: "2026-03-10"}}
    - {placa: "JAD7C15", modelo: HB20 Comfort, dono: {whatsapp: "54996180202"}, servico: {etapa: aguardando a bomba de combustível, entrega: "2026-03-16"}}
    - {placa: "IUR3086", modelo: Palio Fire, dono: {whatsapp: "+55 54 99618-0203"}, servico: {etapa: com o cabeçote na retífica, entrega: "2026-03-19"}}
    - {placa: "JBM2H64", modelo: Renegade Sport, dono: {whatsapp: "(54) 99618-0290"}, servico: {etapa: na cabine de pintura, entrega: "2026-03-24"}}
    - {placa: "IYT9A38", modelo: Saveiro Robust, dono: {whatsapp: "5554996180212"}, servico: {etapa: em teste de rodagem, entrega: "2026-03-11"}, fault: html}
  orcamentos:
    - {numero: "30412", telefone: "5554996180204", itens: discos e pastilhas dianteiras, total: 865, validade: "2026-03-19"}
    - {numero: "30427", telefone: "5554996180205", itens: kit de embreagem e atuador, total: 2140.5, validade: "2026-03-18"}
    - {numero: "30433", telefone: "5554996180206", itens: correia dentada e tensor, total: 930, validade: "2026-03-17"}
    - {numero: "30448", telefone: "5554996180207", itens: quatro amortecedores e batentes, total: 2780, validade: "2026-03-20"}
    - {numero: "30451", telefone: "5554996180209", itens: radiador e aditivo, total: 1195.9, validade: "2026-03-16"}
    - {numero: "30466", telefone: "5554996180291", itens: caixa de direção, total: 3460, validade: "2026-03-14"}
    - {numero: "30479", telefone: "5554996180213", itens: velas e bobina, total: 612, validade: "2026-03-20"}
routes:
  GET /patio/{placa}: {records: patio}
  GET /orcamentos/{numero}: {records: orcamentos}
  POST /aprovacoes: {records: orcamentos, reply: {os: "OS-9174"}}
  POST /agenda: {reply: {senha: "RV-268"}}
