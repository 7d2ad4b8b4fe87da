subjects:
  segment BANHO_TOSA: ["Banho tosa", "Banho e tosa", "quero agendar um banho"]
  segment VETERINARIO: ["Veterinario", "Consultas, vacinas e cirurgias", "meu cachorro está doente", "preciso vacinar meu gato"]
  segment HOTEL: ["Hotel", "Hospedagem e creche para cães", "vou viajar e preciso deixar meu cachorro"]
  topic adocao: ["quero adotar um cachorro", "tem gatinho para adoção"]
  decline adestramento: ["adestramento", "ensinar meu cachorro a obedecer"]
  decline venda de filhotes: ["venda de filhotes", "comprar um filhote"]
knowledge: |
  # Banho e tosa
  ## Preços
  Banho: R$ 50 (pequeno), R$ 70 (médio) e R$ 95 (grande). A tosa acrescenta R$ 40.
  ## Duração
  O banho leva cerca de 1 hora. Com tosa, 2 horas.
  ## Gatos
  Damos banho em gatos às terças, em horário sem cães.

  # Clínica
  ## Consulta
  A consulta custa R$ 150, com retorno grátis em 15 dias.
  ## Castração
  Machos a partir de R$ 380 e fêmeas a partir de R$ 520. Exige jejum de 8 horas.

  # Creche
  O dia custa R$ 60. O pacote mensal, de 3 vezes por semana, custa R$ 590.

  # Perguntas frequentes
  ## Vocês buscam o pet em casa?
  Sim. O táxi dog custa R$ 20 em um raio de 5 km.
  ## Quais são as formas de pagamento?
  Pix, dinheiro e cartão. Cirurgias podem ser parceladas em 6 vezes.
  ## Vocês atendem emergência?
  Não temos plantão. À noite, procure o hospital veterinário mais próximo.
  ## Preciso agendar?
  Banho e consulta são só com hora marcada.

  # Hotel
  ## Diária
  A diária custa R$ 85 e inclui dois passeios. Mandamos fotos todos os dias.
  ## Requisitos
  O cão precisa estar vacinado e sem pulgas. Traga a ração dele.

  # Loja
  Vendemos ração, petiscos, coleiras e brinquedos. Entregamos sem taxa acima de R$ 100.

  # Sobre nós
  A Patas & Cia cuida de animais desde 2012. Ficamos na Rua dos Sabiás, 300, no Tatuapé.
  Fale conosco pelo telefone (11) 5550-0500 ou por oi@patas.example.

  # Vacinas
  A V10 custa R$ 110 e a antirrábica custa R$ 70. Filhotes começam com 45 dias de vida.
messages: |
  segment BANHO_TOSA <= minha shitzu tá precisando de uma tosa
  segment BANHO_TOSA <= tem horário pra banho hj?
  segment BANHO_TOSA <= queria levar o Bob pra tomar banho sábado
  segment BANHO_TOSA <= Bom dia! Consegue encaixar a Mel pra banho e tosa amanhã cedo?
  segment VETERINARIO <= minha gata não come faz dois dias
  segment VETERINARIO <= meu dog tá se coçando muito, queria passar no vet
  segment VETERINARIO <= quero castrar minha cadela
  segment VETERINARIO <= tá na hora da vacina do meu cachorro
  segment HOTEL <= vou viajar no carnaval, tem vaga no hotelzinho?
  segment HOTEL <= preciso de um lugar pro meu golden ficar enquanto trabalho
  segment HOTEL <= quero reservar hospedagem pra 2 cachorros
  answer Vocês buscam o pet em casa? <= tem taxi dog?
  answer Vocês buscam o pet em casa? <= vcs vem buscar?
  answer Quais são as formas de pagamento? <= a castração pode parcelar?
  answer Quais são as formas de pagamento? <= aceitam cartão de crédito
  answer Vocês atendem emergência? <= tem plantão 24h?
  answer Preciso agendar? <= precisa marcar ou é só chegar?
  answer Preços <= quanto é o banho pra um labrador?
  answer Preços <= valor banho e tosa porte pequeno
  answer Preços <= Oi boa tarde gostaria de saber o valor da tosa para um poodle
  answer Duração <= o banho demora quanto?
  answer Gatos <= dão banho em gato?
  answer Vacinas <= quanto ta a v10
  answer Vacinas <= quanto custa a vacina de raiva?
  answer Vacinas <= com quantos dias o filhote pode vacinar
  answer Consulta <= qual o preço da consulta com o veterinário
  answer Consulta <= o retorno é cobrado?
  answer Castração <= quanto fica pra castrar gato macho
  answer Castração <= precisa de jejum pra castrar?
  answer Diária <= quanto é a diária do hotel
  answer Requisitos <= tenho que levar a ração pro hotel?
  answer Creche <= como funciona a creche?
  answer Loja <= vcs vendem ração?
  answer Sobre nós <= qual o endereço
  answer Sobre nós <= qual o email de vocês?
  unanswered <= vocês atendem coelho?
  unanswered <= quanto custa o ultrassom?
  unanswered <= fazem limpeza de tártaro?
  unanswered <= quanto custa a vacina da gripe?
  unanswered <= tem câmera pra eu assistir?
  decline adestramento <= vcs tem adestrador?
  decline venda de filhotes <= tem filhote de spitz pra vender?
  topic adocao <= queria adotar um gatinho
