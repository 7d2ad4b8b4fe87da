- about: price, follow-up, booking
  steps:
    - say: "oi qto fica pra detetizar apartamento"
      told: ["R$ 220"]
    - say: "parcela?"
      told: ["4 vezes"]
    - say: "entao pode marcar"
      means: lead RESIDENCIAL
    - form:
        praga: ["barata daquelas pequenininha"]
        imovel: ["apto"]
        bairro: ["jardim paulista"]
  end:
    queue: [qualificacao_concluida]
    team: agenda
    lead: {segment: RESIDENCIAL, data: {praga: "barata", imovel: "Apartamento", bairro: "jardim paulista"}}
- about: rats, pet question in mid-form
  steps:
    - say: ["bom dia", "tem rato andando no forro da minha casa", "queria q vcs viessem"]
      means: lead RESIDENCIAL
    - form:
        praga: ["rato"]
        imovel: ["casa"]
        bairro: [{say: "tenho 2 gato, eles precisa ficar fora qto tempo?", told: ["24 horas"]}, "vila tiberio"]
      given: [imovel]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: RESIDENCIAL, data: {praga: "rato", imovel: "Casa", bairro: "vila tiberio"}}
- about: formal company request
  steps:
    - say: "Prezados, meu nome é Otávio. Solicito proposta de controle de pragas para o galpão da nossa transportadora."
      means: lead EMPRESA
    - form:
        cnpj: ["11.222.333/0001-81"]
        area: ["1200"]
        email: ["otavio@transrota.example"]
    - say: "Fico no aguardo."
  end:
    queue: [qualificacao_concluida]
    team: comercial
    name: "Otávio"
    lead: {segment: EMPRESA, data: {area: 1200, email: "otavio@transrota.example"}}
- about: bakery with filler and a correction
  steps:
    - say: "tenho uma padaria e queria fechar pra vcs virem todo mes"
      means: lead EMPRESA
    - form:
        cnpj: ["perai vou pegar", "11444777000161"]
        area: ["uns 90"]
        email: ["na vdd sao 140 metros, esqueci do deposito", "contato@paobom.example"]
    - say: "o certificado serve pra vigilancia ne?"
      told: ["Vigilância Sanitária"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EMPRESA, data: {area: 140, email: "contato@paobom.example"}}
- about: termites, fee in mid-form
  steps:
    - say: "ta caindo um pozinho da madeira acho q é cupim, alguem pode vir olhar?"
      means: lead CUPIM
    - form:
        local: ["no guarda roupa e no batente"]
        data: [{say: "paga algo pela vistoria?", told: ["gratuita"]}, "dia 13/03"]
  end:
    queue: [qualificacao_concluida]
    team: tecnica
    lead: {segment: CUPIM, data: {local: "guarda roupa", data: "13/03/2026"}}
- about: possible poisoning
  steps:
    - say: "vcs aplicaram hj cedo e minha filha ta vomitando e tonta"
      means: urgent
      told: ["192"]
    - say: "to levando ela na upa"
  end:
    queue: [urgencia]
    team: plantao
- about: emergency in mid-form
  steps:
    - say: "quero agendar dedetizaçao aqui pra casa"
      means: lead RESIDENCIAL
    - form:
        praga: ["escorpiao"]
        imovel: ["casa"]
        bairro: ["ipiranga"]
      until: bairro
    - say: "meu deus um acabou de picar meu marido"
      means: urgent
      told: ["192"]
  end:
    queue: [urgencia]
    team: plantao
- about: scorpion price that looks like an emergency
  steps:
    - say: "ninguem foi picado gracas a deus, so queria saber o preço do tratamento pra escorpiao"
      told: ["R$ 380"]
    - say: "vou falar c meu esposo"
  end:
    queue: [none]
- about: bees
  steps:
    - say: "as abelha fizeram um cacho no meu muro vcs retira?"
      means: decline
  end:
    queue: [none]
    declined: true
- about: wants poison, then books
  steps:
    - say: "me vende so o produto q eu msm passo"
      means: decline
    - say: "ta entao agenda pra virem aplicar no meu ape"
      means: lead RESIDENCIAL
    - form:
        praga: ["formiga"]
        imovel: ["apartamento"]
        bairro: ["centro"]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: RESIDENCIAL, data: {praga: "formiga", imovel: "Apartamento", bairro: "centro"}}
- about: pests are back under warranty
  steps:
    - say: "fiz com vcs faz 1 mes e as barata voltou tudo"
      means: handoff pos_venda
    - say: "a garantia é de qto tempo msm?"
      told: ["90 dias"]
  end:
    queue: [pos_venda, reclamacao]
- about: technician did not come
  steps:
    - say: ["marcaram 8h e ate agora ninguem", "faltei no serviço pra isso, palhaçada"]
      means: handoff reclamacao
    - say: "so espero ate as 11"
  end:
    queue: [reclamacao, cliente_frustrado, pos_venda]
- about: ending a contract
  steps:
    - say: "Bom dia. A loja fechará no fim do mês e precisamos encerrar o contrato com vocês."
      means: handoff cancelamento
  end:
    queue: [cancelamento]
- about: payment slip and hours
  steps:
    - say: "esqueci de pagar o boleto de fevereiro, manda outro?"
      means: topic segunda_via
      told: ["financeiro@barreira.example"]
    - say: "ok. sabado funciona ate q horas"
      told: ["12h"]
  end:
    queue: [none]
- about: copy of a certificate
  steps:
    - say: "o fiscal pediu o certificado da dedetizacao q vcs fizeram em janeiro e nao acho, manda de novo"
      means: topic copia_certificado
  end:
    queue: [assunto, pos_venda]
- about: two questions, then a follow-up
  steps:
    - say: "atende sertaozinho? e qual valor da desratizacao"
      told: ["Sertãozinho", "R$ 280"]
    - say: "tem desconto no pix"
      told: ["5%"]
    - say: "show"
  end:
    queue: [none]
- about: unknown matter
  steps:
    - say: "o produto mancha piso de marmore?"
      unknown: true
  end:
    queue: [none, incerteza]
- about: preparation and cleaning
  steps:
    - say: "o q precisa fazer antes da aplicação? tem q tirar as coisa do armario?"
      told: ["guarde alimentos e louças"]
    - say: "e dps posso lavar o chao qdo"
      told: ["3 dias"]
  end:
    queue: [none]
- about: a person, then a score
  steps:
    - say: "me passa pra alguem da equipe pfv"
      means: handoff pedido_cliente
    - say: "ok aguardo"
    - operator: resolve
    - say: "nota 4"
  end:
    queue: [none]
    rating: 4
- about: corrects the kind of home
  steps:
    - say: "oi sou a Marlene, queria marcar dedetizacao pra minha mae"
      means: lead RESIDENCIAL
    - form:
        praga: ["pulga"]
        imovel: ["apartamento"]
        bairro: ["alias é casa, apartamento é o meu kkk", "campos eliseos"]
    - say: "ela é meio surda entao liga pra mim ta"
  end:
    queue: [qualificacao_concluida]
    name: "Marlene"
    lead: {segment: RESIDENCIAL, data: {praga: "pulga", imovel: "Casa", bairro: "campos eliseos"}}
- about: personal data
  steps:
    - say: "Gostaria que apagassem meus dados do cadastro de vocês, conforme a LGPD."
  end:
    queue: [assunto]
