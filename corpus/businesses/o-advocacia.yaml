subjects:
  segment TRABALHISTA: ["Trabalhista", "Direitos de empregados", "fui demitido e não recebi", "trabalho sem carteira assinada"]
  segment FAMILIA: ["Família", "Divórcio, pensão, guarda e inventário", "quero me divorciar"]
  segment PREVIDENCIA: ["INSS", "Aposentadorias e benefícios negados"]
  topic estagio: ["vaga de estágio"]
  decline direito criminal: ["direito criminal", "meu filho foi preso", "audiência de custódia"]
knowledge: |
  # Primeira consulta
  A primeira conversa é gratuita e dura 30 minutos. Pode ser presencial ou por vídeo.

  # O que trazer
  Traga RG, CPF e comprovante de residência. Em causas trabalhistas, traga a carteira e os holerites.

  # Escritório
  ## Onde estamos
  Avenida Paraná, 1500, sala 803, Londrina. O prédio tem estacionamento pago.
  ## Outras cidades
  Atendemos todo o Brasil pela internet.

  # Honorários
  ## Causas trabalhistas
  Você só paga se ganhar. Cobramos 30% do valor recebido.
  ## Divórcio consensual
  Custa R$ 2.500, mais as taxas do cartório. Fica pronto em cerca de 30 dias.
  ## Inventário
  Os honorários são de 6% sobre os bens.

  # Cálculo de aposentadoria
  Analisamos seu tempo de contribuição por R$ 400. O parecer sai em 10 dias.

  # Prazo para entrar com ação trabalhista
  São 2 anos após a saída da empresa.

  # Sigilo
  Tudo o que você conta é confidencial. Seu empregador não fica sabendo da consulta.
messages: |
  segment TRABALHISTA <= me mandaram embora gravida, isso pode? quero entrar na justiça
  segment TRABALHISTA <= meu patrão nao deposita o fgts faz 1 ano
  segment TRABALHISTA <= quero processar a firma onde eu trabalhava
  segment TRABALHISTA <= sofri acidente no serviço e a empresa nao me ajudou em nada
  segment TRABALHISTA <= trabalhei 3 anos sem registro
  segment FAMILIA <= o pai da minha filha parou de pagar a pensão
  segment FAMILIA <= eu e meu marido decidimos separar
  segment FAMILIA <= meu pai faleceu e deixou uma casa, precisamos fazer o inventario
  segment FAMILIA <= queria pedir a guarda do meu neto
  segment PREVIDENCIA <= o inss negou meu auxilio doença
  segment PREVIDENCIA <= tenho 63 anos e quero dar entrada na aposentadoria
  segment PREVIDENCIA <= cortaram o loas da minha mae
  answer Primeira consulta <= a consulta é paga?
  answer Primeira consulta <= da pra fazer a consulta online
  answer Causas trabalhistas <= qual a porcentagem de vcs na trabalhista?
  answer Causas trabalhistas <= se eu perder a causa pago alguma coisa?
  answer Divórcio consensual <= quanto sai um divorcio amigavel
  answer Divórcio consensual <= divórcio demora?
  answer Inventário <= Qual o valor cobrado para inventário?
  answer O que trazer <= q documentos eu levo
  answer Prazo para entrar com ação trabalhista <= ate quando posso entrar com ação?
  answer Onde estamos <= o escritorio é onde
  answer Onde estamos <= tem lugar pra estacionar?
  answer Outras cidades <= moro em manaus, vcs atendem?
  answer Sigilo <= meu chefe vai ficar sabendo?
  answer Cálculo de aposentadoria <= quanto é pra calcular o tempo de contribuição
  unanswered <= qual o numero da oab de vcs?
  unanswered <= quanto custa usucapião?
  decline direito criminal <= meu irmão foi preso ontem preciso de advogado urgente
  decline direito criminal <= pegam caso criminal?
  topic estagio <= sou estudante de direito, vcs tem estagio?
