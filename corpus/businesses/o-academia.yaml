subjects:
  segment MUSCULACAO: ["Musculacao", "Planos de musculação", "quero me matricular"]
  segment LUTAS: ["Lutas", "Muay thai, jiu-jitsu e judô"]
  segment EMPRESAS: ["Empresas", "Convênio e ginástica laboral para empresas"]
  topic achados: ["perdi minha garrafa na academia"]
  decline natação: ["natação"]
  decline crossfit: ["crossfit"]
knowledge: |
  # Avaliação física
  Inclui bioimpedância e montagem do treino. A primeira é cortesia.

  # Wellhub e TotalPass
  Aceitamos Wellhub, o antigo Gympass, a partir do plano Silver.

  # Estrutura
  Salão climatizado, vestiário com chuveiro e armários. Estacionamento grátis para alunos.

  # Onde estamos
  Rua Itajubá, 88, Floresta, Belo Horizonte. Ao lado do metrô.

  # Lutas
  Muay thai às terças e quintas, às 19h. Jiu-jitsu às segundas e quartas, às 20h. Cada modalidade custa R$ 120.

  # Planos
  ## Mensal
  R$ 139 por mês, sem fidelidade.
  ## Anual
  R$ 99 por mês no cartão. Quem sai antes paga multa de 20%.
  ## Diária
  R$ 25 para treinar um dia.

  # Regras
  ## Atestado médico
  Só pedimos para maiores de 60 anos.
  ## Menores
  Aceitamos a partir de 14 anos, com autorização dos pais.
  ## Personal trainer
  Você pode trazer o seu. Ele paga R$ 150 por mês.
  ## Férias
  O plano anual pode ser congelado por 30 dias.
messages: |
  segment MUSCULACAO <= quero começar a malhar segunda
  segment MUSCULACAO <= to parado faz 2 anos e queria voltar a treinar
  segment MUSCULACAO <= preciso perder uns 10 kg
  segment MUSCULACAO <= como faço pra me inscrever?
  segment LUTAS <= queria colocar meu filho no judo
  segment LUTAS <= tem turma de jiu jitsu pra iniciante? queria entrar
  segment LUTAS <= sempre tive vontade de lutar
  segment EMPRESAS <= sou do rh e queria uma parceria pros colaboradores
  segment EMPRESAS <= ginastica laboral pra 40 pessoas
  answer Mensal <= qto ta o mensal
  answer Mensal <= tem plano sem fidelidade?
  answer Anual <= se eu sair antes do anual acabar pago multa?
  answer Diária <= to de passagem na cidade, da pra treinar só um dia?
  answer Lutas <= que dias tem muay thai
  answer Lutas <= valor do jiujitsu
  answer Estrutura <= tem ar condicionado?
  answer Estrutura <= da pra tomar banho ai
  answer Estrutura <= tem armario pra guardar a mochila?
  answer Estrutura <= tem onde parar a moto
  answer Atestado médico <= tem q levar atestado
  answer Menores <= minha filha tem 15 anos, pode treinar?
  answer Personal trainer <= meu personal pode me acompanhar ai?
  answer Férias <= vou viajar um mes, da pra congelar?
  answer Avaliação física <= fazem bioimpedancia
  answer Avaliação física <= a avaliação é paga a parte?
  answer Avaliação física <= alguem monta meu treino?
  answer Onde estamos <= é perto do metro?
  answer Onde estamos <= manda a loc
  answer Wellhub e TotalPass <= aceita gympass
  unanswered <= tem sauna?
  unanswered <= vende whey ai?
  decline natação <= queria fazer natação
  topic achados <= deixei meu fone no vestiario ontem
