- about: monthly price, then a contract
  steps:
    - say: "bom dia qual valor da mensalidade pra cuidar de piscina"
      told: ["R$ 280"]
    - say: "o cloro ja ta incluso?"
      told: ["por conta do cliente"]
    - say: "certo, quero fechar o mensal"
      means: lead MENSAL
    - form:
        imovel: ["é na minha casa"]
        litros: ["uns 30 mil"]
        bairro: ["jardim irajá"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: MENSAL, data: {imovel: "Casa", litros: 30000, bairro: "irajá"}}

- about: a green pool, with a question in mid-form
  steps:
    - say: ["oi", "voltei de viagem e a piscina ta verde parecendo um brejo", "vem dar um jeito pfv"]
      means: lead AVULSA
    - form:
        agua: ["verde"]
        data: [{say: "vai ter q esvaziar?", told: ["Não é preciso esvaziar"]}, "quinta agora"]
        bairro: ["ribeirânia"]
      given: [agua]
  end:
    queue: [qualificacao_concluida]
    team: agenda
    lead: {segment: AVULSA, data: {agua: "Verde", data: "12/03/2026", bairro: "ribeirânia"}}

- about: a noisy pump, the period is corrected
  steps:
    - say: "o motor da piscina ta roncando e nao puxa agua, manda alguem olhar?"
      means: lead EQUIPAMENTO
    - form:
        problema: ["motor ronca e nao puxa agua"]
        periodo: ["de manha"]
        telefone: ["opa melhor a tarde, de manha tenho medico", "16 99555-0134"]
    - say: "cobra a visita?"
      told: ["R$ 90"]
  end:
    queue: [qualificacao_concluida]
    team: tecnica
    lead: {segment: EQUIPAMENTO, data: {problema: "motor", periodo: "Tarde"}}

- about: electric shock in the water
  steps:
    - say: "meu filho encostou na escada dentro da agua e levou um choque!! oq eu faço"
      means: urgent
      told: ["disjuntor"]
    - say: "ele ta bem, ja tirei todo mundo"
  end:
    queue: [urgencia]
    team: plantao

- about: look-alike, shock treatment
  steps:
    - say: "depois q da o choque de cloro na piscina qto tempo pras criança poder entrar?"
      told: ["48 horas"]
    - say: "e na limpeza normal"
      told: ["6 horas"]
    - say: "obgda"
  end:
    queue: [none]

- about: a formal building manager
  steps:
    - say: "Prezados, sou o Osvaldo, síndico do Condomínio Vila Toscana. Solicito proposta para tratamento contínuo da nossa piscina."
      means: lead MENSAL
    - form:
        imovel: ["Condomínio"]
        litros: ["Vou verificar com o zelador", "São 120.000 litros"]
        bairro: ["Nova Aliança"]
      given: [imovel]
  end:
    queue: [qualificacao_concluida]
    name: "Osvaldo"
    lead: {segment: MENSAL, data: {imovel: "Condomínio", litros: 120000, bairro: "Nova Aliança"}}

- about: building a pool
  steps:
    - say: "to querendo fazer uma piscina de alvenaria 6x3 no fundo de casa, qto sai a obra"
      means: decline
    - say: "ah ta, qdo tiver pronta chamo vcs"
  end:
    queue: [none]
    declined: true

- about: water tank declined, then a single cleaning
  steps:
    - say: "vcs lava caixa dagua tbm?"
      means: decline
    - say: "entao marca so a piscina, uma vez so, vou ter churrasco domingo"
      means: lead AVULSA
    - form:
        agua: ["ta meio turva"]
        data: ["sabado dia 14"]
        bairro: ["campos eliseos"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: AVULSA, data: {agua: "Turva", data: "14/03/2026", bairro: "campos eliseos"}}

- about: a lost bill
  steps:
    - say: "apaguei sem querer o email com a cobrança desse mes, manda dnv?"
      means: topic segunda_via
      told: ["mareazul.example/boleto"]
    - say: "vence q dia msm"
      told: ["dia 10"]
  end:
    queue: [none]

