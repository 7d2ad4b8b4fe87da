subjects:
  segment HOSPEDAGEM: ["Hospedagem", "Seu cão dorme com a gente enquanto você viaja", "quero reservar o hotel", "vou viajar e preciso deixar meu cachorro", "vaga para o feriado"]
  segment CRECHE: ["Creche", "Ele passa o dia brincando e volta para casa à noite", "quero matricular na creche", "day care duas vezes por semana", "deixar só durante o dia"]
  segment BANHO: ["Banho e tosa", "Para hóspedes e visitantes", "quero marcar banho", "agendar tosa", "banho e corte de unhas"]
  topic noticias: ["como está meu cachorro?", "manda uma foto dele"]
  topic carteirinha: ["enviar a carteira de vacinação", "segue o comprovante da vacina"]
  topic alterar_reserva: ["mudar as datas da reserva", "vou buscar um dia depois"]
  decline gatos: ["gatos", "hospedar meu gato"]
  decline adestramento: ["adestramento", "ensinar comandos"]
  decline consulta veterinária: ["consulta veterinária", "aplicar vacina"]
  urgent 1: ["meu cão voltou do hotel passando muito mal", "meu cachorro fugiu daí"]
knowledge: |
  # Recanto do Focinho
  ## Quanto custa?
  Diária R$ 95, ou R$ 120 em feriados. Creche R$ 60 o dia, ou R$ 420 por mês indo duas vezes na semana. Banho a partir de R$ 55. O segundo cão tem 15% de desconto.
  ## Quem pode ficar?
  Cães sociáveis de qualquer porte, a partir de quatro meses. Machos adultos só castrados. Não recebemos fêmeas no cio.
  ## Quais vacinas vocês exigem?
  V10, raiva e gripe, além de antipulgas em dia.
  ## Tem adaptação?
  Sim! Meio período grátis antes da primeira estadia.
  ## O que vai na mala?
  A ração dele e uma caminha ou manta. Temos potes. Damos remédios com receita, sem custo.
  ## Como é a rotina?
  Ficam soltos no gramado, separados por tamanho, e dormem em quartos individuais. Há monitor a noite toda. Enviamos fotos duas vezes por dia.
  ## Qual é o horário de entrada e saída?
  Das 7h às 19h, todos os dias.
  ## E se ele adoecer?
  Avisamos na hora e levamos à clínica parceira. A despesa fica com o tutor.
  ## Onde fica? Vocês buscam?
  Estrada do Pinhal, 1200. Visitas são bem-vindas. O táxi dog custa R$ 25 por trecho.
  ## Como pago?
  Pix ou cartão, com 30% na reserva. Devolvemos se cancelar sete dias antes.
