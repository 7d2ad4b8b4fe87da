# The fictional lab's consumer brand. Every price and address is invented.
name: GoGenetic You
agent_name: Mel
timezone: America/Sao_Paulo
business_hours:
  mon-fri: ["09:00-18:00"]
holidays: BR-PR
audience: consumer
strategic_companies: [Rede Farma Aurora]

segments:
  ANCESTRALIDADE:
    label: Ancestralidade
    description: Teste de DNA que mostra as origens da família
    examples:
      - quero descobrir minhas origens
      - quero comprar o kit de ancestralidade
      - saber de onde vieram meus antepassados
    team: vendas
    fields:
      - {name: kits, question: "Quantos kits você quer?", type: number}
      - {name: cidade, question: "Para qual cidade vai a entrega?"}
  BEM_ESTAR:
    label: Nutrição e bem-estar
    description: Testes de DNA para nutrição, esporte e pele
    examples:
      - quero o teste genético para dieta
      - minha nutricionista indicou o teste
      - teste de DNA para melhorar o treino
    team: vendas
    fields:
      - {name: objetivo, question: "Qual é o seu foco?", type: choice, options: [Nutrição, Esporte, Pele]}
      - {name: cidade, question: "Para qual cidade vai a entrega?"}
  PATERNIDADE:
    label: Paternidade
    description: Teste de paternidade e de parentesco
    examples:
      - preciso fazer um teste de paternidade
      - quero saber se ele é o pai do meu filho
      - exame de DNA entre irmãos
    team: vendas
    fields:
      - name: finalidade
        question: O teste é para uso pessoal ou judicial?
        type: choice
        options: [Pessoal, Judicial]
      - {name: pessoas, question: "Quantas pessoas vão fazer o teste?", type: number}

out_of_scope:
  - {service: hemograma, examples: [exame de sangue de rotina, colesterol, glicemia]}
  - {service: teste de gravidez, examples: [beta hcg, sexagem fetal]}
  - {service: exame toxicológico, examples: [toxicológico para CNH]}

topics:
  - name: segunda_via
    examples: [preciso da segunda via do boleto, me manda o boleto, perdi a fatura]
    answer: A segunda via fica em https://goyou.example/pedidos. Entre com o e-mail da compra.
  - name: curriculo
    examples: [onde mando currículo, tem vaga de emprego, quero trabalhar com vocês, tem estágio]
    answer: Que bom ter seu interesse! Envie o currículo para vagas@goyou.example.
  - name: fornecedor
    examples: [sou fornecedor, segue a nota fiscal, quero apresentar nossos produtos, falar com o setor de compras]
    team: compras
    fields:
      - {name: fornecedor, question: "Qual empresa você representa?"}
  - name: interpretar_resultado
    description: Qualquer pedido para interpretar um resultado de saúde
    examples:
      - o que significa meu resultado
      - pode interpretar meu laudo
      - não entendi o resultado do exame
      - meu exame deu positivo
      - meu resultado deu alterado
      - esse resultado é grave
      - apareceu uma variante no laudo
      - o exame mostrou uma mutação
    team: saude

canned_replies:
  Boas-vindas: Oi! Sou da equipe GoGenetic You e sigo com você daqui.
  Pedir o número: Pode me passar o número do pedido?
  Despedida: Agradecemos o contato! Quando precisar, é só chamar.
