name: Pinheiral Administradora de Condomínios
business_hours: {mon-fri: ["08:30-17:30"]}
segments:
  PROPOSTA:
    label: Proposta de administração
    description: Síndico ou conselheiro que quer contratar a Pinheiral para o seu condomínio
    examples: ["quero uma proposta para o meu condomínio", "sou síndico e queremos trocar de administradora"]
    fields:
      - {name: bairro, question: "Em qual bairro fica o condomínio?"}
      - {name: unidades, question: "Quantas unidades ele tem?"}
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: segunda_via_boleto
    description: Valor, vencimento e link do boleto da taxa condominial
    examples: ["preciso da segunda via do boleto", "não recebi o boleto do condomínio", "qual o valor da taxa deste mês?", "quando vence o condomínio?", "me envia o boleto"]
    fields:
      - {name: unidade, question: "Qual o código da unidade? São 5 números, no alto de qualquer boleto antigo.", pattern: '\d{5}'}
    call:
      connection: sistema
      path: /boletos/{unidade}
      owner: condomino.celular
      values: {valor: valor, vencimento: vencimento, link: link}
    answer:
      - "O boleto da unidade {unidade} é de {valor:money} e vence em {vencimento:date}."
      - "Baixe aqui: {link}"
    not_found: Não encontrei boleto dessa unidade ligado ao seu celular.
  - name: andamento_chamado
    description: Situação de um chamado de manutenção já aberto
    examples: ["como está o meu chamado?", "abri um chamado de manutenção e quero saber o andamento", "quando vão fazer o reparo?", "consultar protocolo"]
    fields:
      - {name: protocolo, question: "Qual o protocolo do chamado? São 6 números.", pattern: '\d{6}'}
    call:
      connection: sistema
      path: /chamados/{protocolo}
      owner: solicitante.celular
      values: {assunto: assunto, situacao: situacao, previsao: previsao}
    answer: "Chamado {protocolo} ({assunto}): {situacao}. Previsão: {previsao:date}."
    not_found: Não achei esse protocolo entre os seus chamados.
  - name: encomenda_portaria
    description: Saber se há encomenda guardada na portaria
    examples: ["tem encomenda para mim?", "chegou alguma coisa na portaria?", "minha encomenda chegou?", "tenho correspondência para retirar?"]
    call:
      connection: sistema
      path: /encomendas
      query: {telefone: "{contact.phone}"}
      values: {volume: volume, chegada: chegada, senha: senha}
    answer: "Na portaria, desde {chegada:date}: {volume}. Senha de retirada: {senha}."
    not_found: Não há encomenda registrada no seu celular.
  - name: reservar_espaco
    description: Reservar o salão de festas, a churrasqueira ou a quadra
    examples: ["quero reservar o salão de festas", "reservar a churrasqueira", "gostaria de agendar a quadra", "preciso do salão para um aniversário"]
    fields:
      - {name: espaco, question: "Qual espaço você quer reservar?", type: choice, options: [Salão de festas, Churrasqueira, Quadra]}
      - {name: dia, question: "Para qual data?", type: date}
    confirm: "Confirma a reserva de {espaco} para {dia}? A taxa de uso, se houver, vem no próximo boleto."
    call:
      connection: sistema
      method: POST
      path: /reservas
      json: {espaco: "{espaco}", data: "{dia:iso}", telefone: "{contact.phone}"}
      values: {comprovante: comprovante}
    answer: "Reserva feita para {dia}. Comprovante {comprovante}."
    not_found: Não achei seu celular no cadastro de moradores.
  - name: cancelar_reserva
    description: Cancelar a reserva de uma área comum
    examples: ["quero cancelar minha reserva", "não vou mais usar o salão", "desmarcar a churrasqueira", "cancelar a reserva da quadra"]
    fields:
      - {name: reserva, question: "Qual o número da reserva? São 4 números.", pattern: '\d{4}'}
    confirm: "Cancelo a reserva {reserva}? A data fica livre para outros moradores."
    call:
      connection: sistema
      method: POST
      path: /reservas/cancelamentos
      json: {numero: "{reserva}", telefone: "{contact.phone}"}
      values: {registro: registro}
    answer: "Reserva {reserva} cancelada. Registro {registro}."
    not_found: Não achei essa reserva no seu celular.
