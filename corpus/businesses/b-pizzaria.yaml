subjects:
  segment PEDIDO: ["Pedido de pizza", "Entrega ou retirada", "quero pedir uma pizza", "uma grande de calabresa", "pedido para retirar"]
  segment MESA: ["Reserva de mesa", "Salão e rodízio", "quero reservar mesa", "mesa para seis no sábado", "reserva no rodízio"]
  segment EVENTO: ["Pizza em eventos", "Levamos forno e pizzaiolo na sua festa", "quero buffet de pizza em casa", "orçamento para festa", "pizzaiolo para evento da empresa"]
  topic cardapio: ["manda o cardápio", "quero ver os sabores"]
  topic curriculo: ["tem vaga de emprego?", "quero enviar currículo"]
  decline hambúrguer: ["hambúrguer", "vocês fazem lanche?"]
  decline marmita: ["marmita", "tem prato feito?"]
  decline pizza congelada: ["pizza congelada", "vendem pré-assada para revenda?"]
  notice 1: ["meu pedido está atrasado", "a pizza ainda não chegou"]
knowledge: |
  # Pizzaria do Beto
  ## Horário
  Terça a domingo, 18h às 23h30. Abre em feriado.
  ## Preços
  Broto (4 fatias) R$ 32. Média (6) R$ 46. Grande (8) R$ 58. Borda de catupiry ou cheddar R$ 10. Refri 2 L R$ 14.
  ## Meio a meio
  Até 2 sabores na média e 3 na grande. Vale o mais caro. Pode misturar doce e salgada.
  ## Entrega
  Até 3 km R$ 5. De 3 a 7 km R$ 9. Sem pedido mínimo. Prazo normal de 40 a 50 minutos.
  ## Pagamento
  Pix, dinheiro, cartão, VR e Alelo. Motoboy leva maquininha e troco.
  ## Rodízio
  Quarta a domingo, R$ 64,90. Criança até 10 anos paga meia. Bebida à parte.
  ## Promoções
  Terça: duas grandes por R$ 95. Aniversariante com 5 pagantes não paga rodízio. A cada 10 selos, uma média grátis.
  ## Restrições alimentares
  Tem queijo vegano e sem lactose. Não temos massa sem glúten.
  ## Endereço
  Av. Itavuvu, 1420, Sorocaba. Estacionamento grátis e espaço kids.
  ## Eventos
  R$ 55 por pessoa, mínimo de 30. Três horas de serviço, pratos e talheres inclusos.
messages: |
  segment PEDIDO <= me ve uma portuguesa grande sem cebola
  segment PEDIDO <= boa noite, 2 de frango c catupiry e uma coca
  segment PEDIDO <= faz uma marguerita q eu passo ai pegar
  segment PEDIDO <= ia pedir hamburguer mas mudei de ideia, manda uma de bacon
  segment PEDIDO <= nao precisa do cardapio, quero a 4 queijos de sempre
  segment PEDIDO <= to atrasado pro trampo, deixa uma broto de atum pronta pra eu buscar
  segment PEDIDO <= meia mussarela meia peperoni aqui pra rua bahia 30
  segment PEDIDO <= qro fazer um pedido
  segment MESA <= guarda lugar pra 8 hj as 20h
  segment MESA <= vou comemorar meu niver ai sexta, umas 15 pessoas
  segment MESA <= tem vaga pra 4 no rodizio de hoje?
  segment MESA <= nao é entrega, quero marcar pra jantar ai com minha namorada
  segment MESA <= separa um cantinho perto dos brinquedos domingo, 2 adultos 2 crianças
  segment EVENTO <= queria vcs assando na minha chacara dia 18
  segment EVENTO <= confra da firma 60 pessoas aqui no galpao, faz um orçamento
  segment EVENTO <= ano passado foi hamburguer na festa do meu filho, esse ano quero contratar o forno de vcs
  segment EVENTO <= quero rodizio a domicilio pro meu noivado
  segment EVENTO <= tem data em novembro pra vir servir no salao do meu predio?
  topic cardapio <= tem pizza de que?
  topic cardapio <= manda o menu ai
  topic cardapio <= cardapiu pfv
  topic cardapio <= tem foto com as opçoes de doce?
  topic curriculo <= tao precisando de motoboy?
  topic curriculo <= sou pizzaiolo ha 6 anos e to procurando serviço
  topic curriculo <= pegam garçom freela fim de semana? tenho interesse
  topic curriculo <= onde deixo meu cv
  decline hambúrguer <= manda 2 x tudo
  decline hambúrguer <= vcs fazem burguer artesanal?
  decline hambúrguer <= meu filho nao come pizza, tem x salada?
  decline marmita <= quero um marmitex de frango
  decline marmita <= vcs entregam quentinha com arroz e feijao
  decline pizza congelada <= queria umas cruas pra deixar no freezer
  decline pizza congelada <= tenho um mercadinho, fornecem congelada?
  notice 1 <= ja deu 1h20 e nada
  notice 1 <= cade o motoboy gente
  notice 1 <= pedi as 19h e ate agora to esperando
  notice 1 <= ta demorando demais hj, é por causa da chuva?
  answer Horário <= abre segunda?
  answer Horário <= vcs vao ate q hrs
  answer Preços <= qto ta a grande
  answer Preços <= a media vem qtos pedaços
  answer Preços <= borda recheada aumenta quanto
  answer Meio a meio <= pode metade chocolate metade calabresa?
  answer Meio a meio <= com dois sabores cobra como
  answer Entrega <= qual a taxa pra 5km
  answer Entrega <= antes de pedir, costuma demorar quanto pra chegar?
  answer Entrega <= tem valor minimo pra trazer?
  answer Pagamento <= passa vale refeiçao
  answer Pagamento <= o motoboy traz a maquina?
  answer Rodízio <= quinta tem rodizio?
  answer Rodízio <= refri ta incluso no rodisio
  answer Rodízio <= minha filha de 8 paga inteira?
  answer Promoções <= quem faz aniversario ganha algo
  answer Promoções <= juntei 10 selinhos da direito a q
  answer Promoções <= tem oferta de terça ainda?
  answer Restrições alimentares <= sou intolerante a leite tem opçao
  answer Restrições alimentares <= celiaco pode comer a massa de vcs?
  answer Endereço <= onde fica
  answer Endereço <= tem vaga pra parar o carro?
  answer Eventos <= pra festa tem minimo de convidados?
  answer Eventos <= no buffet os pratos sao por conta de quem
  unanswered <= o forno é a lenha?
  unanswered <= quanto ta o chopp
  unanswered <= a grande tem quantos cm
  unanswered <= cobra rolha se eu levar vinho
  unanswered <= pode entrar com cachorro
  unanswered <= o espaço kids tem monitora?
  unanswered <= vai passar o jogo ai?
  unanswered <= a calabresa de vcs é congelada ou fresca
  none <= chegou rapido mas veio o sabor errado
  none <= cancela ai, vou ter q sair
  none <= passou duas vezes no meu cartao
  none <= esqueci meu casaco na mesa ontem
  none <= represento um laticinio, queria falar com o comprador
  none <= o entregador foi super grosso com minha mae
