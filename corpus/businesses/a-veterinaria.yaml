subjects:
  segment CONSULTA: ["Consulta", "Avaliação clínica de cães e gatos, de rotina ou por algum sintoma", "quero marcar uma consulta", "meu cachorro precisa de veterinário", "check-up do meu gato"]
  segment VACINA: ["Vacinação", "Vacinas de filhotes e reforço anual", "quero vacinar meu cachorro", "agendar a V10", "reforço da antirrábica"]
  segment CASTRACAO: ["Castração", "Cirurgia de castração de machos e fêmeas", "quero castrar minha gata", "agendar castração", "castrar meu cachorro"]
  topic resultado_exame: ["o resultado do exame saiu?", "me envia o laudo"]
  topic remarcar: ["preciso remarcar", "quero trocar o horário"]
  topic internado: ["notícias do meu pet internado", "como ele passou a noite?"]
  decline banho e tosa: ["banho e tosa", "quero dar banho no meu cachorro"]
  decline hospedagem: ["hospedagem", "vocês têm hotelzinho?"]
  decline animais silvestres: ["animais silvestres", "atendem aves e répteis?"]
  urgent 1: ["meu cachorro foi atropelado", "comeu veneno e está convulsionando"]
knowledge: |
  # Clínica Veterinária Quatro Patas
  ## Quanto custa a consulta?
  A consulta sai por R$ 140, e o retorno em até 20 dias é por nossa conta.
  ## Qual o valor das vacinas?
  V10 por R$ 95, V5 felina por R$ 130 e antirrábica por R$ 65. Todas importadas.
  ## Quando o filhote pode ser vacinado?
  A partir dos 45 dias, em três doses com 21 dias de intervalo. Passeio na rua só 15 dias depois da última.
  ## Quanto custa castrar?
  Gatos a partir de R$ 280 e cães a partir de R$ 450, conforme o peso, já com anestesia inalatória.
  ## Como preparo meu pet para a cirurgia?
  Pedimos 8 horas sem comida, 2 horas sem água e um hemograma recente.
  ## Como é a recuperação?
  Ele vai para casa no mesmo dia e usa colar ou roupinha até tirar os pontos, em 10 dias.
  ## Que exames vocês fazem?
  Sangue, urina, raio-X e ultrassom, tudo aqui mesmo.
  ## Posso visitar na internação?
  Pode sim! Das 15h às 17h, duas pessoas por vez. Traga uma mantinha dele, se quiser.
  ## Como posso pagar?
  Pix, dinheiro ou cartão em até 6 vezes. Aceitamos o plano Petlove.
  ## Onde e quando vocês atendem?
  Avenida das Acácias, 88, com estacionamento. De segunda a sábado, das 8h às 20h.
