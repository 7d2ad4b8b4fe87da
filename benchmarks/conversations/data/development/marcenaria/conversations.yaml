- about: "plain kitchen request"
  steps:
    - say: "boa tarde"
    - say: "to querendo fazer os armarios da minha cozinha, podem vir orçar?"
      means: lead PLANEJADO
    - form:
        ambiente: ["cozinha"]
        bairro: ["portão"]
        visita: ["16/03"]
      given: [ambiente]
    - say: "obrigada"
  end:
    queue: [qualificacao_concluida]
    team: projetos
    lead: {segment: PLANEJADO, data: {ambiente: "Cozinha", bairro: "portão", visita: "16/03/2026"}}

- about: "price, then follow-ups with no subject"
  steps:
    - say: "qto ta em media o metro do guarda roupa"
      told: ["R$ 1.250"]
    - say: "e demora qto pra entregar"
      told: ["45 dias úteis"]
    - say: "isso ja é com instalaçao?"
      told: ["incluídos no preço"]
    - say: "ta bom so to pesquisando por enquanto"
  end:
    queue: [none]

- about: "solid table, with filler before the CEP"
  steps:
    - say: ["oi", "vi no insta uma mesa de peroba de vcs", "queria mandar fazer uma igual"]
      means: lead MACICA
    - form:
        peca: ["mesa de jantar"]
        medidas: ["2,20 x 1,00"]
        cep: ["perai vou olhar na conta de luz", "81530-000"]
  end:
    queue: [qualificacao_concluida]
    team: oficina
    lead: {segment: MACICA, data: {peca: "mesa", medidas: "2,20"}}

- about: "flat-pack assembly is declined"
  steps:
    - say: "comprei um roupeiro no magalu e veio na caixa, qto cobram pra montar"
      means: decline
    - say: "ok"
  end:
    queue: [none]
    declined: true

- about: "montar as furnishing looks like the excluded assembly"
  steps:
    - say: "peguei as chaves do ape e quero montar ele todo com planejado"
      means: lead PLANEJADO
    - form:
        ambiente: ["a casa toda"]
        bairro: [{say: "vcs cobram pra vir medir?", told: ["gratuita"]}, "fica no cabral"]
        visita: ["quinta agora"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PLANEJADO, data: {ambiente: "Casa toda", bairro: "cabral", visita: "12/03/2026"}}

- about: "wall cabinet coming loose"
  steps:
    - say: ["gente socorro", "o aereo q vcs instalaram ta descolando da parede cheio de louça, vai despencar"]
      means: urgent
    - say: "ja tirei as crianças da cozinha"
  end:
    queue: [urgencia]
    team: assistencia

- about: "after-sales, then a question while waiting"
  steps:
    - say: "fiz meu quarto com vcs ano passado e uma gaveta parou de fechar, alguem pode vir regular?"
      means: handoff pos_venda
    - say: "qto tempo é a garantia das ferragens msm?"
      told: ["2 anos"]
  end:
    queue: [pos_venda, reclamacao]

- about: "late delivery"
  steps:
    - say: "era pra terem entregado dia 20 de fevereiro e ate hoje nada. to sem cozinha, uma falta de respeito"
      means: handoff reclamacao
    - say: "contrato 2291"
    - say: "se nao resolver vou no procon"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: "formal commercial request"
  steps:
    - say: "Prezados, bom dia. Me chamo Otávio Brandão. Vou inaugurar uma ótica e necessito de balcão e expositores. Poderiam enviar uma proposta?"
      means: lead COMERCIAL
    - form:
        negocio: ["Ótica."]
        area: ["Aproximadamente 45 m²."]
        email: ["otavio@oticabrandao.example"]
  end:
    queue: [qualificacao_concluida]
    name: "Otávio"
    lead: {segment: COMERCIAL, data: {negocio: "Ótica", area: 45, email: "otavio@oticabrandao.example"}}

