- about: price, then a plain home quote
  steps:
    - say: "bom dia"
    - say: "qto fica um kit de 6 placa ja instalado"
      told: ["R$ 11.900"]
    - say: "gostei, faz uma cotação aqui pra casa"
      means: lead RESIDENCIAL
    - form:
        conta: ["uns 380"]
        telhado: ["ceramico"]
        cidade: ["trindade"]
    - say: "obg"
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: RESIDENCIAL, data: {conta: 380, telhado: "Cerâmico", cidade: "trindade"}}

- about: quote with a question in mid-form, a correction and a question after the handoff
  steps:
    - say: ["opa", "aqui é o Valdir", "nao aguento mais pagar energia cara, queria por solar no meu sobrado"]
      means: lead RESIDENCIAL
    - form:
        conta: ["pera vou pegar o talao", "620"]
        telhado: [{say: "antes disso, da pra financiar?", told: ["72 meses"]}, "é de laje"]
        cidade: ["ah falei errado a conta é 720", "senador canedo"]
    - say: "e dps q assina demora qto pra instalar"
      told: ["20 dias"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: RESIDENCIAL, data: {conta: 720, telhado: "Laje", cidade: "senador canedo"}}
    name: "Valdir"

- about: formal business proposal with the trade already given
  steps:
    - say: "Prezados, bom dia. Administro uma padaria e gostaria de receber uma proposta de geração fotovoltaica para o estabelecimento."
      means: lead EMPRESA
    - form:
        ramo: ["Padaria"]
        consumo: ["Em torno de 4.200 kWh"]
        email: ["Pode encaminhar para adm@trigodourado.example, por gentileza."]
      given: [ramo]
    - say: "Os trâmites junto à Equatorial ficam a cargo de vocês?"
      told: ["toda a papelada"]
  end:
    queue: [qualificacao_concluida]
    team: projetos
    lead: {segment: EMPRESA, data: {ramo: "padaria", consumo: 4200, email: "adm@trigodourado.example"}}

- about: water heating look-alike is declined, then cleaning is booked
  steps:
    - say: "vcs colocam aquelas placa q esquenta a agua da piscina?"
      means: decline
    - say: "ah ta. e pra lavar as de energia cobra qto? foi outra firma q instalou"
      told: ["R$ 20 por placa"]
    - say: "entao marca essa lavagem p mim, sao 14 placas"
      means: lead LIMPEZA
    - form:
        placas: ["14"]
        bairro: ["jardim america"]
        data: ["sexta agora"]
      given: [placas]
  end:
    queue: [qualificacao_concluida]
    team: campo
    lead: {segment: LIMPEZA, data: {placas: 14, bairro: "jardim america", data: "13/03/2026"}}
    declined: true

- about: smoke from the inverter, with a remark after the handoff
  steps:
    - say: ["gente socorro", "aquela caixa do solar na garagem ta estalando e soltando fumaça"]
      means: urgent
      told: ["193"]
    - say: "ja tirei as criança de perto"
  end:
    queue: [urgencia]
    team: plantao

- about: questions only, with a short follow-up and two at once
  steps:
    - say: "qual a garantia das placa"
      told: ["25 anos"]
    - say: "e do inversor"
      told: ["10 anos"]
    - say: "a visita é cobrada? vcs vem em anapolis?"
      told: ["gratuita", "Anápolis"]
    - say: "coloca solar diminui o iptu?"
      unknown: true
    - say: "vou ver c minha esposa e te falo"
  end:
    queue: [none, incerteza]

- about: complaint about a leak, resolved and rated
  steps:
    - say: "desde q vcs instalaram ta pingando dentro do meu quarto, quebraram telha e ninguem volta pra arrumar. absurdo isso"
      means: handoff reclamacao
    - say: "o contrato ta no nome da minha mae"
    - operator: resolve
    - say: "4"
  end:
    queue: [none]
    rating: 4

- about: a lost bill, then an after-sales fault
  steps:
    - say: "oi o boleto desse mes nao chegou, como tiro outro"
      means: topic segunda_via
      told: ["soldocerrado.example/boletos"]
    - say: "consegui. outra coisa, o sistema q vcs puseram aqui em novembro ta marcando geração zero no app desde domingo"
      means: handoff pos_venda
    - say: "blz fico no aguardo"
  end:
    queue: [pos_venda, reclamacao]
