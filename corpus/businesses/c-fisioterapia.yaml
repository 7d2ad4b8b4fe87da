subjects:
  segment ORTOPEDICA: ["Fisioterapia ortopédica", "Tratamento de dores, lesões e pós-operatório aqui na clínica", "estou com dor na coluna", "operei o joelho", "o médico pediu 10 sessões"]
  segment PILATES: ["Pilates", "Aulas em aparelhos com fisioterapeuta", "quero fazer pilates", "aula experimental", "vaga na turma da manhã"]
  segment PELVICA: ["Fisioterapia pélvica", "Assoalho pélvico, gestação e incontinência", "tenho perda de urina", "preparo para o parto", "tratar diástase"]
  segment DOMICILIAR: ["Atendimento domiciliar", "Vamos até quem não pode se locomover", "fisioterapia em casa", "paciente acamado", "fisio para idoso na residência"]
  topic remarcar: ["preciso remarcar a sessão", "trocar meu horário"]
  topic recibo: ["recibo para reembolso", "declaração de comparecimento"]
  decline hidroterapia: ["hidroterapia", "exercício na piscina"]
  decline estética: ["tratamento estético", "massagem modeladora"]
  decline exames de imagem: ["raio-x", "ressonância"]
  urgent 1: ["perna inchada e falta de ar depois da cirurgia", "caí e não consigo levantar", "perdi a força de repente"]
knowledge: |
  # Clínica Movimento
  ## Avaliação
  O primeiro encontro dura uma hora, custa R$ 140 e inclui testes e plano de tratamento.
  ## Sessões na clínica
  Duram 50 minutos e são individuais. R$ 110 a avulsa ou R$ 950 o pacote de dez.
  ## Turmas de pilates
  Até três alunos. R$ 240 por mês uma vez na semana, R$ 380 duas vezes.
  ## Visitas em casa
  R$ 180 por visita, nas zonas sul e oeste. Levamos todo o equipamento.
  ## Convênios
  Unimed, Bradesco e Cassi. Não atendemos pelo SUS.
  ## Pedido médico
  Só é exigido pelo convênio. No particular não precisa.
  ## O que trazer
  Roupa leve, meia antiderrapante e os exames que já tiver.
  ## Faltas
  Avisando com 12 horas não há cobrança. A tolerância de atraso é de 10 minutos.
  ## Localização e acesso
  Rua das Acácias, 77, térreo, com rampa e estacionamento gratuito.
  ## Funcionamento
  Segunda a sexta das 6h30 às 21h. Sábado até meio-dia.
  ## Formas de pagamento
  Pix, débito e crédito. Pacotes em até 4 vezes.
