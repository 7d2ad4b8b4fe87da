subjects:
  segment impressos: ["Impressos", "Cartões de visita, panfletos, cardápios e convites", "mil cartões de visita", "fazer panfleto"]
  segment comunicacao_visual: ["Comunicacao visual", "Banners, faixas, placas e adesivos", "banner para a loja", "adesivar a vitrine"]
  segment brindes: ["Brindes", "Canecas, camisetas e canetas personalizadas"]
  topic nota_fiscal: ["preciso da nota fiscal do pedido"]
  decline impressão 3D: ["impressão 3D"]
  decline revelação de fotos: ["revelação de fotos"]
knowledge: |
  # Arquivos e arte
  ## Formato do arquivo
  Envie em PDF ou CDR, em CMYK, com 3 mm de sangria. Arquivos do Canva servem.
  ## Criação de arte
  Nosso designer cria por R$ 50, com duas alterações.

  # Serviços de balcão
  Xerox a R$ 0,30, plastificação a R$ 5 e encadernação a R$ 8.

  # Brindes
  Caneca: R$ 28. Camiseta: R$ 39. O pedido mínimo é de 10 peças.

  # Entrega
  Motoboy em Goiânia por R$ 15. Para outras cidades, enviamos pelos Correios.

  # Pagamento
  Metade no pedido e metade na retirada. Pix, débito ou crédito.

  # Prazo de produção
  São 3 dias úteis após a aprovação da arte. Com taxa de urgência de 30%, sai em 24 horas.

  # Tabela
  ## Cartão de visita
  - 500 unidades: R$ 65
  - 1000 unidades: R$ 89
  Papel couché 300g, com verniz.
  ## Panfleto
  O milheiro em 10x15 sai por R$ 140.
  ## Banner em lona
  R$ 55 o metro quadrado, com bastão e cordão.
messages: |
  segment impressos <= to abrindo uma hamburgueria e preciso de cardapio
  segment impressos <= 5 mil flyers frente e verso
  segment impressos <= convite de casamento vcs fazem? seriam 150
  segment impressos <= acabaram meus cartõezinhos, quero mandar fazer mais
  segment comunicacao_visual <= preciso de uma placa de vende-se
  segment comunicacao_visual <= quero plotar meu carro com a logo
  segment comunicacao_visual <= uma faixa de 3 metros pra inauguração
  segment brindes <= queria umas camisas pro time da firma
  segment brindes <= lembrancinha de fim de ano pros clientes, pensei em caneca
  answer Cartão de visita <= qnt ta o milheiro de cartao de visita
  answer Cartão de visita <= qual papel vcs usam no cartão?
  answer Panfleto <= preço de folheto
  answer Banner em lona <= Bom dia! Por gentileza, qual o valor do m2 do banner?
  answer Brindes <= tem quantidade minima pra caneca?
  answer Brindes <= camiseta sai a quanto
  answer Formato do arquivo <= fiz no canva, serve?
  answer Formato do arquivo <= mando em qual formato
  answer Criação de arte <= vcs fazem a arte tb?
  answer Prazo de produção <= fica pronto qdo?
  answer Prazo de produção <= tem como fazer com urgencia?
  answer Entrega <= vcs mandam pra anapolis?
  answer Entrega <= qual o frete
  answer Serviços de balcão <= tira xerox ai?
  answer Serviços de balcão <= quanto pra encadernar uma apostila
  answer Pagamento <= tem q pagar tudo adiantado?
  answer Pagamento <= passa cartão?
  unanswered <= fazem carimbo?
  unanswered <= qual o endereço
  unanswered <= tem papel reciclado?
  decline impressão 3D <= imprime peça em 3d?
  decline revelação de fotos <= queria revelar umas fotos
  topic nota_fiscal <= pode emitir a nf do meu pedido?
