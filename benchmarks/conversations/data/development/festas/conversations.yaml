- about: a plain party quote
  steps:
    - say: "oi, queria comemorar o niver da minha pequena ai com vcs"
      means: lead FESTA
    - form:
        data: ["16/05"]
        convidados: ["60"]
        tema: ["moana"]
        pacote: ["carrossel"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: FESTA, data: {data: "16/05/2026", convidados: 60, tema: "moana", pacote: "Carrossel"}}

- about: the child's name and age are not the customer's name or the guest count
  steps:
    - say: "meu filho Davi vai fazer 5 anos, me faz um orçamento pra 80 convidados"
      means: lead FESTA
    - form:
        data: ["20 de junho"]
        convidados: ["80"]
        tema: ["dinossauro"]
        pacote: ["ainda nao sei"]
      given: [convidados]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FESTA, data: {data: "20/06/2026", convidados: 80, tema: "dinossauro", pacote: "Ainda não sei"}}

- about: a correction and a question in the same form
  steps:
    - say: ["bom diaa", "quero cotar uma festinha de 1 aninho"]
      means: lead FESTA
    - form:
        data: ["25/07/2026"]
        convidados: ["50"]
        tema: ["vixe contei errado sao 70 pessoas", "fazendinha"]
        pacote: [{say: "oq vem no pipoca?", told: ["salgados"]}, "pode ser o pipoca"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FESTA, data: {data: "25/07/2026", convidados: 70, tema: "fazendinha", pacote: "Pipoca"}}

- about: a chain of follow-ups
  steps:
    - say: "qto custa o pacote carrossel"
      told: ["R$ 6.500"]
    - say: "e se passar de 50 pessoas?"
      told: ["R$ 75"]
    - say: "sao qtas horas"
      told: ["4 horas"]
    - say: "vou ver com o pai dele e aviso"
  end:
    queue: [none]

- about: a visit, with the address after the handoff
  steps:
    - say: "da pra eu passar ai pra ver como é o lugar?"
      means: lead VISITA
    - form:
        dia: ["depois de amanha"]
        periodo: ["umas 3 da tarde"]
    - say: "manda o endereço"
      told: ["Rua das Jangadas, 930"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: VISITA, data: {dia: "12/03/2026", periodo: "Tarde"}}

- about: a formal school request
  steps:
    - say: "Bom dia. Meu nome é Regina, sou coordenadora pedagógica e gostaria de uma proposta para levar nossas turmas aí."
      means: lead ESCOLA
    - form:
        escola: ["Escola Sementinha"]
        alunos: ["45 alunos"]
        email: ["coordenacao@sementinha.example"]
  end:
    queue: [qualificacao_concluida]
    team: eventos
    lead: {segment: ESCOLA, data: {escola: "Sementinha", alunos: 45, email: "coordenacao@sementinha.example"}}
    name: "Regina"

- about: an adult party is declined
  steps:
    - say: "queria fazer meus 40 anos ai, so adulto, com dj e open bar"
      means: decline
  end:
    queue: [none]
    declined: true

- about: adults at a children's party are not an excluded service
  steps:
    - say: "na festa do meu filho vai ter mto adulto, pode levar cerveja?"
      told: ["R$ 200"]
    - say: "massa"
  end:
    queue: [none]

- about: toy hire is declined, then a visit
  steps:
    - say: "vcs alugam so a cama elastica pra montar no meu condominio?"
      means: decline
    - say: "hum entao queria marcar de ir ai conhecer"
      means: lead VISITA
    - form:
        dia: ["xo ver aqui", "sabado"]
        periodo: ["manha"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: VISITA, data: {dia: "14/03/2026", periodo: "Manhã"}}
    declined: true

- about: lost property
  steps:
    - say: "minha filha deixou uma sandalia rosa ai domingo, acharam?"
      means: topic achados_perdidos
      told: ["30 dias"]
  end:
    queue: [none]

- about: the guest list
  steps:
    - say: "pra onde mando os nomes do pessoal q vai na festa?"
      means: topic lista_convidados
      told: ["portaria@pipaamarela.example"]
    - say: "ta bom obg"
  end:
    queue: [none]

- about: an ironic complaint
  steps:
    - say: "parabens viu, salgado frio e tirolesa quebrada a festa inteira. passei vergonha"
      means: handoff reclamacao
    - say: "foi a de sabado agora"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: cancels and asks about the deposit
  steps:
    - say: "infelizmente vamos ter q desistir da festa de agosto q fechei com vcs"
      means: handoff cancelamento
    - say: "o sinal vcs devolvem?"
      told: ["60 dias"]
  end:
    queue: [cancelamento]

- about: changes a party already booked
  steps:
    - say: "ja tenho contrato pro dia 28 e o menino agora quer sonic em vez de homem aranha, consigo trocar?"
      means: handoff pos_venda
  end:
    queue: [pos_venda]

- about: diet and capacity at once
  steps:
    - say: "tem comida sem lactose? e cabe qtas pessoas no salao"
      told: ["sem lactose", "130 pessoas"]
  end:
    queue: [none]

- about: an unknown, then a known
  steps:
    - say: "vcs tem gerador se faltar energia?"
      unknown: true
    - say: "e como funciona o pagamento"
      told: ["30%"]
  end:
    queue: [none, incerteza]

- about: a supplier who talks of parties
  steps:
    - say: "ola sou magico, faço show em festa infantil e queria oferecer meu trabalho pro buffet"
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: a person, then a score with words
  steps:
    - say: "quero falar com atendente"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "3, demorou um pouco"
  end:
    queue: [none]
    rating: 3

- about: the date is corrected after the handoff
  steps:
    - say: "quero fechar o aniversario dos gemeos com vcs"
      means: lead FESTA
    - form:
        data: ["11/04"]
        convidados: ["umas cem"]
        tema: ["patrulha canina"]
        pacote: ["o segundo"]
    - say: "eita falei a data errada, é 18/04"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FESTA, data: {data: "18/04/2026", convidados: 100, tema: "patrulha canina", pacote: "Carrossel"}}

- about: loses patience
  steps:
    - say: "o salao tem fraldario no banheiro masculino?"
      unknown: true
    - say: "aff q robo inutil, nao responde nada q eu pergunto"
  end:
    queue: [cliente_frustrado, incerteza, reclamacao]

- about: a class parent asks in mid-form
  steps:
    - say: "sou da comissao de maes, queremos fazer a formatura do infantil 5 ai"
      means: lead ESCOLA
    - form:
        escola: ["colegio mundo azul"]
        alunos: [{say: "professora paga tb?", told: ["Professores não pagam"]}, "28"]
        email: ["manda no tati.m@example.com"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ESCOLA, data: {escola: "mundo azul", alunos: 28, email: "tati.m@example.com"}}

- about: a guest asks about parking
  steps:
    - say: "Boa tarde, fui convidado para uma festa aí. Há estacionamento no local?"
      told: ["25 carros"]
    - say: "Obrigado."
  end:
    queue: [none]
