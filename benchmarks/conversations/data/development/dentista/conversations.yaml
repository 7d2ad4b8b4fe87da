- about: "price and payment together, then a booking"
  steps:
    - say: "oi bom dia"
    - say: "qto ta a limpeza e aceita pix?"
      told: ["R$ 180", "Pix"]
    - say: "fechou, ve um horario pra mim"
      means: lead CONSULTA
    - form:
        paciente: ["Renata Siqueira"]
        pagamento: ["particular msm"]
        periodo: ["depois do almoço"]
    - say: "obg"
  end:
    queue: [qualificacao_concluida]
    team: recepcao
    lead: {segment: CONSULTA, data: {paciente: "Renata", pagamento: "Particular", periodo: "Tarde"}}

- about: "plain questions only"
  steps:
    - say: "Bom dia. Onde fica a clínica?"
      told: ["Rua das Acácias, 412"]
    - say: "Vocês abrem aos sábados?"
      told: ["12h"]
    - say: "Muito obrigado."
  end:
    queue: [none]

- about: "braces for a daughter, age corrected"
  steps:
    - say: ["ola", "minha filha ta com os dente encavalado", "queria por aparelho nela"]
      means: lead APARELHO
    - form:
        idade: ["12"]
        tipo: ["opa ela ja fez 13 na vdd", "aquele de metal normal"]
  end:
    queue: [qualificacao_concluida]
    team: ortodontia
    lead: {segment: APARELHO, data: {idade: 13, tipo: "Metálico"}}

- about: "implant with a question in mid-form"
  steps:
    - say: "arranquei 2 dentes ano passado e agora quero por implante nos 2"
      means: lead IMPLANTE
    - form:
        dentes: ["2"]
        exame: [{say: "da pra dividir no cartao?", told: ["10 vezes"]}, "tenho nao"]
        data: ["dia 17/03"]
      given: [dentes]
  end:
    queue: [qualificacao_concluida]
    team: implantes
    lead: {segment: IMPLANTE, data: {dentes: 2, exame: "Não", data: "17/03/2026"}}

- about: "toothache, then the address while waiting"
  steps:
    - say: "gente passei a noite em claro meu dente ta latejando demais e a bochecha ta enorme"
      means: urgent
    - say: "qual o endereço ai"
      told: ["Rua das Acácias, 412"]
    - say: "to indo"
  end:
    queue: [urgencia]
    team: plantao

- about: "look-alike of an emergency: no pain, routine visit"
  steps:
    - say: "nao to com dor nem nada, so queria agendar uma revisao de rotina"
      means: lead CONSULTA
    - form:
        paciente: ["Diego Prates"]
        pagamento: ["pelo convenio"]
        periodo: ["manha"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSULTA, data: {paciente: "Diego Prates", pagamento: "Convênio", periodo: "Manhã"}}

- about: "excluded service, then another question"
  steps:
    - say: "oii queria por botox na testa, tem horario?"
      means: decline
    - say: "ah q pena. e clareamento qnt fica"
      told: ["R$ 650", "R$ 1.100"]
    - say: "vou pensar bjs"
  end:
    queue: [none]
    declined: true

- about: "follow-ups with no subject"
  steps:
    - say: "valor do implante"
      told: ["R$ 2.800"]
    - say: "e demora qto tempo?"
      told: ["4 a 6 meses"]
    - say: "o plano cobre?"
      told: ["não cobre"]
    - say: "eita kkk ta bom"
  end:
    queue: [none]

- about: "receipt for income tax"
  steps:
    - say: "Prezados, meu contador pediu os comprovantes do que paguei aí em 2025 para a declaração."
      means: topic recibo
      told: ["odontovilaserena.example/paciente"]
    - say: "Consegui, grata."
  end:
    queue: [none]

