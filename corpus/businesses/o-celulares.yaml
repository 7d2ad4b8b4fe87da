subjects:
  segment CONSERTO: ["Conserto", "Conserto de celulares e tablets", "trocar a tela", "celular não carrega"]
  segment SEMINOVOS: ["Seminovos", "Compra e venda de aparelhos usados"]
  decline desbloqueio de iCloud: ["desbloqueio de iCloud"]
  decline conserto de televisão: ["conserto de televisão"]
knowledge: |
  # Acessórios
  Películas por R$ 30, capas por R$ 40 e carregadores por R$ 70.

  # Dúvidas
  ## Vou perder meus dados?
  Não. Fotos e conversas continuam no aparelho.
  ## As peças são originais?
  Usamos peças originais ou de primeira linha. Você escolhe.
  ## Quanto tempo leva?
  Tela e bateria saem em 1 hora. Reparo de placa leva 5 dias.
  ## O diagnóstico é cobrado?
  Não. Você só paga se aprovar o serviço.

  # Garantia
  São 90 dias. Não cobre queda nem contato com água.

  # A loja
  Shopping Norte, piso 2, loja 214. Abrimos todos os dias, das 10h às 22h.

  # Leva e traz
  Buscamos o aparelho em toda Fortaleza por R$ 20.

  # Pagamento
  Pix, dinheiro ou cartão em até 6 vezes.

  # Preços
  | Serviço | Valor |
  |---|---|
  | Tela de iPhone | a partir de R$ 350 |
  | Tela de Samsung | a partir de R$ 280 |
  | Bateria | R$ 160 |
  | Conector de carga | R$ 110 |
messages: |
  segment CONSERTO <= meu cel caiu na privada
  segment CONSERTO <= derrubei o iphone e ficou com umas listras verdes
  segment CONSERTO <= a bateria ta durando 2 horas só
  segment CONSERTO <= ninguem me escuta nas ligações, acho q é o microfone
  segment CONSERTO <= o tablet do meu filho travou na logo
  segment CONSERTO <= moto g8 reiniciando sozinho
  segment CONSERTO <= vcs arrumam xiaomi?
  segment SEMINOVOS <= to procurando um iphone usado
  segment SEMINOVOS <= vcs compram aparelho? tenho um s21 parado
  segment SEMINOVOS <= tem seminovo ai
  answer Preços <= qto pra trocar a tela do iphone 11
  answer Preços <= bateria ta quanto
  answer Preços <= troca de conector qual valor
  answer Vou perder meus dados? <= apaga minhas fotos?
  answer Vou perder meus dados? <= vai formatar? nao quero perder nada
  answer As peças são originais? <= a tela é original ou paralela
  answer Quanto tempo leva? <= fica pronto na hora?
  answer Quanto tempo leva? <= se for placa demora mto
  answer O diagnóstico é cobrado? <= cobra pra olhar?
  answer O diagnóstico é cobrado? <= o orçamento é gratis?
  answer Garantia <= dão garantia
  answer Garantia <= se cair de novo a garantia cobre?
  answer A loja <= vcs ficam em qual shopping
  answer A loja <= ate q hrs ta aberto hj
  answer A loja <= abre domingo
  answer Leva e traz <= vem buscar aqui no trabalho?
  answer Acessórios <= tem capinha?
  answer Acessórios <= quanto a pelicula
  answer Pagamento <= faz em quantas x
  answer Pagamento <= passa credito
  unanswered <= vendem chip?
  unanswered <= emprestam um aparelho reserva?
  decline desbloqueio de iCloud <= comprei um iphone bloqueado no icloud, vcs desbloqueiam?
