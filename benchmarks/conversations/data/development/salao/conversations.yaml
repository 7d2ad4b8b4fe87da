- about: a plain haircut booking
  steps:
    - say: "oii"
    - say: "to precisando tirar as pontas, consegue me encaixar?"
      means: lead CORTE
    - form:
        servico: ["corte"]
        dia: ["quinta"]
        periodo: ["de tarde"]
  end:
    queue: [qualificacao_concluida]
    team: recepcao
    lead: {segment: CORTE, data: {servico: "Corte", dia: "12/03/2026", periodo: "Tarde"}}

- about: everything said at once
  steps:
    - say: "bom dia aqui é a Priscila, me marca uma escova amanha de manha pfv"
      means: lead CORTE
    - form:
        servico: ["escova"]
        dia: ["amanha"]
        periodo: ["manha"]
      given: [servico, dia, periodo]
    - say: "brigada flor"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CORTE, data: {servico: "Escova", dia: "11/03/2026", periodo: "Manhã"}}
    name: "Priscila"

- about: follow-ups with no subject, then a booking
  steps:
    - say: "qnto ta a progressiva"
      told: ["R$ 260"]
    - say: "tem formol?"
      told: ["sem formol"]
    - say: "e dura qto"
      told: ["3 meses"]
    - say: "amei quero fazer"
      means: lead QUIMICA
    - form:
        procedimento: ["progressiva"]
        comprimento: ["é longo, bate na cintura"]
        historico: ["so tonalizante"]
  end:
    queue: [qualificacao_concluida]
    team: coloristas
    lead: {segment: QUIMICA, data: {procedimento: "Progressiva", comprimento: "Longo", historico: "tonalizante"}}

- about: the day is corrected
  steps:
    - say: "meu cabelo ta uma palha, queria um horario pra hidratar"
      means: lead CORTE
    - form:
        servico: ["hidratacao"]
        dia: ["sexta"]
        periodo: ["ai nao, sexta eu trabalho, coloca sabado", "cedinho"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CORTE, data: {servico: "Hidratação", dia: "14/03/2026", periodo: "Manhã"}}

- about: a formal bride
  steps:
    - say: "Bom dia! Meu casamento será este ano e gostaria de me arrumar com vocês. Podem me enviar uma proposta?"
      means: lead NOIVA
    - form:
        data: ["19 de setembro"]
        acompanhantes: ["Serão quatro."]
  end:
    queue: [qualificacao_concluida]
    team: noivas
    lead: {segment: NOIVA, data: {data: "19/09/2026", acompanhantes: 4}}

- about: a bride asks in mid-form and corrects after the handoff
  steps:
    - say: ["gente fui pedida em casamento", "quero reservar o pacote com vcs"]
      means: lead NOIVA
    - form:
        data: ["07/11/2026"]
        acompanhantes: [{say: "qto paga cada acompanhante?", told: ["R$ 290"]}, "2"]
    - say: "na vdd sao 3 acompanhantes, esqueci da sogra kkk"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: NOIVA, data: {data: "07/11/2026", acompanhantes: 3}}

- about: nails are declined
  steps:
    - say: "tem horario pra pé e mao hj?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: an allergic reaction
  steps:
    - say: "pintei ai ontem e acordei com o olho inchado e a cabeça ardendo cheia de bolha"
      means: urgent
    - say: "to indo pra upa"
  end:
    queue: [urgencia]
    team: gerencia

- about: a bad result elsewhere is a lead and no complaint
  steps:
    - say: "fiz mechas em outro salao e ficou horrivel, quero refazer com vcs"
      means: lead QUIMICA
    - form:
        procedimento: ["mechas"]
        comprimento: ["medio"]
        historico: ["descoloracao em janeiro"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: QUIMICA, data: {procedimento: "Mechas", comprimento: "Médio", historico: "janeiro"}}

- about: a real complaint
  steps:
    - say: ["pedi loiro perola e sai dai com o cabelo laranja", "to arrasada, quero meu dinheiro de volta"]
      means: handoff reclamacao
    - say: "e nao quero q a mesma moça mexa"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: asks the cancellation rule without cancelling
  steps:
    - say: "so uma duvida, se eu marcar e depois precisar desmarcar paga alguma coisa?"
      told: ["24 horas"]
    - say: "ah ok"
  end:
    queue: [none]

- about: cancels today's slot
  steps:
    - say: "meninas nao vou conseguir ir hj as 15h, cancela pra mim"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: one price, then another by ellipsis
  steps:
    - say: "valor do corte masculino"
      told: ["R$ 55"]
    - say: "e pra criança de 6 anos?"
      told: ["R$ 45"]
  end:
    queue: [none]

- about: two practical questions in a burst
  steps:
    - say: ["oi", "qual o endereço", "tem onde parar o carro?"]
      told: ["Rua das Paineiras, 87", "4 vagas"]
  end:
    queue: [none]

- about: an unknown brand
  steps:
    - say: "a tinta q vcs usam é vegana?"
      unknown: true
    - say: "hm e o retoque de raiz ta qto"
      told: ["R$ 140"]
  end:
    queue: [none, incerteza]

- about: a gift voucher
  steps:
    - say: "niver da minha mae ta chegando, da pra comprar um voucher pra ela usar ai?"
      means: topic vale_presente
      told: ["R$ 80"]
  end:
    queue: [none]

- about: a job seeker who names a service
  steps:
    - say: "sou escovista, faço escova e progressiva ha 5 anos, tem vaga pra trabalhar ai?"
      means: topic curriculo
      told: ["equipe@studiodalva.example"]
  end:
    queue: [none]

- about: an influencer, then a question while waiting
  steps:
    - say: "oie tenho 40k no insta, topam trocar divulgação por serviço?"
      means: topic parceria
    - say: "vcs abrem segunda?"
      told: ["Fechamos domingo e segunda"]
  end:
    queue: [assunto]
    team: gerencia

- about: asks for a person in mid-form
  steps:
    - say: "queria agendar pra ficar ruiva"
      means: lead QUIMICA
    - form:
        procedimento: ["coloração"]
        comprimento: ["curto"]
        historico: ["nenhuma"]
      until: historico
    - say: "é complicado explicar, prefiro falar com uma atendente"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: filler in the form, a resolution and a score
  steps:
    - say: "quero cortar o cabelo, tem vaga?"
      means: lead CORTE
    - form:
        servico: ["so o corte msm"]
        dia: ["hmm deixa eu ver minha escala", "18/03"]
        periodo: ["tarde"]
    - operator: resolve
    - say: "nota 4"
  end:
    queue: [none]
    lead: {segment: CORTE, data: {servico: "Corte", dia: "18/03/2026", periodo: "Tarde"}}
    rating: 4

- about: a personal data request
  steps:
    - say: "Solicito a exclusão dos meus dados pessoais do cadastro de vocês, conforme a LGPD."
      means: handoff assunto
  end:
    queue: [assunto]

- about: a price and a rule, then leaves it for later
  steps:
    - say: "morena iluminada sai qto? divide no cartao?"
      told: ["R$ 480", "3x"]
    - say: "vou esperar cair o salario e te chamo"
  end:
    queue: [none]
