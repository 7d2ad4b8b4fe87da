subjects:
  segment INGLES: ["Inglês para adultos", "Turmas do básico ao avançado, com foco em conversação", "quero aprender inglês", "matrícula no inglês", "aulas de conversação"]
  segment KIDS: ["Inglês para crianças", "Aulas lúdicas dos 4 aos 12 anos", "inglês para meu filho", "turma infantil", "matricular minha filha"]
  segment ESPANHOL: ["Espanhol", "Para viagem, trabalho ou estudo", "quero estudar espanhol", "curso de espanhol", "matrícula no espanhol"]
  segment EXAMES: ["Preparatório", "Preparação para TOEFL, IELTS e Cambridge", "vou prestar o TOEFL", "preparatório para IELTS", "prova de proficiência"]
  topic reposicao: ["quero repor uma aula", "faltei e preciso de reposição"]
  topic boleto: ["segunda via da mensalidade", "me envia o boleto"]
  topic notas: ["quero ver o boletim", "qual foi minha nota?"]
  decline tradução: ["tradução de documentos", "tradução juramentada"]
  decline intercâmbio: ["intercâmbio", "pacote para estudar fora"]
  decline outros idiomas: ["francês, alemão e outros idiomas", "tem curso de japonês?"]
knowledge: |
  # Ponte Idiomas
  ## Investimento
  As turmas de inglês e de espanhol custam R$ 290 por mês, e as infantis, R$ 250. A taxa de matrícula é de R$ 100.
  ## Material didático
  O livro custa R$ 320 por semestre, com plataforma digital. Não aceitamos cópias nem exemplares usados.
  ## Duração
  São seis módulos semestrais: três anos do zero ao avançado.
  ## Dias e turnos
  Duas aulas de 1h15 por semana, às 8h, 15h ou 19h30, ou uma aula dupla no sábado de manhã.
  ## Nosso método
  Você fala desde o primeiro dia, em grupos de no máximo oito alunos, e a gramática aparece em situações reais.
  ## Online ou presencial
  Estude na Rua das Palmeiras, 55, ou ao vivo pelo Zoom. As aulas online ficam gravadas por 30 dias.
  ## Nivelamento
  Quem já estudou faz um teste gratuito de 20 minutos e entra no módulo certo.
  ## Professores
  Todos são formados em Letras, e temos dois nativos, do Canadá e da Argentina.
  ## Certificado
  Emitido a cada módulo, com a carga horária, para quem tem média 7 e 75% de presença.
  ## Descontos
  Familiares que estudam juntos têm 15%. O semestre à vista tem 10%.
  ## Calendário
  As turmas começam em fevereiro e agosto. Há recesso nas duas últimas semanas de julho e em janeiro.
messages: |
  segment INGLES <= perdi uma vaga por nao falar ingles, agora vai, quero começar
  segment INGLES <= entendo tudo mas travo na hora de falar com gringo, preciso de aula
  segment INGLES <= tenho 52 anos e nao sei nem o verbo to be, quero entrar numa turma
  segment INGLES <= ja fechei intercambio com uma agencia e quero melhorar meu ingles antes
  segment INGLES <= cansei de depender de tradução no trabalho, me matricula no ingles
  segment KIDS <= minha pequena tem 6 anos e queria q ela começasse
  segment KIDS <= tem vaga pra dois meninos de 8 e 10?
  segment KIDS <= meu filho do 4 ano ta com nota baixa em ingles no colegio quero por ele ai
  segment KIDS <= quero inscrever meu netinho no kids
  segment ESPANHOL <= vou fazer medicina na argentina e preciso aprender a lingua
  segment ESPANHOL <= quero sair do portunhol kkk
  segment ESPANHOL <= pensei em frances mas decidi pelo espanhol, como me inscrevo
  segment ESPANHOL <= atendo clientes do chile e do mexico e queria aulas pra falar com eles
  segment ESPANHOL <= tenho interesse em castelhano
  segment EXAMES <= preciso tirar nota 7 no ielts ate outubro
  segment EXAMES <= o mestrado exige toefl e quero treinar pra prova
  segment EXAMES <= queria me preparar pro fce
  segment EXAMES <= a bolsa de intercambio pede exame de proficiencia, quero o cursinho pra ele
  topic reposicao <= tava gripada terça, qdo posso recuperar a aula
  topic reposicao <= o davi nao foi ontem, encaixa ele em outro dia pra compensar
  topic reposicao <= vou perder a de quinta, posso assistir com outra turma?
  topic boleto <= nao achei a cobrança de abril pra pagar
  topic boleto <= a parcela venceu gera outra pra mim
  topic boleto <= passa o codigo de barras da julia
  topic notas <= ja corrigiram a prova? qto tirei
  topic notas <= queria saber se meu filho fechou a media
  decline tradução <= preciso passar meu diploma pro ingles
  decline tradução <= vcs traduzem resumo de tcc?
  decline intercâmbio <= queria passar 1 mes estudando no canada vcs organizam?
  decline intercâmbio <= tem programa de high school nos eua
  decline outros idiomas <= quero aprender italiano
  decline outros idiomas <= dao aula de coreano?
  decline outros idiomas <= tem turma de frances pra iniciante
  answer Investimento <= qto fica por mes
  answer Investimento <= paga algo pra se inscrever?
  answer Material didático <= posso usar o livro q era da minha prima
  answer Material didático <= a apostila sai quanto
  answer Duração <= em qto tempo termino tudo
  answer Duração <= sao qtos niveis
  answer Dias e turnos <= tem horario depois das 18?
  answer Dias e turnos <= da pra ir so no fim de semana
  answer Nosso método <= as sala sao mto cheias?
  answer Nosso método <= é so decoreba e tradução ou a gente conversa
  answer Online ou presencial <= da pra fazer de casa?
  answer Online ou presencial <= onde fica a escola
  answer Nivelamento <= ja fiz 2 anos em outro curso, volto pro começo?
  answer Nivelamento <= a prova pra saber meu nivel é paga
  answer Professores <= tem teacher gringo?
  answer Professores <= quem da aula tem faculdade
  answer Certificado <= ganha diploma no final?
  answer Certificado <= qual a nota minima pra receber o certificado
  answer Descontos <= eu e minha irma juntas sai mais barato?
  answer Descontos <= pagando os 6 meses de uma vez abate algo
  answer Calendário <= qdo abre turma nova
  answer Calendário <= tem ferias no meio do ano?
  answer Investimento / answer Material didático <= quais gastos vou ter no curso
  answer Duração / answer Dias e turnos <= como é a carga horaria
  unanswered <= qual o valor da aula particular
  unanswered <= qto é a taxa da prova do toefl
  unanswered <= o livro é de qual editora
  unanswered <= tem estacionamento?
  unanswered <= servidor publico tem desconto
  unanswered <= o certificado vale no exterior?
  unanswered <= algum professor tem experiencia com autismo
  unanswered <= tem cantina ai
  none <= vou desistir do curso, cancela
  none <= a teacher chega atrasada toda aula
  none <= nao consigo logar na plataforma
  none <= sou professor de espanhol e queria mandar curriculo
  none <= hj quem busca a alice é a avó
  none <= boleto pago ta, pode dar baixa
