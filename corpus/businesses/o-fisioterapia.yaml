subjects:
  segment FISIO: ["Fisio", "Fisioterapia ortopédica e pós-operatório", "estou com dor nas costas", "preciso de fisioterapia", "operei o joelho"]
  segment PILATES: ["Pilates", "Aulas de pilates em aparelhos", "quero fazer pilates"]
  segment DOMICILIAR: ["Domiciliar", "Atendimento em casa para idosos e acamados"]
  topic recibo: ["preciso do recibo para o imposto de renda"]
  decline quiropraxia: ["quiropraxia"]
  decline raio X: ["raio X", "fazer radiografia"]
knowledge: |
  # A clínica
  ## Endereço
  Rua Bocaiúva, 1900, térreo, Centro.
  ## Acesso
  Temos rampa e duas vagas na frente.

  # Convênios
  Atendemos Unimed e Cassi. Para os outros, damos recibo para reembolso.

  # Faltas
  Avise com 12 horas de antecedência para repor. Sem aviso, a sessão é cobrada.

  # Primeira sessão
  Venha com roupa confortável e traga seus exames de imagem. Chegue 10 minutos antes.

  # Técnicas
  Usamos terapia manual, ventosa, agulhamento a seco e laser.

  # Valores
  ## Sessão de fisioterapia
  R$ 130, com duração de 50 minutos. O pacote de dez sai por R$ 1.100.
  ## Pilates
  R$ 260 por mês, duas vezes por semana. As turmas têm até quatro alunos.
  ## Atendimento em casa
  R$ 190 por visita, dentro de Florianópolis.
messages: |
  segment FISIO <= travei a lombar ontem nao consigo nem levantar
  segment FISIO <= o ortopedista passou 10 sessoes pro meu ombro
  segment FISIO <= rompi o ligamento jogando bola
  segment FISIO <= fiz cirurgia no quadril faz 15 dias
  segment FISIO <= tem horario pra fisio essa semana
  segment PILATES <= me indicaram pilates pra postura
  segment PILATES <= queria fazer uma aula experimental de pilates
  segment DOMICILIAR <= meu pai teve avc e ta acamado, precisava de alguem q viesse aqui
  segment DOMICILIAR <= é pra minha vó de 88 anos, ela nao sai de casa
  answer Sessão de fisioterapia <= qual o valor da sessao particular
  answer Sessão de fisioterapia <= fechando pacote sai mais em conta?
  answer Sessão de fisioterapia <= a sessão é de 1 hora?
  answer Pilates <= pilates ta quanto
  answer Pilates <= sao quantos alunos por turma
  answer Atendimento em casa <= quanto cobram pra vir em casa
  answer Convênios <= pega unimed
  answer Convênios <= meu plano é bradesco, vcs atendem?
  answer Convênios <= atende por plano?
  answer Primeira sessão <= que roupa eu vou
  answer Primeira sessão <= levo a ressonancia?
  answer Faltas <= se eu faltar perco a aula?
  answer Técnicas <= vcs aplicam ventosa
  answer Técnicas <= trabalham com agulhamento?
  answer Endereço <= qual a rua mesmo
  answer Acesso <= minha mae usa cadeira de rodas, tem rampa?
  answer Acesso <= tem vaga pra carro
  unanswered <= tem hidroginastica?
  unanswered <= aceita cartão?
  decline quiropraxia <= vcs fazem quiropraxia pra estalar a coluna?
  topic recibo <= consegue me mandar os recibos do ano passado? é pro IR
