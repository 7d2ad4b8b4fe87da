name: Rede Pulso Academias
business_hours: {mon-fri: ["06:00-22:00"], sat: ["08:00-14:00"]}
segments:
  MATRICULA:
    label: Quero treinar
    description: Quem ainda não é aluno e quer se matricular ou fazer uma aula experimental
    examples: ["quero me matricular", "posso fazer uma aula experimental?", "quero começar a treinar"]
    fields: [{name: bairro, question: "Em qual bairro você prefere treinar?"}]
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: meu_plano
    description: Qual é o plano do aluno, se está ativo e até quando vai
    examples: ["quando vence meu plano?", "meu plano está ativo?", "qual é o meu plano?", "até quando vai meu contrato?", "consultar minha matrícula"]
    fields:
      - {name: cpf, question: "Qual o seu CPF?", type: cpf}
    call:
      connection: sistema
      path: /alunos/{cpf:digits}
      owner: contato.celular
      values: {plano: contrato.plano, situacao: contrato.situacao, fim: contrato.fim, unidade: unidade}
    answer: "Seu plano {plano}, da unidade {unidade}, está {situacao} e vai até {fim:date}."
    not_found: Não achei matrícula com esse CPF ligada ao seu WhatsApp.
  - name: minha_fatura
    description: Valor, vencimento e link de pagamento da fatura do aluno
    examples: ["quero pagar minha mensalidade", "segunda via da fatura", "tenho alguma pendência?", "quando é a próxima cobrança?"]
    call:
      connection: sistema
      path: /faturas/{contact.phone}
      values: {valor: valor, vencimento: vencimento, link: link}
    answer: "Sua fatura é de {valor:money}, com vencimento em {vencimento:date}. Pague em {link}"
    not_found: Não achei fatura para este WhatsApp.
  - name: lotacao_agora
    description: Quantas pessoas estão treinando agora em uma unidade
    examples: ["a academia está cheia?", "qual a lotação agora?", "como está o movimento?", "tem muita gente treinando?"]
    fields:
      - {name: unidade, question: "Em qual unidade?", type: choice, options: [Aldeota, Messejana, Parangaba]}
    call:
      connection: sistema
      path: /lotacao
      query: {unidade: "{unidade}"}
      public: true
      values: {pessoas: pessoas, nivel: nivel}
    answer: "Agora há {pessoas} pessoas na unidade {unidade}: movimento {nivel}."
    not_found: Não achei essa unidade.
  - name: trancar_plano
    description: Pausar o plano por 30 dias, sem encerrar o contrato
    examples: ["quero trancar meu plano", "congelar a matrícula", "vou viajar e preciso pausar a academia", "suspender o plano por um mês"]
    fields:
      - {name: cpf, question: "Qual o seu CPF?", type: cpf}
      - {name: inicio, question: "A partir de que dia?", type: date}
    confirm: "Tranco o plano do CPF {cpf} por 30 dias, a partir de {inicio}?"
    call: {connection: sistema, method: POST, path: /trancamentos, json: {cpf: "{cpf:digits}", inicio: "{inicio:iso}", telefone: "{contact.phone}"}, values: {protocolo: protocolo}}
    answer: "Trancamento feito. Guarde o protocolo {protocolo}."
    not_found: Não achei matrícula com esse CPF ligada ao seu WhatsApp.
  - name: desmarcar_aula
    description: Cancelar a reserva de uma aula coletiva, como spinning, pilates ou funcional
    examples: ["quero desmarcar minha aula", "cancelar a reserva do spinning", "não vou conseguir ir à aula", "liberar minha vaga no pilates"]
    fields:
      - {name: reserva, question: "Qual o número da reserva? Ele aparece no app, em Minhas aulas.", pattern: '\d{5,6}'}
    confirm: "Cancelo a reserva {reserva}?"
    call: {connection: sistema, method: POST, path: /desmarcacoes, json: {reserva: "{reserva}", telefone: "{contact.phone}"}, values: {comprovante: comprovante}}
    answer: "Aula desmarcada. Comprovante {comprovante}."
    not_found: Não achei essa reserva no seu WhatsApp.
