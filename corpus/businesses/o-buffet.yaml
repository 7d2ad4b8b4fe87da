subjects:
  segment BOLOS: ["Bolos", "Bolos e doces por encomenda", "quero encomendar um bolo", "cento de brigadeiro"]
  segment FESTAS: ["Festas", "Buffet completo para casamentos e aniversários", "buffet para casamento", "festa de 15 anos"]
  segment CORPORATIVO: ["Corporativo", "Coffee break e eventos de empresas", "coffee break para treinamento"]
  decline decoração: ["decoração", "arco de balões"]
  decline marmitas: ["marmitas"]
knowledge: |
  # Bolos
  ## Preço do bolo
  O quilo custa R$ 95 e serve 10 pessoas.
  ## Sabores
  Chocolate, ninho com morango, nozes, limão e red velvet.

  # Buffet
  ## Valor por convidado
  O buffet parte de R$ 110 por pessoa. Crianças até 6 anos não pagam.
  ## O que está incluso
  Garçons, louças, refrigerante e suco. Bebida alcoólica fica por conta do cliente.
  ## Degustação
  A degustação é gratuita para os noivos, às terças.

  # Coffee break
  Custa R$ 32 por pessoa, com café, suco, salgados e bolo.

  # Docinhos
  O cento de brigadeiro ou beijinho custa R$ 160. O pedido mínimo é de 50 unidades.

  # Entrega
  Entregamos em Campinas e Valinhos. A taxa é de R$ 15.

  # Loja
  Rua do Açúcar, 8, Cambuí. Abrimos de terça a sábado, das 9h às 18h.

  # Pedidos
  ## Antecedência
  Peça bolos com 3 dias de antecedência. Para festas, reserve com 30 dias.
  ## Sinal e pagamento
  Pedimos 50% de sinal no Pix. O restante pode ir no cartão.
  ## Cancelamento
  Até 7 dias antes, devolvemos o sinal inteiro.

  # Restrições alimentares
  Temos opções veganas, sem glúten e sem lactose. Nossa cozinha manipula amendoim.

  # Salgados
  | Item | Cento |
  |---|---|
  | Coxinha | R$ 90 |
  | Quibe | R$ 95 |
  | Empada | R$ 120 |
messages: |
  segment BOLOS <= queria um bolo de chocolate pra domingo
  segment BOLOS <= preciso de 200 docinhos
  segment BOLOS <= vou querer 2 centos de brigadeiro
  segment BOLOS <= bolo de aniversário pro meu marido
  segment FESTAS <= vou me casar em outubro e to cotando buffet
  segment FESTAS <= minha filha faz 15 anos e queremos fazer a festa com vcs
  segment FESTAS <= orçamento pra bodas dos meus pais, 80 convidados
  segment CORPORATIVO <= preciso de um cofee break pra uma reunião
  segment CORPORATIVO <= sou do RH e estou organizando a confraternização da empresa
  answer Preço do bolo <= qto é o kg do bolo
  answer Preço do bolo <= um quilo serve quantas pessoas?
  answer Sabores <= quais sabores tem?
  answer Sabores <= tem bolo de red velvet?
  answer Docinhos <= valor do cento de brigadeiro
  answer Docinhos <= qual o mínimo de docinhos
  answer Salgados <= quanto tá o cento de coxinha?
  answer Valor por convidado <= quanto sai o buffet por pessoa
  answer Valor por convidado <= criança paga?
  answer O que está incluso <= o buffet inclui garçom?
  answer O que está incluso <= tem bebida alcoólica no pacote?
  answer Degustação <= dá pra provar antes?
  answer Coffee break <= preço do coffee break
  answer Restrições alimentares <= tem algo sem gluten?
  answer Restrições alimentares <= meu filho é intolerante a lactose, vcs tem opção pra ele?
  answer Restrições alimentares <= fazem bolo vegano
  answer Antecedência <= com quantos dias antes preciso encomendar?
  answer Sinal e pagamento <= tem que pagar sinal?
  answer Cancelamento <= se eu cancelar perco o sinal?
  answer Entrega <= entregam em valinhos?
  answer Entrega <= qual a taxa de entrega
  answer Loja <= onde fica a loja
  answer Loja <= que horas abre?
  unanswered <= vocês alugam mesas e cadeiras?
  unanswered <= quanto custa a torta salgada?
  unanswered <= tem espaço próprio pra festa?
  unanswered <= quantas calorias tem a fatia?
  decline decoração <= vcs fazem a decoração tbm?
  decline marmitas <= queria encomendar marmita
