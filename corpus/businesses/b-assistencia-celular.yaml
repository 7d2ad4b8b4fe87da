subjects:
  segment TELA: ["Troca de tela", "Display quebrado, manchado ou sem toque", "quebrei a tela", "quero trocar o display", "o touch parou"]
  segment BATERIA: ["Bateria e carga", "Troca de bateria e de conector", "a bateria dura pouco", "o celular não carrega", "quero trocar a bateria"]
  segment PLACA: ["Reparo de placa", "Aparelho que não liga, reinicia ou molhou", "meu celular não liga", "caiu na água", "fica reiniciando"]
  segment ACESSORIOS: ["Acessórios", "Capas, películas, cabos e fones", "quero uma capinha", "colocar película", "comprar carregador"]
  topic andamento_os: ["meu aparelho ficou pronto?", "quero saber da minha ordem de serviço"]
  topic fornecedor: ["sou distribuidor de peças", "quero apresentar nosso catálogo"]
  decline desbloqueio: ["desbloqueio de iCloud, conta Google ou IMEI", "vocês tiram bloqueio?"]
  decline computador: ["conserto de notebook e computador", "formatam PC?"]
  decline compra de usados: ["compra de celular usado", "quero vender meu aparelho"]
knowledge: |
  # Doutor Cell
  ## Tabela
  Tela: iPhone 11 R$ 380, iPhone 13 R$ 690, Galaxy A32 R$ 340, Moto G30 R$ 240. Bateria: iPhone R$ 220, Android R$ 150. Conector R$ 120. Película 3D R$ 25.
  ## Avaliação
  Grátis e sem compromisso. Não precisa agendar.
  ## Prazos
  Tela e bateria em 1 hora. Placa de 3 a 5 dias úteis.
  ## Peças
  Originais ou premium, você escolhe. Não somos autorizada. No iPhone pode aparecer aviso de peça desconhecida.
  ## Garantia
  90 dias. Não cobre queda nem líquido.
  ## Seus dados
  Não apagamos nem abrimos fotos e conversas. A senha é opcional, só para testes.
  ## Marcas
  Apple, Samsung, Motorola, Xiaomi e Realme.
  ## Leva e traz
  Motoboy busca e devolve em toda Goiânia por R$ 20.
  ## Retirada
  Com a OS ou documento com foto. Terceiros, só com autorização. Guardamos por 90 dias.
  ## Pagamento
  Até 6x sem juros. Pix com 5% de desconto.
  ## Loja
  Rua 4, 515, Centro. Segunda a sexta 9h às 18h, sábado até 13h.
messages: |
  segment TELA <= meu cel caiu e trincou todo
  segment TELA <= apareceu uma listra verde no meu s21
  segment TELA <= ele toca e vibra mas fica tudo preto dps do tombo
  segment TELA <= nao consigo desbloquear pq o toque nao pega na parte de baixo
  segment TELA <= sentei em cima do iphone e estourou o vidro, quero arrumar hj
  segment BATERIA <= saude ta em 71% quero por uma nova
  segment BATERIA <= so carrega se eu ficar segurando o cabo torto
  segment BATERIA <= trabalho de uber e o bicho descarrega em 2 horas
  segment BATERIA <= nem no usb do notebook ele pega carga, acho q é a entrada
  segment BATERIA <= ia vender mas resolvi ficar com ele e trocar a bateria
  segment PLACA <= foi junto com a roupa na maquina de lavar
  segment PLACA <= travou na maçã e fica ligando e desligando
  segment PLACA <= morreu do nada, outra loja disse q é curto
  segment PLACA <= a tela ta inteira, o problema é q molhou na praia e apagou
  segment ACESSORIOS <= tem case pro a54?
  segment ACESSORIOS <= separa um cabo tipo c pra mim
  segment ACESSORIOS <= a tela nao quebrou, so a pelicula, quero outra
  segment ACESSORIOS <= comprei um iphone usado e preciso de fonte e fone
  topic andamento_os <= e ai ja posso buscar?
  topic andamento_os <= deixei um redmi azul terça, alguma novidade
  topic andamento_os <= os 4471 como ta
  topic andamento_os <= chegou a tela q tava faltando pro meu?
  topic andamento_os <= conseguiram fazer o da minha mae ligar?
  topic fornecedor <= trabalho com frontais no atacado, quem cuida das compras
  topic fornecedor <= somos importadora de capinhas, posso mandar os preços p lojista?
  topic fornecedor <= sou representante de baterias e queria visitar a loja
  decline desbloqueio <= vcs tiram icloud
  decline desbloqueio <= resetei e ta pedindo o gmail antigo, remove isso?
  decline desbloqueio <= a operadora barrou o imei tem como liberar
  decline computador <= troca tela de notebook dell?
  decline computador <= meu macbook nao liga
  decline compra de usados <= qto vcs pagam num iphone 11
  decline compra de usados <= tenho 3 celular velho na gaveta, compram?
  answer Tabela <= qto ta a frontal do iphone 11
  answer Tabela <= preço do conector
  answer Tabela <= a 3d ta saindo a quanto
  answer Avaliação <= cobra pra ver o defeito?
  answer Avaliação <= tem q marcar ou é so chegar
  answer Prazos <= se eu levar pra trocar tela fica pronto no mesmo dia?
  answer Prazos <= serviço de placa costuma levar qtos dias
  answer Peças <= é original ou paralela
  answer Peças <= vcs sao autorizada apple?
  answer Peças <= fica aquela mensagem nos ajustes dps da troca?
  answer Garantia <= se der defeito depois tenho qto tempo pra reclamar
  answer Garantia <= se cair de novo vcs cobrem?
  answer Seus dados <= vou perder minhas fotos?
  answer Seus dados <= sou obrigada a deixar a senha de desbloqueio?
  answer Marcas <= mexe com xiaomi
  answer Marcas <= trabalham com quais fabricantes
  answer Leva e traz <= vcs pegam aqui no meu serviço?
  answer Leva e traz <= qto é o motoboy
  answer Retirada <= meu marido pode pegar no meu lugar?
  answer Retirada <= sem o papel da os consigo retirar?
  answer Pagamento <= faz em qtas vezes
  answer Pagamento <= a vista melhora o preço?
  answer Loja <= sabado fecha q hrs
  answer Loja <= manda a localizaçao
  unanswered <= qto custa a camera do iphone 13
  unanswered <= emprestam um reserva enquanto arruma?
  unanswered <= continua a prova dagua depois de aberto?
  unanswered <= tem estacionamento na loja
  unanswered <= valor da tampa traseira do a32
  unanswered <= carregar a noite toda estraga a bateria?
  unanswered <= posso filmar o conserto?
  unanswered <= qual melhor celular ate 1500
  none <= fui mal atendida no balcao hj
  none <= quero estagiar ai, fiz curso tecnico
  none <= desisti do conserto, nao mexe nele
  none <= fiz o pix com valor a mais, devolve a diferença
  none <= preciso da nota fiscal do mes passado
  none <= tira meu numero da lista de promoçao
