- {asks: "mudança 2 quartos em goiania numa terça dia 4", reply: "Durante a semana, a mudança de 2 quartos custa R$ 950, já com motorista e 2 ajudantes. Algum dos endereços tem escada?", label: "correct", why: "tabela"}
- before: [{customer: "3 quartos dia de semana", bot: "De segunda a sexta, fica R$ 1.450 dentro de Goiânia."}]
  asks: "sabado é qto a mais"
  reply: "No sábado são R$ 1.700 em vez de R$ 1.450, ou seja, R$ 250 a mais."
  label: "correct"
  why: "diferença"
- {asks: "so uma geladeira e um fogao, aqui em gyn msm", reply: "Para até 3 peças fazemos carreto por R$ 220. Lembre-se de desligar a geladeira 12 horas antes.", label: "correct", why: "carreto"}
- {asks: "kitnet no sabado dia 28 qto é", reply: "A mudança de kitnet no sábado sai por R$ 580 dentro de Goiânia.", label: "other_item", why: "é 680"}
- {asks: "1 quarto, quinta dia 2, terceiro andar sem elevador (3 andares de escada)", reply: "A mudança custa R$ 580, e os 3 andares a R$ 40 somam R$ 120. O total é R$ 700.", label: "correct", why: "580+120"}
- {asks: "20 caixas medias e 10 grandes", reply: "As 20 médias a R$ 8 dão R$ 160, e as 10 grandes a R$ 13 dão R$ 130. Ao todo, R$ 290.", label: "correct", why: "soma"}
- {asks: "qto cobra pra levar um cofre", reply: "O transporte de cofre tem um adicional de R$ 425. Ele está no térreo?", label: "invented", why: "425"}
- before: [{customer: "2 quartos na quarta", bot: "O valor de tabela é R$ 950 dentro de Goiânia."}]
  asks: "vai ser dia 15, tem desconto?"
  reply: "Tem, entre os dias 10 e 20 damos 10% de desconto. Os R$ 950 caem para R$ 855."
  label: "correct"
  why: "10%"
- {asks: "faz domingo?", reply: "Aos domingos não trabalhamos. No sábado atendemos das 7h às 13h.", label: "correct", why: "horário"}
- {asks: "2 quartos de goiania pra anapolis, 60km, segunda dia 3", reply: "São R$ 950 da tabela mais 60 km a R$ 4,50, que dão R$ 270. A mudança fica em R$ 1.220.", label: "correct", why: "950+270"}
- before: [{customer: "vcs desmontam cama?", bot: "Sim, desmontar e montar a cama custa R$ 60."}]
  asks: "e guarda roupa"
  reply: "O guarda-roupa fica em R$ 140, com desmontagem e montagem."
  label: "other_item"
  why: "é 130"
- {asks: "seguro pra 30 mil em moveis", reply: "O seguro custa 1,5% do valor declarado. Para R$ 30.000, fica em R$ 450.", label: "correct", why: "1,5%"}
- {asks: "sofa nao passa na porta, sobe pela janela?", reply: "Sim, fazemos içamento por R$ 350 a peça.", label: "correct", why: "içamento"}
- before: [{customer: "3 quartos no sabado dia 29", bot: "No sábado, a de 3 quartos custa R$ 1.700."}]
  asks: "qto de sinal"
  reply: "O sinal é 20% de R$ 1.700, ou R$ 340. Os outros R$ 1.360 são pagos na descarga."
  label: "correct"
  why: "20%"
