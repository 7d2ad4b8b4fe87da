subjects:
  segment GAS: ["Gas", "Botijão de gás de cozinha"]
  segment AGUA: ["Agua", "Galão de água mineral"]
  segment EMPRESAS: ["Empresas", "Fornecimento mensal para escritórios e restaurantes"]
knowledge: |
  # Entrega
  ## Tempo de entrega
  Cerca de 30 minutos, sem taxa.
  ## Bairros
  Entregamos no Centro, na Vila Nova e no Jardim Europa.
  ## Horário
  Todos os dias, das 7h às 21h.
  ## Pagamento
  Dinheiro, Pix ou cartão, com o entregador.
  ## Instalação
  O entregador instala e testa vazamento de graça.

  # Preços
  ## Gás
  O botijão de 13 kg sai por R$ 112. O P45, por R$ 420.
  ## Água
  O galão de 20 litros custa R$ 15.
  ## Vasilhame
  Quem não tem o vazio paga R$ 180 pelo botijão e R$ 25 pelo galão.
messages: |
  segment GAS <= manda um gas aqui
  segment GAS <= acabou meu gas no meio do almoço, traz um?
  segment GAS <= preciso de um botijão
  segment AGUA <= 2 galões por favor
  segment AGUA <= quero pedir agua
  segment EMPRESAS <= tenho um restaurante e queria fechar fornecimento
  segment EMPRESAS <= precisamos de entrega toda semana no escritorio
  answer Gás <= qto ta o gas
  answer Gás <= valor do p45
  answer Água <= e a agua quanto é
  answer Vasilhame <= nao tenho o casco, quanto fica?
  answer Tempo de entrega <= demora muito?
  answer Tempo de entrega <= cobra taxa de entrega
  answer Bairros <= entrega no jardim europa?
  answer Horário <= ta aberto agora?
  answer Horário <= entregam domingo?
  answer Pagamento <= o motoboy leva maquininha?
  answer Pagamento <= aceita pix
  answer Instalação <= o rapaz troca pra mim? nao sei instalar
  unanswered <= vende carvão?
  unanswered <= tem mangueira e registro?
