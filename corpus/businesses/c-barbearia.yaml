subjects:
  segment CORTE: ["Corte", "Máquina ou tesoura, adulto e molecada", "quero cortar o cabelo", "marcar um degradê", "corte infantil"]
  segment BARBA: ["Barba", "Navalha e toalha quente", "fazer a barba", "barboterapia", "aparar o bigode"]
  segment QUIMICA: ["Cor e química", "Platinado, luzes, alisamento e camuflagem de brancos", "quero platinar", "fazer luzes", "progressiva masculina"]
  topic remarcar: ["trocar meu horário", "remarcar para outro dia"]
  topic trabalhar: ["sou barbeiro e procuro vaga", "alugar cadeira"]
  decline tranças: ["tranças", "dread"]
  decline prótese capilar: ["prótese capilar", "implante de cabelo"]
  decline tatuagem: ["tatuagem", "piercing"]
knowledge: |
  # Barbearia Navalha de Ouro
  ## Quanto é?
  Corte 45, barba 35, os dois 70. Sobrancelha 15. Pezinho 15.
  ## E a química?
  Platinado 160, luzes 110, alisamento 90. Separa umas três horas. Nada leva formol.
  ## Tem plano?
  Clube do Corte: 119 por mês, corta quantas vezes quiser de terça a quinta.
  ## Precisa marcar?
  Melhor marcar. Sem hora a gente encaixa por ordem de chegada.
  ## E se eu atrasar?
  Seguramos 10 minutos. Quem fura sem avisar paga metade na próxima.
  ## Atende criança?
  A partir de 1 ano, com cadeira de carrinho e paciência com os autistas.
  ## Quem são os barbeiros?
  Rafa, Juninho e Seu Zé. Você escolhe. Juninho é o cara do crespo e dos desenhos.
  ## O que tem na espera?
  Sinuca, videogame, wi-fi, café de graça e cerveja a 10.
  ## Vende produto?
  Pomada 40, óleo de barba 35, balm 38.
  ## Como paga?
  Pix, cartão ou dinheiro. Fiado nem amanhã.
  ## Onde e quando?
  Rua da Mooca, 1820. Terça a sábado, 9h às 21h.
messages: |
  segment CORTE <= salve tem horario hj pra dar um tapa no telhado
  segment CORTE <= quero lançar um low fade sexta
  segment CORTE <= tirei as trança e agora quero baixar tudo na 2
  segment CORTE <= marca eu e meu mlk sabado cedo pra cortar
  segment CORTE <= so cabelo dessa vez, sem barba, 18h
  segment CORTE <= tenho entrevista de emprego amanha preciso de um social
  segment CORTE <= to com uma juba, me encaixa ai
  segment BARBA <= to parecendo naufrago preciso alinhar a barba
  segment BARBA <= quero raspar a cara e deixar so o cavanhaque
  segment BARBA <= agenda aquela da toalha quente pro meu pai
  segment BARBA <= quero baixar a barba pra aparecer a tatuagem do pescoço
  segment BARBA <= cabelo ta ok, so desenhar a barba msm amanha
  segment QUIMICA <= bora nevar pro ano novo, tem vaga?
  segment QUIMICA <= queria disfarçar os grisalho
  segment QUIMICA <= marca um reflexo alinhado pra mim
  segment QUIMICA <= meu cabelo arma demais quero fazer selagem
  segment QUIMICA <= desisti do dread, vou descolorir
  segment QUIMICA <= preciso retocar a raiz do loiro
  topic remarcar <= mano prendi no trampo, joga o meu pras 20
  topic remarcar <= tava marcado quinta, pode ser sexta?
  topic remarcar <= consigo ir mais cedo q o combinado?
  topic remarcar <= passa meu corte de hj pra semana q vem
  topic trabalhar <= terminei o curso, tao precisando de gente?
  topic trabalhar <= corto ha 5 anos e tenho clientela, tem bancada livre?
  topic trabalhar <= posso mandar meu portfolio pra entrar na equipe
  topic trabalhar <= contratam por comissao?
  decline tranças <= faz nago ai?
  decline tranças <= queria por uns dred
  decline tranças <= marca um twist pra mim
  decline prótese capilar <= to ficando careca, vcs colam aquela peruca?
  decline prótese capilar <= preciso de manutenção na minha protese
  decline tatuagem <= tem tatuador ai?
  decline tatuagem <= quero furar a orelha
  answer Quanto é? <= qto ta o combo
  answer Quanto é? <= so o acabamento sai por qto
  answer Quanto é? <= valor da sombrancelha
  answer E a química? <= nevou demora qto tempo
  answer E a química? <= a progressiva tem formol?
  answer Tem plano? <= corto toda semana, tem mensal?
  answer Tem plano? <= o clube vale no sabado?
  answer Precisa marcar? <= é so chegar?
  answer Precisa marcar? <= trabalham com fila ou agenda
  answer E se eu atrasar? <= qual a tolerancia
  answer E se eu atrasar? <= se faltar cobra algo?
  answer Atende criança? <= com q idade ja pode levar
  answer Atende criança? <= meu filho tem tea, vcs tem jeito?
  answer Quem são os barbeiros? <= quem ai manja de cabelo afro
  answer Quem são os barbeiros? <= o rafa ainda trabalha ai?
  answer O que tem na espera? <= rola uma breja enquanto aguarda?
  answer O que tem na espera? <= tem internet pra eu trabalhar enqto espero
  answer Vende produto? <= qto é a pomada
  answer Vende produto? <= tem oleo pra levar pra casa?
  answer Como paga? <= da pra pendurar ate dia 5?
  answer Como paga? <= passa debito
  answer Onde e quando? <= segunda abre?
  answer Onde e quando? <= qual a rua msm
  answer Quanto é? / answer E a química? <= corte com luzes da qto
  unanswered <= qto é limpeza de pele
  unanswered <= tem estacionamento
  unanswered <= minoxidil funciona msm?
  unanswered <= vcs tem vale presente?
  unanswered <= pode entrar com cachorro
  unanswered <= como esterilizam as tesouras
  unanswered <= vai passar o jogo ai domingo?
  unanswered <= a pomada é vegana?
  none <= cancela o meu, nao vou mais
  none <= deixaram um buraco do lado, ficou horrivel
  none <= esqueci meu bone ai
  none <= sou influencer bora fazer uma permuta
  none <= manda a foto q vc tirou do meu corte
  none <= cobraram duas vezes no cartao
