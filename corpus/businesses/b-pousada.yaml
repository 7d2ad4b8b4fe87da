subjects:
  segment HOSPEDAGEM: ["Hospedagem", "Reserva de suítes e chalés para casais e famílias, em qualquer época do ano", "quero reservar uma suíte", "tem vaga para o fim de semana?", "gostaria de um chalé por três noites"]
  segment DAY_USE: ["Day use", "Um dia conosco, com piscina e almoço, sem pernoite", "quero reservar o day use", "gostaria de passar o dia na pousada", "day use para domingo"]
  segment PASSEIO: ["Passeio de barco", "Saídas na nossa escuna pelas ilhas da baía", "quero agendar o passeio de barco", "tem lugar na escuna amanhã?", "quero conhecer as ilhas"]
  topic alterar_reserva: ["preciso mudar a data da reserva", "quero remarcar minha estadia"]
  topic achados_perdidos: ["esqueci um objeto no quarto", "vocês acharam meu carregador?"]
  topic nota_fiscal: ["preciso da nota fiscal da hospedagem", "pode enviar o recibo?"]
  decline camping: ["camping", "tem área para barraca ou motorhome?"]
  decline festas e casamentos: ["festas e casamentos", "quero alugar o espaço para um evento"]
  urgent 1: ["tem um hóspede passando mal", "cheiro de gás ou fumaça no chalé", "estou trancado para fora de madrugada"]
knowledge: |
  # Pousada Maré Mansa
  ## Nossas diárias
  Na baixa temporada, a suíte para casal sai por R$ 320 e o chalé para quatro pessoas por R$ 540. De dezembro a fevereiro, são R$ 450 e R$ 720.
  ## Chegada e saída
  Recebemos você a partir das 14h, e o quarto deve ser liberado até as 11h. Guardamos a bagagem sem custo, antes ou depois.
  ## Café da manhã
  Está incluído na diária e é servido das 7h30 às 10h, com bolos da casa e tapioca. Há opções sem glúten e sem lactose.
  ## O que há nos quartos
  Todos têm cama queen, ar-condicionado, frigobar, TV, wi-fi, secador e enxoval completo. Os chalés têm cozinha.
  ## Crianças
  Até 5 anos não pagam. De 6 a 12 anos, R$ 70 por noite. Emprestamos berço e banheira.
  ## Seu bichinho
  Cães e gatos de até 12 kg são bem-vindos nos chalés, com taxa de R$ 50 por noite.
  ## Pagamento
  Pedimos 30% de sinal por Pix. O restante é pago na chegada, em até 4 vezes no cartão.
  ## Política de cancelamento
  Devolvemos todo o sinal até 10 dias antes da entrada. Depois disso ele vira crédito por seis meses.
  ## Como chegar
  Rua das Gaivotas, 85, Paraty, a 200 metros da praia e a 2 km da rodoviária. Estacionamento fechado e gratuito.
  ## Piscina e day use
  A piscina é aquecida e abre das 9h às 21h. O day use custa R$ 110 por pessoa, com almoço, e vai até as 17h.
  ## A escuna
  Sai às 10h e volta às 15h, com três paradas para banho. R$ 130 por pessoa.