messages: |
  segment ORTOPEDICA <= meu ciatico ta atacado faz semanas queria tratar
  segment ORTOPEDICA <= fiz o lca mes passado e o dr liberou a reabilitação
  segment ORTOPEDICA <= ja fiz a ressonancia, deu tendinite no ombro, quero começar
  segment ORTOPEDICA <= tirei o gesso e o punho ta duro, marca pra mim
  segment ORTOPEDICA <= cai de bike ano passado e o tornozelo ainda incomoda, tem horario?
  segment ORTOPEDICA <= nao quero hidro nao, so fisio normal pra hernia de disco
  segment PILATES <= queria entrar naquela aula do reformer
  segment PILATES <= tem vaga no pilatis 19h?
  segment PILATES <= larguei a piscina e quero me matricular no pilates
  segment PILATES <= eu e minha irma queremos experimentar uma aula nos aparelhos
  segment PELVICA <= toda vez q espirro escapa xixi, quero resolver isso
  segment PELVICA <= to de 30 semanas e queria preparar o perineo
  segment PELVICA <= meu marido tirou a prostata e nao segura a urina, queria agendar
  segment PELVICA <= nao é por estetica, a barriga ficou aberta dps da gravidez e preciso tratar
  segment DOMICILIAR <= meu pai teve avc ano passado e nao sai da cama, preciso de alguem q venha
  segment DOMICILIAR <= quero fisio home care pra minha vó
  segment DOMICILIAR <= moro no 4 andar sem elevador e to de muleta, queria ser atendida aqui
  segment DOMICILIAR <= procuro profissional pra ir na casa de repouso 2x na semana
  topic remarcar <= surgiu reuniao, joga a minha de hj pra sexta
  topic remarcar <= consigo ir mais tarde amanha em vez das 8?
  topic remarcar <= vou viajar, muda meu pilates pra outra semana
  topic remarcar <= tem como adiantar minha sessao de quinta
  topic recibo <= preciso de um papel pro trabalho dizendo q estive ai
  topic recibo <= manda o comprovante das sessoes pro imposto de renda
  topic recibo <= o plano quer a nota pra me reembolsar
  topic recibo <= faz o recibo de março no cpf do meu pai
  decline hidroterapia <= tem fisio na agua?
  decline hidroterapia <= queria por minha mae na hidro
  decline estética <= vcs fazem criolipolise?
  decline estética <= quero pacote pra celulite
  decline estética <= marca uma modeladora pra afinar a cintura
  decline exames de imagem <= tira chapa da coluna ai?
  decline exames de imagem <= preciso agendar uma tomografia do joelho
  urgent 1 <= operei terça e a panturrilha ta enorme quente e to sem ar
  urgent 1 <= minha mae levou um tombo agora e ta no chao gritando
  urgent 1 <= do nada parei de sentir as pernas
  urgent 1 <= meu pai ta com a boca torta e o braço mole socorro
  answer Avaliação <= qto é a primeira consulta
  answer Avaliação <= oq acontece no primeiro dia?
  answer Sessões na clínica <= fechando 10 sai mais barato?
  answer Sessões na clínica <= o fisio fica so comigo ou atende varios juntos
  answer Sessões na clínica <= cada sessao leva qto tempo
  answer Turmas de pilates <= mensalidade 2x na semana
  answer Turmas de pilates <= sao qts pessoas por aula
  answer Visitas em casa <= quais regioes o domiciliar cobre
  answer Visitas em casa <= preciso ter maca em casa ou vcs trazem
  answer Convênios <= pega unimed?
  answer Convênios <= quais planos de saude passam ai
  answer Pedido médico <= tem q ter encaminhamento?
  answer Pedido médico <= pagando do bolso precisa de guia do ortopedista?
  answer O que trazer <= posso ir de calça jeans?
  answer O que trazer <= é pra levar o raio x?
  answer Faltas <= quem nao aparece paga igual?
  answer Faltas <= com qta antecedencia tem q avisar pra nao perder a sessao
  answer Localização e acesso <= entra cadeira de rodas?
  answer Localização e acesso <= tem vaga pra carro
  answer Funcionamento <= abre de sabado
  answer Funcionamento <= qual o ultimo horario da noite
  answer Formas de pagamento <= parcela em qts x
  answer Formas de pagamento <= passa debito?
  answer Avaliação / answer Sessões na clínica <= como sao os valores no particular
  unanswered <= qual o valor da sessao de acupuntura
  unanswered <= aceita gympass?
  unanswered <= vcs alugam muleta?
  unanswered <= tem chuveiro pra usar dps do pilates
  unanswered <= a dra se formou onde
  unanswered <= é melhor gelo ou bolsa quente
  unanswered <= vendem a meia ai?
  unanswered <= qual a idade minima pras turmas
  none <= deixei minha garrafinha na sala 2
  none <= vou parar o tratamento, pode cancelar tudo
  none <= sou fisio recem formada queria trabalhar ai
  none <= esperei 40 min ontem, falta de respeito
  none <= o convenio ja autorizou minha guia?
  none <= atualiza meu telefone no cadastro
