subjects:
  segment LIMPEZA: ["Limpeza", "Profilaxia com raspagem e flúor", "quero fazer uma limpeza", "remover tártaro", "agendar profilaxia"]
  segment APARELHO: ["Aparelho fixo", "Ortodontia com bráquetes metálicos ou de porcelana", "quero colocar aparelho", "alinhar os dentes", "avaliação com ortodontista"]
  segment IMPLANTE: ["Implante", "Reposição de dentes perdidos", "quero fazer implante", "perdi um dente e quero repor", "prótese fixa"]
  segment CLAREAMENTO: ["Clareamento", "No consultório ou com moldeira em casa", "quero clarear os dentes", "agendar clareamento", "meus dentes estão amarelos"]
  topic remarcar: ["remarcar minha consulta", "mudar o meu horário"]
  topic atestado: ["preciso de atestado", "declaração de comparecimento"]
  topic recibo: ["recibo para o imposto de renda", "nota fiscal do tratamento"]
  decline aparelho invisível: ["aparelho invisível", "alinhador transparente"]
  decline harmonização facial: ["harmonização facial", "vocês aplicam botox?"]
  urgent 1: ["dor de dente insuportável", "quebrei o dente e está sangrando"]
knowledge: |
  # Odonto Dra. Helena Prado
  ## Avaliação
  A primeira consulta é gratuita, dura 30 minutos e você já sai com o orçamento.
  ## Limpeza
  R$ 180. Recomendada a cada seis meses.
  ## Ortodontia
  Instalação sem custo e manutenção mensal de R$ 120. O tratamento leva de 18 a 30 meses.
  ## Implantes
  A partir de R$ 2.400 com a coroa. São de 4 a 6 meses entre a cirurgia e o dente definitivo.
  ## Clareamento
  Caseiro R$ 550, consultório R$ 900. Evite café e vinho no período. Pode haver sensibilidade passageira.
  ## Convênios
  Odontoprev, Amil Dental e Uniodonto. Não cobrem estética.
  ## Pagamento
  Cartão em 12 vezes, carnê em 6 ou Pix com 8% de desconto.
  ## Crianças
  Atendemos a partir dos 3 anos, sempre com o responsável.
  ## Medo de dentista
  Temos sedação com óxido nitroso e pomada anestésica antes da agulha.
  ## Faltas
  Avise com 24 horas. Falta sem aviso gera taxa de R$ 50.
  ## Local e horário
  Rua XV, 400, sala 32, com elevador. Segunda a sexta das 8h às 19h, sábado até 12h.
