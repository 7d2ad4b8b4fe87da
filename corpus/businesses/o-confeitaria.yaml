subjects:
  segment BOLOS: ["Bolos", "Bolos de aniversário e casamento", "encomendar um bolo"]
  segment DOCINHOS: ["Docinhos", "Docinhos e salgados por cento", "um cento de brigadeiro"]
  segment REVENDA: ["Revenda", "Fornecimento para cafeterias e restaurantes"]
  decline aulas de confeitaria: ["aulas de confeitaria", "curso de bolo"]
knowledge: |
  # Ateliê
  Rua da Aurora, 310, Boa Vista. Retiradas de terça a domingo, das 9h às 17h.

  # Cardápio
  ## Bolos
  R$ 95 o quilo. Um quilo serve dez pessoas. Sabores: chocolate, ninho com morango e red velvet.
  ## Docinhos
  R$ 160 o cento. Brigadeiro, beijinho e cajuzinho.
  ## Salgados
  R$ 90 o cento, fritos ou assados.
  ## Topo de bolo
  Personalizamos com o tema da festa por R$ 35.

  # Como conservar
  O bolo dura 4 dias na geladeira. Tire uma hora antes de servir.

  # Pedidos
  ## Antecedência
  Encomende com 3 dias. Para casamentos, com 30 dias.
  ## Sinal
  Pedimos metade por Pix para confirmar.
  ## Entrega
  Entregamos em Recife e Olinda. A taxa é de R$ 18.

  # Restrições alimentares
  Temos versões sem lactose e sem açúcar. Nossa cozinha usa trigo, então nada é livre de glúten.
messages: |
  segment BOLOS <= minha filha faz 5 aninhos dia 20 e queria um bolo da frozen
  segment BOLOS <= consegue um bolo pra amanha??
  segment BOLOS <= Boa tarde. Gostaria de orçamento de bolo de três andares para casamento.
  segment BOLOS <= bolo de 2kg de chocolate
  segment DOCINHOS <= 200 coxinhas pra sabado
  segment DOCINHOS <= vou querer 50 brigadeiros e 50 beijinhos
  segment REVENDA <= tenho um café e queria vender as tortas de vcs
  answer Bolos <= qto ta o kg do bolo
  answer Bolos <= quais os sabores
  answer Bolos <= 2 kg da pra quantas pessoas?
  answer Docinhos <= valor do cento de doce
  answer Docinhos <= tem beijinho?
  answer Salgados <= os salgados sao fritos?
  answer Topo de bolo <= faz topo personalizado
  answer Antecedência <= tenho q pedir qnts dias antes
  answer Sinal <= paga tudo na hora ou tem sinal
  answer Sinal <= aceita pix
  answer Entrega <= entrega em olinda
  answer Entrega <= quanto fica pra trazer aqui em boa viagem
  answer Restrições alimentares <= tem bolo zero açucar? minha mae é diabetica
  answer Restrições alimentares <= meu filho tem intolerancia a lactose
  answer Como conservar <= precisa deixar na geladeira?
  answer Como conservar <= aguenta quantos dias
  answer Ateliê <= onde eu busco
  answer Ateliê <= posso retirar domingo?
  unanswered <= alugam suporte de bolo?
  unanswered <= faz ovo de pascoa
  decline aulas de confeitaria <= vc da curso de bolo?
