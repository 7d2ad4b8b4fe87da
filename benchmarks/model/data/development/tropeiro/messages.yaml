- says: "opa bom dia chefe"
  right: [chat]
- says: "Vocês parcelam no cartão?"
  right: [answer]
- says: "tenho trauma, na ultima empresa quebraram minha tv. com vcs se estragar algo tem seguro?"
  right: [answer]
- says: "vcs trabaia de domingo? fica mais caro?"
  right: [answer]
- says: "Boa tarde, gostaria de um orçamento de mudança de Sorocaba para Curitiba"
  right: [lead MUDANCA]
- says: "socorro o cara do caminhão cancelou comigo e eu entrego o apê sábado, preciso tirar td e levar pra casa nova"
  right: [lead MUDANCA]
- says: "n é mudança nao, comprei uma maquina de lavar usada e presiso q busque em votorantim"
  right: [lead FRETE]
- says: "vou passar 8 meses em Portugal e preciso de um canto pra deixar minhas coisas aqui ate voltar"
  right: [lead GUARDA_MOVEIS]
- says: "qto fica um frete da minha cg 160 ate Londrina"
  right: [decline]
- says: "Bom dia, Priscila do compras da Jequitá. Preciso cotar 14 entregas de armários pra semana que vem"
  right: [handoff empresa_estrategica]
- says: "tenho uma HR bau 2019 antt em dia, to atras de frete, vcs tao pegando gente?"
  right: [topic motorista_agregado]
- known_as: Denise
  says: "Minha mesa chegou toda riscada e sumiu uma caixa. Estou muito insatisfeita."
  right: [handoff reclamacao]
- known_as: Wagner
  says: "e ai o caminhao ja saiu? to aqui na portaria c a chave"
  right: [handoff pos_venda]
- known_as: Lúcia
  says: "Preciso cancelar a mudança do dia 22"
  right: [handoff cancelamento]
- says: "Olá! Trabalho com caixas de papelão e plástico bolha pra mudança direto da fábrica, posso mandar um orçamento pra vcs?"
  right: [topic fornecedor]
- says: "ñ sou de ficar digitando, liga nesse numero aqui q eu explico"
  right: [handoff recusa_texto]
- before:
    - {customer: "quanto custa o box pequeno?", bot: "O box de 6 m² custa R$ 290,00 ao mês.", did: answer}
  says: "e o outro"
  right: [answer]
- before:
    - {customer: "qual o mínimo do carreto?", bot: "O carreto sai a partir de R$ 160,00 dentro da cidade.", did: answer}
  says: "demoro, marca um pra mim entao"
  right: [lead FRETE]
- before:
    - {customer: "na mudança vcs desmontam os móveis?", bot: "Sim, desmontagem e montagem de móveis comuns estão incluídas.", did: answer}
  says: "boa, o meu é um guarda roupa simples q comprei na Móveis Jequitá. bora orçar a casa toda"
  right: [lead MUDANCA]
- known_as: Amauri
  before:
    - {customer: "boa tarde", bot: "Boa tarde, Amauri! Como posso ajudar?", did: chat}
  says: "só passando pra agradecer os meninos de ontem, não quebrou nada, zero reclamação 🙏"
  right: [chat]
- known_as: Paula
  before:
    - {customer: "tem taxa pra remarcar?", bot: "A primeira remarcação é grátis.", did: answer}
  says: "ufa entao passa a minha do dia 12 pro 19"
  right: [handoff pos_venda]
- before:
    - {customer: "oi", bot: "Olá! Como posso ajudar?", did: chat}
  says: "reformei o banheiro e sobrou uns 20 saco de caco de piso e cimento, qria q vcs levasse embora pra jogar fora"
  right: [decline]
- before:
    - {customer: "tem desconto no pix?", bot: "Aceitamos Pix, mas não tenho informação sobre desconto.", did: answer}
  says: "tem algum ser humano ai? passa pra ele"
  right: [handoff pedido_cliente]
- before:
    - {customer: "onde fica o galpão?", bot: "Na Avenida dos Carreteiros, 1850, Éden, Sorocaba.", did: answer}
  says: "Sábado fica aberto até que horas?"
  right: [answer]
- before:
    - {customer: "quero orçar uma mudança", bot: "De qual bairro ou cidade sai a mudança?", did: form}
  form: MUDANCA
  filled: {}
  says: "entao, sai aqui do campolim e vai la pra itu, dia 15 se deus quiser"
  right: [fill origem destino data]
- before:
    - {customer: "orçamento de mudança de Sorocaba pra Santos", bot: "Quantos cômodos tem o imóvel?", did: form, noted: {origem: Sorocaba, destino: Santos}}
  form: MUDANCA
  filled: {origem: Sorocaba, destino: Santos}
  says: "cancela santos, falei errado, a casa nova é em são vicente"
  right: [fill destino]
- before:
    - {customer: "preciso de um carreto", bot: "O que vamos transportar?", did: form}
  form: FRETE
  filled: {}
  says: "Um sofá de 3 lugares e um fogão"
  right: [fill carga]
- before:
    - {customer: "quero levar uma geladeira do centro pro Éden", bot: "Vai precisar de ajudante?", did: form, noted: {carga: geladeira, trajeto: do centro pro Éden}}
  form: FRETE
  filled: {carga: geladeira, trajeto: do centro pro Éden}
  says: "depende, cobra qnt a mais?"
  right: [answer]
- before:
    - {customer: "preciso de frete de uma cama de casal da Vila Hortência pra Votorantim", bot: "Vai precisar de ajudante?", did: form, noted: {carga: cama de casal, trajeto: da Vila Hortência pra Votorantim}}
  form: FRETE
  filled: {carga: cama de casal, trajeto: da Vila Hortência pra Votorantim}
  says: "eu e meu cunhado da conta kkk"
  right: [fill ajudante]
- before:
    - {customer: "quero um box pra guardar sofá e umas caixas", bot: "Por quantos meses?", did: form, noted: {itens: sofá e caixas}}
  form: GUARDA_MOVEIS
  filled: {itens: sofá e caixas}
  says: "ah deixa quieto, minha sogra acabou de liberar a garagem dela"
  right: [other_subject]
- before:
    - {customer: "preciso cotar frete de 4 paletes", bot: "De onde para onde?", did: form, noted: {carga: 4 paletes}}
  form: FRETE
  filled: {carga: 4 paletes}
  says: "esqueci de avisar, falo pela lactivale, sou da expedição. tem q sair na nossa tabela"
  right: [handoff empresa_estrategica]
- before:
    - {customer: "quero alugar um box pros móveis do meu quarto", bot: "Por quantos meses?", did: form, noted: {itens: móveis do quarto}}
  form: GUARDA_MOVEIS
  filled: {itens: móveis do quarto}
  says: "6 meses"
  right: [fill meses]
