- about: plain car quote
  steps:
    - say: "bom dia"
    - say: "queria ver um seguro pro meu carro"
      means: lead AUTO
    - form:
        veiculo: ["onix lt 2021"]
        uso: ["particular"]
        cep: ["30140-070"]
        cpf: ["529.982.247-25"]
  end:
    queue: [qualificacao_concluida]
    team: auto
    lead: {segment: AUTO, data: {veiculo: "onix", uso: "Particular"}}

- about: app driver, a question in mid-form and a mistyped CPF
  steps:
    - say: ["opa", "peguei um hb20 e ta sem seguro, cota pra mim?"]
      means: lead AUTO
    - form:
        veiculo: ["hb20s 2020"]
        uso: ["rodo na uber e 99"]
        cep: [{say: "paga alguma coisa pela cotação?", told: ["gratuita"]}, "31270901"]
        cpf: ["1114447773", "11144477735"]
    - say: "qdo chegam as propostas?"
      told: ["1 dia útil"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: AUTO, data: {veiculo: "hb20", uso: "Aplicativo"}}

- about: what-if questions that look like an emergency
  steps:
    - say: "uma duvida, se um dia roubarem o carro o seguro paga o valor todo?"
      told: ["100% da tabela Fipe"]
    - say: "e leva quanto tempo pra pagar"
      told: ["30 dias"]
    - say: "entendi brigado"
  end:
    queue: [none]

- about: a real crash
  steps:
    - say: ["socorro", "um onibus acabou de entrar na minha traseira aqui no anel rodoviario oq eu faço"]
      means: urgent
      told: ["(31) 95550-0177"]
    - say: "ninguem machucou graças a deus"
  end:
    queue: [urgencia]
    team: sinistros

- about: car gone from the street
  steps:
    - say: "sai do medico agora e meu carro nao ta mais na rua, levaram"
      means: urgent
      told: ["190"]
  end:
    queue: [urgencia]
    team: sinistros

- about: home price, a follow-up, and a quote with filler
  steps:
    - say: "qto custa seguro de apartamento"
      told: ["R$ 190"]
    - say: "quem mora de aluguel pode?"
      told: ["Inquilino também pode contratar"]
    - say: "entao quero fazer"
      means: lead RESIDENCIAL
    - form:
        imovel: ["apto"]
        cep: ["so um minutinho", "30310-000"]
        email: ["manda no lu.campos@example.com"]
  end:
    queue: [qualificacao_concluida]
    team: patrimonial
    lead: {segment: RESIDENCIAL, data: {imovel: "Apartamento", email: "lu.campos@example.com"}}

- about: formal life quote with a name and the age given
  steps:
    - say: "Prezados, chamo-me Otávio Rezende, tenho 52 anos e gostaria de contratar um seguro de vida."
      means: lead VIDA
    - form:
        idade: ["52"]
        profissao: ["Sou engenheiro civil."]
      given: [idade]
    - say: "É necessário fazer exames?"
      told: ["Não pede exame médico"]
  end:
    queue: [qualificacao_concluida]
    name: "Otávio"
    lead: {segment: VIDA, data: {idade: 52, profissao: "engenheiro"}}

- about: travel quote with a corrected date
  steps:
    - say: "vou viajar mes q vem e me falaram q precisa de seguro, faz pra mim?"
      means: lead VIAGEM
    - form:
        destino: ["italia"]
        embarque: ["12/04"]
        viajantes: ["opa o embarque é 14/04, olhei errado", "2 eu e meu marido"]
  end:
    queue: [qualificacao_concluida]
    team: pessoas
    lead: {segment: VIAGEM, data: {destino: "italia", embarque: "14/04/2026", viajantes: 2}}

- about: travel prices only
  steps:
    - say: "qual o valor por dia do seguro pra europa"
      told: ["R$ 22"]
    - say: "e pros eua?"
      told: ["R$ 29"]
    - say: "ta bom, qdo comprar a passagem eu volto aqui"
  end:
    queue: [none]

- about: payment slip
  steps:
    - say: "o boleto desse mes nao chegou, onde eu pego"
      means: topic segunda_via
      told: ["cliente.valadares.example"]
    - say: "consegui aqui obg"
  end:
    queue: [none]

- about: renewal that looks like a new quote
  steps:
    - say: "o seguro do corolla q fiz com vcs acaba dia 25, vamo fazer mais um ano?"
      means: topic renovacao
    - say: "se eu trocar de seguradora perco o bonus?"
      told: ["O bônus é do segurado"]
  end:
    queue: [assunto]
    team: renovacoes

- about: adds a driver, resolved and rated
  steps:
    - say: "meu filho tirou carteira e vai começar a usar meu carro, preciso por ele na apolice"
      means: topic endosso
    - operator: resolve
    - say: "nota 4"
  end:
    queue: [none]
    rating: 4

- about: health plan declined, then life cover
  steps:
    - say: "queria cotar unimed pra mim e 2 filhos"
      means: decline
    - say: "ah q pena. e o de vida, consegue cotar?"
      means: lead VIDA
    - form:
        idade: ["tenho 37"]
        profissao: [{say: "tem auxilio funeral junto?", told: ["assistência funeral"]}, "cabeleireira"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: VIDA, data: {idade: 37, profissao: "cabeleireira"}}

- about: consortium declined
  steps:
    - say: "tem carta de consorcio de moto ai?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: cancellation with a remark after the handoff
  steps:
    - say: "vendi o carro e quero encerrar o seguro"
      means: handoff cancelamento
    - say: "nao precisa ligar, to no trabalho, responde por aqui msm"
  end:
    queue: [cancelamento]

- about: an old claim that is dragging on
  steps:
    - say: "faz 45 dias que entreguei os documentos do sinistro e ninguem me da retorno. vou abrir reclamação na susep"
      means: handoff reclamacao
    - say: "um absurdo isso"
  end:
    queue: [reclamacao, cliente_frustrado, pos_venda]

- about: two questions at once, then one that is not covered
  steps:
    - say: "trabalham com a tokio? divide em qtas vezes no cartao?"
      told: ["Tokio Marine", "10 vezes"]
    - say: "o seguro do carro vale se eu for pra argentina com ele?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: a tow question that is no emergency, then a visit
  steps:
    - say: "to comparando aqui com outra corretora, o guincho do plano basico vai ate qtos km?"
      told: ["200 km"]
    - say: "qual o endereço de vcs"
      told: ["Rua Professor Amaral, 215"]
    - say: "abre sabado?"
      told: ["não abrimos"]
  end:
    queue: [none]

- about: will not give the CPF to a bot
  steps:
    - say: "cotação pra minha moto pfv"
      means: lead AUTO
    - form:
        veiculo: ["fazer 250 ano 2022"]
        uso: ["so particular msm"]
        cep: ["32010-000"]
        cpf: ["529.982.247-25"]
      until: cpf
    - say: "cpf eu nao passo pra robo nao, quero falar com o corretor"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: personal data request
  steps:
    - say: "Fiz uma cotação no ano passado e não contratei. Solicito a exclusão dos meus dados pessoais, conforme a LGPD."
      means: handoff assunto
  end:
    queue: [assunto]

- about: a neighbour's burglary prompts a home quote
  steps:
    - say: "mes passado entraram na casa do vizinho e fiquei com medo, queria fazer um seguro pra minha"
      means: lead RESIDENCIAL
    - form:
        imovel: ["casa"]
        cep: ["31555-000"]
        email: ["dirceu.m@example", "dirceu.m@example.com"]
    - say: "fico no aguardo entao"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: RESIDENCIAL, data: {imovel: "Casa", email: "dirceu.m@example.com"}}
