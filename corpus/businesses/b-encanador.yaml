subjects:
  segment DESENTUPIMENTO: ["Desentupimento", "A gente desentope pia, vaso, ralo, caixa de gordura e rede de esgoto", "minha pia entupiu", "preciso desentupir o vaso", "o ralo não escoa"]
  segment CACA_VAZAMENTO: ["Caça-vazamento", "Achamos vazamento escondido com geofone", "a conta de água veio alta", "tem infiltração na parede", "quero localizar um vazamento"]
  segment REPARO: ["Reparos e instalações", "Torneira, descarga, sifão, registro, boia e tubulação", "trocar uma torneira", "consertar a descarga", "instalar um vaso"]
  segment CAIXA_DAGUA: ["Limpeza de caixa d'água", "Lavagem e desinfecção de reservatórios", "quero limpar a caixa d'água", "higienizar a cisterna", "lavar o reservatório do prédio"]
  topic remarcar: ["preciso remarcar a visita", "pode vir em outro horário?"]
  topic nota_laudo: ["me envia a nota fiscal", "preciso da cópia do laudo"]
  decline elétrica: ["serviço elétrico", "vocês mexem com fiação?"]
  decline gás: ["instalação de gás", "consertam aquecedor a gás?"]
  decline limpa-fossa: ["limpa-fossa", "preciso de caminhão para esvaziar a fossa"]
  urgent 1: ["cano estourou e está alagando", "esgoto transbordando dentro de casa"]
knowledge: |
  # Hidro Souza
  ## Cobra visita?
  Visita e orçamento custam R$ 60. Fechou o serviço, a gente abate.
  ## Quanto custa desentupir?
  Pia ou ralo, R$ 150. Vaso, R$ 200. Rede de esgoto, R$ 45 o metro.
  ## Quanto custa um conserto?
  Torneira ou sifão, R$ 90. Descarga, R$ 140. Registro, R$ 160. Só a mão de obra.
  ## Como acham o vazamento?
  Com geofone e câmera térmica, sem quebrar nada. Leva umas duas horas e custa R$ 350, com laudo aceito pela Sanepar.
  ## Como é a limpeza da caixa?
  R$ 180 até mil litros. A casa fica três horas sem água. O certo é repetir a cada seis meses.
  ## Quem compra o material?
  Você pode comprar, ou levamos e cobramos o preço da loja.
  ## Tem garantia?
  90 dias nos consertos e 30 nos desentupimentos.
  ## Onde vocês atendem?
  Curitiba, Pinhais, Colombo e São José. Casa, apartamento e comércio.
  ## Qual o horário?
  Segunda a sábado, das 7h às 19h. Noite, domingo e feriado é plantão, com 50% a mais.
  ## Como pago?
  No fim do serviço, em Pix, dinheiro ou até 3 vezes no cartão. Boleto só para condomínio.
