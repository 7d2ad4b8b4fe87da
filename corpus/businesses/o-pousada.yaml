subjects:
  segment HOSPEDAGEM: ["Hospedagem", "Reserva de quartos e chalés", "quero reservar um quarto", "tem vaga para o feriado", "diária para casal"]
  segment EVENTOS: ["Eventos", "Casamentos, retiros e encontros de empresas"]
  topic objeto_esquecido: ["esqueci uma blusa no quarto"]
knowledge: |
  # Café da manhã
  Está incluso e é servido das 7h30 às 10h. Há opções sem glúten e sem lactose.

  # Política de cancelamento
  Devolvemos tudo até 7 dias antes da chegada. Depois disso, o sinal vira crédito.

  # Como chegar
  Estrada Geral do Rosa, 77, Imbituba. O traslado do aeroporto custa R$ 250.

  # Estrutura
  Piscina aquecida, sauna, wi-fi e estacionamento gratuito. A praia fica a 300 metros.

  # Acomodações
  ## Suíte jardim
  Diária de R$ 380 para duas pessoas. Tem ar-condicionado, frigobar e TV.
  ## Chalé com hidro
  Diária de R$ 650. Tem banheira de hidromassagem, lareira e vista para o mar.

  # Bom saber
  ## Check-in e check-out
  A entrada é a partir das 14h e a saída até as 11h.
  ## Crianças
  Até 5 anos não pagam. Emprestamos berço.
  ## Pets
  Aceitamos cães de até 10 kg, com taxa de R$ 50 por dia.

  # Pagamento da reserva
  Pedimos sinal de 30% por Pix. O restante é pago na chegada, em até 3 vezes.
messages: |
  segment HOSPEDAGEM <= tem quarto pro reveillon?
  segment HOSPEDAGEM <= queria passar o fds ai com meu namorado
  segment HOSPEDAGEM <= disponibilidade de 12 a 15 de janeiro, 2 adultos
  segment HOSPEDAGEM <= Prezados, gostaria de efetuar uma reserva para minha família.
  segment EVENTOS <= estou procurando lugar pra casar na praia
  segment EVENTOS <= queremos levar a equipe da empresa pra uma imersão de 2 dias
  segment EVENTOS <= sou professora de yoga e organizo retiros, queria uma proposta
  answer Suíte jardim <= valor da suite
  answer Suíte jardim <= o quarto tem ar?
  answer Chalé com hidro <= tem algum com banheira?
  answer Chalé com hidro <= qto ta o chale
  answer Check-in e check-out <= que horas é o checkin
  answer Check-in e check-out <= ate q horas posso ficar no quarto no ultimo dia?
  answer Crianças <= meu filho de 3 anos paga?
  answer Crianças <= tem berço
  answer Pets <= posso levar minha cachorrinha?
  answer Pets <= é pet friendly?
  answer Café da manhã <= a diaria inclui cafe?
  answer Café da manhã <= sou celiaca, tem coisa sem gluten?
  answer Estrutura <= a piscina é aquecida?
  answer Estrutura <= é longe da praia
  answer Estrutura <= tem internet boa? preciso trabalhar
  answer Política de cancelamento <= se chover e eu desistir vcs devolvem?
  answer Como chegar <= vcs buscam no aeroporto?
  answer Pagamento da reserva <= precisa dar entrada?
  answer Pagamento da reserva <= da pra parcelar
  unanswered <= servem jantar?
  unanswered <= tem carregador de carro eletrico?
  unanswered <= fazem day use?
  topic objeto_esquecido <= acho q deixei meu carregador no chalé 2
