- about: plain booking
  steps:
    - say: "Olá, bom dia"
    - say: "Gostaria de verificar a disponibilidade de um quarto."
      means: lead RESERVA
    - form:
        entrada: ["20/03"]
        noites: ["2"]
        hospedes: ["2"]
        acomodacao: ["Suíte Jardim"]
    - say: "Obrigada!"
  end:
    queue: [qualificacao_concluida]
    team: reservas
    lead: {segment: RESERVA, data: {entrada: "20/03/2026", noites: 2, hospedes: 2, acomodacao: "Suíte Jardim"}}

- about: price and a follow-up, then a booking with details already given
  steps:
    - say: "oii qto ta a diaria do chale"
      told: ["R$ 620"]
    - say: "ja vem com cafe?"
      told: ["incluído na diária"]
    - say: "amei, reserva o chale pra 2 pessoas"
      means: lead RESERVA
    - form:
        entrada: ["27 de março"]
        noites: ["duas"]
        hospedes: ["2"]
        acomodacao: ["chale"]
      given: [hospedes, acomodacao]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: RESERVA, data: {entrada: "27/03/2026", noites: 2, hospedes: 2, acomodacao: "Chalé"}}

- about: family booking with a question and a correction
  steps:
    - say: ["bom dia", "queria ir com a familia na pascoa", "ainda tem quarto?"]
      means: lead RESERVA
    - form:
        entrada: ["02/04"]
        noites: ["3 noites"]
        hospedes: [{say: "criança de 4 anos paga?", told: ["até 5 anos não pagam"]}, "somos 3"]
        acomodacao: ["ih na vdd somos 4 pessoas, minha sogra vai tb", "a familia"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: RESERVA, data: {entrada: "02/04/2026", noites: 3, hospedes: 4, acomodacao: "Suíte Família"}}

- about: day use that looks like a stay
  steps:
    - say: "queria reservar pra ir so usar a piscina e almoçar, sem dormir"
      means: lead DAY_USE
    - form:
        dia: ["domingo agora"]
        pessoas: [{say: "qto é por cabeça?", told: ["R$ 135"]}, "vamos em 5"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: DAY_USE, data: {dia: "15/03/2026", pessoas: 5}}

- about: yoga retreat with a name
  steps:
    - say: "Olá! Me chamo Renata, sou professora de yoga e queria um orçamento do espaço todo para levar minha turma."
      means: lead EVENTO
    - form:
        ocasiao: ["Um retiro de yoga"]
        convidados: ["Cerca de 22"]
        email: ["renata.yoga@example.com"]
  end:
    queue: [qualificacao_concluida]
    team: eventos
    name: "Renata"
    lead: {segment: EVENTO, data: {ocasiao: "yoga", convidados: 22, email: "renata.yoga@example.com"}}

- about: pet, with a follow-up that names no subject
  steps:
    - say: "posso levar minha shih tzu?"
      told: ["15 kg"]
    - say: "paga algo a mais?"
      told: ["R$ 55"]
    - say: "ta joia vou ver as datas e te falo"
  end:
    queue: [none]

- about: two questions at once, then late checkout
  steps:
    - say: "q horas pode entrar no quarto e a piscina é aquecida?"
      told: ["14h", "piscina aquecida"]
    - say: "e pra sair mais tarde qto fica"
      told: ["R$ 120"]
  end:
    queue: [none]

- about: cancellation policy as a question only
  steps:
    - say: "antes de fechar queria saber como funciona se precisar cancelar"
      told: ["10 dias"]
    - say: "tem q pagar adiantado?"
      told: ["50%"]
    - say: "ok obg"
  end:
    queue: [none]

- about: real cancellation in other words
  steps:
    - say: ["oi gente", "meu pai internou e nao vamos mais conseguir ir dia 21", "pode desmarcar pfv"]
      means: handoff cancelamento
    - say: "desculpa o transtorno"
  end:
    queue: [cancelamento]