- about: the pool cleaner did not come
  steps:
    - say: "segunda semana seguida q o rapaz nao aparece e eu pagando em dia. ta complicado viu"
      means: handoff reclamacao
    - say: "a agua ja ta ficando verde"
  end:
    queue: [reclamacao]

- about: look-alike, a question about cancelling from someone who has not joined
  steps:
    - say: "ainda nao sou cliente, so uma duvida: se eu quiser cancelar no inverno tem multa?"
      told: ["não tem fidelidade nem multa"]
    - say: "boa, vou falar com meu marido"
  end:
    queue: [none]

- about: a real cancellation
  steps:
    - say: "vendi a casa, entao a partir de abril nao vou mais querer o serviço de vcs"
      means: handoff cancelamento
    - say: "obrigado por esses anos"
  end:
    queue: [cancelamento]

- about: moving a visit, resolved and rated in words
  steps:
    - say: "oi sou cliente do mensal, da pra passar a visita dessa semana de quarta pra sexta?"
      means: handoff pos_venda
    - operator: resolve
    - say: "nota 4"
  end:
    queue: [none]
    rating: 4

- about: area and a follow-up
  steps:
    - say: "atende em cravinhos?"
      told: ["Cravinhos"]
    - say: "e sertaozinho"
      told: ["R$ 40"]
    - say: "precisa ter gente em casa? trabalho o dia td"
      told: ["Não precisa ter ninguém"]
  end:
    queue: [none]

- about: two at once, then the sand is booked
  steps:
    - say: "qto custa a troca da areia e da pra passar no cartao?"
      told: ["R$ 320", "4 vezes"]
    - say: "pode agendar"
      means: lead EQUIPAMENTO
    - form:
        problema: ["filtro, trocar a areia"]
        periodo: ["manhã"]
        telefone: ["é o do caseiro, perai", "(16) 99555-0177"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EQUIPAMENTO, data: {problema: "areia", periodo: "Manhã"}}

- about: things the knowledge does not say
  steps:
    - say: "vcs vendem capa termica?"
      unknown: true
    - say: "tem desconto se pagar o ano todo adiantado?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: look-alike, a pool cleaner looking for work
  steps:
    - say: "bom dia sou piscineiro a 6 anos tenho moto, vcs tao precisando de gente?"
      means: topic vagas
      told: ["rh@mareazul.example"]
    - say: "vou mandar deus abençoe"
  end:
    queue: [none]

- about: switches from monthly to a single cleaning
  steps:
    - say: "queria alguem fixo pra cuidar da piscina da chacara"
      means: lead MENSAL
    - form:
        imovel: ["chacara"]
        litros: ["45000"]
        bairro: ["recreio internacional"]
      until: litros
    - say: "quer saber, em vez do mensal vou fazer so uma limpeza avulsa primeiro pra testar"
      means: lead AVULSA
    - form:
        agua: ["transparente, so tem folha no fundo"]
        data: ["17/03"]
        bairro: ["recreio internacional"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: AVULSA, data: {agua: "Transparente", data: "17/03/2026", bairro: "recreio internacional"}}

- about: a day the firm is closed
  steps:
    - say: "vcs vao trabalhar dia 19?"
      told: ["não abrimos"]
    - say: "e no sabado fica aberto ate que horas"
      told: ["12h"]
  end:
    queue: [none]

- about: fed up with the bot
  steps:
    - say: "é sobre aquele negocio q eu combinei com o marcão"
    - say: "pelo amor de deus odeio falar com robo, vc nao entende nada"
      means: handoff cliente_frustrado
  end:
    queue: [cliente_frustrado, pedido_cliente, incerteza, pos_venda]

- about: a partnership
  steps:
    - say: "Olá! Administro casas de temporada na região e gostaria de conversar sobre uma parceria de indicação com comissão."
      means: topic parceria
  end:
    queue: [assunto]
    team: diretoria
