subjects:
  segment TV: ["TV a cabo", "Pacotes de canais, pontos adicionais, futebol e filmes", "assinar TV", "incluir canais", "ponto extra"]
  segment FIXO: ["Telefone fixo", "Linhas residenciais e comerciais, com portabilidade", "quero uma linha", "trazer meu número", "fixo para a empresa"]
  segment REPARO: ["Assistência técnica", "Reparo e troca de decodificador, controle remoto, tomadas e fiação da residência", "controle não funciona", "decodificador com defeito", "agendar técnico"]
  topic fatura: ["segunda via da fatura", "código de barras"]
  topic grade: ["lista de canais", "grade de programação"]
  topic acordo: ["negociar dívida", "parcelar contas atrasadas"]
  decline plano de celular: ["plano de celular", "chip pré-pago"]
  decline conserto de televisor: ["conserto de televisor", "trocar a tela da TV"]
  notice 1: ["TV sem sinal", "telefone mudo"]
knowledge: |
  # Litoral Cabo e Telefonia
  ## Tabela de preços
  Essencial, 70 canais: R$ 79. Total, 150 canais: R$ 139. Fixo: R$ 39. Ponto adicional: R$ 25.
  ## Área atendida
  Centro, Praia Grande, Porto Velho e Enseada.
  ## Ligações incluídas
  Ilimitadas para fixos de todo o Brasil e 100 minutos para celulares.
  ## Portabilidade
  Leva três dias úteis. Na troca, a linha pode ficar muda por até duas horas.
  ## Gravação e replay
  O decodificador grava 100 horas e permite rever os últimos sete dias.
  ## Controle dos pais
  Bloqueie canais com senha em Menu, Ajustes, Bloqueio.
  ## Mau tempo
  O sinal chega por cabo e não sofre com nuvens ou chuva, como ocorre no satélite.
  ## Crédito por interrupção
  Paradas acima de 30 minutos geram crédito proporcional na conta seguinte.
  ## Suspensão de temporada
  Casas de veraneio podem desligar o serviço por até quatro meses ao ano, sem custo.
  ## Permanência mínima
  Doze meses, com multa proporcional de até R$ 240.
  ## Loja
  Avenida Beira-Mar, 310, de segunda a sábado, das 9h às 18h.
