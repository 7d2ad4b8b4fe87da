subjects:
  segment SALA: ["Sala de estar", "Sofás, poltronas, racks e painéis", "quero comprar um sofá", "procuro um rack", "tem poltrona?"]
  segment QUARTO: ["Quarto", "Camas, colchões, guarda-roupas e cômodas", "quero um guarda-roupa", "comprar cama box", "preciso de colchão"]
  segment COZINHA: ["Cozinha e jantar", "Mesas, cadeiras e armários prontos", "quero mesa de jantar", "armário de cozinha", "jogo de cadeiras"]
  topic catalogo: ["manda o catálogo", "quero ver a lista de produtos"]
  topic rastreio: ["quando chega minha compra?", "situação do meu pedido"]
  topic carne: ["segunda via do carnê", "boleto da prestação"]
  decline planejados: ["móveis planejados", "fazem sob medida?"]
  decline reforma: ["reforma de móveis", "trocar o tecido do sofá"]
  decline eletrodomésticos: ["eletrodomésticos", "vendem geladeira?"]
knowledge: |
  # Móveis Casa Bela
  ## Tabela de preços
  - Sofá retrátil: a partir de R$ 1.890
  - Rack com painel: R$ 649
  - Cama box casal: R$ 1.190
  - Guarda-roupa de 6 portas: R$ 1.390
  - Mesa com 4 cadeiras: R$ 990
  ## Frete
  Grátis na cidade. Cidades vizinhas até 60 km: R$ 90.
  ## Prazo de entrega
  Em estoque, 3 dias úteis. Encomenda de fábrica, 30 dias.
  ## Montagem
  Por nossa conta, até 2 dias depois da entrega. Não desmontamos móveis antigos.
  ## Apartamentos
  Subimos pela escada até o 4º andar. Não fazemos içamento. Meça portas e elevador antes.
  ## Pagamento
  12x sem juros no cartão ou 10% de desconto no Pix.
  ## Crediário
  Carnê em até 18x, com RG, CPF e comprovantes de renda e residência. Precisa ter nome limpo.
  ## Garantia
  Um ano para móveis e três para colchões. Não cobre umidade nem mau uso.
  ## Trocas
  Em 7 dias, na embalagem e sem montar. Mostruário não tem troca.
  ## Materiais e cores
  Móveis 100% MDF em branco, freijó e preto. Estofados em suede, linho ou veludo.
  ## A loja
  Av. Getúlio Vargas, 730. Segunda a sexta das 9h às 19h, sábado até 15h.
messages: |
  segment SALA <= to atras de um estofado q abre e deita, 3 lugares
  segment SALA <= queria um movel pra por a tv de 55
  segment SALA <= nem compensa reformar meu sofa, vou comprar outro
  segment SALA <= quero dar uma cadeira do papai de presente
  segment SALA <= gostei da mesinha de centro da vitrine, separa pra mim
  segment SALA <= vi no catalogo o de canto cinza e vou levar
  segment QUARTO <= preciso de um roupeiro com espelho
  segment QUARTO <= acordo todo quebrado, quero um colchao mais firme
  segment QUARTO <= nao precisa ser planejado, quero um armario de roupa pronto msm
  segment QUARTO <= os menino vao dormir junto entao to procurando beliche
  segment QUARTO <= vou casar e quero uma queen com bau
  segment QUARTO <= tem mesinha de cabeceira? quero duas
  segment COZINHA <= a familia cresceu preciso de uma mesa de 6 lugar
  segment COZINHA <= quero um balcao pra pia e um aereo
  segment COZINHA <= fogao e geladeira ja tenho, falta comprar os armarios
  segment COZINHA <= procuro 3 banqueta pra bancada
  segment COZINHA <= queria um paneleiro com espaço pro microondas
  segment COZINHA <= sob medida ta caro, vou de cozinha compacta, quero ver uma
  topic catalogo <= tem um pdf com tudo q vcs vendem?
  topic catalogo <= me passa o link com as fotos dos produtos
  topic rastreio <= comprei dia 3 e ate agora nada do caminhao
  topic rastreio <= meu sofa ja saiu pra entrega?
  topic rastreio <= pedido 8842 vem hj?
  topic carne <= sumiu meu bloquinho das prestação
  topic carne <= manda o codigo da parcela 5 pra eu pagar
  topic carne <= a folha desse mes rasgou, tem como emitir outra
  decline planejados <= queria um projeto pra cozinha inteira feito na medida da parede
  decline planejados <= tem marceneiro pra fazer um armario embaixo da escada?
  decline planejados <= fazem closet embutido personalizado
  decline reforma <= o gato rasgou minha poltrona vcs reestofam?
  decline reforma <= queria restaurar a comoda da minha vó
  decline eletrodomésticos <= tem maquina de lavar
  decline eletrodomésticos <= quero um fogao 5 bocas
  answer Tabela de preços <= qto ta a box de casal
  answer Tabela de preços <= o retratil mais barato sai por quanto
  answer Tabela de preços <= valor do rack
  answer Frete <= cobra pra trazer aqui no centro?
  answer Frete <= moro a 40km vcs levam?
  answer Prazo de entrega <= se eu comprar hj chega em qts dias
  answer Prazo de entrega <= qdo tem q pedir da fabrica demora mto?
  answer Montagem <= o montador é pago a parte
  answer Montagem <= o rapaz desmancha meu guarda roupa velho?
  answer Apartamentos <= moro no terceiro sem elevador, sobem?
  answer Apartamentos <= se nao passar na porta vcs puxam pela janela
  answer Pagamento <= no credito tem acrescimo?
  answer Pagamento / answer Crediário <= da pra dividir em ate qtas
  answer Crediário <= negativado consegue fazer carne?
  answer Crediário <= q documento levo pra abrir ficha
  answer Garantia <= colchao é coberto por qto tempo
  answer Garantia <= se estufar com agua vcs cobrem?
  answer Trocas <= se eu nao gostar posso pegar outro no lugar
  answer Trocas <= peça de exposição pode devolver?
  answer Materiais e cores <= é mdf ou aglomerado
  answer Materiais e cores <= quais tecidos de sofa tem
  answer A loja <= sabado fecha q hora
  answer A loja <= onde vcs ficam
  answer Frete / answer Prazo de entrega <= como funciona a entrega
  unanswered <= qto custa impermeabilizar
  unanswered <= a cama box aguenta qts quilos
  unanswered <= pegam meu usado como entrada?
  unanswered <= qual o juros do crediario
  unanswered <= vai ter black friday
  unanswered <= qual a largura do guarda roupa de 6 portas
  unanswered <= tem lista de casamento?
  unanswered <= de q fabrica sao os moveis
  none <= a mesa veio com o tampo riscado
  none <= desisti da compra quero estorno
  none <= o montador largou um monte de lixo aqui
  none <= preciso da nota fiscal
  none <= tenho experiencia em vendas queria uma oportunidade
  none <= ja quitei tudo e meu nome continua no spc
