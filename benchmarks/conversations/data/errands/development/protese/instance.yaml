name: Laboratório Cúspide Prótese Dental
business_hours: {mon-fri: ["08:00-12:00", "13:00-18:00"]}
segments:
  NOVO_DENTISTA:
    label: Cadastro de dentista
    description: Dentista ou clínica que quer começar a mandar trabalhos para o laboratório
    examples: ["quero começar a trabalhar com vocês", "como cadastro minha clínica?"]
    fields: [{name: bairro, question: "Em qual bairro fica o consultório?"}]
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: andamento_trabalho
    description: Em que etapa está uma prótese, coroa ou placa e quando será entregue
    examples: ["como está o trabalho do meu paciente?", "a coroa já ficou pronta?", "qual a previsão da OS?", "quando vocês entregam a prótese?", "em que fase está o caso?"]
    fields:
      - {name: os, question: "Qual o número da OS? São 5 dígitos, na via amarela da ficha.", pattern: '\d{5}'}
    call:
      connection: sistema
      path: /trabalhos/{os}
      owner: clinica.whatsapp
      values: {peca: peca, etapa: etapa, entrega: entrega}
    answer: "OS {os}, {peca}: está {etapa}. Entrega prevista em {entrega:date}."
    not_found: Não localizei essa OS no cadastro deste telefone.
  - name: fechamento_mensal
    description: Valor e vencimento da fatura do mês da clínica
    examples: ["quanto ficou o fechamento do mês?", "qual o valor da minha fatura?", "quando vence o boleto?", "quanto estou devendo ao laboratório?"]
    call:
      connection: sistema
      path: /fechamentos/{contact.phone}
      values: {mes: mes, quantos: trabalhos, total: total, vencimento: vencimento}
    answer: "O fechamento de {mes} tem {quantos} trabalhos e soma {total:money}. Vence em {vencimento:date}."
    not_found: Não localizei fechamento em aberto para este telefone.
  - name: agendar_coleta
    description: Chamar o motoboy para buscar moldagens ou modelos no consultório
    examples: ["quero agendar uma coleta", "podem buscar uma moldagem?", "tenho trabalho para retirar aqui", "preciso do motoboy"]
    fields:
      - {name: dia, question: "Para que dia é a coleta?", type: date}
      - {name: periodo, question: "De manhã ou à tarde?", type: choice, options: [manhã, tarde]}
    confirm: "Agendo a coleta no seu consultório para {dia}, no período da {periodo}?"
    call: {connection: sistema, method: POST, path: /coletas, json: {data: "{dia:iso}", periodo: "{periodo}", telefone: "{contact.phone}"}, values: {codigo: codigo}}
    answer: "Coleta {codigo} agendada para {dia}. Deixe o material desinfetado e com a ficha."
    not_found: Não localizei clínica cadastrada neste telefone.
  - name: pedir_urgencia
    description: Passar um trabalho em andamento para a fila de urgência, com acréscimo
    examples: ["preciso desse trabalho com urgência", "dá para antecipar a entrega?", "quero prioridade na OS", "podem adiantar a prótese?"]
    fields:
      - {name: os, question: "Qual o número da OS?", pattern: '\d{5}'}
    confirm: "Passo a OS {os} para urgência, com acréscimo de 30%?"
    call: {connection: sistema, method: POST, path: /urgencias, json: {os: "{os}", telefone: "{contact.phone}"}, values: {senha: senha, entrega: entrega}}
    answer: "Urgência registrada, senha {senha}. Nova entrega: {entrega:date}."
    not_found: Não localizei essa OS no cadastro deste telefone.
