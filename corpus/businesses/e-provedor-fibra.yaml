subjects:
  segment PLANOS: ["Planos de fibra", "Instalação nova e aumento de velocidade para casa ou comércio", "quero contratar internet", "quero mais megas", "instalar fibra em casa"]
  segment SUPORTE: ["Suporte técnico", "Visita do técnico para problemas de wi-fi, roteador e cabos dentro do imóvel", "wi-fi fraco no quarto", "roteador com defeito", "preciso de um técnico"]
  topic segunda_via: ["segunda via do boleto", "manda o pix da fatura"]
  topic desbloqueio: ["paguei e continua bloqueado", "desbloqueio de confiança"]
  topic mudanca_endereco: ["vou mudar de casa", "transferir a internet de endereço"]
  decline TV por assinatura: ["TV por assinatura", "pacote de canais"]
  decline conserto de computador: ["conserto de computador", "formatar notebook"]
  notice 1: ["sem internet", "a internet caiu"]
knowledge: |
  # Veloz Fibra
  ## Preços dos planos
  300 mega por R$ 89,90, 500 mega por R$ 109,90 e 800 mega por R$ 139,90 ao mês.
  ## Cobertura
  Atendemos Centro, Vila Nova, Jardim Europa, São Jorge e Cohab.
  ## Instalação
  Gratuita, em até 3 dias úteis. O serviço leva cerca de duas horas.
  ## Fidelidade
  Doze meses. Quem sai antes paga R$ 25 por mês restante.
  ## Atraso no pagamento
  Multa de 2%. A conexão é suspensa após 30 dias de atraso.
  ## Desconto por interrupção
  O tempo sem serviço é abatido automaticamente na fatura seguinte.
  ## Falta de energia
  O roteador precisa de tomada. Com um nobreak a fibra funciona mesmo no apagão.
  ## Visita técnica
  Grátis para defeito do equipamento. Dano causado pelo cliente custa R$ 60.
  ## Horário da loja
  Segunda a sexta das 8h às 18h, sábado até meio-dia.
  ## Formas de pagamento
  Boleto, Pix ou cartão de crédito, com vencimento nos dias 5, 10 ou 20.
