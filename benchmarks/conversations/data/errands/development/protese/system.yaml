records:
  trabalhos:
    - {os: "31482", telefone: "5543991410301", clinica: {whatsapp: "(43) 99141-0301"}, peca: coroa de zircônia, etapa: na sinterização, entrega: "2026-03-12"}
    - {os: "31507", telefone: "5543988520302", clinica: {whatsapp: "43988520302"}, peca: coroa metalocerâmica, etapa: na aplicação de cerâmica, entrega: "2026-03-13"}
    - {os: "31455", telefone: "5543996630303", clinica: {whatsapp: "+55 (43) 99663-0303"}, peca: prótese total, etapa: na acrilização, entrega: "2026-03-16"}
    - {os: "31456", telefone: "5543996630303", clinica: {whatsapp: "+55 (43) 99663-0303"}, peca: placa de bruxismo, etapa: no polimento, entrega: "2026-03-11"}
    - {os: "31620", telefone: "5543982070307", clinica: {whatsapp: "(43) 98207-0307"}, peca: faceta de dissilicato, etapa: no desenho digital, entrega: "2026-03-19"}
    - {os: "31588", telefone: "5543995180308", clinica: {whatsapp: "(43) 99518-0308"}, peca: ponte fixa, etapa: na fundição, entrega: "2026-03-18"}
    - {os: "31533", telefone: "5543999889904", clinica: {whatsapp: "(43) 99988-9904"}, peca: protocolo superior, etapa: na montagem de dentes, entrega: "2026-03-24"}
    - {os: "31574", telefone: "5543983520313", clinica: {whatsapp: "(43) 98352-0313"}, peca: onlay, etapa: na fresagem, entrega: "2026-03-17", fault: slow}
  fechamentos:
    - {telefone: "5543984740304", mes: fevereiro, trabalhos: 9, total: 2870, vencimento: "2026-03-16"}
    - {telefone: "5543994300310", mes: fevereiro, trabalhos: 3, total: 808.5, vencimento: "2026-03-16"}
  clinicas:
    - {telefone: "5543993850305", nome: Odonto Gleba}
    - {telefone: "5543997960306", nome: Clínica Dra. Yumi}
    - {telefone: "5543986290309", nome: Consultório Dr. Otávio}
routes:
  GET /trabalhos/{os}: {records: trabalhos}
  GET /fechamentos/{telefone}: {records: fechamentos}
  POST /coletas: {records: clinicas, reply: {codigo: "CL-6209"}}
  POST /urgencias: {records: trabalhos, reply: {senha: "UR-448", entrega: "2026-03-12"}}
