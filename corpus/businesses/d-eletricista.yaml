subjects:
  segment INSTALACAO: ["Instalações", "Chuveiro, tomada, luminária e ventilador de teto", "instalar um chuveiro", "colocar tomadas", "pendurar um lustre"]
  segment DEFEITO: ["Conserto de defeito", "Acho e resolvo o problema na elétrica", "disjuntor caindo", "tomada não funciona", "luz piscando"]
  segment REFORMA: ["Fiação, quadro e padrão", "Elétrica completa de obra e reforma", "trocar a fiação da casa", "montar quadro novo", "fazer padrão de entrada"]
  topic recibo: ["preciso do recibo", "manda a nota do serviço"]
  topic remarcar: ["mudar o dia da visita", "remarcar o horário"]
  decline eletrodomésticos: ["conserto de eletrodomésticos", "arrumar geladeira ou máquina de lavar"]
  decline elétrica de carro: ["elétrica de carro", "auto elétrica"]
  decline energia solar: ["energia solar", "instalar placas solares"]
  urgent 1: ["saindo fumaça do quadro", "fio soltando faísca"]
knowledge: |
  # Nilson Eletricista
  ## Quanto eu cobro
  Chuveiro R$ 90. Tomada R$ 50. Luminária R$ 70. Ventilador R$ 150. Em obra, R$ 85 por ponto.
  ## Visita
  R$ 60, que eu desconto se fizer o serviço. Orçamento por foto é grátis.
  ## Dias e horas
  Segunda a sábado, 7h às 18h. Noite e domingo só emergência, com 50% a mais.
  ## Onde eu vou
  Osasco, Carapicuíba e Barueri.
  ## Material
  Não está no preço. Passo a lista e você compra, ou eu levo e cobro o valor da loja. Escada e ferramenta são minhas.
  ## Como pagar
  No fim do serviço, em Pix, dinheiro ou cartão até 4x.
  ## Garantia
  Seis meses na mão de obra.
  ## Formação
  Técnico pelo Senai, com NR-10 e 18 anos de profissão. Tenho MEI.
  ## Troca de fiação
  Leva de três a cinco dias. Uso os conduítes que já existem, quase sem quebrar. Dá para continuar morando na casa.
messages: |
  segment INSTALACAO <= comprei um chuveiro novo pode vir colocar?
  segment INSTALACAO <= preciso de mais 3 tomadas na sala
  segment INSTALACAO <= queria por ventilador de teto no quarto
  segment INSTALACAO <= tenho uns spots e um pendente pra instalar
  segment INSTALACAO <= quero fita de led na sanca
  segment INSTALACAO <= mudei ontem e o ape ta sem nenhuma luminaria, vc coloca?
  segment INSTALACAO <= bota um refletor com sensor na garagem pra mim
  segment INSTALACAO <= preciso de uma tomada 220 pra maquina de lavar
  segment INSTALACAO <= quero um ponto na garagem pra ligar o aspirador do carro
  segment DEFEITO <= toda vez q ligo o chuveiro cai a chave
  segment DEFEITO <= as tomadas da cozinha pararam
  segment DEFEITO <= metade da casa ta sem luz
  segment DEFEITO <= a lampada do quarto fica piscando ja troquei e nada
  segment DEFEITO <= interruptor do banheiro nao acende
  segment DEFEITO <= minha conta dobrou acho q tem fuga de energia pode ver?
  segment DEFEITO <= o dr desarma sempre q chove
  segment DEFEITO <= a geladeira ta boa, é a tomada dela q nao funciona
  segment DEFEITO <= nao tem fumaça nem cheiro, so o disjuntor q desarma as vezes, vem olhar qdo der
  segment REFORMA <= casa antiga quero trocar os fios todos
  segment REFORMA <= to construindo e preciso fazer a eletrica do zero
  segment REFORMA <= a enel pediu pra trocar o padrao
  segment REFORMA <= quero tirar o quadro de fusivel e por um moderno
  segment REFORMA <= orçamento pra passar de monofasico pra trifasico
  segment REFORMA <= vou reformar meu salao e refazer toda a parte eletrica
  segment REFORMA <= preciso montar poste e caixa do relogio no terreno
  segment REFORMA <= placa solar fica pra depois, agora quero so renovar a fiação
  topic recibo <= me ve um recibo do serviço de ontem
  topic recibo <= a imobiliaria quer a nota pra me reembolsar
  topic recibo <= faz a nf no cnpj do condominio
  topic recibo <= preciso de um comprovante do q te paguei
  topic remarcar <= nilson amanha nao vou ta em casa pode ser quinta?
  topic remarcar <= da pra vir a tarde em vez de manha
  topic remarcar <= o material nao chegou vamos deixar pra outra semana
  topic remarcar <= preciso trocar a data q combinamos
  decline eletrodomésticos <= vc arruma microondas?
  decline eletrodomésticos <= minha maquina nao centrifuga
  decline eletrodomésticos <= conserta air fryer?
  decline elétrica de carro <= mexe com alternador?
  decline elétrica de carro <= o farol do meu palio nao acende
  decline energia solar <= instala painel fotovoltaico?
  decline energia solar <= queria orçamento de placa solar
  urgent 1 <= a tomada pegou fogo
  urgent 1 <= cheiro forte de queimado e o quadro ta estalando
  urgent 1 <= minha filha levou choque no registro do chuveiro agora
  urgent 1 <= caiu um fio no quintal e ta faiscando
  answer Quanto eu cobro <= qto cobra pra trocar chuveiro
  answer Quanto eu cobro <= qual o valor por ponto
  answer Quanto eu cobro <= preço da instalação de ventilador
  answer Visita <= cobra pra vir olhar?
  answer Visita <= da pra orçar por foto?
  answer Visita <= a taxa abate no serviço?
  answer Dias e horas <= trabalha sabado?
  answer Dias e horas <= emergencia de noite é mais caro?
  answer Dias e horas <= começa q horas
  answer Onde eu vou <= atende barueri?
  answer Onde eu vou <= quais cidades vc faz
  answer Material <= o material ta incluso?
  answer Material <= eu compro os fios ou vc traz
  answer Material <= precisa q eu arrume escada?
  answer Como pagar <= tem maquininha?
  answer Como pagar <= paga antes ou depois
  answer Como pagar <= divide em qtas
  answer Garantia <= da garantia?
  answer Garantia <= se voltar o defeito em 2 meses pago de novo?
  answer Formação <= vc tem nr10?
  answer Formação <= trabalha com isso ha qto tempo
  answer Troca de fiação <= pra trocar os fios quebra mta parede?
  answer Troca de fiação <= tem q sair de casa durante a troca?
  answer Troca de fiação <= qtos dias leva pra refazer a fiação
  unanswered <= qto cobra por um laudo pro bombeiro
  unanswered <= qual chuveiro gasta menos
  unanswered <= conhece um pedreiro bom?
  unanswered <= qual o telefone da enel
  unanswered <= qto ta o rolo de fio 2,5
  unanswered <= aqui na cidade é 110 ou 220?
  unanswered <= vc da curso?
  unanswered <= qual a garantia da lampada philips
  none <= nao precisa mais vir ja resolvi
  none <= seu alicate ficou aqui
  none <= ficou a maior sujeira na sala
  none <= ta precisando de ajudante? to disponivel
  none <= qdo chegar toca no 32
  none <= fiz o pix com valor a mais devolve pfv
