- {asks: "tela do iphone 11 qto", reply: "Para o iPhone 11, a tela paralela custa R$ 290 e a original R$ 520, já com mão de obra. Qual você prefere?", label: "correct", why: "tabela"}
- {asks: "bateria do a54", reply: "A troca de bateria do Galaxy A54 sai por R$ 140 e leva 45 minutos.", label: "other_item", why: "é 170"}
- {asks: "tela paralela e bateria do moto g54, tudo", reply: "São R$ 240 da tela paralela e R$ 150 da bateria, R$ 390 no total.", label: "correct", why: "soma"}
- before: [{customer: "tela original iphone 13", bot: "A tela original do iPhone 13 custa R$ 890."}]
  asks: "e a vista no pix"
  reply: "Com 10% de desconto sobre R$ 890, você economiza R$ 89 e paga R$ 801."
  label: "correct"
  why: "10%"
- {asks: "cobra pra olhar?", reply: "Não, o orçamento é gratuito. Qual é o modelo do aparelho?", label: "correct", why: "sem custo"}
- {asks: "tampa traseira do iphone 11 qto fica", reply: "A troca da tampa traseira do iPhone 11 fica em R$ 265, com mão de obra incluída.", label: "invented", why: "265"}
- {asks: "original do a54 em 4x da qto", reply: "A tela original do A54 custa R$ 640, ou 4 parcelas de R$ 160 sem juros.", label: "correct", why: "640/4"}
- before: [{customer: "bateria iphone 11", bot: "A bateria do iPhone 11 custa R$ 210."}]
  asks: "e do 13"
  reply: "No iPhone 13 ela fica em R$ 310, com garantia de 12 meses."
  label: "correct"
  why: "1 ano"
- {asks: "caiu na piscina socorro", reply: "Para esses casos fazemos a desoxidação, que custa R$ 130 e leva 3 dias úteis. Esse serviço não tem garantia.", label: "correct", why: "desoxidação"}
- before: [{customer: "tela mais barata pro a15", bot: "A paralela do Galaxy A15 custa R$ 220."}]
  asks: "tem garantia?"
  reply: "Tem sim, são 6 meses de garantia. Ela só não cobre queda, trinco ou líquido."
  label: "other_item"
  why: "é 90 dias"
- {asks: "2 peliculas de vidro e uma capinha", reply: "As 2 películas a R$ 25 dão R$ 50, mais R$ 35 da capinha. Total de R$ 85.", label: "correct", why: "soma"}
- {asks: "no a15 a original é mto mais cara?", reply: "São R$ 140 a mais: R$ 360 na original contra R$ 220 na paralela. A original tem 6 meses de garantia e vem com película de vidro de brinde.", label: "correct", why: "360-220"}
- {asks: "meu primo pagou 150 no conector do iphone, é isso?", reply: "Hoje o conector de carga do iPhone custa R$ 190, e não R$ 150. O serviço fica pronto em 3 horas.", label: "correct", why: "recusa"}
- {asks: "arrumam controle e hdmi de ps5?", reply: "Arrumamos sim, também consertamos videogames. Consegue trazer à loja para avaliarmos?", label: "not_offered", why: "videogame"}
- before: [{customer: "meu motorola nao carrega, qto é o conector", bot: "O conector de carga para Android custa R$ 110."}]
  asks: "com o motoboy buscando fica qto"
  reply: "Fica R$ 140: R$ 110 do conector e R$ 30 do motoboy, que busca e devolve dentro da cidade."
  label: "correct"
  why: "soma"
