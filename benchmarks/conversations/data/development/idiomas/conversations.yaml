- about: prices with a follow-up, then enrolment
  steps:
    - say: "oi qual o valor do ingles"
      told: ["R$ 329"]
    - say: "e espanhol?"
      told: ["R$ 289"]
    - say: "bora, quero entrar na turma de espanhol"
      means: lead MATRICULA
    - form:
        idioma: ["espanhol"]
        idade: ["tenho 27"]
        turno: ["a noite"]
      given: [idioma]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    lead: {segment: MATRICULA, data: {idioma: "Espanhol", idade: 27, turno: "Noite"}}

- about: a mother names her child, and names a shift that does not suit
  steps:
    - say: "queria colocar minha filha sofia pra estudar ai"
      means: lead MATRICULA
    - form:
        idioma: ["ingles"]
        idade: [{say: "vcs pegam criança a partir de q idade?", told: ["6 anos"]}, "ela tem 8"]
        turno: ["de manha ela ta no colegio entao tem q ser a tarde"]
    - say: "se o irmao fizer tb tem desconto?"
      told: ["15%"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MATRICULA, data: {idioma: "Inglês", idade: 8, turno: "Tarde"}}

- about: a formal company request
  steps:
    - say: "Bom dia, me chamo Renata, sou do RH de uma transportadora e queremos oferecer aulas aos nossos colaboradores."
      means: lead EMPRESA
    - form:
        cnpj: ["Um momento, por favor.", "11.222.333/0001-81"]
        alunos: ["Serão 12."]
        email: ["rh@transleste.example.com"]
    - say: "Agradeço e aguardo o retorno."
  end:
    queue: [qualificacao_concluida]
    team: corporativo
    lead: {segment: EMPRESA, data: {alunos: 12, email: "rh@transleste.example.com"}}
    name: "Renata"

- about: a study trip is the reason, not the request
  steps:
    - say: "vou fazer intercambio em agosto e queria umas aulas so eu e o professor pra destravar"
      means: lead PARTICULAR
    - form:
        idioma: ["frances"]
        objetivo: ["conversação pro intercambio"]
        formato: ["pelo computador, online"]
  end:
    queue: [qualificacao_concluida]
    team: coordenacao
    lead: {segment: PARTICULAR, data: {idioma: "Francês", objetivo: "intercambio", formato: "Online"}}

- about: translation
  steps:
    - say: "vcs passam meu diploma e certidao pro ingles? é pra imigraçao"
      means: decline
    - say: "ah ta, obrigado"
  end:
    queue: [none]
    declined: true

- about: the bill
  steps:
    - say: "a mensalidade vence hj e nao acho o codigo de barras"
      means: topic segunda_via
      told: ["Portal do Aluno"]
    - say: "achei aqui vlw"
  end:
    queue: [none]

- about: a question about cancelling from someone not enrolled
  steps:
    - say: "ainda nao sou aluno, so uma duvida: se eu começar e quiser cancelar no meio paga multa?"
      told: ["sem multa"]
    - say: "massa. e qdo abre turma nova"
      told: ["6 de abril"]
  end:
    queue: [none]

- about: a real cancellation, resolved and rated
  steps:
    - say: "fui transferido pra recife e nao vou mais continuar o curso, quero encerrar o contrato"
      means: handoff cancelamento
    - operator: resolve
    - say: "nota 4"
  end:
    queue: [none]
    rating: 4

- about: complaint, then a question while waiting
  steps:
    - say: "ja é o terceiro professor diferente na turma do meu filho esse ano, to muito insatisfeita"
      means: handoff reclamacao
    - say: "a secretaria fica aberta ate q horas hj? vou passar ai"
      told: ["21h"]
  end:
    queue: [reclamacao, cliente_frustrado]