messages: |
  notice 1 <= to sem net
  notice 1 <= bom dia estamos sem conexão aqui em casa desde as 7
  notice 1 <= caiu ai?
  notice 1 <= ta fora do ar?
  notice 1 <= tem previsao de volta
  notice 1 <= é só aqui ou o bairro todo ta sem?
  notice 1 <= rompeu alguma fibra hj?
  notice 1 <= vcs tao fazendo manutenção agora? parou tudo aqui
  notice 1 <= a net foi de arrasta
  notice 1 <= internet morreu
  notice 1 <= deu ruim na net aqui mano
  notice 1 <= cade a internet gente
  notice 1 <= sem intenet
  notice 1 <= a internete caiuu
  notice 1 <= nao ta pegano a iternet
  notice 1 <= s net dnv
  notice 1 <= essa porra caiu de novo
  notice 1 <= que merda de provedor 3 horas sem nada
  notice 1 <= pqp bem na hora da partida fiquei offline
  notice 1 <= luz vermelha piscando no modem
  notice 1 <= acendeu o LOS aqui
  notice 1 <= aparece conectado sem acesso em todos os celulares
  notice 1 <= nao abre site nenhum nem youtube nem insta
  notice 1 <= o wifi ta com ponto de exclamação e nada carrega
  notice 1 <= ja tirei da tomada 3 vezes e nao volta
  notice 1 <= to tendo q usar os dados do chip pq a de vcs parou
  notice 1 <= boa tarde eu trabalho de casa e estava numa reuniao com meu chefe quando travou tudo, reiniciei o aparelho esperei dez minutos e ate agora nao conecta
  notice 1 <= oi aqui é a filha da dona cida da cohab ela me ligou falando que desde cedo nem a netflix nem o zap funcionam la e a vizinha ta igual
  notice 1 <= minhas contas estao todas em dia e mesmo assim acordei sem internet, meu filho tem prova online daqui a pouco e nao sei o que fazer
  notice 1 <= aqui na loja ta tudo parado sem rede nao consigo nem tirar nota
  notice 1 <= ainda nao voltou
  notice 1 <= vila nova sem sinal
  notice 1 <= manda um tecnico aqui q a internet parou de vez
  notice 1 <= o que houve com a conexao hoje
  notice 1 <= SEM SERVIÇO DESDE DE MANHÃ
  notice 1 <= ja normalizou? aqui continua off
  segment PLANOS <= acabei de alugar um ape e ainda nao tenho provedor quero assinar com vcs
  segment PLANOS <= a da concorrente vive caindo quero passar pra vcs
  segment PLANOS <= quero so a internet sem tv
  segment PLANOS <= da pra subir o meu de 300 pra 800
  segment PLANOS <= vou abrir um salao e preciso por wifi la
  segment PLANOS <= cansei de viver de 4g bora fechar o de 500
  segment PLANOS <= gostaria de virar cliente
  segment SUPORTE <= na sala pega otimo mas no quarto dos fundos o sinal nao chega
  segment SUPORTE <= o roteador caiu da estante e quebrou a antena, funciona mas queria trocar
  segment SUPORTE <= so a impressora nao conecta o resto ta normal
  segment SUPORTE <= preciso q alguem venha passar o modem pra outro comodo
  segment SUPORTE <= meu cachorro roeu o cabo de rede que vai pro videogame
  segment SUPORTE <= esqueci a senha do wifi me ajuda a por outra
  segment SUPORTE <= a fonte do aparelho ta esquentando e chiando podem vir olhar
  topic segunda_via <= to sem o boleto desse mes
  topic segunda_via <= me passa o codigo de barras da internet
  topic segunda_via <= a fatura nao caiu no meu email reenvia pfv
  topic desbloqueio <= cortaram por atraso mas acabei de pagar libera ai
  topic desbloqueio <= to devendo e fiquei sem net, tem como liberar ate sexta q eu recebo
  topic desbloqueio <= aparece tela de suspenso por debito e ja quitei
  topic mudanca_endereco <= mes q vem vou pro sao jorge e nao quero ficar sem internet la, leva meu ponto
  topic mudanca_endereco <= troquei de casa preciso levar a fibra junto
  decline TV por assinatura <= vcs tem plano com canal de futebol
  decline TV por assinatura <= to sem tv a cabo queria assinar uma
  decline TV por assinatura <= quero por telecine e hbo
  decline conserto de computador <= meu notebook caiu e nao liga mais vcs arrumam
  decline conserto de computador <= fazem formatação de pc
  answer Desconto por interrupção <= quando a internet cai vcs abatem na conta?
  answer Desconto por interrupção <= mes passado fiquei dois dias sem, pago o valor cheio?
  answer Falta de energia <= se acabar a luz a fibra continua pegando?
  answer Falta de energia <= com nobreak eu evito ficar sem net no apagao?
  answer Atraso no pagamento <= com quantos dias devendo eu fico sem internet
  answer Cobertura <= o sinal de vcs chega no jardim europa?
  answer Preços dos planos <= qto ta o de 500
  answer Instalação <= qual a previsao pra instalar depois q assina
  answer Fidelidade <= tem multa se eu sair com 6 meses
  answer Visita técnica <= paga pro tecnico vir?
  answer Horário da loja <= sabado a loja funciona?
  answer Formas de pagamento <= aceita credito
  unanswered <= a internet de vcs tem ip fixo?
  unanswered <= quanto custa um nobreak
  unanswered <= qual o ping medio pro servidor do valorant
  unanswered <= tem desconto pra quem indica amigo
  none <= a internet ja voltou obrigada
  none <= aqui nao caiu nao ta tudo certo
  none <= a ligação caiu eu tava falando com a bruna
  none <= quero cancelar vou morar fora
  none <= o estorno ainda nao caiu na minha conta
  none <= o instalador esqueceu a escada aqui
  none <= to sem tempo agora depois respondo
  none <= faltou agua na rua inteira hj
