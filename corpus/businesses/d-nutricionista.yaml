subjects:
  segment EMAGRECIMENTO: ["Emagrecimento", "Reeducação alimentar para perder peso sem passar fome", "quero emagrecer", "preciso de uma dieta para perder peso", "quero fazer reeducação alimentar"]
  segment ESPORTIVA: ["Nutrição esportiva", "Para quem treina e busca massa muscular ou desempenho", "quero ganhar massa", "dieta para corrida", "consulta de nutrição esportiva"]
  segment CLINICA: ["Nutrição clínica", "Diabetes, colesterol, pressão, intestino e intolerâncias", "tenho diabetes e preciso de dieta", "meu colesterol está alto", "tenho intolerância à lactose"]
  segment MATERNO: ["Materno-infantil", "Gestantes, bebês e crianças", "estou grávida e quero acompanhamento", "introdução alimentar", "meu filho come mal"]
  topic remarcar: ["preciso remarcar", "trocar o dia da consulta"]
  topic recibo: ["preciso do recibo", "comprovante para o imposto de renda"]
  topic reenviar_plano: ["perdi meu plano alimentar", "pode reenviar o cardápio?"]
  decline remédio para emagrecer: ["remédio para emagrecer", "receita de Ozempic"]
  decline marmitas: ["marmitas", "comida congelada fit"]
  decline ficha de treino: ["ficha de treino", "montar treino de academia"]
knowledge: |
  # Camila Torres, nutricionista
  ## Qual é o valor?
  A consulta custa R$ 260. O pacote de três meses, R$ 690. Pix ou cartão em até três vezes.
  ## Aceita convênio?
  Atendo apenas particular. Muitos planos reembolsam parte do valor.
  ## Como é a primeira consulta?
  Dura uma hora, com conversa sobre a rotina e avaliação física. Traga exames recentes, se tiver. Não precisa de encaminhamento.
  ## Tem retorno?
  Um retorno em até 30 dias está incluído. Entre as consultas, tiro dúvidas pelo WhatsApp.
  ## Atende online?
  Sim, por vídeo, inclusive quem mora fora do país.
  ## Como me preparo para a bioimpedância?
  Jejum de quatro horas, roupa leve e nada de treino no dia. Já está no preço da consulta. Gestantes e quem usa marca-passo não fazem.
  ## Como é o cardápio?
  Feito com comida do dia a dia, com substituições e espaço para doce. Adapto para vegetarianos. Fica pronto em três dias.
  ## Vou precisar de suplementos?
  Só indico quando a alimentação não basta.
  ## Onde e quando?
  Rua Goiás, 300, sala 804, com estacionamento. Segunda a sexta das 8h às 20h.
  ## E se eu faltar?
  Faltas sem aviso de 24 horas têm taxa de R$ 80.