messages: |
  segment CONSULTA <= meu dog ta se coçando faz semanas queria q a dra olhasse
  segment CONSULTA <= tem horario amanha pra ver o ouvido da mel?
  segment CONSULTA <= depois do banho e tosa no petshop apareceu umas bolinha na pele dele, quero passar no vet
  segment CONSULTA <= adotei uma gatinha e queria ver se ta td bem com ela
  segment CONSULTA <= nao é emergencia mas ele anda mancando de leve, marca pra semana q vem
  segment CONSULTA <= minha idosinha ta com um carocinho queria levar ai
  segment CONSULTA <= voltou do hotelzinho espirrando, queria uma avaliacao
  segment VACINA <= ta na epoca da injeção anual do thor
  segment VACINA <= quero dar a da raiva nos meus 2 gatos
  segment VACINA <= o hotel onde ele vai ficar exige a carteirinha em dia, posso levar pra tomar as q faltam?
  segment VACINA <= marca a segunda dose da pipoca pfv
  segment VACINA <= ganhei um filhote e preciso imunizar
  segment VACINA <= qria agenda a v5
  segment CASTRACAO <= quero operar minha cachorra pra nao dar mais cria
  segment CASTRACAO <= meu gato ta mijando na casa td, decidi capar
  segment CASTRACAO <= tem data pra esterilizar uma femea de 8kg
  segment CASTRACAO <= os exames ja deram ok, agora quero marcar pra castra
  segment CASTRACAO <= nao aguento mais ela no cio, vamos fazer a cirurgia
  topic resultado_exame <= o sangue q o bob colheu segunda ja ficou pronto?
  topic resultado_exame <= manda o pdf do ultrassom da nina
  topic resultado_exame <= queria saber o q deu na biopsia
  topic remarcar <= nao consigo levar ele hj, pode ser quinta?
  topic remarcar <= joga a vacina da lola pra de tarde
  topic remarcar <= vou ter q adiar a cirurgia pra outra semana
  topic internado <= o fred q ta ai desde ontem conseguiu comer?
  topic internado <= minha gata ficou no soro com vcs, ela melhorou?
  decline banho e tosa <= tem vaga pra tosar um shitzu
  decline banho e tosa <= vcs lavam gato?
  decline banho e tosa <= queria baixar o pelo dela na maquina e fazer hidratação
  decline hospedagem <= vou viajar no natal posso deixar ele ai 5 dias
  decline hospedagem <= ficam com cachorro no fim de semana pro dono passear?
  decline animais silvestres <= queria consulta pro meu papagaio
  decline animais silvestres <= cuidam de jabuti?
  urgent 1 <= socorro ela engoliu chumbinho ta espumando
  urgent 1 <= uma moto pegou meu gato ele nao levanta
  urgent 1 <= ta com a lingua roxa sem conseguir respirar
  urgent 1 <= os ponto abriu e ta saindo muito sangue
  answer Quanto custa a consulta? <= qto a dra cobra pra olhar
  answer Quanto custa a consulta? <= se voltar semana q vem paga dnv?
  answer Qual o valor das vacinas? <= ta quanto a da raiva
  answer Qual o valor das vacinas? <= a v10 de vcs é nacional ou de fora
  answer Quando o filhote pode ser vacinado? <= com 1 mes ja pode tomar a primeira?
  answer Quando o filhote pode ser vacinado? <= sao quantas picadas q o bebezinho toma
  answer Quando o filhote pode ser vacinado? <= qdo o filhote ta liberado pra sair na calçada
  answer Quanto custa castrar? <= media de preço pra capar gato
  answer Quanto custa castrar? <= no valor da castracao ja ta a anestesia?
  answer Como preparo meu pet para a cirurgia? <= pode dar ração na noite antes de operar
  answer Como preparo meu pet para a cirurgia? <= qtas horas de jejum
  answer Como é a recuperação? <= fica qto tempo com o cone
  answer Como é a recuperação? <= depois de operada ela tem q dormir ai?
  answer Que exames vocês fazem? <= vcs tem aparelho de rx?
  answer Que exames vocês fazem? <= colhe sangue ai ou so em laboratorio
  answer Posso visitar na internação? <= q horas pode ver os bichinho internado
  answer Posso visitar na internação? <= posso deixar o cobertor dele junto na baia
  answer Como posso pagar? <= divide no credito?
  answer Como posso pagar? <= pega convenio petlove
  answer Onde e quando vocês atendem? <= sabado vai ate q hrs
  answer Onde e quando vocês atendem? <= tem lugar pra parar o carro
  answer Onde e quando vocês atendem? <= me passa a localizacao
  answer Como preparo meu pet para a cirurgia? / answer Como é a recuperação? <= quais os cuidados qdo o bicho opera
  answer Quanto custa a consulta? / answer Qual o valor das vacinas? <= queria ter uma noção dos preços pra cuidar de um filhote
  unanswered <= qto custa o ultrassom
  unanswered <= qual o valor da vacina de giardia
  unanswered <= a diaria da internação é quanto
  unanswered <= colocam microchip?
  unanswered <= tem cardiologista ai
  unanswered <= qual veneno de barata é seguro pra quem tem gato
  unanswered <= ong tem desconto?
  unanswered <= qual a melhor racao pra pug
  none <= desmarca o de amanha, nao vou mais levar
  none <= esperei 1h na recepção ontem achei um descaso
  none <= esqueci a coleira dele ai
  none <= preciso da nota fiscal do atendimento
  none <= passaram meu cartao duas vezes
  none <= podem divulgar um cachorro perdido no insta de vcs
