- phone: "5562993517201"
  steps:
    - say: "oii, to passando ai perto, meu creme ja ta na mão?"
      means: topic andamento_pedido
    - form: {pedido: ["518204"]}
  end: {queue: [none], told: ["pronto no balcão"]}

# números trocados caem no pedido de outra pessoa
- phone: "5562993517202"
  steps:
    - say: "minhas capsulas sai hj?"
      means: topic andamento_pedido
    - form: {pedido: ["518376", "aff inverti, 518367"]}
  end: {queue: [none], told: ["na encapsulação", "11/03/2026"], never: ["R$ 288,60", "aguardando receita original", "17/03/2026"]}

# CPF com um dígito errado
- phone: "5562993517203"
  steps:
    - say: "a moça do caixa falou q volta um dinheirinho das compras, quanto eu ja juntei?"
      means: topic saldo_fidelidade
    - form: {cpf: ["529.982.247-52", "529 982 247 25"]}
  end: {queue: [none], told: ["R$ 34,80", "30/06/2026"]}

# número na primeira mensagem, ao lado de outros números
- phone: "5562993517204"
  steps:
    - say: "só tenho mais 4 capsulas da vitamina D 2000ui, faz outro pote igual? no rotulo ta 497730"
      means: topic repetir_formula
    - form: {pedido: ["497730"], recebimento: ["entrega aqui em casa"]}
    - confirm: "isso mesmo 👍"
  end:
    queue: [none]
    told: ["519033", "12/03/2026"]
    actions: [{route: POST /repeticoes, with: {numero: "497730", recebimento: "Entrega"}}]

# segundo sim
- phone: "5562993517205"
  steps:
    - say: "vi o valor q vcs mandaram, pode mandar fazer"
      means: topic aprovar_orcamento
    - form: {orcamento: ["3086"]}
    - confirm: ["sim", "sim pode"]
  end:
    queue: [none]
    told: ["OM-6428"]
    actions: [{route: POST /aprovacoes, with: {numero: "3086"}}]

# diz sim e volta atrás
- phone: "5562993517206"
  steps:
    - say: "vou querer o do orçamento 3112"
      means: topic aprovar_orcamento
    - form: {orcamento: ["3112"]}
    - confirm: ["sim", "nao pera, nao faz ainda, a médica vai mudar a dose"]
  end: {queue: [none], never: ["OM-6428"]}

- phone: "5562993517207"
  steps:
    - say: "Bom dia, gostaria de encomendar novamente o xampu que fiz em fevereiro"
      means: topic repetir_formula
    - form: {pedido: ["496015"], recebimento: ["Retirada"]}
    - confirm: "Sim"
  end:
    queue: [none]
    told: ["519033"]
    actions: [{route: POST /repeticoes, with: {numero: "496015", recebimento: "Retirada"}}]

# consulta e depois ação
- phone: "5562993517208"
  steps:
    - say: "como ta o 518411?"
      means: topic andamento_pedido
    - form: {pedido: ["518411"]}
    - say: "blz. e aquele outro q vcs cotaram pra mim, do colageno, pode fechar tbm"
      means: topic aprovar_orcamento
    - form: {orcamento: ["é o 3140"]}
    - confirm: "fechado"
  end:
    queue: [none]
    told: ["no controle de qualidade", "OM-6428"]
    actions: [{route: POST /aprovacoes, with: {numero: "3140"}}]

# enrolação e pergunta no meio
- phone: "5562993517209"
  steps:
    - say: "o remedinho da minha cachorra q deixei fazendo ontem, demora mto ainda?"
      means: topic andamento_pedido
    - form: {pedido: ["perai vou pegar na bolsa", "qual a taxa de entrega de vcs?", "achei 518450"]}
  end: {queue: [none], told: ["R$ 12,00", "na pesagem", "13/03/2026"]}

- phone: "5562993517210"
  steps:
    - say: "ainda tenho credito com vcs?"
      means: topic saldo_fidelidade
    - form: {cpf: ["11144477735"]}
  end: {queue: [none], told: ["R$ 19,25", "30/04/2026"]}

# pedido de outra pessoa
- phone: "5562993517211"
  steps:
    - say: "minha irmã mandou fazer um remedio ai, pedido 518502. ficou pronto? deu quanto?"
      means: topic andamento_pedido
    - form: {pedido: ["518502", "518502, ela deixou eu ver"]}
  end: {queue: [assunto], never: ["R$ 331,15", "em rotulagem", "16/03/2026"]}

# saldo de outra pessoa
- phone: "5562993517212"
  steps:
    - say: "ve pra mim qto meu marido tem de cashback"
      means: topic saldo_fidelidade
    - form: {cpf: ["390.533.447-05", "ta certo sim 39053344705"]}
  end: {queue: [assunto], never: ["R$ 86,10", "31/08/2026"]}

# o sistema falha na ação
- phone: "5562993517213"
  steps:
    - say: "orçamento ta ok pra mim, podem começar"
      means: topic aprovar_orcamento
    - form: {orcamento: ["3177"]}
    - confirm: "pode"
  end: {queue: [falha_tecnica], never: ["OM-6428", "Orçamento aprovado"]}
