subjects:
  segment CLINICO: ["Consulta e limpeza", "Consultas, limpeza, restauração, canal e extração", "quero marcar uma consulta", "estou com dor de dente"]
  segment ORTODONTIA: ["Aparelho", "Aparelhos fixos e alinhadores", "quero colocar aparelho"]
  segment ESTETICA: ["Estética e implantes", "Clareamento, lentes, implantes e próteses", "quero deixar os dentes mais brancos", "perdi um dente e quero implante"]
  topic atestado: ["preciso de um atestado", "declaração de comparecimento"]
  topic curriculo: ["tem vaga de emprego"]
  decline harmonização facial: ["harmonização facial", "botox", "preenchimento labial"]
knowledge: |
  # Ortodontia
  ## Aparelho fixo
  A colocação é grátis. A manutenção mensal custa R$ 130.
  ## Alinhador invisível
  O tratamento parte de R$ 6.000 e dura de 6 a 18 meses.

  # Clareamento
  O clareamento a laser custa R$ 900. O caseiro, com moldeira, custa R$ 550.
  Gestantes devem esperar.

  # A clínica
  ## Localização
  Avenida das Acácias, 77, sala 4. O prédio tem elevador e rampa.
  ## Estacionamento
  Há estacionamento conveniado ao lado, por R$ 8.

  # Consultas
  ## Primeira avaliação
  A primeira avaliação é gratuita e dura 30 minutos.
  ## Limpeza
  A limpeza com flúor custa R$ 180.
  ## Faltas e remarcação
  Avise com 24 horas de antecedência. A falta sem aviso custa R$ 50.

  # Convênios
  Atendemos OdontoVida e DentalSul. Para outros planos, emitimos recibo para reembolso.

  # Odontopediatria
  Atendemos crianças a partir de 2 anos, às quartas.

  # Implantes
  Cada implante custa R$ 2.800, com a coroa. O processo leva 4 meses.

  # Como pagar
  Pix, dinheiro ou cartão em até 10 vezes sem juros.

  # Tratamentos
  ## Canal
  O tratamento de canal vai de R$ 600 a R$ 1.100. É feito com anestesia, sem dor.
  ## Extração de siso
  Cada siso custa R$ 400. O repouso é de 3 dias.
messages: |
  segment CLINICO <= meu dente tá latejando desde ontem
  segment CLINICO <= caiu minha obturação
  segment CLINICO <= queria marcar uma limpeza
  segment CLINICO <= preciso arrancar o siso
  segment CLINICO <= tem horário pra consulta amanhã?
  segment CLINICO <= minha gengiva tá sangrando, queria passar com o dentista
  segment ORTODONTIA <= minha filha precisa por aparelho
  segment ORTODONTIA <= tenho os dentes tortos e queria alinhar
  segment ORTODONTIA <= me interessei pelo alinhador invisivel
  segment ESTETICA <= queria clarear meus dentes
  segment ESTETICA <= meu pai precisa de uma prótese nova
  segment ESTETICA <= sonho em colocar lentes
  segment ESTETICA <= vocês fazem lente?
  answer Convênios <= aceita plano odontológico?
  answer Convênios <= vcs atendem odontovida
  answer Convênios <= atende unimed?
  answer Primeira avaliação <= a avaliação paga?
  answer Limpeza <= qual valor da limpesa
  answer Faltas e remarcação <= se eu faltar tenho que pagar?
  answer Canal <= canal dói?
  answer Canal <= quanto tá um canal mais ou menos
  answer Extração de siso <= quanto custa pra tirar o siso?
  answer Extração de siso <= quantos dias de repouso depois do siso
  answer Aparelho fixo <= quanto é a manutenção do aparelho
  answer Alinhador invisível <= o alinhador demora quanto tempo?
  answer Clareamento <= preço clareamento
  answer Clareamento <= to grávida, posso fazer clareamento?
  answer Implantes <= Olá, minha mãe tem 70 anos e perdeu dois dentes, queria saber quanto fica o implante
  answer Odontopediatria <= atende criança de 4 anos?
  answer Como pagar <= da pra parcelar o tratamento
  answer Estacionamento <= tem onde parar o carro?
  answer Localização <= qual o endereço da clínica?
  answer Localização <= o prédio tem elevador? minha mãe é cadeirante
  unanswered <= quanto custa a placa de bruxismo?
  unanswered <= tem sedação com gás?
  unanswered <= a dra é formada onde?
  unanswered <= quanto custa a restauração?
  decline harmonização facial <= vcs aplicam botox?
  decline harmonização facial <= quero fazer harmonização
  topic atestado <= esqueci de pegar o atestado ontem
  topic curriculo <= sou auxiliar e queria deixar meu curriculo
