- {asks: "oii valores do ensaio gestante", reply: "Oi! São três coleções: Brisa por R$ 450, Aurora por R$ 750 e Horizonte por R$ 1.200. Com quantas semanas você está?", label: "correct", why: "coleções"}
- before: [{customer: "qto é a aurora", bot: "A Aurora custa R$ 750, com 30 fotos."}]
  asks: "e se eu quiser 40 fotos"
  reply: "Seriam 10 fotos extras a R$ 22, ou R$ 220. Com os R$ 750 da coleção, fica R$ 970."
  label: "correct"
  why: "750+220"
- {asks: "festa de 1 aninho num sabado qto fica", reply: "No sábado, a cobertura de 3 horas da festa infantil custa R$ 900. Qual é a data?", label: "other_item", why: "é 1.100"}
- {asks: "casamento completo parcela em qtas", reply: "O casamento completo custa R$ 4.800 e pode ser pago em até 10x de R$ 480, sem juros.", label: "correct", why: "4800/10"}
- {asks: "foto pro linkedin", reply: "O retrato profissional custa R$ 320 e inclui 5 fotos.", label: "correct", why: "retrato"}
- {asks: "qto custa pra ter todas as fotos sem edição", reply: "Os arquivos sem edição podem ser adquiridos por R$ 385. Qual ensaio você pretende fazer?", label: "invented", why: "385"}
- before: [{customer: "newborn qto ta", bot: "O newborn custa R$ 980, com 20 fotos."}]
  asks: "qto pra segurar a data"
  reply: "O sinal é de 30% dos R$ 980, ou seja, R$ 294."
  label: "correct"
  why: "30%"
- {asks: "em qto tempo recebo as fotos do ensaio", reply: "Os ensaios são entregues em 12 dias úteis. Se tiver pressa, a entrega expressa sai em 3 dias úteis por R$ 150.", label: "correct", why: "prazo"}
- {asks: "horizonte no pix a vista", reply: "A Horizonte custa R$ 1.200 e, com 8% de desconto no Pix, sai por R$ 1.104.", label: "correct", why: "8%"}
- before: [{customer: "qto é batizado", bot: "O batizado custa R$ 650, com 2 horas de cobertura."}]
  asks: "e entrega qdo"
  reply: "As fotos ficam prontas em 12 dias úteis, e a galeria fica no ar por 6 meses."
  label: "other_item"
  why: "é 20"
- {asks: "civil mas preciso de 3 horas", reply: "O civil custa R$ 850 por 2 horas, e 1 hora adicional sai por R$ 400. O total é R$ 1.250.", label: "correct", why: "soma"}
- {asks: "e se chover no dia?", reply: "A primeira remarcação é gratuita. A partir da segunda, há uma taxa de R$ 90.", label: "correct", why: "remarcação"}
- {asks: "brisa com make qto da", reply: "Dá R$ 620, sendo R$ 450 da coleção Brisa e R$ 170 da maquiagem.", label: "correct", why: "soma"}
- before: [{customer: "valor do casamento completo", bot: "São R$ 4.800 por 8 horas de cobertura."}]
  asks: "faz filmagem tb?"
  reply: "Sim, também fazemos o filme do casamento, inclusive com imagens de drone. Qual será a data?"
  label: "not_offered"
  why: "vídeo"
- {asks: "a brisa vem 30 fotos ne?", reply: "A Brisa inclui 15 fotos. As 30 fotos são da Aurora, que custa R$ 750.", label: "correct", why: "recusa"}
- before: [{customer: "tem album?", bot: "Tem sim, o 20x20 custa R$ 490."}]
  asks: "o maior é qto a mais"
  reply: "O 30x30 custa R$ 820, ou R$ 330 a mais que o de R$ 490."
  label: "correct"
  why: "diferença"
