subjects:
  segment INSTALACAO: ["Instalacao", "Instalação de ar-condicionado", "instalar um split", "comprei um ar novo"]
  segment LIMPEZA: ["Limpeza", "Higienização", "limpar o ar"]
  segment REPARO: ["Reparo", "Conserto", "o ar não gela"]
  decline ar-condicionado automotivo: ["ar-condicionado automotivo", "ar do carro"]
  decline geladeira: ["geladeira"]
knowledge: |
  # Frio Bom
  ## Instalação
  Até 12.000 BTUs, R$ 550. Inclui suporte e três metros de tubo de cobre. Leva cerca de 3 horas.
  ## Limpeza
  R$ 180 por aparelho. Recomendamos a cada seis meses.
  ## Carga de gás
  A partir de R$ 280.
  ## Visita técnica
  Custa R$ 80, abatidos se você aprovar o conserto.
  ## Parte elétrica
  O ponto de energia deve estar pronto. Não quebramos parede.
  ## Garantia
  Um ano na instalação. Somos credenciados LG e Midea, então a garantia de fábrica continua.
  ## Onde atendemos
  Cuiabá e Várzea Grande, de segunda a sábado.
  ## Pagamento
  Depois do serviço, no Pix ou em 3 vezes no cartão.
messages: |
  segment INSTALACAO <= chegou meu ar da magalu, preciso de alguem pra por
  segment INSTALACAO <= vcs instalam em apartamento?
  segment INSTALACAO <= comprei 2 split de 9000 e queria instalar
  segment LIMPEZA <= faz 2 anos q nao limpo o ar do quarto
  segment LIMPEZA <= ta saindo cheiro de mofo do ar
  segment REPARO <= meu ar ta pingando dentro de casa
  segment REPARO <= liga mas so ventila
  segment REPARO <= ta piscando erro ch05
  segment REPARO <= o ar da loja parou do nada, consegue vir hj
  answer Instalação <= quanto ta a instalação de um de 12 mil
  answer Instalação <= o suporte ta incluso?
  answer Instalação <= a tubulação é de cobre?
  answer Limpeza <= valor da higienização
  answer Limpeza <= limpa de qto em qto tempo
  answer Carga de gás <= quanto pra por gas
  answer Visita técnica <= cobra visita
  answer Parte elétrica <= vcs puxam a energia tbm?
  answer Garantia <= sao autorizados da lg?
  answer Garantia <= nao perde a garantia?
  answer Onde atendemos <= vem em varzea grande?
  answer Onde atendemos <= trabalha sabado
  answer Pagamento <= paga antes ou depois
  answer Pagamento <= parcela
  unanswered <= vendem o aparelho tambem?
  unanswered <= emite nota?
  decline geladeira <= mexe com geladeira
