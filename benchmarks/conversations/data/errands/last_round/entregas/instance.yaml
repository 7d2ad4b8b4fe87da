name: Maré Alta Entregas Expressas
business_hours: {mon-fri: ["07:30-19:00"], sat: ["08:00-12:00"]}
segments:
  CONTRATO:
    label: Contrato para empresa
    description: Loja ou escritório que quer contratar entregas frequentes ou motoboy fixo
    examples: ["quero contratar entregas para a minha loja", "vocês têm plano mensal com motoboy fixo?"]
    fields:
      - {name: bairro, question: "De qual bairro saem as entregas?"}
      - {name: volume, question: "Quantas entregas por dia, mais ou menos?"}
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: rastrear_entrega
    description: Onde está uma encomenda e quando ela chega
    examples: ["quero rastrear minha encomenda", "onde está meu pacote?", "qual a previsão de entrega?", "já saiu para entrega?", "minha encomenda ainda não chegou"]
    fields:
      - {name: codigo, question: "Qual o código de rastreio? Começa com MA e tem 6 números.", pattern: 'MA\d{6}'}
    call:
      connection: sistema
      path: /remessas/{codigo}
      owner: destinatario.telefone
      values: {situacao: ultimo_evento.descricao, previsao: previsao}
    answer: "Remessa {codigo}: {situacao}. Previsão de entrega: {previsao:date}."
    not_found: Não encontrei essa remessa para o seu telefone.
  - name: fatura_do_mes
    description: Valor e vencimento da fatura de quem tem contrato
    examples: ["qual o valor da minha fatura?", "segunda via da fatura", "quando vence a fatura?", "quantas entregas fiz no mês?"]
    call:
      connection: sistema
      path: /faturas
      query: {telefone: "{contact.phone}"}
      values: {total: total, corridas: corridas, vencimento: vencimento, link: link}
    answer:
      - "Sua fatura fechou em {total:money}, com {corridas} entregas, e vence em {vencimento:date}."
      - "Para pagar: {link}"
    not_found: Não há fatura em aberto neste telefone.
  - name: preco_por_cidade
    description: Preço e prazo de uma entrega avulsa do Recife para uma cidade vizinha
    examples: ["quanto custa uma entrega para Olinda?", "qual o frete para Jaboatão?", "preço para mandar um pacote para outra cidade", "qual o prazo para Paulista?"]
    fields:
      - {name: cidade, question: "Para qual cidade?", type: choice, options: [Olinda, Jaboatão, Paulista, Camaragibe]}
    call:
      connection: sistema
      path: /tarifas
      query: {cidade: "{cidade}"}
      public: true
      values: {preco: preco, prazo: prazo}
    answer: "Do Recife para {cidade} sai por {preco:money}, com entrega em {prazo}."
    not_found: Não tenho tarifa para essa cidade.
  - name: reagendar_entrega
    description: Mudar o dia em que a encomenda será entregue
    examples: ["quero reagendar a entrega", "não vou estar em casa", "podem entregar em outro dia?", "mudar a data da entrega"]
    fields:
      - {name: codigo, question: "Qual o código de rastreio? Começa com MA e tem 6 números.", pattern: 'MA\d{6}'}
      - {name: dia, question: "Em que dia você pode receber?", type: date}
    confirm: "Passo a entrega da remessa {codigo} para {dia}?"
    call:
      connection: sistema
      method: POST
      path: /reagendamentos
      json: {codigo: "{codigo}", nova_data: "{dia:iso}", telefone: "{contact.phone}"}
      values: {protocolo: protocolo}
    answer: "Entrega reagendada para {dia}. Protocolo {protocolo}."
    not_found: Não encontrei essa remessa para o seu telefone.
  - name: cancelar_coleta
    description: Cancelar uma coleta já agendada
    examples: ["quero cancelar a coleta", "não precisa mais mandar o motoboy", "desmarcar a retirada de hoje", "desisti do envio"]
    fields:
      - {name: coleta, question: "Qual o número da coleta? São 5 números.", pattern: '\d{5}'}
    confirm: "Cancelo a coleta {coleta}?"
    call:
      connection: sistema
      method: POST
      path: /coletas/cancelamentos
      json: {numero: "{coleta}", telefone: "{contact.phone}"}
      values: {protocolo: protocolo}
    answer: "Coleta {coleta} cancelada. Protocolo {protocolo}."
    not_found: Não achei essa coleta no seu telefone.
