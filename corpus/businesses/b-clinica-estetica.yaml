subjects:
  segment PELE: ["Cuidados com a pele", "Limpeza de pele, peeling e microagulhamento para um rosto renovado", "quero fazer limpeza de pele", "tratar manchas", "agendar um peeling"]
  segment INJETAVEIS: ["Botox e preenchimento", "Harmonização com resultado natural, do jeitinho que você sonha", "quero aplicar botox", "preenchimento labial", "quero suavizar as rugas"]
  segment LASER: ["Depilação a laser", "Adeus, lâmina! Para mulheres e homens", "quero depilação a laser", "laser na axila", "fechar pacote de virilha"]
  segment CORPORAL: ["Tratamentos corporais", "Drenagem, modeladora e criolipólise", "agendar drenagem", "tratar celulite", "reduzir gordura localizada"]
  topic reagendar: ["preciso remarcar minha sessão", "quero trocar meu horário"]
  topic vale_presente: ["quero comprar um vale-presente", "como uso o voucher que ganhei?"]
  decline cirurgia plástica: ["cirurgia plástica", "vocês fazem lipoaspiração?"]
  decline bronzeamento: ["bronzeamento", "tem bronze artificial?"]
  decline unhas e cabelo: ["manicure e cabeleireiro", "quero fazer unha e escova"]
  urgent 1: ["tive uma reação forte depois do procedimento", "a região do preenchimento está escura e doendo muito"]
knowledge: |
  # Clínica Lumi Estética
  ## Sua primeira avaliação
  É por nossa conta! Dura 30 minutos e é obrigatória antes dos injetáveis.
  ## Limpeza de pele
  R$ 170, com extração e máscara calmante. Leva uma hora e meia e pode ser repetida todo mês.
  ## Botox
  Testa, glabela e olhos por R$ 1.100, com retoque incluso. O efeito aparece em até 15 dias e dura de 4 a 6 meses.
  ## Preenchimento
  Ácido hialurônico a R$ 1.200 o ml, com anestésico para você não sentir dor. Um leve inchaço por três dias é esperado.
  ## Laser
  Em média 10 sessões, uma por mês. Axila R$ 80 e virilha R$ 130 a sessão. A ponteira gelada reduz o desconforto e é segura para pele negra.
  ## Drenagem e criolipólise
  Drenagem a R$ 120, ou dez por R$ 990. Criolipólise a R$ 450 por área, com resultado em 60 a 90 dias.
  ## Antes e depois da sessão
  Para o laser, raspe com lâmina na véspera e evite sol por 15 dias. Após injetáveis, fique 24 horas sem exercício.
  ## Quem não pode fazer
  Gestantes e lactantes não fazem laser, peeling nem injetáveis. Menores, só com o responsável.
  ## Quem cuida de você
  Os injetáveis são aplicados pela Dra. Paula, biomédica esteta. O restante, por esteticistas formadas.
  ## Faltas e atrasos
  Toleramos 10 minutos. Falta sem aviso de 24 horas conta como sessão feita.
  ## Formas de pagamento
  Pix ou cartão em até 10 vezes. Não aceitamos convênios.
  ## Venha nos ver
  Rua Silva Paulet, 760, Aldeota, Fortaleza. Segunda a sexta das 9h às 20h, sábado até as 14h.
