- about: key copy price with subjectless follow-ups
  steps:
    - say: "bom dia qto ta pra copiar uma chave normal de casa"
      told: ["R$ 12"]
    - say: "e a tetra?"
      told: ["R$ 30"]
    - say: "da pra fazer se eu mandar foto dela?"
      told: ["não fazemos cópia por foto"]
    - say: "ah ta, passo ai dps"
  end:
    queue: [none]

- about: plain lock change after moving in
  steps:
    - say: "Bom dia. Acabei de alugar uma casa e gostaria que viessem substituir as fechaduras."
      means: lead FECHADURA
    - form:
        portas: ["3"]
        bairro: ["Campos Elíseos"]
        periodo: ["Pela manhã, por favor."]
    - say: "Obrigada."
  end:
    queue: [qualificacao_concluida]
    team: externa
    lead: {segment: FECHADURA, data: {portas: 3, bairro: "Campos Elíseos", periodo: "Manhã"}}

- about: rekeying with a corrected count and a question in mid-form
  steps:
    - say: ["oi", "meu ex ficou c a chave daqui, queria marcar pra mudar o miolo"]
      means: lead FECHADURA
    - form:
        portas: ["1"]
        bairro: ["pera sao 2 portas, esqueci a dos fundos", "ipiranga"]
        periodo: [{say: "vcs passam cartao?", told: ["crédito"]}, "de tarde"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FECHADURA, data: {portas: 2, bairro: "ipiranga", periodo: "Tarde"}}

- about: locked out, then an address and a price question while waiting
  steps:
    - say: ["moço", "fui por o lixo e a porta bateu, to na calçada sem chave e com panela no fogo"]
      means: urgent
    - say: "rua paraiba 310"
    - say: "qto fica pra abrir a porta?"
      told: ["R$ 100"]
  end:
    queue: [urgencia]
    team: plantao

- about: looks like an emergency but is only a price check
  steps:
    - say: "nao é urgente nao, so pra eu saber: quanto vcs cobram pra abrir carro?"
      told: ["R$ 130"]
    - say: "e se for de noite"
      told: ["R$ 80"]
    - say: "blz vou salvar o contato"
  end:
    queue: [none]

- about: spare car key with the model and year up front
  steps:
    - say: "fala chefe, queria mandar fazer uma segunda chave pro meu onix 2019"
      means: lead CHAVE_CARRO
    - form:
        veiculo: ["onix"]
        ano: ["2019"]
        tem_chave: ["tenho sim a original"]
      given: [veiculo, ano]
    - say: "precisa levar algum documento do carro?"
      told: ["documento"]
  end:
    queue: [qualificacao_concluida]
    team: automotivo
    lead: {segment: CHAVE_CARRO, data: {veiculo: "onix", ano: 2019, tem_chave: "Sim"}}

- about: flip key with two questions at once and filler in the form
  steps:
    - say: "qual valor da canivete e parcela?"
      told: ["R$ 350", "3x"]
    - say: "fechou vou querer uma"
      means: lead CHAVE_CARRO
    - form:
        veiculo: ["é um hb20"]
        ano: ["perai deixa eu olhar no documento", "2016"]
        tem_chave: ["sim"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CHAVE_CARRO, data: {veiculo: "hb20", ano: 2016, tem_chave: "Sim"}}

- about: digital lock bought online, customer gives her name
  steps:
    - say: "Olá, meu nome é Priscila. Comprei uma fechadura de senha no mercado livre e quero agendar pra vcs colocarem"
      means: lead DIGITAL
    - form:
        porta: ["madeira"]
        bairro: ["Jardim Botânico"]
        dia: [{say: "antes, qto fica a instalação? a minha é de embutir", told: ["R$ 320"]}, "pode ser 13/03"]
  end:
    queue: [qualificacao_concluida]
    name: "Priscila"
    lead: {segment: DIGITAL, data: {porta: "Madeira", bairro: "Jardim Botânico", dia: "13/03/2026"}}

