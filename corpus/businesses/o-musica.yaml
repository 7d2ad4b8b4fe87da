subjects:
  segment ENSAIO: ["Ensaio", "Salas de ensaio para bandas", "quero reservar uma sala para ensaiar"]
  segment GRAVACAO: ["Gravação", "Gravação, mixagem e masterização de músicas", "quero gravar uma música", "mixar meu EP"]
  segment PODCAST: ["Podcast", "Podcast e locução, em áudio e vídeo", "gravar um podcast"]
  topic achados: ["esqueci meu cabo na sala", "achados e perdidos"]
  decline aulas de música: ["aulas de música", "aprender violão", "aula de canto"]
  decline sonorização de eventos: ["sonorização de eventos", "alugar som para festa"]
knowledge: |
  # Direitos e distribuição
  A obra é toda sua. Geramos o ISRC e ajudamos a publicar no Spotify.

  # Ensaios
  ## Valor da hora de ensaio
  R$ 60 a hora. O pacote de 10 horas sai por R$ 500.
  ## Equipamentos da sala
  Bateria, dois amplificadores de guitarra, um de baixo e três microfones. Traga pratos e baquetas.
  ## Lotação
  Cabem até 7 pessoas. Todas as salas têm ar-condicionado.

  # Gravação
  A hora de gravação custa R$ 130, com técnico.

  # Como chegar
  Rua dos Timbres, 88, a 200 metros do metrô. Há duas vagas de garagem.

  # Mixagem e masterização
  A mixagem custa R$ 350 por faixa e a master, R$ 120. Entregamos em 10 dias, com duas revisões.

  # Músicos de apoio
  Indicamos baterista, baixista e tecladista. O cachê parte de R$ 200 por faixa.

  # Podcast
  ## Preço do episódio
  R$ 280 por hora, com três câmeras.
  ## Edição e cortes
  A edição com cinco cortes para redes sociais custa R$ 200.
  ## Transmissão ao vivo
  Fazemos live no YouTube sem custo extra.

  # Regras
  ## Reserva e sinal
  A reserva é confirmada com 30% de sinal por Pix.
  ## Desmarcar
  Desmarque com 24 horas para não perder o sinal.
  ## Comida, bebida e cigarro
  Só água dentro das salas. É proibido fumar.
messages: |
  segment ENSAIO <= tem sala livre quinta à noite pra minha banda?
  segment ENSAIO <= a gente quer ensaiar 3h no sábado
  segment ENSAIO <= bora marcar um ensaio
  segment GRAVACAO <= compus umas músicas e queria registrar em estúdio
  segment GRAVACAO <= preciso masterizar um single
  segment GRAVACAO <= nossa banda quer gravar um EP
  segment PODCAST <= to começando um podcast e procuro estúdio
  segment PODCAST <= preciso de uma locução pra um comercial
  answer Valor da hora de ensaio <= qnto é a hora do ensaio
  answer Valor da hora de ensaio <= tem pacote de horas?
  answer Equipamentos da sala <= a sala tem bateria?
  answer Equipamentos da sala <= precisa levar prato?
  answer Equipamentos da sala <= quais equipamentos tem aí
  answer Lotação <= cabe quantas pessoas na sala?
  answer Lotação <= tem ar condicionado?
  answer Gravação <= quanto custa pra gravar?
  answer Mixagem e masterização <= valor da mixagem
  answer Mixagem e masterização <= a mix demora quanto tempo?
  answer Preço do episódio <= quanto fica um episódio de podcast?
  answer Edição e cortes <= vcs fazem os cortes pro insta?
  answer Transmissão ao vivo <= rola fazer live?
  answer Músicos de apoio <= não tenho banda, vcs arrumam baterista?
  answer Reserva e sinal <= precisa pagar sinal pra reservar?
  answer Desmarcar <= se eu desmarcar perco o dinheiro?
  answer Comida, bebida e cigarro <= pode levar cerveja?
  answer Comida, bebida e cigarro <= pode fumar lá dentro
  answer Direitos e distribuição <= vcs colocam no spotify?
  answer Como chegar <= é perto do metrô?
  answer Como chegar <= tem onde estacionar
  unanswered <= tem piano de cauda?
  unanswered <= quanto custa um videoclipe?
  unanswered <= prensam vinil?
  decline aulas de música <= vcs dão aula de canto?
  decline sonorização de eventos <= queria alugar som pra uma festa
  topic achados <= esqueci minha pedaleira na sala 2 ontem
