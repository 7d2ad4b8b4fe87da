subjects:
  segment PARCERIA: ["Seja parceiro", "Coloque seu restaurante no ChegaLogo e venda para a cidade inteira", "cadastrar meu restaurante", "quero vender no app", "abrir segunda loja"]
  segment DESTAQUE: ["Anúncios", "Sua loja no topo da lista, com banner e cupons patrocinados", "quero anunciar", "aparecer em primeiro", "campanha de cupom"]
  segment SUPORTE: ["Suporte ao parceiro", "A gente resolve problemas de impressora, tablet, senha e configuração do cardápio", "comanda não imprime", "esqueci a senha", "erro no cardápio"]
  topic repasse: ["extrato do repasse", "demonstrativo da semana"]
  topic embalagens: ["pedir sacolas", "repor lacres"]
  topic entregador: ["quero ser entregador", "cadastro de motoboy"]
  decline reserva de mesas: ["reserva de mesas", "fila de espera do salão"]
  decline gestão de redes sociais: ["gestão de redes sociais", "cuidar do Instagram"]
  notice 1: ["app caiu", "não entra pedido"]
knowledge: |
  # ChegaLogo para restaurantes
  ## Qual é a comissão?
  São 10% com entrega sua e 19% com os nossos entregadores.
  ## Existe mensalidade?
  R$ 79, só nos meses em que você vender mais de R$ 1.500.
  ## Quando eu recebo?
  Toda quarta-feira cai o valor da semana anterior.
  ## Quais documentos preciso?
  CNPJ (MEI vale), alvará sanitário e conta bancária da empresa.
  ## Até onde vocês entregam?
  Num raio de 8 km da loja, das 10h à meia-noite.
  ## Como pausar a loja?
  Toque em Loja e depois em Pausar. Os pedidos param de entrar até você reabrir.
  ## E se a internet do restaurante cair?
  Após cinco minutos offline a loja fecha sozinha, sem afetar a sua nota.
  ## Quem paga o pedido cancelado?
  Se a falha foi nossa ou o cliente não atendeu, você recebe o valor integral.
  ## Em quais aparelhos funciona?
  Android, iPhone e qualquer computador com navegador.
  ## Tem fidelidade ou exclusividade?
  Nenhuma das duas. Saia quando quiser e use outros aplicativos.
