name: Pisa Manso Calçados
business_hours: {mon-fri: ["09:00-18:00"], sat: ["09:00-13:00"]}
segments:
  ATACADO:
    label: Compra no atacado
    description: Lojista ou revendedora que quer comprar grade fechada
    examples: ["quero revender os calçados de vocês", "vocês vendem no atacado?"]
    fields: [{name: cidade, question: "Em qual cidade fica a sua loja?"}]
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: rastrear_pedido
    description: Onde está um pedido feito no site e quando ele chega
    examples: ["onde está meu pedido?", "quero o código de rastreio", "quando chega minha compra?", "meu pedido já foi enviado?", "qual a previsão de entrega?"]
    fields:
      - {name: pedido, question: "Qual o número do pedido? São 6 dígitos, está no e-mail da compra.", pattern: '\d{6}'}
    call:
      connection: sistema
      path: /pedidos/{pedido}
      owner: comprador.celular
      values: {situacao: status, rastreio: envio.codigo, previsao: envio.previsao}
    answer:
      - "Seu pedido está {situacao}, com entrega prevista para {previsao:date}."
      - "Código de rastreio: {rastreio}"
    not_found: Não achei esse pedido no seu número de celular.
  - name: consultar_estorno
    description: Situação do reembolso de uma compra já devolvida ou cancelada
    examples: ["cadê meu reembolso?", "o estorno já foi feito?", "devolvi e ainda não recebi o dinheiro", "quando cai o valor da devolução?"]
    fields:
      - {name: cpf, question: "Qual o CPF usado na compra?", type: cpf}
    call:
      connection: sistema
      path: /estornos/{cpf:digits}
      owner: celular
      values: {valor: valor, meio: meio, dia: data}
    answer: "Seu estorno de {valor:money} será feito {meio} até {dia:date}."
    not_found: Não achei estorno para esse CPF no seu número.
  - name: ver_estoque
    description: Se um modelo está disponível em certa numeração, e o preço dele
    examples: ["tem esse modelo no 37?", "ainda tem em estoque?", "tem a minha numeração?", "essa sandália está disponível?"]
    fields:
      - {name: referencia, question: "Qual a referência do modelo? São 4 dígitos, embaixo da foto.", pattern: '\d{4}'}
      - {name: tamanho, question: "Qual numeração, de 33 a 45?", pattern: '\d{2}'}
    call:
      connection: sistema
      path: /estoque/{referencia}
      query: {tamanho: "{tamanho}"}
      public: true
      values: {modelo: nome, situacao: situacao, preco: preco}
    answer: "{modelo} no {tamanho}: {situacao}. Preço: {preco:money}."
    not_found: Não achei esse modelo nessa numeração.
  - name: trocar_tamanho
    description: Trocar um calçado já recebido por outra numeração
    examples: ["quero trocar o tamanho", "o sapato ficou apertado", "ficou grande, preciso de um número menor", "como faço a troca de numeração?"]
    fields:
      - {name: pedido, question: "Qual o número do pedido?", pattern: '\d{6}'}
      - {name: tamanho, question: "Qual numeração você quer receber?", pattern: '\d{2}'}
    confirm: "Abro a troca do pedido {pedido} para o número {tamanho}?"
    call: {connection: sistema, method: POST, path: /trocas, json: {numero: "{pedido}", novo_tamanho: "{tamanho}", telefone: "{contact.phone}"}, values: {postagem: postagem}}
    answer: "Troca aberta! Leve a caixa aos Correios com o código {postagem}."
    not_found: Não achei esse pedido no seu número de celular.
  - name: cancelar_pedido
    description: Cancelar um pedido que ainda não foi enviado
    examples: ["quero cancelar meu pedido", "desisti da compra", "comprei errado, dá para cancelar?", "não quero mais o pedido"]
    fields:
      - {name: pedido, question: "Qual o número do pedido a cancelar?", pattern: '\d{6}'}
    confirm: "Cancelo o pedido {pedido}? Não dá para desfazer."
    call: {connection: sistema, method: POST, path: /cancelamentos, json: {numero: "{pedido}", telefone: "{contact.phone}"}, values: {protocolo: protocolo}}
    answer: "Pedido cancelado. Protocolo {protocolo}."
    not_found: Não achei esse pedido no seu número de celular.
