subjects:
  segment MUSCULACAO: ["Musculação", "Matrícula para treinar na sala de pesos e no cardio", "quero me matricular", "quero começar a treinar", "fazer musculação"]
  segment AULAS: ["Aulas coletivas", "Spinning, dança, funcional e yoga em turma", "reservar aula de spinning", "quero fazer zumba", "vaga no funcional"]
  segment PERSONAL: ["Personal trainer", "Um professor só para você, com hora marcada", "quero um personal", "treino individual", "acompanhamento exclusivo"]
  topic trancar: ["quero trancar meu plano", "congelar a matrícula"]
  topic achados: ["esqueci uma coisa na academia", "achados e perdidos"]
  topic curriculo: ["enviar currículo", "tem vaga para professor?"]
  decline natação: ["natação", "hidroginástica"]
  decline lutas: ["lutas", "tem jiu-jítsu?"]
  decline nutricionista: ["nutricionista", "vocês montam dieta?"]
knowledge: |
  # Academia Corpo em Movimento
  ## Nossos planos
  Tem plano pra todo bolso! Mensal por R$ 139, semestral por R$ 115 ao mês e anual por R$ 99 ao mês. Todos incluem as coletivas e não têm taxa de adesão.
  ## Quando abrimos
  De segunda a sexta das 5h às 23h, sábados das 8h às 16h, domingos e feriados das 9h às 13h. O pico é das 18h às 20h.
  ## Grade de aulas
  Spinning segunda e quarta às 19h, dança terça e quinta às 20h, funcional todo dia útil às 7h e yoga sábado às 9h.
  ## Valor do personal
  A hora avulsa custa R$ 70 e o pacote com 12 sessões, R$ 720.
  ## Venha experimentar
  O primeiro treino é presente nosso. Está de passagem? A diária custa R$ 25.
  ## Benefícios de empresa
  Aceitamos Wellhub (Gympass) a partir do Silver e TotalPass a partir do TP2.
  ## Avaliação física
  Com bioimpedância e medidas, por R$ 50. Sugerimos repetir a cada três meses.
  ## Idade mínima
  A partir de 14 anos, com autorização dos pais. Não existe idade máxima!
  ## Estrutura
  Salão climatizado, chuveiro quente, armários (traga cadeado) e estacionamento gratuito.
  ## Regras da casa
  Tênis e toalha são obrigatórios. Não pode treinar sem camisa. Guarde os pesos depois de usar.
  ## Como pagar
  Pix, débito ou crédito recorrente, que não ocupa o limite do cartão.
messages: |
  segment MUSCULACAO <= to parado ha 3 anos e quero voltar a puxar ferro
  segment MUSCULACAO <= bora fechar o anual, como me inscrevo
  segment MUSCULACAO <= ja faço natação em outro lugar, ai quero so os aparelhos
  segment MUSCULACAO <= eu e minha namorada queremos começar a malhar segunda
  segment MUSCULACAO <= minha nutri mandou eu ganhar massa entao quero entrar na academia
  segment MUSCULACAO <= faz minha matricola ai
  segment MUSCULACAO <= queria virar aluna pra usar esteira e peso
  segment AULAS <= guarda uma bike pra mim hj a noite
  segment AULAS <= quero entrar na turma de fitdance
  segment AULAS <= nao curto luta, prefiro o circuito em grupo, me encaixa?
  segment AULAS <= poe meu nome na ioga de sabado
  segment AULAS <= minha mae quer participar das aula de ritmos
  segment AULAS <= tem lugar sobrando no funcional amanha? quero ir
  segment PERSONAL <= queria alguem do meu lado o treino todo pq sozinha eu enrolo
  segment PERSONAL <= quero contratar um treinador particular 3x na semana
  segment PERSONAL <= dieta ja tenho, preciso é de um prof so pra mim
  segment PERSONAL <= vou querer o pacote de 12 sessoes
  segment PERSONAL <= operei o joelho e procuro atendimento um a um pra fortalecer
  topic trancar <= vou viajar 1 mes, pausa pra mim?
  topic trancar <= torci o pe e preciso suspender ate melhorar
  topic trancar <= segura meu plano ate eu voltar da licença
  topic achados <= acharam um fone branco perto da esteira?
  topic achados <= larguei minha garrafa no spinning ontem
  topic achados <= acho q minha aliança ficou no vestiario
  topic curriculo <= sou personal com cref e queria trabalhar com vcs
  topic curriculo <= pegam estagiario de ed fisica?
  decline natação <= queria por meu filho pra aprender a nadar
  decline natação <= tem hidro pra idoso?
  decline natação <= vcs dao aula na piscina
  decline lutas <= quero fazer muay thai
  decline lutas <= rola boxe ai?
  decline nutricionista <= queria marcar com a nutri
  decline nutricionista <= alguem ai passa cardapio pra emagrecer
  answer Nossos planos <= qto ta a mensalidade
  answer Nossos planos <= cobra matricula?
  answer Nossos planos <= spinning paga a parte?
  answer Quando abrimos <= funciona no feriado
  answer Quando abrimos <= qual hora é mais lotado
  answer Quando abrimos <= 5 e meia da manha o portao ainda ta trancado?
  answer Grade de aulas <= q dia tem dança
  answer Grade de aulas <= a yoga é q horas
  answer Valor do personal <= qto sai a hora com professor particular
  answer Venha experimentar <= da pra testar um dia sem pagar?
  answer Venha experimentar <= to na cidade so hj, qto é o avulso
  answer Benefícios de empresa <= pega gympass
  answer Benefícios de empresa <= meu totalpass é o tp1 serve?
  answer Avaliação física <= vcs medem percentual de gordura?
  answer Avaliação física <= a bioimpedancia é cobrada
  answer Idade mínima <= menino de 13 pode treinar?
  answer Idade mínima <= tenho 72 anos vcs aceitam
  answer Estrutura <= da pra tomar banho ai antes do trampo
  answer Estrutura <= tem onde deixar a mochila trancada?
  answer Regras da casa <= pode malhar de chinelo
  answer Como pagar <= o anual come o limite do cartao?
  answer Como pagar <= aceita pix
  answer Regras da casa / answer Estrutura <= o q preciso levar qdo for treinar
  answer Quando abrimos / answer Grade de aulas <= como sao os horarios no sabado
  unanswered <= tem plano familia?
  unanswered <= qto custa o whey ai na recepção
  unanswered <= os halteres vao ate qts kg
  unanswered <= tem espaço kids
  unanswered <= personal de fora paga taxa?
  unanswered <= cabe quantas pessoas na aula de spinning
  unanswered <= vcs tem outra unidade
  unanswered <= qual a multa pra sair do anual
  none <= quero encerrar meu plano de vez
  none <= o leg press ta quebrado faz 2 semanas
  none <= som alto demais hj pelo amor
  none <= minha digital nao passa na catraca
  none <= veio cobrança dobrada no cartao
  none <= sou influencer e queria propor uma permuta
