- about: "prices, then signs up"
  steps:
    - say: "bom dia quais os valores dos plano"
      told: ["R$ 79,90", "R$ 99,90"]
    - say: "vou querer o de 500 mega"
      means: lead RESIDENCIAL
    - form:
        cep: ["88501-130"]
        plano: ["500"]
        periodo: ["de tarde"]
      given: [plano]
  end:
    queue: [qualificacao_concluida]
    team: vendas
    lead: {segment: RESIDENCIAL, data: {plano: "500 Mega", periodo: "Tarde"}}

- about: "filler, a question in mid-form and a change of plan"
  steps:
    - say: ["eai", "to querendo botar net aqui no ape"]
      means: lead RESIDENCIAL
    - form:
        cep: ["pera vo ve na conta de luz", "88523010"]
        plano: [{say: "tem fidelidade?", told: ["12 meses"]}, "o de 300"]
        periodo: ["pensando bem poe o de 1 giga", "cedo, de manha"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: RESIDENCIAL, data: {plano: "1 Giga", periodo: "Manhã"}}

- about: "copy of the bill"
  steps:
    - say: "manda o boleto desse mes ai pfv"
      means: topic segunda_via
      told: ["serralink.example/fatura"]
    - say: "vlw"
  end:
    queue: [none]

- about: "no connection, with remarks after the handoff"
  steps:
    - say: ["oi", "ta piscando uma luz vermelha no modem", "nao entra nada"]
      means: topic suporte
    - say: "ja tirei da tomada e liguei dnv"
    - say: "fico no aguardo"
  end:
    queue: [assunto, pos_venda]
    team: suporte

- about: "fallen cable"
  steps:
    - say: "um caminhao arrebentou o fio de vcs aqui na frente da escola, ta pendurado no meio da rua perigoso pegar num motoqueiro"
      means: urgent
  end:
    queue: [urgencia]
    team: plantao

- about: "formal business lead"
  steps:
    - say: "Bom dia. Somos um escritório de contabilidade e gostaríamos de receber uma proposta de internet."
      means: lead EMPRESA
    - form:
        cnpj: ["11.222.333/0001-81"]
        computadores: ["São 14 máquinas"]
        email: ["adm@contabilplanalto.example"]
  end:
    queue: [qualificacao_concluida]
    team: corporativo
    lead: {segment: EMPRESA, data: {computadores: 14, email: "adm@contabilplanalto.example"}}

- about: "moving house, looks like a cancellation"
  steps:
    - say: "vou sair dessa casa mas nao quero cancelar, quero levar a net pra casa nova"
      means: lead MUDANCA
    - form:
        cpf: ["529.982.247-25"]
        endereco: [{say: "cobra alguma coisa pra transferir?", told: ["R$ 60"]}, "rua sao joaquim 215 no coral"]
        data: ["21/03"]
  end:
    queue: [qualificacao_concluida]
    team: agendamento
    lead: {segment: MUDANCA, data: {endereco: "joaquim 215", data: "21/03/2026"}}

- about: "cancels and asks about the fine while waiting"
  steps:
    - say: "fechei com outra operadora, podem dar baixa no meu plano"
      means: handoff cancelamento
    - say: "vou ter q pagar multa?"
      told: ["R$ 25"]
  end:
    queue: [cancelamento]

- about: "a prospect asks about the fine"
  steps:
    - say: "ainda nao sou cliente. caso eu assine e cancele antes de um ano qual a multa"
      told: ["R$ 25"]
    - say: "entendi vou ver com meu marido"
  end:
    queue: [none]

- about: "mobile plan is excluded"
  steps:
    - say: "queria fazer portabilidade da minha linha de celular pra vcs"
      means: decline
  end:
    queue: [none]
    declined: true

- about: "wifi password, then another subject"
  steps:
    - say: "acho q o vizinho ta usando meu wifi como q muda a senha"
      means: topic senha_wifi
      told: ["Minha Rede"]
    - say: "deu boa. outra coisa, ganho algo se indicar minha irma?"
      told: ["50% de desconto"]
  end:
    queue: [none]

- about: "follow-up with no subject"
  steps:
    - say: "a instalaçao é paga?"
      told: ["gratuita"]
    - say: "e leva qnts dias"
      told: ["3 dias úteis"]
    - say: "show"
  end:
    queue: [none]

- about: "unknown perk"
  steps:
    - say: "vem netflix ou globoplay junto?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: "angry about missed visits"
  steps:
    - say: "TERCEIRA VEZ q marcam e o tecnico nao aparece, perdi dia de serviço. vou no procon"
      means: handoff reclamacao
    - say: "palhaçada"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: "debt"
  steps:
    - say: "fiquei desempregado e to com 3 mensalidade em aberto, tem como fazer um acordo?"
      means: topic negociar
  end:
    queue: [assunto]
    team: financeiro

- about: "support resolved and rated"
  steps:
    - say: "net ta uma lesma hj nem video carrega"
      means: topic suporte
    - operator: resolve
    - say: "nota 5"
  end:
    queue: [none]
    rating: 5

- about: "back after a close"
  steps:
    - say: "meu sinal cai de 10 em 10 min"
      means: topic suporte
    - operator: resolve
    - say: "voltou a cair, mesmo problema de antes"
  end:
    queue: [retorno, assunto, reclamacao]

- about: "two questions at once"
  steps:
    - say: "atende no bairro universitario? e quais dias posso por o vencimento"
      told: ["Universitário", "5, 10 ou 20"]
  end:
    queue: [none]

- about: "request about personal data"
  steps:
    - say: "Fui cliente até 2024 e solicito a exclusão dos meus dados pessoais, conforme a LGPD."
      means: handoff assunto
  end:
    queue: [assunto]

- about: "wants a human"
  steps:
    - say: "atendente"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: "business lead with a name, a broken e-mail and a correction"
  steps:
    - say: "opa aqui é o Valdir, quero por internet no meu mercado"
      means: lead EMPRESA
    - form:
        cnpj: ["11444777000161"]
        computadores: ["4"]
        email: ["na verdade sao 5 computador esqueci o do escritorio", "valdir.mercado", "valdir@mercadobom.example"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EMPRESA, data: {computadores: 5, email: "valdir@mercadobom.example"}}
    name: "Valdir"

- about: "bill and unblocking time"
  steps:
    - say: "perdi a fatura de fevereiro onde pego outra"
      means: topic segunda_via
      told: ["serralink.example/fatura"]
    - say: "pagando no pix desbloqueia em qto tempo?"
      told: ["30 minutos"]
    - say: "👍"
  end:
    queue: [none]
