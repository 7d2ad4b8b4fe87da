# A fictional internet provider. Every price, address and company is invented.
name: Conecta Fibra
agent_name: Nina
timezone: America/Sao_Paulo
business_hours:
  mon-fri: ["08:00-18:00"]
holidays: BR-SP
audience: consumer
survey: true
churn: {model: telco}
strategic_companies: [Supermercados Girassol, Colégio Horizonte Azul]

teams:
  suporte:
    business_hours:
      mon-sat: ["07:00-22:00"]
      sun: ["09:00-15:00"]
    sla_minutes: 15
routing: {cancelamento: retencao}

segments:
  RESIDENCIAL:
    label: Internet para casa
    description: Contratar ou trocar o plano de internet fibra em casa
    examples:
      - quero contratar internet para minha casa
      - quero instalar fibra no meu apartamento
      - quero assinar o plano de 500 mega
      - quero aumentar a velocidade do meu plano
    team: vendas
    fields:
      - {name: plano, question: "Qual plano você prefere?", type: choice, options: [300 Mega, 500 Mega, 1 Giga]}
      - {name: bairro, question: "Em qual bairro será a instalação?"}
  EMPRESARIAL:
    label: Internet empresarial
    description: Internet, link dedicado e IP fixo para empresas
    examples:
      - preciso de internet para minha empresa
      - orçamento de link dedicado
      - quero internet com IP fixo no escritório
      - internet para a minha loja
    team: vendas
    fields:
      - {name: usuarios, question: "Quantas pessoas vão usar a internet?", type: number}
      - {name: bairro, question: "Em qual bairro fica a empresa?"}
      - {name: email, question: "Para qual e-mail vai a proposta?", type: email}
  SUPORTE:
    label: Suporte técnico
    description: Visita técnica e conserto de conexão
    examples:
      - estou sem internet
      - a internet está lenta
      - o wifi fica caindo
      - luz vermelha no modem
      - preciso de uma visita técnica
      - o cabo rompeu
    team: suporte
    fields:
      - {name: documento, question: "Qual é o CPF ou CNPJ do titular?"}
      - {name: reiniciou, question: "Você já reiniciou o roteador?", type: choice, options: [Sim, Não]}

out_of_scope:
  - {service: TV por assinatura, examples: [tv a cabo, pacote de canais]}
  - {service: plano de celular, examples: [chip, internet móvel]}
  - {service: conserto de computador, examples: [formatar notebook]}

# `balcao demo` serves system.yaml and fills in its address. A real one has `base_url` and `headers`.
connections:
  sistema: {}

topics:
  - name: segunda_via
    examples: [preciso da segunda via do boleto, me manda o boleto, perdi a fatura, código de barras da conta]
    call:
      connection: sistema
      path: /faturas/aberta
      query: {telefone: "{contact.phone}"}
      owner: telefone
      values: {valor: valor, vencimento: vencimento, linha: linha_digitavel}
    answer:
      - "Sua fatura de {valor:money} vence em {vencimento:date}. Este é o código para pagar:"
      - "{linha}"
    not_found: Não achei fatura em aberto no seu número.
  - name: trocar_vencimento
    examples: [quero mudar o dia do vencimento, trocar a data de vencimento, posso pagar em outro dia do mês]
    fields:
      - {name: dia, question: "Em qual dia você prefere pagar?", type: choice, options: [Dia 5, Dia 15, Dia 25]}
    confirm: "Mudo seu vencimento para o dia {dia:digits}?"
    call:
      connection: sistema
      method: POST
      path: /vencimentos
      json: {telefone: "{contact.phone}", dia: "{dia:digits}"}
      values: {codigo: codigo}
    answer: "Pronto! Suas próximas faturas vencem no dia {dia:digits}. O código da troca é {codigo}."
    not_found: Não achei um contrato no seu número.
  - name: curriculo
    examples: [onde mando currículo, tem vaga de emprego, quero trabalhar com vocês]
    answer: Que bom ter seu interesse! Envie o currículo para vagas@conecta.example.
  - name: fornecedor
    examples: [sou fornecedor, segue a nota fiscal, quero apresentar nossos produtos, falar com o setor de compras]
    team: compras
    fields:
      - {name: fornecedor, question: "Qual empresa você representa?"}
  - name: mudanca_endereco
    examples: [vou me mudar, quero mudar o endereço da instalação, transferir a internet para outro endereço]
    team: suporte
    fields:
      - {name: endereco, question: "Qual é o novo endereço?"}

canned_replies:
  Boas-vindas: Olá! Sou da equipe Conecta e sigo com você daqui.
  Reiniciar: Tire o roteador da tomada por 30 segundos. Depois me conte se voltou.
  Normalizado: A conexão foi normalizada na sua região. Pode testar?