- about: gate motor declined, gate remote is sold
  steps:
    - say: "meu portao eletronico parou, o motor so faz barulho e nao anda. vcs vem ver?"
      means: decline
    - say: "entendi. e copia do controle faz?"
      told: ["R$ 50"]
    - say: "onde fica a loja"
      told: ["Martinico Prado, 742"]
  end:
    queue: [none]
    declined: true

- about: complaint with a remark after the handoff
  steps:
    - say: "o rapaz de vcs veio ontem, riscou minha porta inteira e ainda foi grosso com a minha mae. um absurdo"
      means: handoff reclamacao
    - say: "tenho foto de tudo viu"
  end:
    queue: [reclamacao]

- about: a copy that does not turn
  steps:
    - say: ["oii", "fiz duas copias ai sabado e uma entra mas nao gira"]
      means: handoff pos_venda
    - say: "tem garantia ne?"
      told: ["90 dias"]
  end:
    queue: [pos_venda, reclamacao]

- about: cancels a booked visit
  steps:
    - say: "tinha deixado marcado amanha as 14h mas o zelador ja resolveu, nao precisa mais vir"
      means: handoff cancelamento
    - say: "desculpa ai qualquer coisa"
  end:
    queue: [cancelamento]

- about: invoice for the landlord
  steps:
    - say: "a imobiliaria ta pedindo a nf do serviço q vcs fizeram aqui, como consigo?"
      means: topic nota_fiscal
      told: ["notas@chaveirodonivaldo.example"]
    - say: "ok obg"
  end:
    queue: [none]

- about: a supplier of locks, not a customer
  steps:
    - say: "Bom dia! Trabalho numa distribuidora de fechaduras e chaves virgens e gostaria de enviar nossa tabela de atacado ao responsável."
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: asks for a person, is resolved and rates
  steps:
    - say: "consigo falar com alguem ai da loja?"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5

- about: something the knowledge does not cover
  steps:
    - say: "vcs amolam alicate de unha?"
      unknown: true
    - say: "e sabado fica aberto ate q hrs"
      told: ["13h"]
  end:
    queue: [none, incerteza]

- about: an emergency interrupts a form
  steps:
    - say: "queria agendar a troca da fechadura do banheiro q vive emperrando"
      means: lead FECHADURA
    - form:
        portas: ["1"]
        bairro: ["sumarezinho"]
        periodo: ["manha"]
      until: bairro
    - say: "meu deus minha vó acabou de ficar presa la dentro, nao abre de jeito nenhum, vem agora pfv"
      means: urgent
  end:
    queue: [urgencia]
    team: plantao

- about: gives up in mid-form
  steps:
    - say: "to querendo por uma fechadura dessas q abre com o dedo"
      means: lead DIGITAL
    - form:
        porta: ["é de vidro"]
        bairro: ["centro"]
        dia: ["20/03"]
      until: bairro
    - say: "ah deixa pra la, vou ver com meu marido primeiro"
  end:
    queue: [none]

- about: out of town, with a correction after the lead is queued
  steps:
    - say: "atende em sertaozinho? cobra a mais?"
      told: ["R$ 40"]
    - say: "entao marca pra mim a troca do segredo de 2 portas"
      means: lead FECHADURA
    - form:
        portas: ["2"]
        bairro: ["centro de sertaozinho"]
        periodo: ["manha"]
      given: [portas]
    - say: "opa, melhor a tarde, de manha nao vai ter ninguem"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FECHADURA, data: {portas: 2, bairro: "centro", periodo: "Tarde"}}

- about: opts out
  steps:
    - say: "nao quero mais receber mensagem de vcs, tira meu numero dai"
  end:
    queue: [none]
    opted_out: true

- about: back about the same matter after a close
  steps:
    - say: "a tetra q vcs instalaram semana passada ta agarrando"
      means: handoff pos_venda
    - operator: resolve
    - say: "fiz o q vc falou, passei grafite e continua do mesmo jeito"
  end:
    queue: [retorno, pos_venda, reclamacao]
