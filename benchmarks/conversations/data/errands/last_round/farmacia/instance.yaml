name: Botica Flor de Ipê Manipulação
business_hours: {mon-fri: ["08:00-19:00"], sat: ["08:00-13:00"]}
segments:
  RECEITA_NOVA:
    label: Orçar receita nova
    description: Cliente com uma receita que ainda não foi orçada aqui
    examples: ["quero orçar uma receita", "quanto fica para manipular esta fórmula?"]
    fields:
      - {name: formula, question: "O que está escrito na receita?"}
      - {name: bairro, question: "Em qual bairro você está?"}
connections:
  sistema: {base_url: "${SYSTEM_URL}"}
topics:
  - name: andamento_pedido
    description: Saber se a fórmula encomendada já está pronta
    examples: ["minha fórmula está pronta?", "quando fica pronto o meu manipulado?", "quero saber do meu pedido", "já posso buscar o remédio?", "o pedido já saiu para entrega?"]
    fields:
      - {name: pedido, question: "Qual o número do pedido? São 6 números, no comprovante.", pattern: '\d{6}'}
    call:
      connection: sistema
      path: /pedidos/{pedido}
      owner: paciente.fone
      values: {etapa: etapa, data: liberacao, total: pagamento.total}
    answer: "Seu pedido {pedido}, de {total:money}, está {etapa}. Data de liberação: {data:date}."
    not_found: Não localizei esse pedido no seu telefone.
  - name: saldo_fidelidade
    description: Crédito acumulado no Clube Ipê, o nosso programa de fidelidade
    examples: ["qual o meu saldo no clube?", "quanto tenho de cashback?", "consultar meus créditos", "quando vence o meu bônus?"]
    fields:
      - {name: cpf, question: "Qual o CPF do cadastro?", type: cpf}
    call:
      connection: sistema
      path: /clube/{cpf:digits}
      owner: fone
      values: {saldo: saldo, validade: validade}
    answer: "Você tem {saldo:money} no Clube Ipê, para usar até {validade:date}."
    not_found: Não achei cadastro com esse CPF no seu telefone.
  - name: repetir_formula
    description: Mandar manipular de novo a fórmula de um pedido anterior
    examples: ["quero repetir minha fórmula", "preciso de mais um frasco do mesmo", "podem manipular de novo?", "refazer o último pedido", "meu manipulado está acabando"]
    fields:
      - {name: pedido, question: "Qual o número do pedido anterior? Está no rótulo, são 6 números.", pattern: '\d{6}'}
      - {name: recebimento, question: "Prefere retirada ou entrega?", type: choice, options: [Retirada, Entrega]}
    confirm: "Mando repetir a fórmula do pedido {pedido}, com {recebimento}?"
    call:
      connection: sistema
      method: POST
      path: /repeticoes
      json: {numero: "{pedido}", recebimento: "{recebimento}", telefone: "{contact.phone}"}
      values: {novo: novo_pedido, pronto: pronto_em}
    answer: "Fórmula enviada ao laboratório. O novo pedido é o {novo} e fica pronto em {pronto:date}."
    not_found: Não localizei esse pedido no seu telefone.
  - name: aprovar_orcamento
    description: Aprovar um orçamento já recebido, para começar a manipulação
    examples: ["quero aprovar o orçamento", "pode fazer a fórmula que vocês orçaram", "aceito o orçamento", "vou fechar o orçamento de ontem"]
    fields:
      - {name: orcamento, question: "Qual o número do orçamento? São 4 números.", pattern: '\d{4}'}
    confirm: "Aprovo o orçamento {orcamento}? Depois de pesada, a fórmula não pode ser cancelada."
    call:
      connection: sistema
      method: POST
      path: /aprovacoes
      json: {numero: "{orcamento}", telefone: "{contact.phone}"}
      values: {ordem: ordem}
    answer: "Orçamento aprovado. Sua ordem de manipulação é a {ordem}."
    not_found: Não achei esse orçamento no seu telefone.
