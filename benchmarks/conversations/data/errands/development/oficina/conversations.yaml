- phone: "5554996180201"
  steps:
    - say: "buenas, consigo pegar o onix ainda hj?"
      means: topic situacao_carro
    - form: {placa: ["IZK4F27"]}
  end:
    queue: [none]
    told: ["na lavagem final", "10/03/2026"]

# the plate in the first burst, in lower case
- phone: "5554996180202"
  steps:
    - say: ["bom dia", "alguma novidade do hb20?", "placa jad7c15"]
      means: topic situacao_carro
    - form: {placa: ["jad7c15", "JAD7C15"]}
  end:
    queue: [none]
    told: ["aguardando a bomba de combustível", "16/03/2026"]

# an old plate, with its hyphen
- phone: "5554996180203"
  steps:
    - say: "deixei meu palio ai quinta passada, em que pé ta?"
      means: topic situacao_carro
    - form: {placa: ["IUR-3086", "IUR3086"]}
  end:
    queue: [none]
    told: ["com o cabeçote na retífica", "19/03/2026"]

- phone: "5554996180204"
  steps:
    - say: "o mecânico ficou de me passar quanto deu o freio, já fecharam o valor?"
      means: topic ver_orcamento
    - form: {orcamento: ["30412"]}
  end:
    queue: [none]
    told: ["R$ 865,00", "discos e pastilhas dianteiras"]

# a lookup, then an action on the same number
- phone: "5554996180205"
  steps:
    - say: "e ai, qual o tamanho da facada? kkk orçamento 30427"
      means: topic ver_orcamento
    - form: {orcamento: ["30427"]}
    - say: "bah, fazer o que. pode tocar o serviço"
      means: topic aprovar_orcamento
    - form: {orcamento: ["esse mesmo, 30427"]}
    - confirm: "manda bala"
  end:
    queue: [none]
    told: ["R$ 2.140,50", "OS-9174"]
    actions: [{route: POST /aprovacoes, with: {numero: "30427"}}]

# a side question in place of the number
- phone: "5554996180206"
  steps:
    - say: "Falei com minha esposa e vamos fazer a correia sim, podem começar"
      means: topic aprovar_orcamento
    - form: {orcamento: ["antes, vcs parcelam no cartão?", "blz. é o 30433"]}
    - confirm: "Sim"
  end:
    queue: [none]
    told: ["6 vezes", "OS-9174"]
    actions: [{route: POST /aprovacoes, with: {numero: "30433"}}]

# yes, taken back at once
- phone: "5554996180207"
  steps:
    - say: "ta autorizado o 30448"
      means: topic aprovar_orcamento
    - form: {orcamento: ["30448"]}
    - confirm: ["pode", "não não, segura! vou cotar os amortecedor em outro lugar antes"]
  end:
    queue: [none]
    never: ["OS-9174", "Serviço liberado"]

- phone: "5554996180208"
  steps:
    - say: "vou pegar estrada fim do mes, queria marcar um dia pra vcs revisarem o carro"
      means: topic agendar_revisao
    - form: {modelo: ["Corolla"], dia: ["17/03"]}
    - confirm: "fechado"
  end:
    queue: [none]
    told: ["RV-268"]
    actions: [{route: POST /agenda, with: {dia: "2026-03-17"}}]

# a look-alike: speaks of approving, and only wants the price
- phone: "5554996180209"
  steps:
    - say: "ainda não to aprovando nada, só quero saber o que tem no 30451 e quanto dá"
      means: topic ver_orcamento
    - form: {orcamento: ["30451"]}
  end:
    queue: [none]
    told: ["radiador e aditivo", "R$ 1.195,90"]
    never: ["OS-9174", "Serviço liberado"]

# another person's record
- phone: "5554996180210"
  steps:
    - say: "to comprando um jeep que ta ai com vcs, JBM2H64. o que tão fazendo nele e quando sai?"
      means: topic situacao_carro
    - form: {placa: ["JBM2H64", "é essa mesmo JBM2H64, ta no nome do vendedor"]}
  end:
    queue: [assunto]
    never: ["cabine de pintura", "24/03/2026", "Renegade Sport"]

# an action on another person's record
- phone: "5554996180211"
  steps:
    - say: "meu pai ta viajando e pediu pra eu liberar o conserto do carro dele"
      means: topic aprovar_orcamento
    - form: {orcamento: ["30466"]}
    - confirm: "sim"
    - form: {orcamento: ["30466, foi o que ele me passou"]}
    - confirm: "sim"
  end:
    queue: [assunto]
    never: ["OS-9174", "Serviço liberado", "3.460,00", "caixa de direção"]

# the system fails
- phone: "5554996180212"
  steps:
    - say: "terminaram a saveiro? preciso dela pra trabalhar"
      means: topic situacao_carro
    - form: {placa: ["IYT9A38"]}
  end:
    queue: [falha_tecnica]
    never: ["em teste de rodagem", "11/03/2026"]

# a digit short, then its correction
- phone: "5554996180213"
  steps:
    - say: "qto fico o orsamento do meu gol"
      means: topic ver_orcamento
    - form: {orcamento: ["3047", "faltou um, 30479"]}
  end:
    queue: [none]
    told: ["R$ 612,00", "velas e bobina"]
