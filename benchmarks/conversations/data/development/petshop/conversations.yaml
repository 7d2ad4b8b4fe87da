- about: "a plain booking"
  steps:
    - say: "oii"
    - say: "queria levar minha cachorrinha pra tomar banho ai"
      means: lead BANHO
    - form:
        pet: ["Mel"]
        porte: ["pequena"]
        servico: ["so o banho"]
        data: ["amanha"]
  end:
    queue: [qualificacao_concluida]
    team: estetica
    lead: {segment: BANHO, data: {pet: "Mel", porte: "Pequeno", servico: "Só banho", data: "11/03/2026"}}

- about: "own name, a pet with a human name, and details given"
  steps:
    - say: "Bom dia, aqui é a Cristina. Gostaria de reservar banho e tosa no dia 13/03 para o meu golden, porte grande."
      means: lead BANHO
    - form:
        pet: ["O nome dele é Bento"]
        porte: ["Grande"]
        servico: ["Banho e tosa"]
        data: ["13/03"]
      given: [porte, servico, data]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BANHO, data: {pet: "Bento", porte: "Grande", servico: "Banho e tosa", data: "13/03/2026"}}
    name: "Cristina"

- about: "a question in mid-form and a corrected service"
  steps:
    - say: "consegue encaixar meu dog essa semana? ta fedido kkk"
      means: lead BANHO
    - form:
        pet: ["paçoca"]
        porte: [{say: "medio é ate qtos kg?", told: ["25 kg"]}, "entao é medio"]
        servico: ["so banho"]
        data: ["ah nao, faz banho e tosa q ele ta mt peludo", "sabado"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BANHO, data: {pet: "paçoca", porte: "Médio", servico: "Banho e tosa", data: "14/03/2026"}}

- about: "follow-ups with no subject"
  steps:
    - say: "qnt é o banho pra porte pequeno"
      told: ["R$ 55"]
    - say: "e com tosa?"
      told: ["R$ 95"]
    - say: "demora mto?"
      told: ["3 horas"]
  end:
    queue: [none]

- about: "food order, then delivery time"
  steps:
    - say: ["bom dia", "acabou a raçao aqui", "manda um saco pra mim?"]
      means: lead PEDIDO
    - form:
        produto: ["golden adulto frango 15kg"]
        endereco: ["rua guaianazes 340 ap 52"]
        pagamento: ["no credito"]
    - say: "se pedir agora chega no mesmo dia?"
      told: ["15h"]
  end:
    queue: [qualificacao_concluida]
    team: loja
    lead: {segment: PEDIDO, data: {produto: "golden adulto", endereco: "guaianazes 340", pagamento: "Cartão"}}

- about: "order with filler, payment changed after the handoff"
  steps:
    - say: "queria comprar tapete higienico pra entregar em casa"
      means: lead PEDIDO
    - form:
        produto: ["tapete higienico pacote com 30"]
        endereco: ["so um seg", "av iguaçu 2100"]
        pagamento: ["dinheiro"]
    - say: "alias vou pagar no pix, to sem trocado"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PEDIDO, data: {produto: "tapete higienico", endereco: "iguaçu 2100", pagamento: "Pix"}}

- about: "monthly club"
  steps:
    - say: "como funciona o pacote mensal de banho?"
      told: ["Quatro banhos"]
    - say: "gostei, quero aderir"
      means: lead CLUBE
    - form:
        pets: ["tenho dois"]
        telefone: ["41 99876-1234"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: CLUBE, data: {pets: 2}}

- about: "vaccines are excluded"
  steps:
    - say: "preciso dar a v10 e a antirrabica no meu filhote, faz ai?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: "look-alike: vaccines as a rule for baths"
  steps:
    - say: "pra tomar banho ai precisa ta vacinado?"
      told: ["carteirinha de vacinação"]
    - say: "ah sim a dele ta ok"
  end:
    queue: [none]

- about: "boarding is excluded"
  steps:
    - say: "vou viajar na pascoa, da pra deixar ela dormindo ai uns 4 dias?"
      means: decline
    - say: "poxa ta bom"
  end:
    queue: [none]
    declined: true

- about: "poisoning"
  steps:
    - say: ["socorro", "minha cachorra engoliu chumbinho ta tremendo e babando"]
      means: urgent
  end:
    queue: [urgencia]
    team: gerencia

- about: "is the pet ready"
  steps:
    - say: "deixei o thor ai 8h30, ja terminaram?"
      means: topic pet_pronto
    - say: "to aqui do lado no mercado"
  end:
    queue: [assunto, pos_venda]

- about: "bad grooming"
  steps:
    - say: "pedi pra so aparar e vcs rasparam minha shih tzu inteira!!! ficou horrivel to indignada"
      means: handoff reclamacao
    - say: "quero meu dinheiro de volta"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: "exchange, resolved and rated"
  steps:
    - say: "o peitoral q comprei ontem ficou apertado, quero trocar por um maior"
      means: handoff pos_venda
    - operator: resolve
    - say: "4"
  end:
    queue: [none]
    rating: 4

- about: "leaves the club"
  steps:
    - say: "Gostaria de sair do Clube do Banho. Por favor, não renovem em abril."
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: "adoption"
  steps:
    - say: "vcs tem gatinho pra doaçao?"
      means: topic adocao
      told: ["último sábado do mês"]
  end:
    queue: [none]

- about: "two questions at once"
  steps:
    - say: "qto é banho em gato? e vcs buscam o pet em casa?"
      told: ["R$ 85", "R$ 18"]
    - say: "vou ver se ele deixa kkkk"
  end:
    queue: [none]

- about: "unknown detail"
  steps:
    - say: "tem camera pra eu ficar assistindo pelo celular?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: "opts out"
  steps:
    - say: "meu cachorro faleceu, por favor nao me enviem mais mensagens"
  end:
    queue: [none]
    opted_out: true

- about: "hours and address"
  steps:
    - say: "sabado fecha q hrs"
      told: ["16h"]
    - say: "manda a localizaçao"
      told: ["Rua dos Pinhais, 1045"]
  end:
    queue: [none]

- about: "a person, resolved, then a new question"
  steps:
    - say: "me passa pra alguma atendente fazendo favor"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "5"
    - say: "ah esqueci, vcs trabalham com royal canin?"
      told: ["Royal Canin"]
  end:
    queue: [none]
    rating: 5

- about: "a price and a booking in one message, with a question in mid-form"
  steps:
    - say: "quero deixar marcado um banho pro meu labrador, qto ta pra porte grande?"
      means: lead BANHO
      told: ["R$ 110"]
    - form:
        pet: ["zeus"]
        porte: ["grande"]
        servico: [{say: "o banho ja vem com corte de unha?", told: ["corte de unha"]}, "entao so banho"]
        data: ["depois de amanha"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: BANHO, data: {pet: "zeus", porte: "Grande", servico: "Só banho", data: "12/03/2026"}}
