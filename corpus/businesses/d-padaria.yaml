subjects:
  segment BOLOS: ["Bolos e tortas", "Bolo de festa, caseiro e torta doce por encomenda", "quero encomendar um bolo", "bolo de aniversário", "uma torta de limão"]
  segment SALGADOS: ["Salgados e docinhos", "Por cento, para a sua festa", "quero um cento de salgados", "encomendar brigadeiros", "salgadinhos para festa"]
  segment PAES: ["Pães e frios", "Pedidos do balcão para entregar ou retirar", "quero dez pães", "manda pão e presunto", "reservar pão de forma"]
  segment CESTAS: ["Cestas e coffee break", "Café da manhã para presente ou para empresas", "quero uma cesta de café", "coffee break para reunião", "café da manhã de presente"]
  topic cardapio: ["manda o cardápio", "quero a tabela de encomendas"]
  topic curriculo: ["quero deixar currículo", "tem vaga?"]
  topic fornecedor: ["sou fornecedor", "quero apresentar meus produtos"]
  decline sem glúten: ["sem glúten", "produtos para celíacos"]
  decline almoço: ["almoço", "marmitex"]
  notice 1: ["meu pedido está atrasado", "a entrega ainda não chegou"]
knowledge: |
  # Padaria Flor de Trigo
  ## Nosso horário
  Todo dia das 6h às 21h. Domingos e feriados até as 13h.
  ## Onde estamos
  Praça da Matriz, 18. Temos mesinhas para tomar café e quatro vagas na porta.
  ## Pão quentinho
  Fornadas às 6h, 9h, 16h e 18h. O francês custa R$ 18,90 o quilo.
  ## Nossos bolos
  R$ 75 o quilo, nos recheios brigadeiro, ninho com morango e abacaxi. Um quilo serve dez pessoas.
  ## O cento
  Salgados a R$ 85 e docinhos a R$ 120. Mínimo de 50 unidades. Calcule 12 salgados por convidado.
  ## Nossas cestas
  A partir de R$ 130, com pães, frios, suco, frutas e cartão. Coffee break a R$ 28 por pessoa.
  ## Antecedência
  Encomendas com 48 horas e metade do valor de sinal.
  ## Entregas
  Até 5 km, com taxa de R$ 6. Grátis acima de R$ 80. Costuma levar 40 minutos.
  ## Pagamento
  Dinheiro, Pix, cartões, Alelo e VR. Não vendemos fiado.
  ## Como guardar
  Bolo recheado dura três dias na geladeira. Pão pode ser congelado por um mês.
messages: |
  segment BOLOS <= queria um bolo de 2kg pra sabado
  segment BOLOS <= minha mae faz 70 anos domingo e quero um bolo bem bonito de morango
  segment BOLOS <= faz um de cenoura com chocolate pra amanha?
  segment BOLOS <= preciso de uma torta holandesa inteira
  segment BOLOS <= quero encomendar bolo do homem aranha pra 30 pessoas
  segment BOLOS <= bom dia gostaria de pedir um floresta negra
  segment BOLOS <= quero uma torta doce pra sobremesa do almoço de domingo
  segment BOLOS <= vi no cardapio o bolo de ninho, vou querer um
  segment SALGADOS <= quero 200 coxinhas pra sexta
  segment SALGADOS <= me ve meio cento de kibe e meio de bolinha de queijo
  segment SALGADOS <= preciso de beijinho e brigadeiro pro niver da minha filha
  segment SALGADOS <= queria encomendar salgadinho sortido
  segment SALGADOS <= vou fazer cha de bebe e quero 300 mini empadas e risoles
  segment SALGADOS <= o bolo ja tenho so faltam os docinhos, quero 100
  segment PAES <= manda 8 frances e 200g de mussarela
  segment PAES <= separa 2 baguetes q passo ai
  segment PAES <= quero 50 pao de cachorro quente
  segment PAES <= me ve 6 paezinhos e um pouco de mortadela
  segment PAES <= guarda um integral pra mim
  segment PAES <= traz 10 pao de sal aqui em casa pfv
  segment PAES <= quero 12 paes do normal, com gluten mesmo
  segment CESTAS <= queria mandar um cafe da manha surpresa pra minha esposa
  segment CESTAS <= preciso de coffee pra 25 pessoas na empresa
  segment CESTAS <= quero uma cesta pro dia das maes
  segment CESTAS <= vamos ter um treinamento e queria o lanche do intervalo completo
  segment CESTAS <= quero um coffee break pra receber nossos fornecedores
  topic cardapio <= tem o menu pra me mandar?
  topic cardapio <= me passa a lista com tudo q vcs fazem
  topic cardapio <= queria ver o catalogo
  topic curriculo <= tao contratando balconista?
  topic curriculo <= sou padeiro e to desempregado
  topic curriculo <= pra onde mando meu cv
  topic fornecedor <= vendo embalagens com quem eu falo
  topic fornecedor <= sou representante de farinha queria fazer uma visita
  decline sem glúten <= tem pao sem gluten?
  decline sem glúten <= queria um bolo pra celiaco
  decline sem glúten <= fazem salgado zero gluten
  decline almoço <= servem almoço?
  decline almoço <= manda 2 marmitas
  decline almoço <= qual o prato feito de hj
  decline almoço <= tem self service meio dia?
  notice 1 <= pedi faz mais de uma hora e nada
  notice 1 <= cade o motoboy
  notice 1 <= era pra ter chegado as 8 to esperando ate agora
  notice 1 <= as entregas tao atrasadas hj?
  answer Nosso horário <= abre q horas
  answer Nosso horário <= funciona no feriado?
  answer Onde estamos <= qual o endereço
  answer Onde estamos <= tem mesa pra sentar ai?
  answer Pão quentinho <= q horas sai pao a tarde
  answer Pão quentinho <= qto ta o kg do frances
  answer Nossos bolos <= qual o valor do quilo do bolo
  answer Nossos bolos <= quais recheios tem
  answer Nossos bolos <= 2kg da pra qtas pessoas
  answer O cento <= qto é o cento de salgado
  answer O cento <= qual a quantidade minima de docinho
  answer O cento <= qtos salgados calculo por pessoa
  answer Nossas cestas <= o q vem na cesta
  answer Nossas cestas <= coffee sai qto por cabeça
  answer Antecedência <= tem q pedir qtos dias antes
  answer Antecedência <= precisa pagar adiantado a encomenda?
  answer Entregas <= vcs entregam?
  answer Entregas <= qual a taxa do motoboy
  answer Entregas <= normalmente a entrega demora qto
  answer Pagamento <= aceita vale refeição?
  answer Pagamento <= da pra anotar e pagar fim do mes?
  answer Como guardar <= o bolo aguenta qtos dias
  answer Como guardar <= pode congelar o pao?
  answer Onde estamos <= tem vaga pra parar o carro?
  unanswered <= qto ta o litro de leite
  unanswered <= qual farinha vcs usam
  unanswered <= pode entrar com cachorro?
  unanswered <= vai ter panetone esse ano?
  unanswered <= tem wifi?
  unanswered <= qto custa a vela do bolo
  unanswered <= vcs assam pernil de cliente no natal?
  unanswered <= faz recarga de celular?
  none <= o troco veio errado
  none <= achei um cabelo no sonho
  none <= cancela minha encomenda de sabado
  none <= esqueci o guarda chuva ai
  none <= queria pedir doação pra festa da igreja
  none <= a moça do caixa me tratou mal