- about: changes an existing booking, not a new one
  steps:
    - say: "ja tenho reserva paga pro dia 14, consigo passar pro fds seguinte?"
      means: handoff pos_venda
    - say: "enquanto isso, qto é aquele pacote com fondue?"
      told: ["R$ 230"]
  end:
    queue: [pos_venda, cancelamento]

- about: complaint from a room, resolved, then back
  steps:
    - say: "to na suite 3 e o chuveiro so sai gelado desde ontem, ja avisei e ninguem veio. pessimo"
      means: handoff reclamacao
    - operator: resolve
    - say: "o moço veio mas o chuveiro continua gelado"
  end:
    queue: [retorno, reclamacao]

- about: medical emergency
  steps:
    - say: "meu marido desmaiou na sauna e nao ta acordando alguem ajuda"
      means: urgent
      told: ["192"]
  end:
    queue: [urgencia]
    team: plantao

- about: guest asks for the internet and breakfast time
  steps:
    - say: "to aqui no chale 2, ta pedindo senha pra entrar na net"
      means: topic wifi
      told: ["verso do chaveiro"]
    - say: "ainda da tempo de tomar cafe? vai ate q hrs"
      told: ["10h30"]
  end:
    queue: [none]

- about: lost property, resolved and rated
  steps:
    - say: "saimos dai domingo e acho q meu kindle ficou na cabeceira"
      means: topic achados_e_perdidos
    - say: "capinha azul"
    - operator: resolve
    - say: "5 vcs sao demais"
  end:
    queue: [none]
    rating: 5

- about: influencer who sounds like a booking
  steps:
    - say: "oie tenho um perfil de viagem com 80k, topam 2 diarias em troca de reels e stories?"
      means: topic parceria
      told: ["marta@ninhodosabia.example"]
  end:
    queue: [none]

- about: tent declined, then the price of a suite
  steps:
    - say: "da pra armar barraca no gramado de vcs?"
      means: decline
    - say: "saquei. e a suite de casal qto sai"
      told: ["R$ 340"]
  end:
    queue: [none]
    declined: true

- about: the road, then something the knowledge does not say
  steps:
    - say: "a estrada ate ai é de terra? meu carro é baixo"
      told: ["2 km"]
    - say: "tem carregador pra carro eletrico?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: wedding with filler and a capacity question
  steps:
    - say: "vou casar em setembro e sonho em fazer a cerimonia ai, como faço pra orçar"
      means: lead EVENTO
    - form:
        ocasiao: ["meu casamento rs"]
        convidados: [{say: "cabe qtos no salao?", told: ["60 convidados"]}, "hmm deixa eu contar", "uns 45"]
        email: ["bia.e.leo@example.com"]
    - say: "ansiosa!!"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EVENTO, data: {ocasiao: "casamento", convidados: 45, email: "bia.e.leo@example.com"}}

- about: switches from a stay to day use in mid-form
  steps:
    - say: "queria reservar um quarto"
      means: lead RESERVA
    - form:
        entrada: ["21/03"]
        noites: ["1"]
        hospedes: ["2"]
        acomodacao: ["jardim"]
      until: noites
    - say: "pensando bem nao vamos dormir nao, marca so o day use"
      means: lead DAY_USE
    - form:
        dia: ["21/03"]
        pessoas: ["2"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: DAY_USE, data: {dia: "21/03/2026", pessoas: 2}}

- about: asks for a person
  steps:
    - say: "bom dia tem alguem da recepção pra falar comigo?"
      means: handoff pedido_cliente
    - say: "ok"
  end:
    queue: [pedido_cliente]

- about: praise that mentions no complaint, then a question
  steps:
    - say: "passando so pra agradecer, fim de semana perfeito, nao tenho nada pra reclamar!"
    - say: "minha irma é celiaca e quer ir tb, tem coisa sem gluten no cafe?"
      told: ["sem glúten"]
    - say: "vou falar pra ela bjs"
  end:
    queue: [none]
