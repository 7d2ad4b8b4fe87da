name: Águas do Ribeirão Manso
business_hours: {mon-fri: ["07:30-17:00"]}
segments:
  LIGACAO_NOVA:
    label: Ligação nova
    description: Primeira ligação de água em casa ou terreno que ainda não tem hidrômetro
    examples: ["quero pedir uma ligação nova", "estou construindo e preciso de água no terreno"]
    fields: [{name: bairro, question: "Em qual bairro fica o imóvel?"}]
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: segunda_via
    description: Valor, vencimento e código de pagamento da conta de água em aberto
    examples: ["preciso da segunda via", "qual o valor da minha conta?", "não recebi a fatura", "quero o código de barras", "quando vence a conta de água?"]
    fields:
      - {name: matricula, question: "Qual a matrícula do imóvel? São 7 dígitos, no alto de qualquer conta.", pattern: '\d{7}'}
    call:
      connection: sistema
      path: /imoveis/{matricula}
      owner: titular.fone
      values: {valor: fatura.valor, vencimento: fatura.vencimento, codigo: fatura.codigo}
    answer:
      - "Sua conta em aberto é de {valor:money}, com vencimento em {vencimento:date}. O código para pagar é:"
      - "{codigo}"
    not_found: Não encontrei essa matrícula ligada ao seu telefone.
  - name: falta_de_agua
    description: Se há manutenção ou interrupção do abastecimento na rua, e quando normaliza
    examples: ["estou sem água", "tem manutenção no meu bairro?", "que horas a água volta?", "está faltando água na minha rua"]
    fields:
      - {name: cep, question: "Qual o CEP da sua rua?", type: cep}
    call:
      connection: sistema
      path: /abastecimento/{cep:digits}
      public: true
      values: {bairro: bairro, aviso: aviso, retorno: retorno}
    answer: "{bairro}: {aviso}. Previsão de normalização: {retorno}."
    not_found: Não encontrei aviso para esse CEP.
  - name: andamento_servico
    description: Situação de um serviço já solicitado, como reparo ou troca de hidrômetro
    examples: ["como está minha solicitação?", "quando a equipe vem?", "quero acompanhar meu protocolo", "já pedi o reparo, tem previsão?"]
    call:
      connection: sistema
      path: /servicos
      query: {telefone: "{contact.phone}"}
      values: {servico: tipo, situacao: status, dia: data}
    answer: "Seu pedido de {servico} está {situacao}. Data prevista: {dia:date}."
    not_found: Não encontrei serviço aberto no seu telefone.
  - name: pedir_religacao
    description: Religar a água que foi cortada, depois de pagas as contas atrasadas
    examples: ["quero pedir a religação", "cortaram minha água e já paguei", "como faço para religar a água?", "quitei o débito, podem religar?"]
    fields:
      - {name: matricula, question: "Qual a matrícula do imóvel?", pattern: '\d{7}'}
    confirm: "Peço a religação da matrícula {matricula}? A taxa de R$ 48,00 vem na próxima conta."
    call: {connection: sistema, method: POST, path: /religacoes, json: {matricula: "{matricula}", telefone: "{contact.phone}"}, values: {protocolo: protocolo}}
    answer: "Religação solicitada, protocolo {protocolo}. A equipe vai em até 24 horas."
    not_found: Não encontrei essa matrícula ligada ao seu telefone.
  - name: agendar_vistoria
    description: Marcar a visita de um técnico para conferir o hidrômetro ou procurar vazamento no imóvel
    examples: ["quero agendar uma vistoria", "acho que o hidrômetro está com defeito", "podem mandar um técnico?", "suspeito de vazamento em casa"]
    fields:
      - {name: matricula, question: "Qual a matrícula do imóvel?", pattern: '\d{7}'}
      - {name: dia, question: "Em que dia haverá um adulto em casa?", type: date}
    confirm: "Marco a vistoria da matrícula {matricula} para {dia}?"
    call: {connection: sistema, method: POST, path: /vistorias, json: {matricula: "{matricula}", data: "{dia:iso}", telefone: "{contact.phone}"}, values: {protocolo: protocolo}}
    answer: "Vistoria marcada para {dia}, das 8h às 17h. Protocolo {protocolo}."
    not_found: Não encontrei essa matrícula ligada ao seu telefone.
