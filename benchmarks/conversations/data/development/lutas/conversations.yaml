- about: "price, then a plain trial"
  steps:
    - say: "eae"
    - say: "qto ta a mensalidade"
      told: ["R$ 160"]
    - say: "massa, queria ir um dia testar pra ver se curto"
      means: lead EXPERIMENTAL
    - form:
        modalidade: ["jiu jitsu"]
        turno: ["noite"]
        dia: ["amanha"]
    - say: "oss"
  end:
    queue: [qualificacao_concluida]
    team: recepcao
    lead: {segment: EXPERIMENTAL, data: {modalidade: "Jiu-jitsu", turno: "Noite", dia: "11/03/2026"}}

- about: "child's place with a corrected age"
  steps:
    - say: "oi sou a Camila, meu menino ta com muita energia e queria por ele no judo"
      means: lead KIDS
    - form:
        crianca: ["Davi"]
        idade: ["6"]
        telefone: ["alias 7 anos, fez aniversario semana passada kkk", "81 99712-4455"]
  end:
    queue: [qualificacao_concluida]
    team: infantil
    name: "Camila"
    lead: {segment: KIDS, data: {crianca: "Davi", idade: 7}}

- about: "timetable with follow-ups"
  steps:
    - say: "quais os dias do muay thai"
      told: ["terça e quinta"]
    - say: "tem alguma so pra mulher?"
      told: ["só de mulheres"]
    - say: "e o boxe?"
      told: ["21h"]
    - say: "vou ver minha escala aqui"
  end:
    queue: [none]

- about: "two questions at once"
  steps:
    - say: "aceita gympass? fica onde a academia"
      told: ["Silver", "Rua Real da Torre"]
    - say: "top vlw"
  end:
    queue: [none]

- about: "weights declined, then a boxing trial"
  steps:
    - say: "ai tem aparelho pra malhar, puxar ferro?"
      means: decline
    - say: "saquei. entao marca uma aula teste de boxe pra mim"
      means: lead EXPERIMENTAL
    - form:
        modalidade: ["boxe"]
        turno: ["de manha antes do trampo"]
        dia: ["sexta"]
      given: [modalidade]
  end:
    queue: [qualificacao_concluida]
    declined: true
    lead: {segment: EXPERIMENTAL, data: {modalidade: "Boxe", turno: "Manhã", dia: "13/03/2026"}}

- about: "a question about cancelling is not a cancellation"
  steps:
    - say: "antes de fechar o anual queria saber, se eu cancelar no meio tem multa?"
      told: ["20%"]
    - say: "e no mensal?"
      told: ["não tem fidelidade"]
  end:
    queue: [none]

- about: "a real cancellation, with a remark after"
  steps:
    - say: "vou me mudar pra caruaru e preciso encerrar meu plano"
      means: handoff cancelamento
    - say: "nada contra vcs viu, adorei treinar ai"
  end:
    queue: [cancelamento]

- about: "head injury"
  steps:
    - say: ["meu namorado levou uma joelhada na cabeça no treino das 7", "agora ta vomitando e falando enrolado"]
      means: urgent
  end:
    queue: [urgencia]
    team: professores

- about: "formal private lessons with a question in mid-form"
  steps:
    - say: "Bom dia. Tenho 54 anos e não me sinto à vontade em turma. Gostaria de contratar um professor só para mim."
      means: lead PARTICULAR
    - form:
        objetivo: ["Defesa pessoal e condicionamento."]
        vezes: [{say: "Antes, qual é o valor da aula avulsa?", told: ["R$ 110"]}, "Duas vezes."]
  end:
    queue: [qualificacao_concluida]
    team: professores
    lead: {segment: PARTICULAR, data: {objetivo: "Defesa pessoal", vezes: 2}}

- about: "lost property"
  steps:
    - say: "acho q deixei minha caneleira no vestiario ontem alguem viu?"
      means: topic achados
      told: ["caixa azul"]
    - say: "blz passo ai"
  end:
    queue: [none]