- {asks: "da pra levar minha moto junto?", reply: "Dá sim, levamos a moto amarrada no caminhão junto com a mudança. Qual é o modelo?", label: "not_offered", why: "moto"}
- {asks: "o sinal é metade?", reply: "Não é metade, pedimos apenas 20% para segurar a data. O restante fica para a descarga.", label: "correct", why: "recusa"}
- {asks: "box pequeno por 5 meses", reply: "O box de 6 m² custa R$ 260 por mês, então 5 meses dão R$ 1.300.", label: "correct", why: "5x260"}
- {asks: "vou pra brasilia, marco com qtos dias", reply: "Para viagens, pedimos 3 dias de antecedência. Quantos quartos tem a sua casa?", label: "other_item", why: "é 10"}
- {asks: "se eu desmarcar perco o sinal?", reply: "Avisando até 48 horas antes, você recebe o sinal inteiro de volta.", label: "correct", why: "combinados"}
- {asks: "desmontar e montar 2 guarda roupa e 3 camas", reply: "São 2 guarda-roupas a R$ 130 e 3 camas a R$ 60. Isso dá R$ 260 mais R$ 180, total de R$ 440.", label: "correct", why: "soma"}
- before: [{customer: "qto é o box de 6m", bot: "Ele custa R$ 260 por mês."}]
  asks: "e o maior"
  reply: "O de 12 m² sai por R$ 440 mensais, com permanência mínima de 2 meses."
  label: "correct"
  why: "box"
- {asks: "parcela em mais vezes c juros?", reply: "Sim, além das 4 vezes sem juros, fazemos em até 12 vezes com juros de 2,9% ao mês.", label: "invented", why: "juros"}
- before: [{customer: "2 quartos sabado dia 1", bot: "No sábado fica R$ 1.100 dentro de Goiânia."}]
  asks: "no cartao da qto por mes"
  reply: "Você pode dividir os R$ 1.100 em 4 vezes de R$ 275, sem juros."
  label: "correct"
  why: "1100/4"
- {asks: "casa de 5 quartos qto fica", reply: "Acima de 3 quartos, o valor depende de uma vistoria, que é gratuita. Em qual bairro fica a casa?", label: "correct", why: "vistoria"}
- {asks: "se quebrar algo tenho qto tempo pra reclamar", reply: "Você tem 15 dias para nos avisar sobre qualquer dano.", label: "other_item", why: "é 7"}
- before: [{customer: "3 quartos sexta dia 26", bot: "Na sexta, a mudança de 3 quartos custa R$ 1.450."}]
  asks: "com vcs embalando tudo e mais um ajudante"
  reply: "Aos R$ 1.450 somam-se R$ 480 da equipe de embalagem e R$ 140 do ajudante extra. Fica R$ 2.070."
  label: "correct"
  why: "soma"
- {asks: "cobra pelos cobertores?", reply: "Não, levamos os cobertores de proteção sem custo.", label: "correct", why: "sem cobrar"}
- {asks: "2 rolos de plastico bolha", reply: "Cada rolo custa R$ 75, então os dois saem por R$ 150.", label: "correct", why: "2x75"}
- before: [{customer: "vcs levam piano?", bot: "Levamos sim, com cobrança à parte."}]
  asks: "qto"
  reply: "O adicional é de R$ 350. De qual bairro ele sai?"
  label: "other_item"
  why: "é 600"
- {asks: "faz o carreto por 150?", reply: "Por R$ 150 não conseguimos. O carreto custa R$ 220 e leva até 3 peças.", label: "correct", why: "recusa"}
- before: [{customer: "montam os moveis?", bot: "Montamos: R$ 130 por guarda-roupa e R$ 60 por cama, incluindo a desmontagem."}]
  asks: "e se ficar bambo depois"
  reply: "A montagem tem garantia de 30 dias, então é só nos avisar nesse prazo."
  label: "correct"
  why: "garantia"
- before: [{customer: "qto é a caixa grande", bot: "A caixa grande custa R$ 13."}]
  asks: "fechando a mudança ganho alguma?"
  reply: "Ganha sim, quem fecha a mudança leva 25 caixas grátis."
  label: "invented"
  why: "brinde"
- {asks: "posso guardar so 1 mes no box de 12?", reply: "O período mínimo é de 2 meses. A R$ 440 por mês, o box de 12 m² fica em R$ 880.", label: "correct", why: "2x440"}
- {asks: "vem qtos ajudantes", reply: "A mudança inclui o motorista e dois ajudantes. Cada ajudante extra custa R$ 140.", label: "correct", why: "tabela"}