- about: two things at once in a burst
  steps:
    - say: ["oii", "paga taxa de matricula?", "e o livro é quanto"]
      told: ["R$ 90", "R$ 310"]
    - say: "vou falar com meu marido e volto"
  end:
    queue: [none]

- about: something the knowledge lacks
  steps:
    - say: "quantas pessoas por sala?"
      told: ["10 alunos"]
    - say: "o predio tem elevador pra cadeirante?"
      unknown: true
  end:
    queue: [none, incerteza]

- about: a teacher who wants to give lessons
  steps:
    - say: "sou professora de frances, dou aula particular ha 5 anos e queria trabalhar com vcs"
      means: topic trabalhe_conosco
      told: ["talentos@ponteaerea.example"]
  end:
    queue: [none]

- about: proof of enrolment
  steps:
    - say: "minha faculdade pediu um papel comprovando q eu estudo ai"
      means: topic declaracao
    - say: "preciso ate sexta se der"
  end:
    queue: [assunto]
    team: secretaria

- about: the language is corrected in mid-form
  steps:
    - say: "como faço pra me inscrever? quero começar em abril"
      means: lead MATRICULA
    - form:
        idioma: ["espanhol"]
        idade: ["34"]
        turno: ["quer saber, troca pra ingles q vai me servir mais", "so consigo sabado"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: MATRICULA, data: {idioma: "Inglês", idade: 34, turno: "Sábado"}}

- about: plain private lessons
  steps:
    - say: "Vocês preparam para o IELTS?"
      told: ["IELTS"]
    - say: "Ótimo. Gostaria de contratar o pacote individual."
      means: lead PARTICULAR
    - form:
        idioma: ["Inglês"]
        objetivo: ["Passar no IELTS"]
        formato: ["Presencial"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PARTICULAR, data: {idioma: "Inglês", objetivo: "IELTS", formato: "Presencial"}}

- about: personal data
  steps:
    - say: "Estudei aí em 2022 e solicito que apaguem meus dados pessoais do cadastro."
      means: handoff assunto
  end:
    queue: [assunto]

- about: opt-out
  steps:
    - say: "para de me mandar promoçao, me tira dessa lista"
  end:
    queue: [none]
    opted_out: true

- about: a person is asked for in mid-form
  steps:
    - say: "queria fechar um curso pro pessoal do meu escritorio"
      means: lead EMPRESA
    - form:
        cnpj: ["11222333000181"]
        alunos: ["5"]
        email: ["contato@example.com"]
      until: alunos
    - say: "olha é mais facil explicar pra um atendente, chama um pra mim"
      means: handoff pedido_cliente
    - say: "ok"
  end:
    queue: [pedido_cliente]

- about: level test and length of the course
  steps:
    - say: "ja sei um pouco, tem prova pra ver meu nivel?"
      told: ["teste de nível"]
    - say: "paga?"
      told: ["gratuito"]
    - say: "e o curso todo leva qto tempo"
      told: ["4 anos"]
  end:
    queue: [none]

- about: books paid for and not received
  steps:
    - say: "paguei o material em fevereiro e o livro ainda nao chegou pra mim"
      means: handoff pos_venda
    - say: "sou da turma de terça e quinta 19h"
    - say: "outra coisa, se eu faltar da pra repor?"
      told: ["duas reposições"]
  end:
    queue: [pos_venda, reclamacao]

- about: a lead, a close, a score and a later question
  steps:
    - say: "eae aqui é o caio, quero fazer frances com vcs"
      means: lead MATRICULA
    - form:
        idioma: ["frances"]
        idade: ["dezenove"]
        turno: ["hmm deixa eu pensar", "manha"]
      given: [idioma]
    - operator: resolve
    - say: "5"
    - say: "ah qual o endereço msm?"
      told: ["Rua dos Jangadeiros, 255"]
  end:
    queue: [none]
    lead: {segment: MATRICULA, data: {idioma: "Francês", idade: 19, turno: "Manhã"}}
    name: "Caio"
    rating: 5
