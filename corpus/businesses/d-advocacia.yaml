subjects:
  segment TRABALHISTA: ["Trabalhista", "Defesa do empregado em rescisões, horas extras e assédio", "fui demitido e não recebi", "quero processar a empresa", "trabalhei sem registro"]
  segment FAMILIA: ["Família e sucessões", "Divórcio, guarda, pensão alimentícia e inventário", "quero me divorciar", "pedir pensão", "abrir inventário"]
  segment INSS: ["Previdenciário", "Aposentadorias e benefícios do INSS", "quero me aposentar", "meu benefício foi negado", "pedir BPC"]
  segment CONSUMIDOR: ["Consumidor", "Ações contra bancos, lojas, operadoras e companhias aéreas", "fui negativado indevidamente", "cobrança abusiva", "meu voo foi cancelado"]
  topic andamento: ["como está o meu processo?", "saiu a sentença?"]
  topic documentos: ["vou enviar os documentos", "segue a procuração assinada"]
  topic boleto: ["boleto dos honorários", "segunda via da parcela"]
  decline criminal: ["criminal", "defesa em processo penal"]
  decline multa de trânsito: ["multa de trânsito", "recurso de CNH suspensa"]
  decline registro de marca: ["registro de marca", "patente no INPI"]
  urgent 1: ["recebi intimação e o prazo vence hoje", "o oficial de justiça está na minha porta"]
knowledge: |
  # Moraes e Tavares Advogadas
  ## Consulta inicial
  A consulta custa R$ 250 e dura cerca de 50 minutos. Nas áreas trabalhista e previdenciária, a primeira conversa não é cobrada.
  ## Honorários
  Nas causas trabalhistas e previdenciárias, 30% do resultado, somente em caso de êxito. Nas demais, valor fixo em até dez parcelas.
  ## Custas e gratuidade
  As taxas do tribunal cabem ao cliente. Quem comprova baixa renda pode pedir justiça gratuita.
  ## O que trazer
  RG, CPF, comprovante de residência e os papéis do caso. Cópias simples bastam.
  ## Atendimento a distância
  Atendemos todo o país por vídeo, com assinatura eletrônica.
  ## Duração dos processos
  Em média, de um a três anos. O divórcio consensual em cartório leva cerca de 15 dias. Não prometemos resultado.
  ## Audiências
  A presença do cliente é obrigatória. Uma advogada o acompanha e o orienta na véspera.
  ## Sigilo
  Tudo o que nos é contado fica sob sigilo profissional.
  ## Alerta de golpe
  Nunca pedimos Pix para liberar valores. Este é o nosso único número.
  ## Sede e expediente
  Rua XV de Novembro, 700, 5º andar. Dias úteis, das 9h às 18h.
