- about: price and deadline with no subject, then a booking
  steps:
    - say: "eae qto ta a revisao completa"
      told: ["R$ 240"]
    - say: "e demora qto?"
      told: ["3 dias úteis"]
    - say: "bora marcar entao"
      means: lead OFICINA
    - form:
        bike: ["oggi big wheel"]
        servico: ["a revisao completa"]
        dia: ["amanha"]
    - say: "tmj"
  end:
    queue: [qualificacao_concluida]
    team: oficina
    lead: {segment: OFICINA, data: {bike: "oggi", servico: "completa", dia: "11/03/2026"}}

- about: plain purchase
  steps:
    - say: "Bom dia! Estou interessada em adquirir uma bicicleta."
      means: lead COMPRA
    - form:
        tipo: ["Urbana"]
        altura: ["164"]
        orcamento: ["2000"]
  end:
    queue: [qualificacao_concluida]
    team: vendas
    lead: {segment: COMPRA, data: {tipo: "Urbana", altura: 164, orcamento: 2000}}

- about: purchase with slang, a question and a correction
  steps:
    - say: ["fala pessoal", "to querendo pegar uma magrela nova pra fazer trilha"]
      means: lead COMPRA
    - form:
        tipo: ["mtb"]
        altura: [{say: "vcs pegam a minha velha no negocio?", told: ["usada como entrada"]}, "178"]
        orcamento: ["alias minha altura é 187, digitei trocado", "uns 4 mil"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: COMPRA, data: {tipo: "Mountain bike", altura: 187, orcamento: 4000}}

- about: a broken bike is a job, not a complaint
  steps:
    - say: "minha bike ta horrivel, corrente pulando toda hora, nao aguento mais kkk consegue dar um jeito?"
      means: lead OFICINA
    - form:
        bike: ["xo olhar aqui", "é uma gts aro 26"]
        servico: ["corrente pulando"]
        dia: ["quinta"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: OFICINA, data: {bike: "gts", servico: "corrente", dia: "12/03/2026"}}

- about: bike fit, with a name and a question after the handoff
  steps:
    - say: "oi aqui é o Caio, queria agendar o fit, meu joelho ta reclamando nos pedais longos"
      means: lead BIKEFIT
    - form:
        dia: ["17/03"]
        periodo: ["depois do almoço"]
    - say: "ah e qual o valor da sessao?"
      told: ["R$ 320"]
  end:
    queue: [qualificacao_concluida]
    name: "Caio"
    lead: {segment: BIKEFIT, data: {dia: "17/03/2026", periodo: "Tarde"}}

- about: flat tyre, two questions at once
  steps:
    - say: "furou meu pneu qto é pra trocar a camara e onde vcs ficam"
      told: ["R$ 45", "Avenida das Paineiras, 722"]
    - say: "blz to indo ai"
  end:
    queue: [none]

- about: opening hours
  steps:
    - say: "hj fecha q hrs"
      told: ["19h"]
    - say: "e sabado"
      told: ["14h"]
    - say: "domingo abre?"
      told: ["não abrimos"]
  end:
    queue: [none]

- about: scooter declined
  steps:
    - say: "meu patinete xiaomi parou de carregar, da pra vcs olharem?"
      means: decline
    - say: "tranquilo vlw"
  end:
    queue: [none]
    declined: true

- about: rental declined, then a price
  steps:
    - say: "queria pegar duas bikes so pro fim de semana e devolver segunda, vcs fazem locação?"
      means: decline
    - say: "hm e a urbana mais barata sai por quanto"
      told: ["R$ 1.390"]
    - say: "vou pensar"
  end:
    queue: [none]
    declined: true

- about: status of a job, and back after the close
  steps:
    - say: "deixei minha sense ai sexta, ja ficou pronta?"
      means: handoff pos_venda
    - say: "é a verde, OS 4417"
    - operator: resolve
    - say: "oi de novo, sobre a sense verde, falaram q iam mandar a foto da peça e ate agora nada"
  end:
    queue: [retorno, pos_venda, reclamacao]

- about: complaint about a job
  steps:
    - say: ["paguei 240 na revisao", "e a bike voltou pior, com o quadro riscado ainda", "palhaçada isso"]
      means: handoff reclamacao
    - say: "tenho foto de antes e depois"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: warranty question that is not a claim
  steps:
    - say: "se der algum defeito depois da revisao, o serviço tem garantia?"
      told: ["90 dias"]
    - say: "e o quadro das novas?"
      told: ["5 anos"]
  end:
    queue: [none]

- about: group ride, then a helmet
  steps:
    - say: "vi no insta uma galera saindo dai a noite pra pedalar, qualquer um pode ir junto?"
      means: topic pedal_em_grupo
      told: ["19h30"]
    - say: "nao tenho capacete, qto custa um ai"
      told: ["R$ 119"]
  end:
    queue: [none]

- about: copy of the invoice
  steps:
    - say: "vou fazer seguro da bike q comprei com vcs e nao acho a nota em lugar nenhum"
      means: topic segunda_via_nota
      told: ["notas@catracadovale.example"]
    - say: "perfeito obg"
  end:
    queue: [none]

- about: supplier
  steps:
    - say: "Bom dia. Trabalho numa distribuidora de pneus e câmaras e gostaria de enviar nossa tabela de atacado ao responsável."
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: a known question and an unknown one
  steps:
    - say: "quais marcas de bike vcs vendem"
      told: ["Caloi", "Oggi"]
    - say: "fazem pintura personalizada de quadro?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: cancels an order
  steps:
    - say: "encomendei uma caloi semana passada mas apertou aqui, nao vou mais querer. como faz o estorno"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: asks for a person in mid-form
  steps:
    - say: "queria por minha bike pra revisar"
      means: lead OFICINA
    - form:
        bike: ["specialized allez"]
        servico: ["revisao"]
        dia: ["16/03"]
      until: dia
    - say: "olha prefiro combinar direto com o mecanico, chama ele ai pfv"
      means: handoff pedido_cliente
    - say: "ok aguardo"
  end:
    queue: [pedido_cliente]

- about: child's bike, with the type given and a payment question
  steps:
    - say: "quero uma bicicleta infantil pra dar de aniversario pra minha neta"
      means: lead COMPRA
    - form:
        tipo: ["infantil"]
        altura: ["ai nao sei vou perguntar pra mae dela", "115 cm"]
        orcamento: [{say: "faz em quantas vezes?", told: ["12 vezes"]}, "ate 900 reais"]
      given: [tipo]
    - say: "Deus abençoe"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: COMPRA, data: {tipo: "Infantil", altura: 115, orcamento: 900}}

- about: bought elsewhere and wants assembly, not a purchase
  steps:
    - say: "comprei uma bike no mercado livre e veio desmontada, qto cobram pra montar?"
      told: ["R$ 130"]
    - say: "pode agendar pra mim"
      means: lead OFICINA
    - form:
        bike: ["ksw aro 29"]
        servico: ["montagem"]
        dia: [{say: "vcs buscam em casa?", told: ["R$ 30"]}, "sabado dia 14"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: OFICINA, data: {bike: "ksw", servico: "mont", dia: "14/03/2026"}}

- about: plain payment questions
  steps:
    - say: "boa"
    - say: "tem desconto no pix?"
      told: ["7%"]
    - say: "faz no boleto?"
      told: ["Não fazemos boleto"]
    - say: "👍"
  end:
    queue: [none]
