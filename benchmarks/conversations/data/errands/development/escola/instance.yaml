name: Colégio Ipê Amarelo
business_hours: {mon-fri: ["07:00-17:30"]}
segments:
  NOVO_ALUNO:
    label: Vaga para novo aluno
    description: Família de fora que procura vaga ou quer conhecer o colégio
    examples: ["quero matricular meu filho", "tem vaga para o 3º ano?", "gostaria de conhecer a escola"]
    fields: [{name: serie, question: "Para qual ano ou série?"}]
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: boleto_mensalidade
    description: Segunda via, valor e vencimento da mensalidade em aberto do aluno
    examples: ["preciso da segunda via do boleto", "não recebi o boleto da mensalidade", "quando vence a mensalidade do meu filho?", "qual o valor em aberto?", "quero pagar a mensalidade"]
    fields:
      - {name: ra, question: "Qual o RA do aluno? São 6 números, está na carteirinha.", pattern: '\d{6}'}
    call:
      connection: sistema
      path: /alunos/{ra}/boleto
      owner: responsavel.celular
      values: {aluno: nome, valor: boleto.valor, vencimento: boleto.vencimento, link: boleto.link}
    answer:
      - "A mensalidade de {aluno} é de {valor:money}, com vencimento em {vencimento:date}."
      - "Boleto e Pix: {link}"
    not_found: Não localizei esse RA entre os alunos ligados ao seu celular.
  - name: andamento_documento
    description: Situação de um documento já pedido à secretaria, como histórico ou transferência
    examples: ["o histórico escolar já está pronto?", "quero consultar meu protocolo", "quando posso retirar o documento?", "andamento do meu requerimento"]
    fields:
      - {name: protocolo, question: "Qual o número do protocolo? São 4 números.", pattern: '\d{4}'}
    call:
      connection: sistema
      path: /requerimentos/{protocolo}
      owner: solicitante.fone
      values: {documento: documento, etapa: etapa, retirada: retirada}
    answer: "{documento}: {etapa}. Retirada a partir de {retirada:date}."
    not_found: Não encontrei esse protocolo no seu cadastro.
  - name: saldo_cantina
    description: Quanto há de crédito no cartão da cantina
    examples: ["qual o saldo da cantina?", "quanto tem no cartão do lanche?", "consultar créditos da cantina", "meu filho ainda tem saldo?"]
    call:
      connection: sistema
      path: /cantina
      query: {telefone: "{contact.phone}"}
      values: {aluno: aluno, saldo: saldo}
    answer: "O cartão de {aluno} tem {saldo:money} de saldo."
    not_found: Não há cartão da cantina ligado a este celular.
  - name: pedir_declaracao
    description: Pedir uma declaração de matrícula, de frequência ou de quitação
    examples: ["preciso de uma declaração de matrícula", "quero solicitar declaração de frequência", "declaração de quitação para o imposto de renda", "podem emitir uma declaração escolar?"]
    fields:
      - {name: ra, question: "Qual o RA do aluno?", pattern: '\d{6}'}
      - {name: tipo, question: "Qual declaração?", type: choice, options: [Matrícula, Frequência, Quitação]}
    confirm: "Peço a declaração de {tipo} para o RA {ra}?"
    call: {connection: sistema, method: POST, path: /declaracoes, json: {ra: "{ra}", tipo: "{tipo}", telefone: "{contact.phone}"}, values: {protocolo: protocolo}}
    answer: "Declaração solicitada, protocolo {protocolo}. Chega no seu e-mail em até 2 dias úteis."
    not_found: Não localizei esse RA entre os alunos ligados ao seu celular.
  - name: avisar_falta
    description: Avisar a coordenação de que o aluno faltou ou vai faltar
    examples: ["meu filho vai faltar", "quero justificar uma falta", "comunicar ausência do aluno", "minha filha está doente e não vai à aula"]
    fields:
      - {name: ra, question: "Qual o RA do aluno?", pattern: '\d{6}'}
      - {name: dia, question: "Qual o dia da falta?", type: date}
    confirm: "Registro a falta do RA {ra} em {dia}?"
    call: {connection: sistema, method: POST, path: /faltas, json: {ra: "{ra}", dia: "{dia:iso}", telefone: "{contact.phone}"}, values: {aviso: aviso}}
    answer: "Falta comunicada à coordenação. Aviso nº {aviso}."
    not_found: Não localizei esse RA entre os alunos ligados ao seu celular.