messages: |
  segment EMAGRECIMENTO <= oi dra preciso perder uns 10kg
  segment EMAGRECIMENTO <= queria marcar consulta pra secar a barriga
  segment EMAGRECIMENTO <= engordei mto depois q mudei de emprego e nenhuma roupa serve, quero ajuda
  segment EMAGRECIMENTO <= caso em dezembro e quero afinar ate la
  segment EMAGRECIMENTO <= cansei do efeito sanfona quero aprender a comer
  segment EMAGRECIMENTO <= to acima do peso tem horario essa semana?
  segment EMAGRECIMENTO <= quero emagrecer sem remedio
  segment EMAGRECIMENTO <= parei o ozempic e voltei a engordar, quero acompanhamento
  segment ESPORTIVA <= quero uma dieta pra hipertrofia
  segment ESPORTIVA <= vou correr minha primeira maratona e preciso ajustar a alimentação
  segment ESPORTIVA <= faço crossfit e queria render mais
  segment ESPORTIVA <= malho ha 1 ano e nao cresço, quero consulta
  segment ESPORTIVA <= sou atleta de jiu jitsu procuro nutri
  segment ESPORTIVA <= ficha de treino ja tenho falta a dieta pra ganhar musculo
  segment CLINICA <= minha glicose deu alta e o medico mandou procurar nutricionista
  segment CLINICA <= to com gordura no figado preciso de dieta
  segment CLINICA <= descobri q sou celiaca e nao sei o q comer
  segment CLINICA <= queria agendar pro meu pai q é hipertenso
  segment CLINICA <= tenho gastrite e refluxo quero me consultar
  segment CLINICA <= ja tomo remedio pro triglicerides mas quero acertar a comida
  segment MATERNO <= to de 12 semanas e queria acompanhamento
  segment MATERNO <= minha bebe vai fazer 6 meses quero começar as papinhas
  segment MATERNO <= meu menino de 4 anos so come macarrao me ajuda
  segment MATERNO <= queria consulta pra minha filha de 7 anos
  segment MATERNO <= to amamentando e preciso de orientação pra comer direito
  segment MATERNO <= procuro nutri pra gestante
  topic remarcar <= surgiu uma reuniao da pra mudar meu horario
  topic remarcar <= nao consigo ir amanha tem outro dia?
  topic remarcar <= passa minha consulta pra sexta pfv
  topic recibo <= me manda o recibo pra eu pedir reembolso
  topic recibo <= preciso das notas do ano passado pro ir
  topic reenviar_plano <= apaguei sem querer o pdf da dieta
  topic reenviar_plano <= manda meu cardapio de novo
  topic reenviar_plano <= nao acho mais a lista q vc me passou na consulta
  decline remédio para emagrecer <= vc receita mounjaro?
  decline remédio para emagrecer <= queria uma receita de sibutramina
  decline remédio para emagrecer <= passa a canetinha?
  decline marmitas <= vende marmita fitness?
  decline marmitas <= quero um kit de 10 refeições congeladas
  decline ficha de treino <= vc monta treino tbm?
  decline ficha de treino <= preciso de uma serie de musculação
  answer Qual é o valor? <= qto ta a consulta
  answer Qual é o valor? <= tem pacote?
  answer Qual é o valor? <= passa cartao?
  answer Aceita convênio? <= atende unimed?
  answer Aceita convênio? <= é so particular ou pega plano
  answer Como é a primeira consulta? <= precisa levar exame de sangue?
  answer Como é a primeira consulta? <= demora qto tempo o atendimento
  answer Como é a primeira consulta? <= tem q ter pedido medico?
  answer Tem retorno? <= o retorno é pago?
  answer Tem retorno? <= posso tirar duvida por aqui depois?
  answer Atende online? <= faz por chamada de video?
  answer Atende online? <= da pra consultar morando em portugal?
  answer Como me preparo para a bioimpedância? <= tem q ir em jejum?
  answer Como me preparo para a bioimpedância? <= gravida pode fazer bioimpedancia?
  answer Como me preparo para a bioimpedância? <= posso treinar antes da avaliação
  answer Como é o cardápio? <= vou ter q cortar doce?
  answer Como é o cardápio? <= em qtos dias o plano alimentar fica pronto
  answer Como é o cardápio? <= nao como carne, vc adapta?
  answer Vou precisar de suplementos? <= é obrigatorio tomar whey?
  answer Onde e quando? <= onde é o consultorio
  answer Onde e quando? <= atende depois das 18h?
  answer Onde e quando? <= tem lugar pra estacionar
  answer E se eu faltar? <= cobra se eu nao for?
  answer E se eu faltar? <= com qto tempo tem q avisar pra nao pagar taxa
  unanswered <= qtas calorias tem uma tapioca
  unanswered <= qual a melhor marca de suplemento
  unanswered <= qual seu crn
  unanswered <= qto custa o teste genetico
  unanswered <= vc da palestra em empresa?
  unanswered <= tem receita de bolo de banana?
  unanswered <= o predio tem acesso pra cadeirante?
  unanswered <= onde vc se formou
  none <= quero cancelar o pacote e receber o resto
  none <= ja to aqui na recepção
  none <= deixei minha garrafinha na sua sala
  none <= sou estudante queria estagiar com vc
  none <= faz dias q mando msg e ninguem responde
  none <= represento uma marca de granola queria enviar amostras