- about: "a pause rather than a cancellation"
  steps:
    - say: "vou embarcar 2 meses a trabalho, nao quero cancelar, so congelar o plano"
      means: topic trancamento
    - say: "viajo dia 20"
  end:
    queue: [assunto]
    team: financeiro

- about: "double charge"
  steps:
    - say: "cobraram 2x no meu cartao esse mes!! ja é a segunda vez q isso acontece"
      means: handoff reclamacao
    - say: "quero o estorno hj"
  end:
    queue: [reclamacao, pos_venda, cliente_frustrado]

- about: "the knowledge does not say"
  steps:
    - say: "o professor sabe libras? meu irmao é surdo"
      unknown: true
    - say: "e tem desconto se for eu e ele? moramos juntos"
      told: ["15%"]
  end:
    queue: [none, incerteza]

- about: "trial with a changed style and a question while waiting"
  steps:
    - say: ["oii", "nunca lutei na vida", "queria agendar aquela aula gratis"]
      means: lead EXPERIMENTAL
    - form:
        modalidade: ["boxe"]
        turno: ["nao pera, muay thai, minha amiga faz esse", "a noite"]
        dia: ["quinta"]
    - say: "vou com q roupa?"
      told: ["roupa leve"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EXPERIMENTAL, data: {modalidade: "Muay thai", turno: "Noite", dia: "12/03/2026"}}

- about: "monthly bill"
  steps:
    - say: "esqueci de pagar março, onde pego a fatura?"
      means: topic segunda_via
      told: ["menu Financeiro"]
    - say: "paguei 👍"
  end:
    queue: [none]

- about: "a past karate student looks like the excluded service"
  steps:
    - say: "fiz karate qdo era moleque mas agora quero experimentar o jiu-jitsu, posso ir dia 16/03 de manha?"
      means: lead EXPERIMENTAL
    - form:
        modalidade: ["jiu-jitsu"]
        turno: ["manha"]
        dia: ["16/03"]
      given: [modalidade, turno, dia]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: EXPERIMENTAL, data: {modalidade: "Jiu-jitsu", turno: "Manhã", dia: "16/03/2026"}}

- about: "child's place with the age given, a question and filler"
  steps:
    - say: "quero inscrever minha neta de 9 anos"
      means: lead KIDS
    - form:
        crianca: ["o nome dela é Maria Luiza"]
        idade: ["9"]
        telefone: [{say: "quanto custa o quimono infantil", told: ["R$ 210"]}, "so um minuto que nao sei de cabeça", "81988423310"]
      given: [idade]
    - say: "obrigada meu filho"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: KIDS, data: {crianca: "Maria Luiza", idade: 9}}

- about: "asks for a person, then rates"
  steps:
    - say: "quero falar com atendente"
      means: handoff pedido_cliente
    - operator: resolve
    - say: "3"
  end:
    queue: [none]
    rating: 3

- about: "opt-out"
  steps:
    - say: "nem treino mais ai, tira meu numero dessa lista q nao quero receber msg"
  end:
    queue: [none]
    opted_out: true

- about: "pain slang is not an emergency"
  steps:
    - say: "treino de ontem me quebrou to morto kkkk qdo é o proximo exame de faixa?"
      told: ["junho"]
    - say: "paga alguma coisa?"
      told: ["R$ 90"]
    - say: "fechou"
  end:
    queue: [none]

- about: "starts for himself, then switches to his son"
  steps:
    - say: "queria marcar um treino pra conhecer o ct"
      means: lead EXPERIMENTAL
    - form:
        modalidade: ["jiu jitsu"]
        turno: ["noite"]
        dia: ["quarta"]
      until: turno
    - say: "na vdd nao é pra mim, é pro meu filho, quero vaga na turma das crianças"
      means: lead KIDS
    - form:
        crianca: ["Heitor"]
        idade: ["tem 10"]
        telefone: ["(81) 99633-0871"]
  end:
    queue: [qualificacao_concluida]
    team: infantil
    lead: {segment: KIDS, data: {crianca: "Heitor", idade: 10}}
