records:
  boletos:
    - {unidade: "10302", condomino: {celular: "(41) 99620-4101"}, valor: 684.5, vencimento: "2026-03-15", link: "https://boletos.pinheiral.example/k7mq"}
    - {unidade: "20704", condomino: {celular: "5541996204102"}, valor: 912.37, vencimento: "2026-03-20", link: "https://boletos.pinheiral.example/t2wd"}
    - {unidade: "31101", condomino: {celular: "41 99620-4109"}, valor: 1045.8, vencimento: "2026-03-16", link: "https://boletos.pinheiral.example/p9zr"}
    - {unidade: "10501", condomino: {celular: "(41) 99877-3050"}, valor: 1378.22, vencimento: "2026-03-12", link: "https://boletos.pinheiral.example/x4hb"}
    - {unidade: "40203", condomino: {celular: "5541996204113"}, valor: 559.9, vencimento: "2026-03-18", link: "https://boletos.pinheiral.example/c5vn", fault: down}
  chamados:
    - {protocolo: "260118", solicitante: {celular: "(41) 99620-4103"}, assunto: infiltração no teto, situacao: encanador agendado, previsao: "2026-03-13"}
    - {protocolo: "260145", solicitante: {celular: "+55 41 99620-4110"}, assunto: interfone mudo, situacao: aguardando peça, previsao: "2026-03-19"}
  encomendas:
    - {telefone: "5541996204104", volume: uma caixa média, chegada: "2026-03-09", senha: "PT-582"}
    - {telefone: "5541996204109", volume: um envelope registrado, chegada: "2026-03-06", senha: "PT-317"}
  moradores:
    - {telefone: "5541996204105", nome: Helena Wosniak}
    - {telefone: "5541996204106", nome: Rogério Tavares}
    - {telefone: "5541996204108", nome: Priscila Kubo}
  reservas:
    - {numero: "7314", telefone: "5541996204107", espaco: Salão de festas, data: "2026-03-28"}
    - {numero: "7352", telefone: "5541998773051", espaco: Churrasqueira, data: "2026-03-15"}
routes:
  GET /boletos/{unidade}: {records: boletos}
  GET /chamados/{protocolo}: {records: chamados}
  GET /encomendas: {records: encomendas}
  POST /reservas: {records: moradores, reply: {comprovante: "RS-8046"}}
  POST /reservas/cancelamentos: {records: reservas, reply: {registro: "CR-2291"}}
