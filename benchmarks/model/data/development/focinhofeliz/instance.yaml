name: Focinho Feliz Pet Shop e Veterinária
agent_name: Lia
business_hours:
  mon-fri: ["08:00-19:00"]
  sat: ["08:00-14:00"]
holidays: BR-SP
strict_handoff: true
segments:
  banho_tosa:
    label: Banho e tosa
    description: "Agendamento de banho, tosa e hidratação para cães e gatos"
    examples: [quero marcar um banho, "tem horário pra tosa?", preciso tosar meu cachorro, agendar banho e tosa higiênica]
    team: estetica
    fields:
      - {name: nome_pet, question: "Qual o nome do seu pet?"}
      - {name: porte, question: "O porte é pequeno, médio ou grande?", type: choice, options: [pequeno, médio, grande]}
      - {name: dia, question: "Qual o melhor dia para trazer?"}
  veterinario:
    label: Consulta e vacina
    description: "Consultas, vacinas e castração de cães e gatos"
    examples: [quero marcar uma consulta, meu gato precisa passar no veterinário, preciso vacinar meu filhote, quero castrar minha cachorra]
    team: clinica
    fields:
      - {name: especie, question: "É cachorro ou gato?", type: choice, options: [cachorro, gato]}
      - {name: idade, question: "Qual a idade do pet?"}
      - {name: motivo, question: "Qual o motivo do atendimento?"}
  entrega:
    label: Ração e produtos
    description: "Pedidos de ração, areia, antipulgas e acessórios para entrega"
    examples: [quero pedir um saco de ração, manda uma areia de gato aqui em casa, quero comprar antipulgas]
    team: loja
    fields:
      - {name: produto, question: "Qual produto você quer (marca e tamanho)?"}
      - {name: endereco, question: "Qual o endereço de entrega?"}
      - {name: pagamento, question: "Vai pagar com pix, cartão ou dinheiro?", type: choice, options: [pix, cartão, dinheiro]}
out_of_scope:
  - {service: hotel e creche, examples: ["vocês hospedam cachorro?", procuro creche para o meu cão]}
  - {service: adestramento, examples: [preciso de adestrador, aula de obediência]}
  - {service: animais silvestres e exóticos, examples: [consulta para papagaio, "atendem coelho?"]}
  - {service: venda de filhotes, examples: ["tem filhote pra vender?"]}
topics:
  - {name: curriculo, examples: [quero mandar meu currículo, "tem vaga de emprego?"], answer: "Mande seu currículo para vagas@focinhofeliz.example."}
  - {name: fornecedor, examples: [sou representante de uma distribuidora, quero apresentar nossos produtos], team: compras}