messages: |
  notice 1 <= o aplicativo nao abre
  notice 1 <= gestor de pedidos fora do ar
  notice 1 <= a plataforma parou aqui na pizzaria
  notice 1 <= estamos sem sistema desde as 19h
  notice 1 <= nao consigo aceitar nem despachar nada
  notice 1 <= o chegalogo ta com problema hj?
  notice 1 <= caiu pra todo mundo?
  notice 1 <= volta ainda hoje ou dispenso a cozinha
  notice 1 <= ta instavel ai? faz uma hora q nao toca nada
  notice 1 <= alguma posição sobre a pane
  notice 1 <= o app foi de base
  notice 1 <= deu tilt no bagulho todo
  notice 1 <= painel mortinho aqui
  notice 1 <= travou geral rapaziada
  notice 1 <= aplicatvo n funfa
  notice 1 <= nao ta xegando pidido nenhum
  notice 1 <= ap fora do a
  notice 1 <= caiuuu dnv
  notice 1 <= sexta a noite e essa porra fora
  notice 1 <= app de merda parou bem no pico
  notice 1 <= pqp to no prejuizo e essa droga nao carrega
  notice 1 <= tela branca no pc e no celular
  notice 1 <= erro 503 quando abro o portal
  notice 1 <= so aparece ops algo deu errado
  notice 1 <= cliente ligando dizendo q nao consegue pedir em loja nenhuma
  notice 1 <= minha internet ta boa mas diz sem conexao com o servidor
  notice 1 <= deslogou todos os aparelhos e fica so na bolinha girando
  notice 1 <= boa noite chamei dois extras comprei 30 kg de carne pra promoção e desde as sete nao pinga um pedido, fui olhar como cliente e o aplicativo nem carrega
  notice 1 <= tinha seis pedidos em preparo e de repente sumiu tudo da tela, nao vejo endereço nem chamo motoboy, o dono do sushi do lado disse que la ta igual
  notice 1 <= ja desinstalei instalei de novo limpei cache tentei no telefone da minha esposa e nada de abrir, ate meio dia tava normal
  notice 1 <= todas as lojas da cidade aparecem indisponiveis
  notice 1 <= segue fora aqui
  notice 1 <= suporte por favor o sistema inteiro nao responde
  notice 1 <= to tendo q vender pelo zap pq vcs sairam do ar
  notice 1 <= ja arrumaram o servidor?
  notice 1 <= NADA FUNCIONA NO APP
  segment PARCERIA <= faço marmita e ainda to fora do app quero entrar
  segment PARCERIA <= o aplicativo q eu uso cai toda hora quero migrar pro de vcs
  segment PARCERIA <= abri uma açaiteria e queria receber pedido por vcs
  segment PARCERIA <= nao preciso de reserva de mesa so quero vender delivery
  segment PARCERIA <= quero incluir minha filial do centro
  segment DESTAQUE <= meu movimento caiu esse mes quero pagar pra aparecer mais
  segment DESTAQUE <= queria um banner no dia dos namorados
  segment DESTAQUE <= bora impulsionar minha loja pra entrar mais pedido
  segment SUPORTE <= os pedidos entram normal mas a impressora corta a comanda no meio
  segment SUPORTE <= o tablet caiu da bancada e rachou
  segment SUPORTE <= meu gerente saiu e so ele sabia a senha
  segment SUPORTE <= a borda recheada ta somando duas vezes me ajuda a configurar
  segment SUPORTE <= a foto do xbacon ficou de cabeça pra baixo
  segment SUPORTE <= o pedido chega certinho so q o alerta toca muito baixo
  topic repasse <= manda o detalhado do que caiu quarta
  topic repasse <= preciso do relatorio dos pagamentos pro contador
  topic repasse <= quero conferir quais pedidos entraram no ultimo acerto
  topic embalagens <= to sem sacola de vcs
  topic embalagens <= acabou o adesivo de fechar o pacote
  topic embalagens <= queria fazer um pedido de 500 lacres
  topic entregador <= tenho moto e to parado queria rodar no app
  topic entregador <= como entra pra fazer entrega de bike
  decline reserva de mesas <= vcs tem sistema pro cliente reservar lugar
  decline reserva de mesas <= queria organizar a espera do salao pelo app
  decline gestão de redes sociais <= meu insta ta parado vcs fazem os posts?
  decline gestão de redes sociais <= preciso de alguem pra tocar meu tiktok
  decline gestão de redes sociais <= trabalham com social media
  answer E se a internet do restaurante cair? <= se um dia meu wifi cair eu perco nota?
  answer E se a internet do restaurante cair? <= o q acontece com a loja caso eu fique offline
  answer Como pausar a loja? <= como faço pra nao entrar pedido por meia hora
  answer Como pausar a loja? <= quero me tirar do ar no feriado onde aperta
  answer Quando eu recebo? <= q dia cai o dinheiro
  answer Quem paga o pedido cancelado? <= quando cancela por erro de vcs o prejuizo é meu?
  answer Em quais aparelhos funciona? <= o app roda em iphone?
  answer Qual é a comissão? <= quantos porcento fica pra vcs
  answer Existe mensalidade? <= num mes sem pedido eu pago o fixo?
  answer Quais documentos preciso? <= mei entra?
  answer Até onde vocês entregam? <= o motoboy vai ate quantos km
  answer Tem fidelidade ou exclusividade? <= posso continuar no ifood junto
  unanswered <= quantos pedidos entram por dia numa hamburgueria em media
  unanswered <= tem previsao do app chegar em outras cidades
  unanswered <= integra com o sistema saipos?
  unanswered <= pode vender bebida alcoolica
  none <= app voltou ja ta tocando aqui
  none <= o motoboy de vcs foi grosso com minha atendente
  none <= o refri caiu da bag e o cliente ficou bravo
  none <= quero encerrar a parceria
  none <= ta entrando pedido demais hj q maravilha
  none <= recebi uma avaliação injusta tira ela do ar
  none <= o dono ta fora so volta segunda
  none <= cancela o 4821 q acabou o frango
