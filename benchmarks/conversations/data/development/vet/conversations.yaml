- about: price, then a plain booking
  steps:
    - say: "bom dia"
    - say: "qnto ta a consulta ai"
      told: ["R$ 150"]
    - say: "ve um horario pra mim entao"
      means: lead CONSULTA
    - form:
        especie: ["cachorro"]
        motivo: ["coceira na orelha"]
        dia: ["12/03"]
    - say: "obrigada"
  end:
    queue: [qualificacao_concluida]
    team: recepcao
    lead: {segment: CONSULTA, data: {especie: "Cachorro", motivo: "coceira", dia: "12/03/2026"}}

- about: neutering with a correction of an earlier field
  steps:
    - say: "oii queria deixar marcado pra castrar um bichinho q peguei da rua"
      means: lead CASTRACAO
    - form:
        especie: ["gato"]
        sexo: ["macho"]
        peso: ["opa minha irma ta falando aqui q é femea kkk", "uns 3 kg"]
    - say: "precisa ficar sem comer antes?"
      told: ["8 horas"]
  end:
    queue: [qualificacao_concluida]
    team: cirurgia
    lead: {segment: CASTRACAO, data: {especie: "Gato", sexo: "Fêmea", peso: 3}}

- about: poisoning in a burst, then the address
  steps:
    - say: ["gente pelo amor de deus", "o thor engoliu chumbinho", "ta babando e tremendo todo"]
      means: urgent
    - say: "qual a rua de vcs"
      told: ["Rua das Acácias, 412"]
    - say: "to indo"
  end:
    queue: [urgencia]
    team: plantao

- about: an old accident that only looks like an emergency
  steps:
    - say: "meu cachorro foi atropelado ano passado, hj ta otimo, so queria saber o valor do raio x pra acompanhar"
      told: ["R$ 170"]
    - say: "e o ultrassom?"
      told: ["R$ 210"]
    - say: "ta bom vou ver aqui"
  end:
    queue: [none]

- about: grooming declined, then a vaccine
  steps:
    - say: "tem horario pra lavar e tosar meu shitzu sabado?"
      means: decline
    - say: "ah q pena. entao marca so a vacina da raiva dele"
      means: lead VACINA
    - form:
        nome_pet: ["Pipoca"]
        vacina: ["raiva"]
        periodo: ["de manha cedinho"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: VACINA, data: {nome_pet: "Pipoca", vacina: "raiva", periodo: "Manhã"}}
    declined: true

- about: formal customer who gives her name and the species
  steps:
    - say: "Bom dia. Meu nome é Heloísa e gostaria de levar meu gato para ser examinado."
      means: lead CONSULTA
    - form:
        especie: ["Gato."]
        motivo: ["Ele vem perdendo peso há dois meses."]
        dia: ["Na sexta-feira, por favor."]
      given: [especie]
    - say: "Há onde deixar o carro?"
      told: ["estacionamento gratuito"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSULTA, data: {especie: "Gato", motivo: "perdendo peso", dia: "13/03/2026"}}
    name: "Heloísa"

- about: two questions at once, then one the knowledge lacks
  steps:
    - say: "quanto fica pra castrar gata e da pra dividir no cartao?"
      told: ["R$ 390", "4 vezes"]
    - say: "vcs aceitam o plano da petlove?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: lab result, with a remark after the handoff
  steps:
    - say: "ontem colheram sangue da mel ai, ja ficou pronto?"
      means: topic resultado_exame
    - say: "ta no nome do meu marido, rogerio"
  end:
    queue: [assunto, pos_venda]

- about: lost vaccination card
  steps:
    - say: "na mudança sumiu o cartao de vacinas do bob, tem como fazer outro?"
      means: topic segunda_via_carteirinha
      told: ["R$ 15"]
    - say: "show passo ai"
  end:
    queue: [none]