messages: |
  segment PELE <= meu nariz ta cheio de cravo, tem horario?
  segment PELE <= fiquei com melasma dps da gravidez e queria clarear
  segment PELE <= queria melhorar os buraquinhos de espinha
  segment PELE <= abusei do bronze e manchou meu rosto, quero tratar
  segment PELE <= me encaixa sexta p microagulhamento
  segment INJETAVEIS <= quero dar um volume na boca
  segment INJETAVEIS <= meu pe de galinha ta me incomodando mto
  segment INJETAVEIS <= tenho pavor de plastica, quero so preencher o bigode chines
  segment INJETAVEIS <= ja venceu meu botoques, bora fazer de novo
  segment INJETAVEIS <= queria marcar mais a mandibula com acido
  segment LASER <= nao aguento mais gilete quero tirar de vez
  segment LASER <= sou homem e quero acabar com os pelos das costas
  segment LASER <= quero começar buço e meia perna
  segment LASER <= tenho uns cabelinhos no queixo q queria eliminar no lazer
  segment CORPORAL <= fiz lipo em outro lugar e o medico pediu 10 drenagens
  segment CORPORAL <= quero aquele q congela a pochete
  segment CORPORAL <= vivo inchada de retençao, marca uma massagem pra mim
  segment CORPORAL <= queria diminuir o culote sem cirurgia
  topic reagendar <= amiga nao consigo ir hj, tem outro dia?
  topic reagendar <= menstruei, joga meu laser pra semana q vem
  topic reagendar <= da pra ser as 17 em vez das 15
  topic reagendar <= vou viajar e queria antecipar a drenagem q ta marcada
  topic vale_presente <= queria dar uma sessao pra minha mae de aniversario
  topic vale_presente <= vcs tem gift card
  topic vale_presente <= meu namorado me deu um cartao dai, como resgato
  topic vale_presente <= quero um voucher de 200 pro amigo secreto
  decline cirurgia plástica <= qto ta pra por silicone
  decline cirurgia plástica <= vcs fazem abdominoplastia?
  decline cirurgia plástica <= queria operar o nariz
  decline bronzeamento <= faz marquinha de fita?
  decline bronzeamento <= quero bronze a jato pro sabado
  decline unhas e cabelo <= tem horario pra pe e mao
  decline unhas e cabelo <= vcs fazem progressiva
  urgent 1 <= preenchi ontem e meu labio ta ficando branco e roxo com mta dor
  urgent 1 <= encheu de bolha onde passou o laser ta em carne viva
  urgent 1 <= sai dai e meu rosto inchou todo, to com falta de ar
  urgent 1 <= minha vista embaçou depois da aplicaçao
  answer Sua primeira avaliação <= a consulta inicial paga?
  answer Sua primeira avaliação <= precisa passar por avaliaçao antes do botox?
  answer Limpeza de pele <= qto ta a limpeza
  answer Limpeza de pele <= demora mto a sessao de tirar cravo?
  answer Botox <= a toxina segura qtos meses
  answer Botox <= retoque cobra a parte?
  answer Preenchimento <= valor de 1ml
  answer Preenchimento <= to pensando em fazer a boca, costuma inchar qtos dias?
  answer Laser <= com qtas sessoes some o pelo
  answer Laser <= sou negra, tem risco de queimar?
  answer Drenagem e criolipólise <= o pacote de 10 drenagem sai quanto
  answer Drenagem e criolipólise <= em qto tempo vejo diferença da crio
  answer Antes e depois da sessão <= tenho q ir raspada?
  answer Antes e depois da sessão <= pode treinar no dia do botox
  answer Antes e depois da sessão <= posso pegar um bronze na praia na semana do laser?
  answer Quem não pode fazer <= to amamentando posso fazer peeling
  answer Quem não pode fazer <= com 16 anos pode ir sozinha?
  answer Quem cuida de você <= quem aplica é medica?
  answer Faltas e atrasos <= se eu faltar perco a sessao?
  answer Faltas e atrasos <= qual a tolerancia de horario
  answer Formas de pagamento <= parcela em qtas
  answer Formas de pagamento <= aceita unimed
  answer Venha nos ver <= fica em q bairro
  answer Venha nos ver <= saio do trabalho 18h, ainda ta aberto?
  unanswered <= qual a marca do botox q usam
  unanswered <= qto é o laser nas costas
  unanswered <= tem manobrista?
  unanswered <= preço do microagulhamento
  unanswered <= posso levar meu cachorrinho
  unanswered <= qual protetor solar vcs indicam
  unanswered <= o pacote de drenagem tem validade?
  unanswered <= tem desconto indo com uma amiga?
  none <= quero cancelar o pacote e ter meu dinheiro de volta
  none <= esperei quase 1h na recepçao, absurdo
  none <= deixei meu brinco na maca
  none <= sou esteticista, posso mandar curriculo
  none <= apaguem minha foto do insta por favor
  none <= preciso da nota do q paguei