messages: |
  segment TRABALHISTA <= me mandaram embora e nao pagaram o acerto
  segment TRABALHISTA <= quero botar a firma na justiça
  segment TRABALHISTA <= fiquei 3 anos sem carteira assinada queria meus direitos
  segment TRABALHISTA <= meu patrao nao deposita o fgts
  segment TRABALHISTA <= faço hora extra todo dia e nunca recebi, preciso de advogado
  segment TRABALHISTA <= fui dispensada gravida
  segment TRABALHISTA <= sou motorista e a empresa desconta multa de transito do meu salario, quero processar
  segment FAMILIA <= quero me separar do meu marido
  segment FAMILIA <= o pai do meu filho nao paga pensao ha 5 meses
  segment FAMILIA <= minha mae faleceu e precisamos dividir a casa entre os irmaos
  segment FAMILIA <= queria entrar com a guarda da minha neta
  segment FAMILIA <= preciso regularizar as visitas da minha filha
  segment FAMILIA <= gostaria de marcar horario sobre divorcio amigavel
  segment FAMILIA <= nao é nada criminal, so quero diminuir a pensao q eu pago
  segment INSS <= tenho 63 anos e quero dar entrada na aposentadoria
  segment INSS <= cortaram meu auxilio doença
  segment INSS <= meu filho é autista queria pedir o loas
  segment INSS <= fui reprovado na pericia quero recorrer
  segment INSS <= trabalhei na roça a vida toda e quero aposentar
  segment INSS <= fiquei viuva e o inss negou a pensao
  segment CONSUMIDOR <= sujaram meu nome por divida q nao é minha
  segment CONSUMIDOR <= a cia aerea perdeu minha mala quero indenização
  segment CONSUMIDOR <= comprei geladeira com defeito e a loja nao troca
  segment CONSUMIDOR <= o banco fez emprestimo no meu nome sem eu pedir
  segment CONSUMIDOR <= quero processar a operadora
  segment CONSUMIDOR <= paguei o boleto e a loja continua me cobrando, quero entrar com ação
  topic andamento <= dra alguma novidade do meu caso
  topic andamento <= o juiz ja decidiu?
  topic andamento <= queria saber em q pé ta minha ação
  topic documentos <= to mandando as fotos da carteira q vc pediu
  topic documentos <= ja assinei o papel envio por aqui?
  topic documentos <= segue o comprovante de endereço q faltava
  topic boleto <= me manda a parcela desse mes
  topic boleto <= perdi o boleto do escritorio
  decline criminal <= vcs pegam caso de trafico?
  decline criminal <= preciso de criminalista pro meu primo
  decline criminal <= to respondendo por furto queria defesa
  decline multa de trânsito <= recorrem multa de radar?
  decline multa de trânsito <= estourei os pontos da carteira quero recorrer
  decline registro de marca <= quero registrar o nome da minha loja
  decline registro de marca <= fazem patente?
  urgent 1 <= tem um oficial aqui querendo levar meu carro
  urgent 1 <= vi agora q a audiencia é daqui 2 horas e to sem advogado
  urgent 1 <= hj é o ultimo dia pra responder a intimação me ajuda
  urgent 1 <= chegaram com mandado pra me tirar de casa agora
  answer Consulta inicial <= qto é a consulta
  answer Consulta inicial <= cobra so pra conversar?
  answer Consulta inicial <= a reuniao dura qto tempo
  answer Honorários <= qual a porcentagem de vcs
  answer Honorários <= so pago se ganhar?
  answer Honorários <= da pra parcelar os honorarios
  answer Custas e gratuidade <= quem paga as taxas do forum
  answer Custas e gratuidade <= ganho pouco tenho direito a justiça gratuita?
  answer O que trazer <= quais documentos eu levo
  answer O que trazer <= precisa autenticar as copias?
  answer Atendimento a distância <= atendem online?
  answer Atendimento a distância <= moro em outro estado tem problema?
  answer Duração dos processos <= um processo costuma demorar qto
  answer Duração dos processos <= divorcio no cartorio sai em qtos dias
  answer Duração dos processos <= vcs garantem q ganha?
  answer Audiências <= sou obrigado a ir na audiencia?
  answer Audiências <= alguem vai comigo na frente do juiz?
  answer Sigilo <= o q eu contar fica so entre nos?
  answer Sigilo <= a conversa é confidencial?
  answer Alerta de golpe <= vcs pedem pix pra liberar o dinheiro?
  answer Alerta de golpe <= o escritorio tem outro numero?
  answer Sede e expediente <= onde fica o escritorio
  answer Sede e expediente <= abre sabado?
  answer Sede e expediente <= atendem ate q horas
  unanswered <= qual o numero da oab da doutora
  unanswered <= q horas abre o forum
  unanswered <= qto o cartorio cobra pra reconhecer firma
  unanswered <= tem convenio com sindicato?
  unanswered <= o predio tem garagem?
  unanswered <= indicam algum contador?
  unanswered <= tem interprete de libras?
  unanswered <= ha qto tempo o escritorio existe
  none <= quero trocar de advogado
  none <= estudo direito e queria um estagio
  none <= vou me atrasar uns 15 min
  none <= ninguem retorna minhas ligações
  none <= ofereço serviço de marketing juridico
  none <= esqueci meus oculos na sala de reuniao
