subjects:
  segment OCULOS: ["Oculos", "Óculos de grau e de sol"]
  segment LENTES_DE_CONTATO: ["Lentes de contato", "Lentes de contato"]
  segment CONSERTO: ["Conserto", "Conserto e ajuste de armações"]
knowledge: |
  # Lentes de contato
  A caixa de descartáveis custa R$ 135. Temos coloridas, com e sem grau.

  # Perguntas frequentes
  ## Preciso de receita para fazer óculos?
  Sim. A receita deve ter menos de um ano.
  ## Vocês fazem exame de vista?
  Temos um optometrista parceiro às terças. O exame custa R$ 70.
  ## Em quanto tempo os óculos ficam prontos?
  Lentes simples saem em 3 dias úteis. Multifocais levam 10 dias úteis.
  ## Posso usar minha própria armação?
  Pode, se ela estiver em bom estado. Cobramos só as lentes.

  # Garantia e adaptação
  Um ano contra defeito de fábrica. Se não se adaptar em 30 dias, refazemos as lentes.

  # A loja
  Rua Sete de Setembro, 410, Blumenau. Abrimos de segunda a sábado, das 9h às 19h.

  # Reparos
  Ajuste e troca de plaquetas são grátis. Solda de haste custa R$ 45.

  # Como pagar
  Pix com 10% de desconto, ou cartão em até 10 vezes sem juros.

  # Preços
  ## Armações
  A partir de R$ 149. Trabalhamos com Ray-Ban, Oakley e marca própria.
  ## Lentes de grau
  | Tipo | Par |
  |---|---|
  | Visão simples | R$ 120 |
  | Antirreflexo | R$ 220 |
  | Multifocal | R$ 690 |
messages: |
  segment OCULOS <= fui no oftalmo e ele passou oculos, queria fazer com vcs
  segment OCULOS <= to atras de um oculos de sol masculino
  segment OCULOS <= meu grau aumentou, preciso trocar o oculos
  segment OCULOS <= orçamento de multifocal pfv
  segment OCULOS <= Gostaria de encomendar óculos para minha filha de 8 anos.
  segment LENTES_DE_CONTATO <= queria pedir 2 caixas de lente de contato
  segment LENTES_DE_CONTATO <= quero começar a usar lente de contato
  segment CONSERTO <= sentei em cima do oculos e entortou tudo
  segment CONSERTO <= a perninha do meu óculos quebrou
  segment CONSERTO <= caiu o parafuso da armação, preciso arrumar
  answer Preciso de receita para fazer óculos? <= minha receita é de 2 anos atras, serve?
  answer Preciso de receita para fazer óculos? <= tem q levar receita
  answer Vocês fazem exame de vista? <= faz exame de vista ai
  answer Vocês fazem exame de vista? <= qto é o exame
  answer Em quanto tempo os óculos ficam prontos? <= demora mt pra ficar pronto?
  answer Em quanto tempo os óculos ficam prontos? <= multifocal leva quantos dias
  answer Posso usar minha própria armação? <= ja tenho a armação, da pra por só a lente?
  answer Armações <= tem rayban?
  answer Armações <= armação mais barata sai quanto
  answer Lentes de grau <= valor da lente antirreflexo
  answer Lentes de contato <= tem lente colorida?
  answer Reparos <= cobram pra ajustar?
  answer Reparos <= quanto fica pra soldar a haste
  answer Como pagar <= divide no cartao?
  answer Como pagar <= a vista tem desconto
  answer Garantia e adaptação <= e se eu nao me acostumar com a lente?
  answer Garantia e adaptação <= tem garantia de qto tempo
  answer A loja <= me passa a localização
  answer A loja <= abre sabado de tarde?
  unanswered <= vendem relogio tb?
  unanswered <= aceita convenio da unimed?
  unanswered <= entregam em casa?
  unanswered <= quanto custa óculos de natação?
