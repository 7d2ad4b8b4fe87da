records:
  alunos:
    - {ra: "241087", telefone: "5519992340101", nome: Heitor Pacheco, responsavel: {celular: "(19) 99234-0101"}, boleto: {valor: 1476, vencimento: "2026-03-15", link: "https://pagar.ipeamarelo.example/b/k7h2"}}
    - {ra: "230452", telefone: "5519992340102", nome: Lívia Sartori, responsavel: {celular: "19992340102"}, boleto: {valor: 1673.35, vencimento: "2026-03-05", link: "https://pagar.ipeamarelo.example/b/m3q9"}}
    - {ra: "250319", telefone: "5519992340105", nome: Bento Furlan, responsavel: {celular: "5519992340105"}, boleto: {valor: 1161, vencimento: "2026-03-15", link: "https://pagar.ipeamarelo.example/b/p1x4"}}
    - {ra: "220764", telefone: "5519992340106", nome: Manuela Rizzo, responsavel: {celular: "(19) 99234-0106"}, boleto: {valor: 1782, vencimento: "2026-03-20", link: "https://pagar.ipeamarelo.example/b/t8c5"}}
    - {ra: "210938", telefone: "5519992340107", nome: Caio Nogueira, responsavel: {celular: "+55 19 99234-0107"}, boleto: {valor: 1881, vencimento: "2026-03-15", link: "https://pagar.ipeamarelo.example/b/w2d6"}}
    - {ra: "240615", telefone: "5519992340108", nome: Alice Tanaka, responsavel: {celular: "(19) 99234-0108"}, boleto: {valor: 1558, vencimento: "2026-03-15", link: "https://pagar.ipeamarelo.example/b/z5f1"}}
    - {ra: "230871", telefone: "5519992340109", nome: Davi Queiroz, responsavel: {celular: "19992340109"}, boleto: {valor: 1394, vencimento: "2026-03-25", link: "https://pagar.ipeamarelo.example/b/r4n8"}}
    - {ra: "220143", telefone: "5519992340190", nome: Sofia Bellini, responsavel: {celular: "(19) 99234-0190"}, boleto: {valor: 3312.4, vencimento: "2026-02-15", link: "https://pagar.ipeamarelo.example/b/y9j3"}}
    - {ra: "250706", telefone: "5519992340114", nome: Theo Amaral, responsavel: {celular: "5519992340114"}, boleto: {valor: 1225.5, vencimento: "2026-03-15", link: "https://pagar.ipeamarelo.example/b/e6v7"}, fault: down}
  requerimentos:
    - {protocolo: "7314", solicitante: {fone: "(19) 99234-0103"}, documento: Histórico escolar, etapa: aguardando assinatura da direção, retirada: "2026-03-13"}
    - {protocolo: "7358", solicitante: {fone: "19992340110"}, documento: Guia de transferência, etapa: em conferência de notas, retirada: "2026-03-18"}
    - {protocolo: "7290", solicitante: {fone: "(19) 99234-0191"}, documento: Certificado de conclusão, etapa: retido por falta de RG, retirada: "2026-03-27"}
  cantina:
    - {telefone: "5519992340104", aluno: Laura Medeiros, saldo: 12.5}
    - {telefone: "5519992340109", aluno: Davi Queiroz, saldo: 47.8}
routes:
  GET /alunos/{ra}/boleto: {records: alunos}
  GET /requerimentos/{protocolo}: {records: requerimentos}
  GET /cantina: {records: cantina}
  POST /declaracoes: {records: alunos, reply: {protocolo: "8462"}}
  POST /faltas: {records: alunos, reply: {aviso: "AF-5093"}}
