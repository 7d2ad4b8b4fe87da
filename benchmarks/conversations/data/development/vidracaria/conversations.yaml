- about: a plain shower screen request
  steps:
    - say: "bom dia to terminando a reforma e falta o blindex do chuveiro, faz um orçamento pra mim?"
      means: lead BOX
    - form:
        modelo: ["frontal"]
        cor: ["incolor"]
        bairro: ["xaxim"]
    - say: "fico no aguardo"
  end:
    queue: [qualificacao_concluida]
    team: orcamentos
    lead: {segment: BOX, data: {modelo: "Frontal", cor: "Incolor", bairro: "xaxim"}}

- about: mirrors with a corrected quantity
  steps:
    - say: "queria encomendar uns espelhos pro meu salao"
      means: lead ESPELHO
    - form:
        quantidade: ["3"]
        medidas: ["alias sao 4, esqueci o do lavatorio", "80x120 cada"]
        bairro: ["fica no portão"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ESPELHO, data: {quantidade: 4, medidas: "80x120", bairro: "portão"}}

- about: a car window
  steps:
    - say: "estouraram o vidro de tras do meu gol, vcs tem?"
      means: decline
    - say: "blz vlw"
  end:
    queue: [none]
    declined: true

- about: a car is mentioned but the glass is of the house
  steps:
    - say: "passou um carro e voou uma pedra na janela da sala, trincou. queria trocar o vidro, sem pressa"
      means: lead TROCA
    - form:
        peca: ["janela da sala"]
        cep: ["nao sei de cabeça, ja vejo", "81650-000"]
  end:
    queue: [qualificacao_concluida]
    team: instalacao
    lead: {segment: TROCA, data: {peca: "janela"}}

- about: loose glass over the pavement
  steps:
    - say: ["preciso de alguem agora", "o vento soltou uma folha da fachada e ta pendurada em cima da calçada"]
      means: urgent
    - say: "ja isolei com cone aqui"
  end:
    queue: [urgencia]
    team: emergencia

- about: balcony, formal, with a question in mid-form
  steps:
    - say: "Prezados, meu nome é Otávio. Solicito uma proposta para fechar com vidro a varanda do meu apartamento."
      means: lead SACADA
    - form:
        metros: ["Aproximadamente 6 metros."]
        andar: [{say: "O síndico exige ART. Vocês fornecem?", told: ["ART do engenheiro"]}, "9º andar"]
        email: ["otavio.prado@example.com"]
  end:
    queue: [qualificacao_concluida]
    team: projetos
    lead: {segment: SACADA, data: {metros: 6, andar: 9, email: "otavio.prado@example.com"}}
    name: "Otávio"

- about: follow-ups with no subject
  steps:
    - say: "qual o valor do m2 do espelho"
      told: ["R$ 340"]
    - say: "e com bisote?"
      told: ["R$ 460"]
    - say: "demora qto pra ficar pronto"
      told: ["5 dias úteis"]
    - say: "vou medir e te falo"
  end:
    queue: [none]

- about: a leak after installation
  steps:
    - say: "vcs colocaram meu box mes passado e ta passando agua por baixo do trilho"
      means: handoff pos_venda
    - say: "qto tempo é a garantia msm?"
      told: ["1 ano"]
  end:
    queue: [pos_venda, reclamacao]

- about: the fitter did not come
  steps:
    - say: ["segunda vez q falto no serviço pra esperar o instalador e ninguem aparece", "palhaçada isso"]
      means: handoff reclamacao
    - say: "quero resposta hoje"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: two questions at once
  steps:
    - say: "vcs vem em colombo? cobra pra medir?"
      told: ["Colombo", "R$ 50"]
    - say: "parcela em qts x"
      told: ["10 vezes"]
  end:
    queue: [none]

- about: a product that the knowledge lacks
  steps:
    - say: "oi boa tarde"
    - say: "qual o preço do vidro a prova de bala?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: invoice
  steps:
    - say: "meu contador ta pedindo a nf do serviço q fizeram em fevereiro"
      means: topic nota_fiscal
    - say: "pode ser em pdf mesmo"
  end:
    queue: [assunto, pos_venda]

- about: a supplier who names a product of the shop
  steps:
    - say: "Bom dia! Trabalho numa fábrica de roldanas e kits para box e gostaria de enviar nossa tabela ao comprador de vocês."
      means: topic fornecedor
  end:
    queue: [assunto]
    team: compras

- about: photos, then a screen with the model given
  steps:
    - say: "tem foto de algum trabalho de vcs pra eu ver"
      means: topic catalogo
      told: ["baldin.example/fotos"]
    - say: "gostei, quero orçar um box de canto fume"
      means: lead BOX
    - form:
        modelo: ["de canto"]
        cor: ["fume"]
        bairro: ["moro no agua verde"]
      given: [modelo, cor]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BOX, data: {modelo: "De canto", cor: "Fumê", bairro: "agua verde"}}

- about: cancels an order
  steps:
    - say: "fechei um espelho com vcs sexta mas vou ter q desistir, como fica o sinal q paguei?"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: gives up in mid-form
  steps:
    - say: "queria por vidro na minha sacada"
      means: lead SACADA
    - form:
        metros: ["4"]
        andar: ["2"]
        email: ["lu.moraes@example.com"]
      until: andar
    - say: "antes me diz qto sai o metro da sacada"
      told: ["R$ 1.300"]
    - say: "nossa ta fora pra mim agora, deixa pra la"
  end:
    queue: [none]

- about: a choice in other words, and a question after the handoff
  steps:
    - say: "quero tirar a cortina do banheiro e botar um box"
      means: lead BOX
    - form:
        modelo: ["nem faço ideia moço"]
        cor: [{say: "o fume é mais caro?", told: ["20%"]}, "entao o transparente msm"]
        bairro: ["sitio cercado"]
    - say: "a vista tem desconto?"
      told: ["7%"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BOX, data: {modelo: "Não sei", cor: "Incolor", bairro: "sitio cercado"}}

- about: back about the same fault after a close
  steps:
    - say: "a porta do box q comprei ai ta raspando pra abrir"
      means: handoff pos_venda
    - operator: resolve
    - say: "fiz oq vcs falaram e continua raspando igual"
  end:
    queue: [retorno, pos_venda, reclamacao]

- about: plain glass to collect
  steps:
    - say: "se eu levar a medida vcs cortam um vidro canelado na hora?"
      told: ["na hora"]
    - say: "onde fica"
      told: ["Avenida dos Tropeiros, 1870"]
    - say: "sabado abre?"
      told: ["8h às 12h"]
  end:
    queue: [none]

- about: film declined, then the owner is asked for
  steps:
    - say: "queria escurecer as janelas do escritorio com pelicula"
      means: decline
    - say: "me passa pro dono ai entao, quero conversar com ele"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]
    declined: true

- about: changes the request in mid-form
  steps:
    - say: "preciso de orçamento pra box"
      means: lead BOX
    - form:
        modelo: ["frontal"]
        cor: ["verde"]
        bairro: ["hauer"]
      until: cor
    - say: "pensando bem o box fica pra depois, quero fazer primeiro o espelho do quarto"
      means: lead ESPELHO
    - form:
        quantidade: ["so um"]
        medidas: ["60 por 180"]
        bairro: ["hauer"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ESPELHO, data: {quantidade: 1, medidas: "60 por 180", bairro: "hauer"}}