messages: |
  segment LIMPEZA <= ta juntando uma crosta atras dos dente de baixo quero tirar
  segment LIMPEZA <= faz 2 anos q nao faço aquela geral com jatinho, tem horario?
  segment LIMPEZA <= nao to com dor nenhuma so quero a raspagem de rotina
  segment LIMPEZA <= uso alinhador de outra clinica mas com vcs quero so limpar
  segment LIMPEZA <= marca uma limpesa pra mim e pro meu marido
  segment APARELHO <= meus dente sao mt encavalado queria arrumar
  segment APARELHO <= nao precisa ser o invisivel, quero o de ferrinho msm
  segment APARELHO <= minha filha de 13 ta com a mordida cruzada e quero começar a corrigir
  segment APARELHO <= quero por aquele de borrachinha colorida
  segment APARELHO <= queria fechar o espaço da frente com orto
  segment IMPLANTE <= arranquei um la de tras ano passado e quero por outro no lugar
  segment IMPLANTE <= meu pai cansou da dentadura quer os parafusado
  segment IMPLANTE <= quero colocar 2 pino
  segment IMPLANTE <= quebrei um dente faz anos e tiraram a raiz, agora juntei dinheiro pra implantar
  segment CLAREAMENTO <= caso em maio e quero o sorriso bem branquinho
  segment CLAREAMENTO <= queria fazer o branqueamento a laser
  segment CLAREAMENTO <= botox eu ja fiz em outro lugar, agora falta clarear, tem vaga?
  segment CLAREAMENTO <= vou querer o kit do gel pra usar dormindo
  topic remarcar <= surgiu reuniao, da pra passar pra sexta?
  topic remarcar <= minha limpeza é as 14 consigo ir mais tarde?
  topic remarcar <= vo ta viajando no dia da manutenção, ve outra data
  topic atestado <= meu chefe quer um papel provando q tive ai ontem
  topic atestado <= a dra pode me dar o afastamento dos 2 dias por escrito
  topic atestado <= preciso justificar na escola a falta do pedro no dia da consulta
  topic recibo <= meu contador pediu os comprovantes do q paguei ano passado
  topic recibo <= emite a nf do implante pra mim
  decline aparelho invisível <= vcs trabalham com invisalign?
  decline aparelho invisível <= quero aquelas plaquinha de alinhar q ninguem ve
  decline aparelho invisível <= tem o aparelho transparente de tirar pra comer?
  decline aparelho invisível <= queria orçar alinhadores
  decline harmonização facial <= a dra faz preenchimento labial
  decline harmonização facial <= quero tirar as ruga da testa
  decline harmonização facial <= qto ta o acido hialuronico no queixo
  urgent 1 <= nao dormi de tanto q lateja, remedio nao faz efeito
  urgent 1 <= meu filho caiu de bike e o dente saiu inteiro
  urgent 1 <= meu rosto inchou td e to com febre, tem pus na gengiva
  urgent 1 <= extrai de manha e nao para de sangrar
  answer Avaliação <= cobra so pra dar uma olhada?
  answer Avaliação <= a primeira ida demora muito
  answer Limpeza <= qto ta pra tirar tartaro
  answer Limpeza <= de qto em qto tempo tem q limpar
  answer Ortodontia <= quanto fica por mes o aparelho
  answer Ortodontia <= geralmente usa os ferrinho por qts anos
  answer Implantes <= o preço do pino ja inclui o dente?
  answer Implantes <= implante leva qto tempo ate ficar pronto
  answer Clareamento <= pode tomar cafezinho enquanto clareia
  answer Clareamento <= branquear da dor no dente?
  answer Clareamento <= valor do de moldeira
  answer Convênios <= aceita amil
  answer Convênios / answer Clareamento <= clareamento sai pelo plano ou qto pago particular?
  answer Pagamento <= nao tenho cartao, parcela de outro jeito?
  answer Pagamento <= a vista melhora o preço
  answer Crianças <= atende menino de 4 anos?
  answer Crianças <= minha filha de 10 pode ir sozinha
  answer Medo de dentista <= tenho panico de injeção, tem algo pra isso?
  answer Medo de dentista <= vcs usam aquele gas q relaxa
  answer Faltas <= se um dia eu nao aparecer pago multa?
  answer Faltas <= qual a antecedencia minima caso precise remarcar algum dia
  answer Local e horário <= abre sabado?
  answer Local e horário <= minha vo nao sobe escada, tem elevador ai
  answer Avaliação / answer Pagamento <= como funciona orçamento e parcelamento
  unanswered <= qto custa um canal
  unanswered <= valor pra tirar o siso
  unanswered <= qual a marca do implante q usam
  unanswered <= gravida pode fazer clareamento?
  unanswered <= quanto é a sedação
  unanswered <= a contenção depois do aparelho custa qto
  unanswered <= qual o cro da doutora
  unanswered <= tem algum dentista q fala libras
  none <= cancela minha consulta, nao quero outra data
  none <= a moça da recepção foi super grossa
  none <= to chegando, ja to no elevador
  none <= deixei meu oculos na sala
  none <= sou representante de resinas e queria apresentar a linha
  none <= minha coroa ja voltou do laboratorio?