messages: |
  segment HOSPEDAGEM <= oi tem quarto pra casal de 12 a 15?
  segment HOSPEDAGEM <= boa tarde, eu e meu marido vamos fazer 10 anos de casados e queria ficar ai de sexta a domingo
  segment HOSPEDAGEM <= ainda sobrou algo pro reveillon? 4 adultos
  segment HOSPEDAGEM <= preciso de um lugar pra dormir hj
  segment HOSPEDAGEM <= cansei de barraca kkk quero uma suite pro feriado
  segment HOSPEDAGEM <= vou num casamento na cidade dia 20 e preciso de 2 quartos
  segment HOSPEDAGEM <= segura um chale p mim na pascoa
  segment HOSPEDAGEM <= quero fechar so as 2 noites, sem o barco
  segment DAY_USE <= queria ir sabado so curtir a piscina e voltar a noite
  segment DAY_USE <= dayuse p 3 amanha tem vaga
  segment DAY_USE <= nao vamos dormir, so almoçar e ficar ate de tarde, reserva pra 5
  segment DAY_USE <= nao é festa nao, so eu e duas amigas querendo passar o domingo ai
  segment DAY_USE <= coloca meu nome pro dei use de quinta
  segment PASSEIO <= quero 2 lugares no barco de sexta
  segment PASSEIO <= da pra encaixar a gente no role das ilhas?
  segment PASSEIO <= to no camping aqui do lado e queria ir na escuna de vcs amanha
  segment PASSEIO <= meus pais nunca sairam pro mar, queria marcar pra eles
  segment PASSEIO <= ja to hospedada, inclui eu e meu filho no paseio
  topic alterar_reserva <= minhas ferias mudaram, consigo jogar pra outra semana?
  topic alterar_reserva <= em vez de entrar sexta queria entrar sabado
  topic alterar_reserva <= reservei o chale pra maio mas vou ter q adiar
  topic achados_perdidos <= acho q meu oculos ficou na beira da piscina
  topic achados_perdidos <= saimos ontem e minha filha largou o ursinho na cama, a camareira viu?
  topic achados_perdidos <= ficou uma jaqueta preta no armario do 7
  topic nota_fiscal <= a firma ta pedindo a nf das diarias
  topic nota_fiscal <= manda um comprovante da estadia com meu cnpj
  decline camping <= posso armar minha barraca no gramado?
  decline camping <= vcs tem ponto pra motorhome
  decline camping <= qto é a diaria pra acampar
  decline camping <= viajamos de trailer, queria pernoitar nele ai dentro
  decline festas e casamentos <= vcs fazem mini wedding?
  decline festas e casamentos <= queria fazer os 15 anos da minha filha ai, 80 convidados
  decline festas e casamentos <= alugam a area da piscina pra confra com dj?
  urgent 1 <= meu marido desmaiou no banheiro do quarto 4 ajuda
  urgent 1 <= ta saindo fumaça do ar aqui no chale
  urgent 1 <= 2 da manha, to na rua com bebe e o portao nao abre
  urgent 1 <= cheiro fortissimo de gas na cozinha do 2
  answer Nossas diárias <= qto ta a noite pra dois
  answer Nossas diárias <= em janeiro fica mais caro?
  answer Chegada e saída <= q hrs é o checkin
  answer Chegada e saída <= meu onibus é so de noite, posso deixar as malas ai?
  answer Chegada e saída <= esqueci ate q horas pode ficar no quarto
  answer Café da manhã <= o cafe paga a parte?
  answer Café da manhã <= sou celiaca, vou ter o q comer de manha?
  answer O que há nos quartos <= precisa levar toalha e lençol?
  answer O que há nos quartos <= a suite tem ar ou so ventilador
  answer O que há nos quartos <= da pra cozinhar no chale?
  answer Crianças <= meu menino tem 4 anos ele paga
  answer Crianças <= tem bercinho?
  answer Seu bichinho <= aceita pet
  answer Seu bichinho <= cobram algo pela minha shih tzu?
  answer Pagamento <= tem q dar quanto adiantado pra garantir a data
  answer Pagamento <= divide no credito?
  answer Política de cancelamento <= se eu desistir perco o dinheiro?
  answer Política de cancelamento <= ate quantos dias antes tem reembolso
  answer Como chegar <= da pra ir a pe pra praia?
  answer Como chegar <= tem onde guardar o carro
  answer Piscina e day use <= a agua da piscina é quentinha?
  answer Piscina e day use <= o almoço ta incluso no day use?
  answer A escuna <= quanto tempo dura o passeio
  answer A escuna <= valor do barco por cabeça
  unanswered <= tem quarto adaptado pra cadeirante?
  unanswered <= qual a profundidade da piscina
  unanswered <= quanto custa a cerveja do frigobar
  unanswered <= a tomada é 110 ou 220
  unanswered <= a escuna tem banheiro?
  unanswered <= pode fumar na varanda? a fumaça incomoda?
  unanswered <= tem carregador de carro eletrico no estacionamento
  unanswered <= da muito borrachudo nessa epoca?
  none <= o pessoal do quarto do lado nao para de fazer barulho
  none <= manda mais um travesseiro no 6
  none <= sou influencer e queria propor uma permuta
  none <= cade meu estorno, faz 15 dias
  none <= queria deixar curriculo pra camareira
  none <= cancela minha reserva, nao vamos mais
