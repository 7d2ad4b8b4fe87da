name: "Focinho Feliz Pet Shop"
business_hours: {mon-fri: ["08:30-18:30"], sat: ["08:30-16:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  BANHO:
    label: "Banho e tosa"
    description: "Agendar banho ou tosa para cães e gatos"
    examples: ["quero agendar um banho", "tem horário para tosa?", "marcar banho e tosa para meu cachorro"]
    team: estetica
    fields:
      - {name: pet, question: "Qual o nome do pet?"}
      - {name: porte, question: "Qual o porte?", type: choice, options: ["Pequeno", "Médio", "Grande"]}
      - {name: servico, question: "Vai ser só banho ou banho e tosa?", type: choice, options: ["Só banho", "Banho e tosa"]}
      - {name: data, question: "Para que dia?", type: date}
  PEDIDO:
    label: "Pedir produtos"
    description: "Pedido de ração, areia, petiscos e acessórios para entrega"
    examples: ["quero pedir ração", "preciso de areia para gato", "fazer um pedido para entrega"]
    team: loja
    fields:
      - {name: produto, question: "Qual produto, marca e tamanho?"}
      - {name: endereco, question: "Qual o endereço de entrega?"}
      - {name: pagamento, question: "Como vai pagar?", type: choice, options: ["Pix", "Cartão", "Dinheiro"]}
  CLUBE:
    label: "Clube do Banho"
    description: "Assinar o pacote mensal de banhos"
    examples: ["quero assinar o pacote mensal", "quero entrar no clube do banho", "fechar plano de banho semanal"]
    team: estetica
    fields:
      - {name: pets, question: "Para quantos pets?", type: number}
      - {name: telefone, question: "Qual o telefone para o cadastro?", type: phone}
out_of_scope:
  - {service: "consulta veterinária, vacina e cirurgia", examples: ["tem veterinário?", "vocês aplicam vacina?", "fazem castração?"]}
  - {service: "hospedagem", examples: ["vocês têm hotel para cachorro?", "preciso hospedar meu gato"]}
  - {service: "venda de animais", examples: ["vendem filhotes?"]}
topics:
  - {name: pet_pronto, examples: ["meu cachorro já está pronto?", "já posso buscar?"], team: estetica}
  - {name: adocao, examples: ["quero adotar", "quando é a feira de adoção?"], answer: "Nossa feira de adoção é no último sábado do mês, das 9h às 13h. Traga documento e comprovante de residência."}
urgent:
  - {examples: ["meu cachorro está passando mal depois do banho", "ele comeu veneno", "meu pet não está respirando direito"], answer: "Leve agora ao Hospital Veterinário São Lázaro, aberto 24 horas, na Avenida das Araucárias, 900. Já avisamos nossa gerente.", team: gerencia}
