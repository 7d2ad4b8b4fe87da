records:
  alunos:
    - {cpf: "60418392722", telefone: "5585987450301", contato: {celular: "(85) 98745-0301"}, unidade: Aldeota, contrato: {plano: Anual, situacao: ativo, fim: "2026-09-22"}}
    - {cpf: "03852746108", telefone: "5585987450302", contato: {celular: "85987450302"}, unidade: Messejana, contrato: {plano: Semestral, situacao: bloqueado por atestado vencido, fim: "2026-06-04"}}
    - {cpf: "71594028397", telefone: "5585987450305", contato: {celular: "5585987450305"}, unidade: Parangaba, contrato: {plano: Anual, situacao: ativo, fim: "2026-12-01"}}
    - {cpf: "49267105876", telefone: "5585987450308", contato: {celular: "(85) 98745-0308"}, unidade: Aldeota, contrato: {plano: Semestral, situacao: ativo, fim: "2026-07-14"}}
    - {cpf: "85301674226", telefone: "5585987450390", contato: {celular: "(85) 98745-0390"}, unidade: Messejana, contrato: {plano: Anual Duo, situacao: suspenso por inadimplência, fim: "2026-11-08"}}
  faturas:
    - {telefone: "5585987450303", valor: 127.65, vencimento: "2026-03-06", link: "https://pulso.example/f/a81k"}
    - {telefone: "5585987450310", valor: 174.9, vencimento: "2026-03-12", link: "https://pulso.example/f/c27m"}
    - {telefone: "5585987450313", valor: 199.9, vencimento: "2026-03-15", link: "https://pulso.example/f/d54p", fault: slow}
  lotacao:
    - {unidade: Aldeota, pessoas: 112, nivel: intenso}
    - {unidade: Messejana, pessoas: 64, nivel: moderado}
    - {unidade: Parangaba, pessoas: 37, nivel: leve}
  reservas:
    - {reserva: "58213", telefone: "5585987450306", aula: spinning}
    - {reserva: "58340", telefone: "5585987450307", aula: pilates}
    - {reserva: "58304", telefone: "5585987450307", aula: funcional}
    - {reserva: "58477", telefone: "5585987450309", aula: fitdance}
    - {reserva: "58592", telefone: "5585987450310", aula: funcional}
routes:
  GET /alunos/{cpf}: {records: alunos}
  GET /faturas/{telefone}: {records: faturas}
  GET /lotacao: {records: lotacao}
  POST /trancamentos: {records: alunos, reply: {protocolo: "TR-6620"}}
  POST /desmarcacoes: {records: reservas, reply: {comprovante: "DM-4185"}}
