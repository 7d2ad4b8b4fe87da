name: Auto Center Irmãos Bortolin
business_hours: {mon-fri: ["08:00-18:00"], sat: ["08:00-12:00"]}
segments:
  CONSERTO:
    label: Novo conserto
    description: Carro com defeito que ainda não deu entrada na oficina
    examples: ["meu carro está fazendo um barulho", "preciso trocar a embreagem", "acendeu a luz da injeção"]
    fields: [{name: carro, question: "Qual o modelo e o ano do carro?"}]
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: situacao_carro
    description: Como está o serviço de um carro que está na oficina e quando ele sai
    examples: ["meu carro está pronto?", "como está o serviço?", "qual a previsão de entrega?", "já posso buscar o carro?", "a peça chegou?"]
    fields:
      - {name: placa, question: "Qual a placa do carro?", pattern: '[A-Z]{3}\d[A-Z0-9]\d{2}'}
    call:
      connection: sistema
      path: /patio/{placa}
      owner: dono.whatsapp
      values: {modelo: modelo, etapa: servico.etapa, entrega: servico.entrega}
    answer: "Seu {modelo} está {etapa}. Entrega prevista: {entrega:date}."
    not_found: Não achei carro com essa placa no seu número.
  - name: ver_orcamento
    description: Valor, itens e validade de um orçamento que a oficina já fez
    examples: ["quanto ficou o orçamento?", "quero ver meu orçamento", "o que vai precisar trocar?", "qual o valor do conserto do meu carro?"]
    fields:
      - {name: orcamento, question: "Qual o número do orçamento? São 5 dígitos, no alto da ficha de entrada.", pattern: '\d{5}'}
    call:
      connection: sistema
      path: /orcamentos/{orcamento}
      owner: telefone
      values: {itens: itens, total: total, validade: validade}
    answer: ["O orçamento inclui: {itens}.", "Total de {total:money}, válido até {validade:date}."]
    not_found: Não achei esse orçamento no seu número.
  - name: aprovar_orcamento
    description: Autorizar a oficina a fazer o serviço orçado
    examples: ["quero aprovar o orçamento", "pode fazer o serviço", "autorizo o conserto", "orçamento aprovado"]
    fields:
      - {name: orcamento, question: "Qual o número do orçamento?", pattern: '\d{5}'}
    confirm: "Aprovo o orçamento {orcamento} e libero a compra das peças?"
    call: {connection: sistema, method: POST, path: /aprovacoes, json: {numero: "{orcamento}", telefone: "{contact.phone}"}, values: {os: os}}
    answer: "Serviço liberado! Abrimos a ordem {os}."
    not_found: Não achei esse orçamento no seu número.
  - name: agendar_revisao
    description: Marcar o dia da revisão ou da troca de óleo
    examples: ["quero agendar uma revisão", "marcar troca de óleo", "tem horário para revisão?", "preciso fazer a revisão dos 40 mil"]
    fields:
      - {name: modelo, question: "Qual o modelo do carro?"}
      - {name: dia, question: "Que dia você quer trazer?", type: date}
    confirm: "Marco a revisão do {modelo} para {dia}?"
    call: {connection: sistema, method: POST, path: /agenda, json: {modelo: "{modelo}", dia: "{dia:iso}", telefone: "{contact.phone}"}, values: {senha: senha}}
    answer: "Revisão marcada, senha {senha}. Deixe o carro entre 8h e 9h."
