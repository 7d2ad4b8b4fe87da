- about: a plain company opening
  steps:
    - say: "bom dia"
    - say: "arrumei um trampo pj e preciso abrir firma pra emitir nota"
      means: lead ABERTURA
    - form:
        atividade: ["desenvolvimento de software"]
        socios: ["so eu"]
        email: ["caio.dev@example.com"]
  end:
    queue: [qualificacao_concluida]
    team: societario
    lead: {segment: ABERTURA, data: {atividade: "software", socios: 1, email: "caio.dev@example.com"}}

- about: price, a follow-up, then a form with a correction
  steps:
    - say: "qto custa pra abrir empresa"
      told: ["R$ 790"]
    - say: "e sai em qto tempo?"
      told: ["7 dias úteis"]
    - say: "bora abrir entao"
      means: lead ABERTURA
    - form:
        atividade: ["uma hamburgueria"]
        socios: ["2"]
        email: ["corrigindo, 3 socios, meu irmao vai entrar", "brasa@example.com"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ABERTURA, data: {atividade: "hamburgueria", socios: 3, email: "brasa@example.com"}}

- about: a complaint about another accountant is a lead
  steps:
    - say: "meu contador atual é pessimo, vive perdendo prazo. quero levar minha empresa pra vcs"
      means: lead MENSAL
    - form:
        cnpj: ["11222333000181"]
        regime: ["simples"]
        funcionarios: [{say: "vcs cobram por funcionario?", told: ["R$ 42"]}, "6"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: MENSAL, data: {regime: "Simples Nacional", funcionarios: 6}}

- about: a formal proposal with details up front
  steps:
    - say: "Prezados, meu nome é Marcelo. Solicito proposta de assessoria contábil para nossa empresa, do Lucro Presumido, com 18 funcionários."
      means: lead MENSAL
    - form:
        cnpj: ["11.444.777/0001-61"]
        regime: ["Lucro Presumido"]
        funcionarios: ["18"]
      given: [regime, funcionarios]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MENSAL, data: {regime: "Lucro Presumido", funcionarios: 18}}
    name: "Marcelo"

- about: an income tax return, with a question after the handoff
  steps:
    - say: "queria q vcs fizessem minha declaraçao esse ano"
      means: lead IRPF
    - form:
        renda: ["sou clt"]
        dependentes: ["nenhum"]
        telefone: ["31 99555-0134"]
    - say: "quais documentos ja vou separando pro ir?"
      told: ["informes de rendimentos"]
  end:
    queue: [qualificacao_concluida]
    team: irpf
    lead: {segment: IRPF, data: {renda: "Assalariado", dependentes: 0}}

- about: a chatty pensioner
  steps:
    - say: ["Bom dia minha filha", "Aqui é a Lourdes", "sou aposentada e preciso acertar as contas com o leão, fazer a declaração"]
      means: lead IRPF
    - form:
        renda: ["aposentada"]
        dependentes: ["1, o meu neto"]
        telefone: ["espera que vou buscar os óculos", "(31) 99555-0188"]
    - say: "Deus abençoe"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: IRPF, data: {renda: "Aposentado", dependentes: 1}}
    name: "Lourdes"

- about: a tax return's price with a follow-up
  steps:
    - say: "qual o valor pra declarar ir"
      told: ["R$ 180"]
    - say: "e se tiver bitcoin"
      told: ["R$ 360"]
  end:
    queue: [none]

- about: a tax slip
  steps:
    - say: "nao to achando o das de fevereiro pra pagar"
      means: topic guias
      told: ["portal.nogueirasato.example"]
    - say: "achei, vlw"
  end:
    queue: [none]

- about: dismissing an employee is not cancelling the contract
  steps:
    - say: "preciso encerrar o contrato de uma funcionaria minha, vcs calculam o acerto dela?"
      means: topic folha
    - say: "o ultimo dia dela é sexta"
  end:
    queue: [assunto]
    team: pessoal

- about: an inspector at the door
  steps:
    - say: "gente chegou um auditor da receita aqui na loja pedindo os livros oq eu faço"
      means: urgent
  end:
    queue: [urgencia]
    team: fiscal

- about: a lawsuit is declined
  steps:
    - say: "quero processar meu ex patrao, vcs pegam a causa?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: a loan is declined, then a certificate's price
  steps:
    - say: "vcs emprestam capital de giro?"
      means: decline
    - say: "ok. e certificado digital ta qto"
      told: ["R$ 230"]
    - say: "vale por qto tempo"
      told: ["12 meses"]
  end:
    queue: [none]
    declined: true

- about: asks about cancelling before hiring
  steps:
    - say: "se eu contratar e quiser cancelar depois tem multa?"
      told: ["Não há fidelidade"]
  end:
    queue: [none]

- about: ends the contract
  steps:
    - say: "Informo que não seguiremos com os serviços do escritório a partir de abril. Favor providenciar o distrato."
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- about: a fine through the firm's fault
  steps:
    - say: ["tomei multa pq vcs entregaram a declaração atrasada", "quem vai pagar isso??"]
      means: handoff reclamacao
    - say: "fico no aguardo"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: progress of a job already paid for
  steps:
    - say: "paguei a abertura semana passada, meu cnpj ja saiu?"
      means: handoff pos_venda
  end:
    queue: [pos_venda]

- about: two questions at once
  steps:
    - say: "sou da bahia, atendem a distancia? qual a mensalidade pra mei"
      told: ["todo o Brasil", "R$ 99"]
  end:
    queue: [none]

- about: an unknown integration
  steps:
    - say: "o sistema de vcs integra com o bling?"
      unknown: true
    - say: "e a troca de contador tem custo?"
      told: ["migração é gratuita"]
  end:
    queue: [none, incerteza]

- about: a short CNPJ, and a regime not known
  steps:
    - say: "tenho uma lojinha e to sem contador, quero contratar vcs"
      means: lead MENSAL
    - form:
        cnpj: ["11222333", "11.222.333/0001-81"]
        regime: ["nao faço ideia"]
        funcionarios: ["duas meninas"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MENSAL, data: {regime: "Não sei", funcionarios: 2}}

- about: a named person, a resolution and a score
  steps:
    - say: "Por gentileza, gostaria de falar diretamente com o Sr. Sato."
      means: handoff pedido_cliente
    - operator: resolve
    - say: "Nota 5, obrigado."
  end:
    queue: [none]
    rating: 5

- about: a personal data request
  steps:
    - say: "Gostaria de saber quais dados pessoais meus o escritório mantém armazenados."
      means: handoff assunto
  end:
    queue: [assunto]

- about: puts the form off, then asks the address
  steps:
    - say: "estourei o limite do mei, preciso virar microempresa"
      means: lead ABERTURA
    - form:
        atividade: ["marcenaria"]
        socios: ["1"]
        email: ["moveis@example.com"]
      until: socios
    - say: "ah deixa pra la, prefiro passar ai outro dia"
    - say: "qual o endereço"
      told: ["Rua dos Ourives, 240"]
  end:
    queue: [none]
