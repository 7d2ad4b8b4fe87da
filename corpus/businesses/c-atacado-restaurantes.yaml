subjects:
  segment ALIMENTOS: ["Alimentos", "Secos, óleos, molhos, laticínios e congelados em caixa ou fardo", "pedido de arroz e óleo", "cotar muçarela", "caixa de batata congelada"]
  segment EMBALAGENS: ["Embalagens e descartáveis", "Tudo para delivery e salão", "marmitex de isopor", "caixa de pizza", "copos e guardanapos"]
  segment HIGIENE: ["Limpeza profissional", "Químicos e material de higiene para cozinha", "detergente em galão", "desengordurante", "saco de lixo reforçado"]
  topic tabela: ["manda a tabela de preços", "encarte da semana"]
  topic financeiro: ["segunda via de boleto", "XML da nota"]
  topic fornecedor: ["quero vender para vocês", "contato do setor de compras"]
  decline bebidas alcoólicas: ["bebida alcoólica", "cerveja e destilados"]
  decline hortifrúti: ["hortifrúti", "verduras e frutas frescas"]
  decline equipamentos: ["equipamento de cozinha", "fogão industrial e freezer"]
  notice 1: ["o caminhão não chegou", "a entrega de hoje está atrasada"]
knowledge: |
  # Distribuidora Bom Chef
  ## Cadastro
  Vendemos para CNPJ, inclusive MEI. Envie cartão CNPJ e documento do sócio. Pessoa física só compra no balcão.
  ## Pedido mínimo e frete
  Entregamos a partir de R$ 400, com frete de R$ 25. Acima de R$ 800 é grátis.
  ## Rotas
  BH de segunda a sábado. Contagem e Betim às terças e sextas. Sete Lagoas às quartas.
  ## Horário de corte
  Pedidos fechados até 16h seguem na próxima rota.
  ## Condições de pagamento
  Primeiras três compras à vista. Depois, boleto para 14 ou 28 dias, mediante análise.
  ## Descontos
  3% no Pix. 5% a partir de dez caixas do mesmo item.
  ## Fracionamento
  Só caixa ou fardo fechado. Queijos podem sair por peça.
  ## Validade e conservação
  Garantimos ao menos 30 dias de validade. Frios viajam em baú refrigerado.
  ## Trocas
  Avarias devem ser comunicadas em 48 horas, com foto. Repomos ou damos crédito.
  ## Embalagem com logo
  Personalizamos a partir de 3 mil unidades, em 25 dias.
  ## Retirada no depósito
  Rua Padre Eustáquio, 2900. Segunda a sexta das 7h às 17h, sábado até 11h.
messages: |
  segment ALIMENTOS <= me ve 5 fardo de feijao e 2 de açucar
  segment ALIMENTOS <= preciso de 6 peça de mussarela e 4 bisnaga de catupiry
  segment ALIMENTOS <= tomate fresco eu pego no ceasa, de vcs quero o pelado em lata
  segment ALIMENTOS <= manda 3 balde de gordura pra fritadeira
  segment ALIMENTOS <= vou abrir uma pastelaria e queria cotar farinha e calabresa
  segment ALIMENTOS <= meu freezer ta vazio, separa 10 cx de hamburguer
  segment ALIMENTOS <= ketchup e maionese sache 4 de cada
  segment EMBALAGENS <= acabou minhas quentinha n8 manda 500
  segment EMBALAGENS <= quero copo de 500 pra servir chopp, 10 caixas
  segment EMBALAGENS <= pote com tampa pra salada de fruta, preciso de mil
  segment EMBALAGENS <= cota sacola kraft e garfinho
  segment EMBALAGENS <= to começando no ifood e preciso de caixinha pra lanche
  segment EMBALAGENS <= 6 rolo de plastico filme e 4 de aluminio
  segment HIGIENE <= quero um produto forte pra tirar crosta do fogao industrial
  segment HIGIENE <= 4 bombona de cloro e um pacote de bucha
  segment HIGIENE <= manda sanitizante de lavar verdura
  segment HIGIENE <= preciso de alcool 70, 12 litros
  segment HIGIENE <= repor sabao da lava louça e pano de chao
  topic tabela <= tem a lista atualizada com os valores?
  topic tabela <= quais as ofertas dessa semana
  topic tabela <= me passa o catalogo completo
  topic financeiro <= o entregador nao deixou o papel de pagar
  topic financeiro <= meu contador quer as notas de abril
  topic financeiro <= reemite o titulo q venceu sexta
  topic fornecedor <= represento um laticinio e queria apresentar a linha
  topic fornecedor <= fabrico embalagem, com quem falo pra vcs revenderem
  decline bebidas alcoólicas <= tem heineken long neck?
  decline bebidas alcoólicas <= manda 2 cx de cachaça e uma de vodka
  decline hortifrúti <= vcs trabalham com alface e cheiro verde?
  decline hortifrúti <= quero um saco de laranja e um de limao
  decline equipamentos <= vende chapa de lanche?
  decline equipamentos <= to precisando de um forno de pizza
  decline equipamentos <= orça uma geladeira inox 4 portas
  notice 1 <= ja sao 11h vou abrir pro almoço e nada da mercadoria
  notice 1 <= o motorista vem hj ainda?
  notice 1 <= sempre passam cedo e hj nao apareceram
  notice 1 <= falaram q o caminhao da rota quebrou procede?
  answer Cadastro <= vende pra cpf?
  answer Cadastro <= oq precisa pra virar cliente
  answer Pedido mínimo e frete <= qual o menor valor pra entregarem
  answer Pedido mínimo e frete <= a partir de qto nao paga o carreto
  answer Rotas <= q dia o caminhao passa em betim
  answer Rotas <= atendem sete lagoas?
  answer Horário de corte <= ate q hrs posso mandar a lista
  answer Horário de corte <= pedindo 5 da tarde ainda entra?
  answer Condições de pagamento <= faz no boleto pra 28 dias?
  answer Condições de pagamento <= cliente novo ja pode comprar faturado?
  answer Descontos <= levando bastante melhora o preço?
  answer Descontos <= no pix tira alguma coisa
  answer Fracionamento <= abre caixa pra vender unidade?
  answer Fracionamento <= posso levar meio fardo
  answer Validade e conservação <= os produto vem perto de vencer?
  answer Validade e conservação <= o caminhao é gelado?
  answer Trocas <= se vier lata amassada como faz
  answer Trocas <= qual o prazo pra reclamar de produto furado
  answer Embalagem com logo <= da pra imprimir o nome da pizzaria na caixa?
  answer Embalagem com logo <= personalizada demora qto
  answer Retirada no depósito <= posso ir buscar ai?
  answer Retirada no depósito <= o galpao abre sabado
  answer Rotas / answer Horário de corte <= sou de bh, se pedir agora chega amanha?
  answer Condições de pagamento / answer Descontos <= como funciona a vista e a prazo
  unanswered <= aceita vale alimentação?
  unanswered <= o isopor pode ir no microondas
  unanswered <= dao amostra gratis?
  unanswered <= vcs recolhem oleo usado?
  unanswered <= o entregador sobe escada?
  unanswered <= tem aplicativo?
  unanswered <= o molho shoyu tem gluten
  unanswered <= qtos metros tem o deposito de vcs
  none <= cancela o pedido 8812
  none <= quero trocar de vendedor
  none <= tenho cnh d, tao contratando?
  none <= o ajudante foi mal educado com minha cozinheira
  none <= mudamos de ponto, atualiza ai
  none <= queria pedir doação pra festa da paroquia