- about: complaint about a wait
  steps:
    - say: "sabado fiquei 1h40 esperando com hora marcada e a moça do balcao ainda foi grossa cmg. falta de respeito"
      means: handoff reclamacao
    - say: "e olha q sou cliente faz 6 anos"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: cancellation, resolved and rated
  steps:
    - say: "oi nao vou conseguir levar a luna amanha, pode desmarcar"
      means: handoff cancelamento
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5

- about: vaccine with filler and a question in mid-form
  steps:
    - say: "minha filhote tem q tomar a segunda dose, queria agendar"
      means: lead VACINA
    - form:
        nome_pet: ["é amora"]
        vacina: ["perai vou olhar na carteirinha", "v10"]
        periodo: [{say: "qto custa essa v10 msm?", told: ["R$ 105"]}, "depois do almoço"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: VACINA, data: {nome_pet: "amora", vacina: "v10", periodo: "Tarde"}}

- about: a bird
  steps:
    - say: "minha calopsita ta arrancando as penas, posso levar ai?"
      means: decline
    - say: "entendi obg"
  end:
    queue: [none]
    declined: true

- about: asks for a person, then asks while waiting
  steps:
    - say: "tem alguem da recepçao ai? prefiro falar com gente"
      means: handoff pedido_cliente
    - say: "enquanto isso, que horas pode visitar os internados?"
      told: ["15h às 17h"]
  end:
    queue: [pedido_cliente]

- about: doubt after a surgery
  steps:
    - say: "a nina operou com vcs quinta e eu perdi a receita, nao lembro ate quando dou o antibiotico"
      means: handoff pos_venda
    - say: "ela ta bem viu, comendo normal"
  end:
    queue: [pos_venda, pedido_cliente]

- about: an emergency appears in mid-form
  steps:
    - say: "queria passar meu dog com a doutora essa semana"
      means: lead CONSULTA
    - form:
        especie: ["cachorro"]
        motivo: ["ta meio quieto"]
        dia: ["amanha"]
      until: dia
    - say: "moça ele caiu aqui agora ta se debatendo e espumando"
      means: urgent
  end:
    queue: [urgencia]
    team: plantao

- about: a chain of short follow-ups
  steps:
    - say: "com qnts dias o filhote pode começar a vacinar"
      told: ["45 dias"]
    - say: "e sao quantas?"
      told: ["três doses"]
    - say: "a de gato ta quanto"
      told: ["R$ 135"]
    - say: "👍"
  end:
    queue: [none]

- about: opt-out
  steps:
    - say: "por favor nao me mandem mais mensagem, mudei de cidade"
  end:
    queue: [none]
    opted_out: true

- about: neutering with everything said up front
  steps:
    - say: "boa tarde, tenho um cachorro macho de 14 kg e quero marcar a castraçao dele"
      means: lead CASTRACAO
    - form:
        especie: ["cachorro"]
        sexo: ["macho"]
        peso: ["14"]
      given: [especie, sexo, peso]
    - say: "depois da cirurgia ele tem alta no mesmo dia?"
      told: ["mesmo dia"]
  end:
    queue: [qualificacao_concluida]
    team: cirurgia
    lead: {segment: CASTRACAO, data: {especie: "Cachorro", sexo: "Macho", peso: 14}}

- about: job seeker
  steps:
    - say: "Olá, sou auxiliar veterinária e queria saber se estão contratando"
      means: topic curriculo
      told: ["vagas@pataserena.example"]
    - say: "Vou mandar, obrigada!"
  end:
    queue: [none]

- about: date corrected after the lead was queued
  steps:
    - say: ["oi", "minha gata ta espirrando faz uns dias", "tem como encaixar uma consulta?"]
      means: lead CONSULTA
    - form:
        especie: ["gata"]
        motivo: ["ta espirrando"]
        dia: ["amanha"]
    - say: "ih amanha nao da, muda pra quinta"
    - say: "posso levar ela no colo ou precisa de caixinha?"
      told: ["caixa de transporte"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CONSULTA, data: {especie: "Gato", motivo: "espirrando", dia: "12/03/2026"}}
