- about: "price, then a plain booking"
  steps:
    - say: "bom dia"
    - say: "qto ta a lavagem simples"
      told: ["R$ 50"]
    - say: "marca uma pra mim ai"
      means: lead LAVAGEM
    - form:
        veiculo: ["onix"]
        tipo: ["simples"]
        dia: ["amanha"]
    - say: "vlw"
  end:
    queue: [qualificacao_concluida]
    team: patio
    lead: {segment: LAVAGEM, data: {veiculo: "onix", tipo: "Simples", dia: "11/03/2026"}}

- about: "booking that changes the kind of wash in mid-form"
  steps:
    - say: ["opa", "meu carro ta um barro só", "queria levar ai pra lavar"]
      means: lead LAVAGEM
    - form:
        veiculo: ["é uma toro"]
        tipo: ["a simples msm"]
        dia: ["pensando bem faz a completa", "sexta"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: LAVAGEM, data: {veiculo: "toro", tipo: "Completa", dia: "13/03/2026"}}

- about: "follow-ups that name no subject"
  steps:
    - say: "qual o valor da vitrificaçao"
      told: ["R$ 1.300"]
    - say: "e fica qts dias ai?"
      told: ["2 dias"]
    - say: "da pra dividir?"
      told: ["6 vezes"]
    - say: "vou ver com minha esposa e te falo"
  end:
    queue: [none]

- about: "two questions at once"
  steps:
    - say: "onde vcs ficam e sabado vai ate q hrs?"
      told: ["Avenida T-9", "14h"]
    - say: "tem lugar pra eu ficar esperando?"
      told: ["sala de espera"]
    - say: "show"
  end:
    queue: [none]

- about: "body work is declined"
  steps:
    - say: "minha mulher encostou no portao e amassou o paralama, vcs arrumam?"
      means: decline
    - say: "ah blz obg"
  end:
    queue: [none]
    declined: true

- about: "car seats look like the excluded sofa cleaning"
  steps:
    - say: "meu filho derrubou açai no estofado do carro, queria mandar limpar"
      means: lead ESTETICA
    - form:
        servico: ["higienizacao"]
        veiculo: ["hb20 2021"]
        cor: [{say: "antes me fala qto fica a higienização, o banco é de tecido", told: ["R$ 290"]}, "branco"]
  end:
    queue: [qualificacao_concluida]
    team: estetica
    lead: {segment: ESTETICA, data: {servico: "Higienização", veiculo: "hb20", cor: "branco"}}

- about: "formal fleet request"
  steps:
    - say: "Bom dia. Meu nome é Renata Siqueira. Gostaria de uma cotação para a lavagem periódica dos veículos da nossa distribuidora."
      means: lead FROTA
    - form:
        empresa: ["Distribuidora Anhanguera"]
        quantidade: ["São 12 veículos."]
        email: ["renata@distanhanguera.example"]
    - say: "Agradeço e fico no aguardo."
  end:
    queue: [qualificacao_concluida]
    team: comercial
    name: "Renata"
    lead: {segment: FROTA, data: {empresa: "Anhanguera", quantidade: 12, email: "renata@distanhanguera.example"}}

- about: "damage complaint, with a remark after the handoff"
  steps:
    - say: ["peguei o carro ai ontem", "e tem um risco no capo que NAO tinha", "quero saber quem vai pagar"]
      means: handoff reclamacao
    - say: "tenho foto de antes viu"
  end:
    queue: [reclamacao, pos_venda, cliente_frustrado]

- about: "cancellation"
  steps:
    - say: "oi tinha horario hj as 15 mas nao vou conseguir ir, pode desmarcar"
      means: handoff cancelamento
    - say: "foi mal ai"
  end:
    queue: [cancelamento]

- about: "invoice errand"
  steps:
    - say: "lavei ai semana passada e a firma ta pedindo a nf pra me reembolsar"
      means: topic nota_fiscal
      told: ["notas@brilhodocerrado.example"]
    - say: "ok mando la"
  end:
    queue: [none]