messages: |
  segment DESENTUPIMENTO <= a agua da pia nao desce nem com soda
  segment DESENTUPIMENTO <= meu filho jogou um carrinho na privada e travou tudo, vem amanha?
  segment DESENTUPIMENTO <= box fica empoçado qdo tomo banho
  segment DESENTUPIMENTO <= aqui nao tem fossa, é o cano q vai pra rua q ta trancado
  segment DESENTUPIMENTO <= nao é urgente mas o tanque ta escoando bem devagar
  segment DESENTUPIMENTO <= caixa de gordura do restaurante intupida, agenda pra mim
  segment CACA_VAZAMENTO <= o relogio fica girando com tudo fechado
  segment CACA_VAZAMENTO <= pagava 90 de agua e veio 480, preciso q alguem descubra o pq
  segment CACA_VAZAMENTO <= vizinha de baixo reclamou de mancha no teto e nao sei de onde vem
  segment CACA_VAZAMENTO <= o eletricista viu umidade atras da tomada e mandou chamar vcs pra achar a origem
  segment REPARO <= torneira da cozinha pingando faz um mes
  segment REPARO <= a hydra ta disparando as vezes, queria arrumar
  segment REPARO <= a parte eletrica ja ta pronta, so falta puxar o ponto de agua da lava louça
  segment REPARO <= preciso trocar a boia da caixa dagua
  segment REPARO <= registro do chuveiro espanou
  segment CAIXA_DAGUA <= faz 3 anos q ninguem lava a caixa aqui, quero marcar
  segment CAIXA_DAGUA <= subi no forro e o reservatorio ta puro lodo
  segment CAIXA_DAGUA <= sou sindica, preciso higienizar as duas de 5 mil litros
  topic remarcar <= nao vai ter ninguem em casa amanha, pode ser quinta?
  topic remarcar <= passa o horario das 9 pra depois do almoço
  topic remarcar <= vou ter q adiar a limpeza da caixa
  topic remarcar <= deu imprevisto, fala pro rapaz vir semana q vem
  topic nota_laudo <= a imobiliaria quer a nf pra me reembolsar
  topic nota_laudo <= perdi o relatorio do vazamento q vcs fizeram, reenvia?
  topic nota_laudo <= faltou o recibo de ontem
  topic nota_laudo <= manda o laudo em pdf pra eu levar na sanepar
  decline elétrica <= disjuntor cai toda vez q ligo o chuveiro, arruma?
  decline elétrica <= vcs instalam tomada tbm
  decline elétrica <= preciso refazer os fios da casa
  decline gás <= fazem encanamento de gas pro cooktop?
  decline gás <= meu aquecedor rinnai nao acende
  decline limpa-fossa <= a fossa do sitio encheu, vem esgotar
  decline limpa-fossa <= vcs tem caminhao de sucçao pra fossa septica?
  urgent 1 <= furei a parede e ta jorrando agua socorro
  urgent 1 <= ta voltando esgoto por todos os ralos ja chegou na sala
  urgent 1 <= a torneira saiu na minha mao e nao consigo fechar, cozinha inundando
  urgent 1 <= caindo uma cachoeira do teto agora
  answer Cobra visita? <= paga so pra vir olhar?
  answer Cobra visita? <= orçamento é gratis
  answer Cobra visita? <= os 60 desconta se eu fizer?
  answer Quanto custa desentupir? <= qual a media de preço pra privada entupida
  answer Quanto custa desentupir? <= esgoto vcs cobram por metro?
  answer Quanto custa um conserto? <= qto é a troca de sifao
  answer Quanto custa um conserto? <= valor da mao de obra de descarga
  answer Como acham o vazamento? <= tem q quebrar o piso pra achar?
  answer Como acham o vazamento? <= a sanepar aceita o laudo de vcs?
  answer Como acham o vazamento? <= qto sai o geofone
  answer Como é a limpeza da caixa? <= de qto em qto tempo tem q lavar
  answer Como é a limpeza da caixa? <= vou ficar muito tempo sem agua na lavagem?
  answer Quem compra o material? <= vcs trazem as peças?
  answer Quem compra o material? / answer Quanto custa um conserto? <= nos 160 ja vem o registro novo?
  answer Tem garantia? <= e se entupir de novo em uma semana
  answer Tem garantia? <= o serviço fica coberto por qto tempo
  answer Onde vocês atendem? <= vem em colombo?
  answer Onde vocês atendem? <= atende apto ou so casa
  answer Qual o horário? <= trabalham sabado
  answer Qual o horário? <= so pra saber, emergencia de madrugada é mais caro?
  answer Qual o horário? <= começam q horas de manha
  answer Como pago? <= parcela?
  answer Como pago? <= acerto antes ou depois de pronto
  answer Como pago? <= faturam no boleto pro predio?
  unanswered <= quanto custa instalar pressurizador
  unanswered <= qual marca de torneira é melhor
  unanswered <= aposentado tem desconto?
  unanswered <= o produto da limpeza faz mal pra gato?
  unanswered <= quem paga vazamento é o inquilino ou o dono
  unanswered <= os tecnicos tem nr35?
  unanswered <= a maquina de desentupir faz muito barulho?
  unanswered <= vcs tem seguro contra danos
  none <= o rapaz deixou meu banheiro imundo
  none <= pode cancelar, meu cunhado resolveu
  none <= o tecnico ja ta vindo?
  none <= ficou um alicate de vcs aqui
  none <= tao contratando ajudante? queria trabalhar
  none <= vendo tubos e conexoes no atacado, posso mandar tabela