messages: |
  segment HOSPEDAGEM <= vou viajar do dia 10 ao 17 tem vaga pro meu dog?
  segment HOSPEDAGEM <= preciso deixar a mel ai no fim de semana
  segment HOSPEDAGEM <= queria reservar pro reveillon sao 2 shih tzu
  segment HOSPEDAGEM <= vou operar e nao tenho com quem deixar meu cachorro por 5 dias
  segment HOSPEDAGEM <= procuro hotelzinho pra um golden
  segment HOSPEDAGEM <= ele pode dormir ai de sexta pra sabado?
  segment HOSPEDAGEM <= oi gostaria de hospedar minha cachorrinha
  segment HOSPEDAGEM <= quero 3 diarias no carnaval
  segment HOSPEDAGEM <= o gato fica com a vizinha, preciso de hotel so pro cachorro
  segment HOSPEDAGEM <= ele ja é adestrado e vacinado, quero reservar uma semana em julho
  segment CRECHE <= trabalho o dia todo e ele fica sozinho, queria por na escolinha
  segment CRECHE <= tenho interesse no daycare
  segment CRECHE <= quero deixar de manha e pegar a tarde seg e quarta
  segment CRECHE <= meu border precisa gastar energia durante o dia tem vaga?
  segment CRECHE <= queria fechar o plano mensal da creche
  segment CRECHE <= amanha tem faxina aqui posso deixar ela ai ate as 17?
  segment CRECHE <= gostaria de matricular meu filhote pra socializar
  segment CRECHE <= a veterinaria recomendou creche pra ele, quero começar
  segment BANHO <= tem horario pra banho hj?
  segment BANHO <= queria tosar meu poodle
  segment BANHO <= o thor ta fedido demais preciso marcar pra lavar
  segment BANHO <= agenda uma higienica pra luna
  segment BANHO <= ela ta cheia de nó quero baixar o pelo
  segment BANHO <= quero banho com hidratação sabado
  segment BANHO <= preciso cortar as unhas e dar um banho nele
  segment BANHO <= nao é hospedagem dessa vez so um banho mesmo
  topic noticias <= como a nina passou a noite?
  topic noticias <= manda um videozinho do bob to com saudade
  topic noticias <= ele comeu direitinho hj?
  topic carteirinha <= segue foto das vacinas dela
  topic carteirinha <= ele tomou o reforço vou mandar a carteirinha nova
  topic alterar_reserva <= meu voo mudou ele pode ficar mais 2 dias?
  topic alterar_reserva <= em vez do dia 12 vou levar dia 14
  topic alterar_reserva <= voltamos antes quero adiantar a saida
  decline gatos <= aceitam gato?
  decline gatos <= preciso deixar minha gatinha uma semana
  decline adestramento <= vcs adestram?
  decline adestramento <= queria aula pra ele parar de puxar a guia
  decline adestramento <= tem treinador pra ensinar xixi no lugar
  decline consulta veterinária <= quero marcar veterinario pra ver a orelha dele
  decline consulta veterinária <= vcs aplicam a v10?
  urgent 1 <= peguei ele ai hj e ta vomitando sangue
  urgent 1 <= me ligaram q acharam minha cachorra na estrada ela nao ta com vcs??
  urgent 1 <= voltou da creche com a barriga inchada e nao respira direito
  urgent 1 <= mandei o remedio errado na mala nao deem pelo amor de deus
  answer Quanto custa? <= qual o valor da diaria
  answer Quanto custa? <= qto é a mensalidade da creche
  answer Quanto custa? <= tem desconto pra dois?
  answer Quem pode ficar? <= precisa ser castrado?
  answer Quem pode ficar? <= aceita porte grande?
  answer Quem pode ficar? <= a partir de q idade pode
  answer Quais vacinas vocês exigem? <= quais vacinas tem q ter na carteirinha
  answer Quais vacinas vocês exigem? <= antipulga é obrigatorio?
  answer Tem adaptação? <= tem um dia de teste antes?
  answer Tem adaptação? <= a adaptação é paga?
  answer O que vai na mala? <= tenho q levar a comida?
  answer O que vai na mala? <= vcs dao medicação?
  answer Como é a rotina? <= eles ficam presos em gaiola?
  answer Como é a rotina? <= fica alguem de madrugada
  answer Como é a rotina? <= vcs costumam mandar foto pros donos?
  answer Como é a rotina? <= pequeno fica junto com grande?
  answer Qual é o horário de entrada e saída? <= ate q horas posso buscar
  answer Qual é o horário de entrada e saída? <= faz check in domingo?
  answer E se ele adoecer? <= o q vcs fazem se algum cachorro passar mal
  answer Onde fica? Vocês buscam? <= pegam em casa?
  answer Onde fica? Vocês buscam? <= posso ir conhecer o espaço
  answer Onde fica? Vocês buscam? <= qual o endereço
  answer Como pago? <= aceita cartao?
  answer Como pago? <= se desistir da reserva devolve o sinal?
  unanswered <= tem piscina?
  unanswered <= qual shampoo vcs usam
  unanswered <= qto custa o saco de ração
  unanswered <= tem camera ao vivo?
  unanswered <= os quartos tem ar condicionado?
  unanswered <= qtos cachorros ficam ai por dia
  unanswered <= fazem festa de aniversario pet?
  unanswered <= aceita plano petlove?
  none <= a coleira dele nao voltou na mochila
  none <= queria trabalhar de monitora ai
  none <= sou vizinho e o latido ta demais
  none <= preciso da nota fiscal
  none <= me cobraram uma diaria a mais
  none <= tenho uns cobertores pra doar
