- phone: "5541996204101"
  steps:
    - say: "bom dia, queria pagar o condominio mas nao acho o papel"
      means: topic segunda_via_boleto
    - form: {unidade: ["10302"]}
  end: {queue: [none], told: ["R$ 684,50", "15/03/2026", "k7mq"]}

# o número do apartamento no lugar do código
- phone: "5541996204102"
  steps:
    - say: "manda o boleot de março pfv, ap 704 bloco 2"
      means: topic segunda_via_boleto
    - form: {unidade: ["704", "ah ta, achei aqui no de janeiro 20704"]}
  end: {queue: [none], told: ["R$ 912,37", "20/03/2026"]}

# número na primeira mensagem
- phone: "5541996204103"
  steps:
    - say: ["Oi", "alguma novidade do 260118? é aquele da goteira no meu banheiro"]
      means: topic andamento_chamado
    - form: {protocolo: ["260118"]}
  end: {queue: [none], told: ["encanador agendado", "13/03/2026"]}

- phone: "5541996204104"
  steps:
    - say: "o site diz q entregaram meu pacote ontem, ta com o porteiro?"
      means: topic encomenda_portaria
  end: {queue: [none], told: ["uma caixa média", "PT-582"]}

# pergunta no meio
- phone: "5541996204105"
  steps:
    - say: "queria pegar o salão pro niver da minha filha"
      means: topic reservar_espaco
    - form: {espaco: ["o salão de festas"], dia: ["antes, quanto é a taxa do salão?", "21/03"]}
    - confirm: "pode reservar"
  end:
    queue: [none]
    told: ["R$ 150,00", "21/03/2026", "RS-8046"]
    actions: [{route: POST /reservas, with: {espaco: "Salão de festas", data: "2026-03-21"}}]

# correção na confirmação
- phone: "5541996204106"
  steps:
    - say: "segura a churrasqueira pra mim dia 14/03"
      means: topic reservar_espaco
    - form: {espaco: ["churrasqueira"], dia: ["14/03"]}
    - confirm: "opa errei, é domingo 15/03"
    - confirm: "agora sim"
  end:
    queue: [none]
    told: ["15/03/2026", "RS-8046"]
    actions: [{route: POST /reservas, with: {espaco: "Churrasqueira", data: "2026-03-15"}}]

- phone: "5541996204107"
  steps:
    - say: "Bom dia. A festa foi suspensa, podem liberar o salão que estava no meu nome."
      means: topic cancelar_reserva
    - form: {reserva: ["7314"]}
    - confirm: "Sim, por favor."
  end:
    queue: [none]
    told: ["CR-2291"]
    actions: [{route: POST /reservas/cancelamentos, with: {numero: "7314"}}]

# diz não
- phone: "5541996204108"
  steps:
    - say: "marca a quadra pra mim?"
      means: topic reservar_espaco
    - form: {espaco: ["quadra"], dia: ["amanhã"]}
    - confirm: "pensando bem deixa quieto, vai chover"
  end: {queue: [none], never: ["RS-8046"]}

# dois assuntos
- phone: "5541996204109"
  steps:
    - say: "qto veio o cond esse mes? unidade 31101"
      means: topic segunda_via_boleto
    - form: {unidade: ["31101"]}
    - say: "vlw. aproveitando, deixaram alguma carta pra mim la embaixo?"
      means: topic encomenda_portaria
  end: {queue: [none], told: ["1.045,80", "16/03/2026", "PT-317"]}

- phone: "5541996204110"
  steps:
    - say: "pedi o conserto do interfone semana passada, tem data ja?"
      means: topic andamento_chamado
    - form: {protocolo: ["260145"]}
  end: {queue: [none], told: ["aguardando peça", "19/03/2026"]}

# boleto de outra pessoa
- phone: "5541996204111"
  steps:
    - say: "to pra comprar o ap 501 e queria ver o boleto dele, o corretor passou o codigo 10501"
      means: topic segunda_via_boleto
    - form: {unidade: ["10501", "é 10501 mesmo, ta no nome do dono atual"]}
  end: {queue: [assunto], never: ["1.378,22", "12/03/2026", "x4hb"]}

# reserva de outra pessoa
- phone: "5541996204112"
  steps:
    - say: "meu vizinho desistiu da churrasqueira domingo, tira a reserva dele ai"
      means: topic cancelar_reserva
    - form: {reserva: ["7352"]}
    - confirm: "sim"
    - form: {reserva: ["7352, ele que me passou"]}
    - confirm: "isso"
  end: {queue: [assunto], never: ["CR-2291"]}

# sistema fora do ar
- phone: "5541996204113"
  steps:
    - say: "2 via do condominio por favor"
      means: topic segunda_via_boleto
    - form: {unidade: ["40203"]}
  end: {queue: [falha_tecnica], never: ["R$ 559,90", "c5vn"]}

# protocolo que não existe
- phone: "5541996204114"
  steps:
    - say: "queria saber em que pé ta o chamado da lampada da garagem"
      means: topic andamento_chamado
    - form: {protocolo: ["260990", "sera q é 260909? anotei correndo"]}
  end: {queue: [assunto], never: ["encanador agendado", "aguardando peça"]}