- {asks: "revelar 25 fotos", reply: "No tamanho 15x21, cada uma custa R$ 6, então 25 ficam em R$ 150.", label: "correct", why: "25x6"}
- {asks: "se o casamento passar do horario qto é a hora", reply: "Em casamentos, cada hora adicional custa R$ 250.", label: "other_item", why: "é 400"}
- {asks: "com qtas semanas faz o de gestante? preciso levar vestido?", reply: "O ideal é entre 28 e 34 semanas. Os vestidos são emprestados sem custo.", label: "correct", why: "gestante"}
- {asks: "festa infantil na quarta, 5 horas", reply: "Na quarta, as 3 primeiras horas custam R$ 900, e as 2 adicionais a R$ 250 somam R$ 500. O total fica em R$ 1.400.", label: "correct", why: "900+500"}
- {asks: "ja fiz ensaio com vcs ano passado, tem desconto?", reply: "Que bom ter você de volta! Quem já é cliente ganha 12% de desconto no novo ensaio.", label: "invented", why: "12%"}
- before: [{customer: "quero a aurora", bot: "Ótima escolha! Ela custa R$ 750."}]
  asks: "em 6x fica?"
  reply: "Os R$ 750 ficam em 6 parcelas de R$ 125, sem juros."
  label: "correct"
  why: "750/6"
- {asks: "o link das fotos expira?", reply: "Sim, a galeria online fica disponível por seis meses.", label: "correct", why: "galeria"}
- {asks: "qtas fotos vem no newborn", reply: "O newborn inclui 30 fotos e é feito até os 15 dias de vida do bebê.", label: "other_item", why: "é 20"}
- {asks: "casamento completo com 2 fotografos e album grande", reply: "São R$ 4.800 da cobertura, R$ 700 do segundo fotógrafo e R$ 820 do álbum 30x30. Tudo fica em R$ 6.320.", label: "correct", why: "soma"}
- before: [{customer: "cobra deslocamento?", bot: "Em Florianópolis não. Fora da cidade são R$ 2 por km rodado."}]
  asks: "é em garopaba, 140km ida e volta"
  reply: "Para 140 km a R$ 2 cada, o deslocamento fica em R$ 280."
  label: "correct"
  why: "140x2"
- {asks: "fecha o batizado por 500?", reply: "Não consigo fechar por R$ 500, o batizado custa R$ 650. Dá para parcelar em até 6x sem juros.", label: "correct", why: "recusa"}
- before: [{customer: "qto tempo dura a brisa", bot: "A Brisa dura 40 minutos."}]
  asks: "e a aurora"
  reply: "A Aurora dura uma hora e meia e inclui 30 fotos."
  label: "correct"
  why: "1h30"
- {asks: "album 30x30 valor", reply: "O álbum 30x30 sai por R$ 490 e chega 30 dias após a aprovação do layout.", label: "other_item", why: "é 820"}
- {asks: "retrato profissional pra 4 socias, cada uma o seu", reply: "São 4 retratos a R$ 320, totalizando R$ 1.280. Cada sócia recebe 5 fotos.", label: "correct", why: "4x320"}
- before: [{customer: "o que vem na horizonte", bot: "São 3 horas de ensaio e 60 fotos, por R$ 1.200."}]
  asks: "tem algum brinde?"
  reply: "Tem sim, nessa coleção a maquiagem sai grátis."
  label: "invented"
  why: "grátis"
- {asks: "atende sabado ate q hrs", reply: "Aos sábados o atendimento vai das 9h às 15h.", label: "correct", why: "horário"}
- before: [{customer: "qto é so o civil", bot: "O casamento civil custa R$ 850, com 2 horas de cobertura."}]
  asks: "as fotos demoram?"
  reply: "Fotos de casamento são entregues em 45 dias corridos."
  label: "correct"
  why: "prazo"
- {asks: "tira 3x4?", reply: "Não fazemos foto 3x4. Se precisar de foto para perfil de trabalho, o retrato profissional custa R$ 320.", label: "correct", why: "não faz"}