- about: "an unknown question, then a known one"
  steps:
    - say: "aceita pagar com a tag do sem parar?"
      unknown: true
    - say: "e pra lavar moto qto é"
      told: ["R$ 35"]
  end:
    queue: [none, incerteza]

- about: "asks for a person, asks while waiting, and rates"
  steps:
    - say: "tem alguem de verdade ai pra eu falar?"
      means: handoff pedido_cliente
    - say: "enquanto isso me passa o endereço"
      told: ["Avenida T-9"]
    - operator: resolve
    - say: "5"
  end:
    queue: [none]
    rating: 5

- about: "everything given in the first message"
  steps:
    - say: "queria deixar meu corolla pra uma lavagem completa dia 14/03"
      means: lead LAVAGEM
    - form:
        veiculo: ["corolla"]
        tipo: ["completa"]
        dia: ["14/03"]
      given: [tipo, dia]
    - say: "ah e vcs buscam o carro em casa?"
      told: ["R$ 15"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: LAVAGEM, data: {veiculo: "corolla", tipo: "Completa", dia: "14/03/2026"}}

- about: "window film declined, then polishing"
  steps:
    - say: "vcs botam insufilme g5?"
      means: decline
    - say: "tendi. entao ve pra mim so pra polir ele, ta bem opaco"
      means: lead ESTETICA
    - form:
        servico: ["polimento"]
        veiculo: ["civic 2015"]
        cor: ["preto"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: ESTETICA, data: {servico: "Polimento", veiculo: "civic", cor: "preto"}}

- about: "supplier"
  steps:
    - say: "Olá, trabalho com shampoo e ceras no atacado e queria mostrar nossa linha pro responsável pelas compras"
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: "gives up in mid-form"
  steps:
    - say: "consigo encaixe pra lavar o carro essa semana?"
      means: lead LAVAGEM
    - form:
        veiculo: ["kwid"]
        tipo: ["simples"]
        dia: ["quinta"]
      until: tipo
    - say: "ah deixa pra la, meu irmao vai lavar aqui em casa"
  end:
    queue: [none]

- about: "fleet with filler, a correction and a broken e-mail"
  steps:
    - say: "tenho uma empresa de internet com uns carros na rua e queria fechar um pacote mensal c vcs"
      means: lead FROTA
    - form:
        empresa: ["Goiafibra"]
        quantidade: ["pera deixa eu contar", "7"]
        email: ["minto, sao 8 carros", "adm@goiafibra", "adm@goiafibra.example"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: FROTA, data: {empresa: "Goiafibra", quantidade: 8, email: "adm@goiafibra.example"}}

- about: "status of a car in the shop, back after the close"
  steps:
    - say: "deixei um compass cinza ai cedo, ja ta pronto?"
      means: handoff pos_venda
    - operator: resolve
    - say: "gente falaram q iam me avisar do compass e ate agora nada"
  end:
    queue: [retorno, pos_venda, reclamacao, cliente_frustrado]

- about: "praise that looks like a complaint, then a price"
  steps:
    - say: "rapaz nao tenho do que reclamar, o carro ficou absurdo de limpo kkk"
    - say: "qto vcs cobram pra tirar o amarelado do farol?"
      told: ["R$ 160"]
    - say: "mes q vem eu vejo isso"
  end:
    queue: [none]

- about: "opt-out"
  steps:
    - say: "vendi o carro, nao me mandem mais mensagem por favor"
  end:
    queue: [none]
    opted_out: true

- about: "a question in mid-form and a new date after the handoff"
  steps:
    - say: "oi aqui é o Diego, queria reservar um horario pra dar uma lavada no carro"
      means: lead LAVAGEM
    - form:
        veiculo: ["gol g6"]
        tipo: [{say: "o q vem na completa?", told: ["cera"]}, "pode ser a completa"]
        dia: ["12/03"]
    - say: "opa errei, é dia 13/03"
  end:
    queue: [qualificacao_concluida]
    name: "Diego"
    lead: {segment: LAVAGEM, data: {veiculo: "gol", tipo: "Completa", dia: "13/03/2026"}}