messages: |
  notice 1 <= nenhum canal ta pegando
  notice 1 <= o fixo nao da linha
  notice 1 <= estamos sem tv e sem telefone
  notice 1 <= saiu tudo do ar aqui na enseada
  notice 1 <= a transmissao parou faz uma hora
  notice 1 <= caiu o sinal de vcs?
  notice 1 <= volta antes do jogo?
  notice 1 <= tem algum problema na regiao? aqui nem imagem nem linha
  notice 1 <= ate quando vamos ficar sem os canais
  notice 1 <= romperam o cabo na avenida? parou tudo
  notice 1 <= a tv a cabo foi pro saco
  notice 1 <= fixo mortinho da silva
  notice 1 <= babou minha novela sumiu o sinal
  notice 1 <= deu pane na litoral de novo ne
  notice 1 <= tv sen sinau
  notice 1 <= telefoni ta mudu
  notice 1 <= os canau sumiro tudo
  notice 1 <= n pega nd na tevelisao
  notice 1 <= caralho caiu bem na hora do penalti
  notice 1 <= pago uma fortuna e essa bosta fora do ar
  notice 1 <= operadora de merda a tarde toda sem serviço
  notice 1 <= tela preta em todos os canais nos dois pontos
  notice 1 <= o aparelho fica escrito procurando sinal
  notice 1 <= tiro do gancho e nao faz barulho nenhum
  notice 1 <= quem liga pra ca ouve q o numero ta fora de serviço desde cedo
  notice 1 <= a imagem congelou e agora so da codigo 204 em tudo
  notice 1 <= ja reiniciei o decoder conferi os fios e nao vem canal
  notice 1 <= boa tarde minha mae tem 86 anos e so usa o fixo, tentei falar com ela a manha toda, vim ate aqui e descobri que nem o telefone nem a televisao funcionam
  notice 1 <= sou o sindico do edificio atlantico e varios moradores desceram pra reclamar que a tv apagou ao mesmo tempo, o interfone e a luz estao normais
  notice 1 <= tenho um bar enchi a casa pra passar a final e do nada cortou a imagem, o povo ta indo embora e nem ligar pra voces do fixo eu consigo
  notice 1 <= o consultorio nao faz nem recebe chamada hoje
  notice 1 <= e o sinal nada ainda
  notice 1 <= quero um tecnico a rua toda ficou sem tv
  notice 1 <= previsão de normalizar?
  notice 1 <= linhas inoperantes aqui no centro
  notice 1 <= CADE MEUS CANAIS TA TUDO FORA
  segment TV <= so tenho antena comum e quero assinar um pacote
  segment TV <= o quarto ainda nao tem tv a cabo quero mais um ponto
  segment TV <= poe o premiere pra mim nao quero ficar sem o brasileirao
  segment TV <= minha parabolica vive sem sinal quero mudar pra vcs
  segment FIXO <= mudo pra ca mes q vem e quero instalar um telefone
  segment FIXO <= nao quero celular so uma linha de casa mesmo
  segment FIXO <= queria passar o numero da farmacia da oi pra vcs
  segment REPARO <= o botao de mudo do controle travou
  segment REPARO <= o decodificador caiu do rack e rachou, ta pegando mas quero trocar
  segment REPARO <= a tomada do telefone soltou da parede a linha ta boa
  segment REPARO <= os canais pegam mas o aparelho de vcs faz um barulho alto de ventoinha
  segment REPARO <= preciso passar o cabo pro outro lado da sala
  segment REPARO <= comprei tv nova e quero alguem pra ligar o hdmi e configurar
  segment REPARO <= o gato mastigou o fio da extensao do escritorio, o da sala funciona
  topic fatura <= a conta do telefone nao chegou
  topic fatura <= to sem o boleto da tv
  topic fatura <= manda o pix de novembro
  topic grade <= me envia a relação com o numero de cada canal
  topic grade <= queria ver o q vai ao ar no fim de semana
  topic grade <= tem o guia dos canais em pdf
  topic acordo <= cortaram minha tv pq devo 3 meses quero dividir
  topic acordo <= fiquei sem emprego e acumulou, faz um desconto pra eu quitar
  decline plano de celular <= minha claro nao tem sinal aqui vcs vendem chip?
  decline plano de celular <= quero um pos pago com 20 giga
  decline conserto de televisor <= minha samsung caiu e quebrou a tela vcs arrumam
  decline conserto de televisor <= o alto falante da televisao queimou ate no dvd fica muda, consertam?
  decline conserto de televisor <= fazem troca de led de smart tv
  answer Mau tempo <= a de vcs perde o sinal com chuva igual a sky?
  answer Portabilidade <= se eu trouxer meu numero o telefone fica mudo quanto tempo
  answer Crédito por interrupção <= aquele dia sem tv no mes passado vem descontado?
  answer Crédito por interrupção <= qual a regra de abatimento quando sai do ar
  answer Suspensão de temporada <= da pra deixar sem sinal no inverno e nao pagar
  answer Controle dos pais <= como faço pra um canal nao abrir pras crianças
  answer Gravação e replay <= perdi o capitulo de ontem tem como voltar
  answer Área atendida <= tem sinal de vcs no porto velho? vou comprar casa la
  answer Ligações incluídas <= interurbano paga a parte?
  answer Tabela de preços <= qto é o pacote mais completo
  answer Permanência mínima <= fico preso por quanto tempo no contrato
  answer Loja <= abre sabado?
  unanswered <= o sinal é 4k?
  unanswered <= quanto é o minuto pra portugal
  unanswered <= tem aparelho de telefone adaptado pra surdo
  unanswered <= da pra assistir fora de casa pelo tablet
  none <= a imagem voltou podem fechar o chamado
  none <= o atendente ficou mudo e desligou na minha cara
  none <= quero cancelar ninguem assiste mais
  none <= o carro de vcs furou o sinal e quase me pegou
  none <= a tv tava no hdmi errado kkk deixa pra la
  none <= meu telefone nao para de tocar com propaganda de vcs chega
  none <= o reembolso nao caiu ate hoje
  none <= aqui ta pegando tudo normal obrigado pelo aviso