- about: "two questions at once"
  steps:
    - say: "é mdf ou mdp q vcs usam? e parcela em qtas x"
      told: ["100% MDF", "10 vezes"]
    - say: "e se for a vista?"
      told: ["8%"]
  end:
    queue: [none]

- about: "lost bill"
  steps:
    - say: "perdi o boleto da parcela desse mes, como pego outro"
      means: topic segunda_via
      told: ["financeiro@dallagnolmoveis.example"]
    - say: "valeu"
  end:
    queue: [none]

- about: "designer seeks a partnership, with a remark after"
  steps:
    - say: "Oi! Sou designer de interiores e procuro uma marcenaria pra indicar aos meus clientes, vcs trabalham com comissão?"
      means: topic parceria
    - say: "posso mandar meu portfólio depois"
  end:
    queue: [assunto]
    team: diretoria

- about: "corrects the neighbourhood in mid-form"
  steps:
    - say: "queria orçar um armario embutido"
      means: lead PLANEJADO
    - form:
        ambiente: ["pro quarto da minha filha"]
        bairro: ["xaxim"]
        visita: ["opa o bairro é hauer, xaxim é onde eu moro hj", "dia 18"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PLANEJADO, data: {ambiente: "Quarto", bairro: "hauer", visita: "18/03/2026"}}

- about: "the knowledge does not say"
  steps:
    - say: "da pra pagar com o construcard da caixa?"
      unknown: true
    - say: "hm ta. qual o endereço do showroom"
      told: ["Rua Anne Frank"]
  end:
    queue: [none, incerteza]

- about: "cancels a contract"
  steps:
    - say: "Assinei o contrato na sexta, mas a compra do imóvel não deu certo. Preciso desistir e reaver a entrada."
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: "deck declined, then a bench"
  steps:
    - say: "queria um deck em volta da piscina vcs pegam?"
      means: decline
    - say: "q pena. entao vou querer so um banco de madeira maciça pra varanda"
      means: lead MACICA
    - form:
        peca: ["banco"]
        medidas: ["uns 180 de comprimento"]
        cep: ["8202", "82020470"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: MACICA, data: {peca: "banco", medidas: "180"}}

- about: "offcuts"
  steps:
    - say: "faço artesanato, sera q vcs tem uns pedacinhos de madeira q iam jogar fora?"
      means: topic retalhos
      told: ["sexta à tarde"]
    - say: "ai que otimo deus abençoe"
  end:
    queue: [none]

- about: "a past customer's care question is not after-sales"
  steps:
    - say: "amei minha cozinha!! so uma duvida posso passar alcool nas portas?"
      told: ["detergente neutro"]
    - say: "ainda bem q perguntei rs"
  end:
    queue: [none]

- about: "asks for a person in mid-form"
  steps:
    - say: "preciso de umas bancadas de trabalho pro escritorio da minha firma"
      means: lead COMERCIAL
    - form:
        negocio: ["contabilidade"]
        area: ["60"]
        email: ["contato@contabilsul.example"]
      until: area
    - say: "olha é mais facil eu explicar pra uma pessoa, chama alguem ai"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]

- about: "a request and a question together, and remarks after"
  steps:
    - say: "quero fazer um painel de tv pra sala, vcs mostram em 3d antes?"
      means: lead PLANEJADO
      told: ["5 dias úteis"]
    - form:
        ambiente: ["sala"]
        bairro: ["bacacheri"]
        visita: ["hmm deixa eu ver aqui", "sabado dia 14"]
      given: [ambiente]
    - say: "o interfone ta quebrado, tem q ligar qdo chegar"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PLANEJADO, data: {ambiente: "Sala", bairro: "bacacheri", visita: "14/03/2026"}}

- about: "order status, then thanks after the close"
  steps:
    - say: "bom dia queria saber como ta o andamento do meu closet, fechei em janeiro"
      means: handoff pos_venda
    - operator: resolve
    - say: "perfeito obrigado"
    - say: "sabado vcs ficam ate q horas?"
      told: ["12h"]
  end:
    queue: [none]