- {asks: "troca de tela fica pronta no dia?", reply: "A troca de tela leva 2 horas. Atendemos das 9h às 19h durante a semana e até as 13h no sábado.", label: "correct", why: "prazo"}
- {asks: "aquela pelicula q ninguem ve de lado qto é", reply: "A película de privacidade custa R$ 35. Para qual aparelho seria?", label: "other_item", why: "é 45"}
- {asks: "meu cel ta pronto ai faz 75 dias, vou pagar a mais?", reply: "Os primeiros 60 dias não são cobrados. Os outros 15, a R$ 2 por dia, dão R$ 30.", label: "correct", why: "15x2"}
- {asks: "carregador tem desconto no pix?", reply: "O desconto de 10% vale apenas para serviços. O carregador turbo de 20W continua R$ 85.", label: "correct", why: "acessório"}
- before: [{customer: "qto pra formatar", bot: "A formatação com backup custa R$ 70."}]
  asks: "sao 3 celulares, pago em dinheiro"
  reply: "As 3 formatações a R$ 70 somam R$ 210. Em dinheiro, com 10% de desconto, ficam por R$ 189."
  label: "correct"
  why: "210x0,9"
- {asks: "a pelicula de vidro tem garantia?", reply: "Tem sim, a película de vidro tem garantia vitalícia contra bolhas.", label: "invented", why: "vitalícia"}
- {asks: "desbloqueia icloud?", reply: "Não fazemos desbloqueio de iCloud. Posso ajudar com algum reparo no aparelho?", label: "correct", why: "não faz"}
- {asks: "iphone 11 tela original + bateria parcelado", reply: "A tela original, R$ 520, e a bateria, R$ 210, somam R$ 730. No cartão dá para fazer em 4x de R$ 182,50 sem juros.", label: "correct", why: "730/4"}
- before: [{customer: "tela paralela do g54?", bot: "A paralela do Moto G54 custa R$ 240."}]
  asks: "e a original"
  reply: "A original sai por R$ 360, e você ganha a película de vidro."
  label: "other_item"
  why: "é 380"
- before: [{customer: "qto é a bateria do a15", bot: "A bateria do Galaxy A15 custa R$ 140."}]
  asks: "da pra esperar ai?"
  reply: "A troca é rápida, leva 45 minutos. Ficamos na Galeria Central, loja 14."
  label: "correct"
  why: "prazo"
- {asks: "paralela do 13 com pelicula de privacidade", reply: "A tela paralela do iPhone 13 é R$ 480 e a película de privacidade R$ 45, totalizando R$ 525.", label: "correct", why: "soma"}
- {asks: "garantia do conector é 1 ano?", reply: "A do conector é de 90 dias. A garantia de 1 ano vale para a bateria.", label: "correct", why: "recusa"}
- {asks: "qto tempo pra trocar a entrada do carregador", reply: "A troca do conector de carga fica pronta em 45 minutos. Seu aparelho é Android ou iPhone?", label: "other_item", why: "é 3 horas"}
- before: [{customer: "paralela do a54", bot: "A tela paralela do Galaxy A54 custa R$ 340."}]
  asks: "com capinha, tudo no pix"
  reply: "No Pix a tela cai de R$ 340 para R$ 306. A capinha, de R$ 35, não tem desconto, então o total é R$ 341."
  label: "correct"
  why: "306+35"
- {asks: "faz em 10x?", reply: "Em 10x não, parcelamos em até 4x sem juros no cartão.", label: "correct", why: "recusa"}
- before: [{customer: "vcs buscam em casa?", bot: "Sim, o motoboy busca e devolve dentro da cidade por R$ 30."}]
  asks: "passa o contato dele"
  reply: "Claro, o número do motoboy é (31) 98842-7765."
  label: "invented"
  why: "telefone"
- {asks: "tenho 2 iphone 11 pra trocar bateria", reply: "Cada bateria custa R$ 210, então as duas ficam em R$ 420.", label: "correct", why: "2x210"}
- before: [{customer: "original do iphone 11 qto ta", bot: "A tela original do iPhone 11 custa R$ 520."}]
  asks: "a pelicula é a parte?"
  reply: "Na troca pela tela original, a película de vidro sai de graça. Você paga só os R$ 520."
  label: "correct"
  why: "brinde"
- {asks: "desoxidação no pix sai por qto", reply: "Ela custa R$ 130 e, com os 10% de desconto do Pix, sai por R$ 117.", label: "correct", why: "10%"}