- about: "moving an appointment, with a remark after the handoff"
  steps:
    - say: "to marcada quinta 14h mas surgiu uma reuniao, da pra jogar pra outro dia?"
      means: topic remarcar
    - say: "se for sexta melhor ainda"
  end:
    queue: [assunto, pos_venda]
    team: recepcao

- about: "complaint, resolved and rated"
  steps:
    - say: "ontem fiquei 1h e meia esperando e a moça da recepçao ainda foi grossa comigo. um descaso"
      means: handoff reclamacao
    - operator: resolve
    - say: "3"
  end:
    queue: [none]
    rating: 3

- about: "something the knowledge does not say"
  steps:
    - say: "vcs pegam uniodonto?"
      told: ["Uniodonto"]
    - say: "e tem sedaçao com aquele gas do riso?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: "asks for a person"
  steps:
    - say: "bom dia"
    - say: "prefiro falar com a secretaria, me passa pra ela pfv"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: "a mother gives her name and books for her son"
  steps:
    - say: "Olá, meu nome é Patrícia. Vocês atendem criança de 5 anos?"
      told: ["a partir de 3 anos"]
    - say: "Ótimo, então pode agendar para ele"
      means: lead CONSULTA
    - form:
        paciente: ["Miguel Antunes"]
        pagamento: ["Temos Odontoprev"]
        periodo: ["Ele estuda de manhã, então à tarde"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSULTA, data: {paciente: "Miguel Antunes", pagamento: "Convênio", periodo: "Tarde"}}
    name: "Patrícia"

- about: "look-alike of a cancellation"
  steps:
    - say: "so uma duvida, se um dia eu precisar desmarcar paga multa?"
      told: ["24 horas"]
    - say: "ah tranquilo"
  end:
    queue: [none]

- about: "cancels a treatment"
  steps:
    - say: ["oi", "vou mudar de cidade e quero encerrar meu contrato do aparelho"]
      means: handoff cancelamento
    - say: "ta no nome de Lucas Ferraz"
  end:
    queue: [cancelamento]

- about: "after-sales matter"
  steps:
    - say: "a obturaçao q fiz com vcs semana passada ficou meio alta qdo mordo, nao doi mas queria q dessem uma olhada"
      means: handoff pos_venda
  end:
    queue: [pos_venda, reclamacao]

- about: "opts out"
  steps:
    - say: "parem de me mandar mensagem por favor, nao sou mais paciente"
  end:
    queue: [none]
    opted_out: true

- about: "gives up in mid-form"
  steps:
    - say: "queria marcar pra clarear os dentes"
      means: lead CONSULTA
    - form:
        paciente: ["Bruna Leal"]
        pagamento: ["particular"]
        periodo: ["tarde"]
      until: pagamento
    - say: "quer saber deixa pra la, mes q vem eu vejo isso"
  end:
    queue: [none]

- about: "aligner, with everything in the first message"
  steps:
    - say: "tenho 29 anos e to querendo começar o tratamento com alinhador"
      means: lead APARELHO
    - form:
        idade: ["29"]
        tipo: ["alinhador"]
      given: [idade, tipo]
  end:
    queue: [qualificacao_concluida]
    team: ortodontia
    lead: {segment: APARELHO, data: {idade: 29, tipo: "Alinhador"}}

- about: "filler in the form, date corrected after the handoff"
  steps:
    - say: "Gostaria de agendar avaliação de implante para meu pai"
      means: lead IMPLANTE
    - form:
        dentes: ["um minuto, vou perguntar pra ele", "são três"]
        exame: ["tem sim, tirou em janeiro"]
        data: ["amanhã"]
    - say: "desculpa, amanhã ele não pode. coloca dia 13/03"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: IMPLANTE, data: {dentes: 3, exame: "Sim", data: "13/03/2026"}}

- about: "job seeker"
  steps:
    - say: "bom dia sou auxiliar de saude bucal, tem vaga ai?"
      means: topic curriculo
      told: ["vagas@odontovilaserena.example"]
  end:
    queue: [none]
