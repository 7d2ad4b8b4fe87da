subjects:
  segment ADULTOS: ["Curso para adultos", "Inglês e espanhol para adultos, em turma ou particular", "quero aprender inglês", "preciso de espanhol para viajar"]
  segment KIDS: ["Crianças", "Inglês para crianças e adolescentes", "curso para meu filho"]
  segment IN_COMPANY: ["Empresas", "Aulas para equipes dentro da empresa", "treinar meus funcionários"]
  topic boleto: ["segunda via da mensalidade"]
  topic declaracao: ["declaração de matrícula"]
  decline tradução juramentada: ["tradução juramentada", "traduzir um diploma"]
  decline intercâmbio: ["intercâmbio"]
knowledge: |
  # Certificado e exames
  Cada módulo dá certificado. Preparamos para TOEFL e IELTS.

  # A escola
  Rua das Letras, 19, Savassi. Não temos estacionamento próprio.

  # Ponte Kids
  Recebemos crianças a partir de 5 anos. A mensalidade infantil é de R$ 290.

  # Método
  O foco é conversação desde a primeira aula. O curso completo dura 3 anos.
  ## Professores
  Temos professores brasileiros e nativos.

  # Regras
  ## Reposição de aula
  Quem falta pode repor até duas aulas por mês.
  ## Cancelamento
  Avise com 30 dias. Não há multa.

  # Para começar
  ## Teste de nível
  É gratuito, online e leva 20 minutos.
  ## Aula experimental
  A primeira aula é por nossa conta.

  # Turmas
  ## Horários das turmas
  Há turmas às 9h, às 15h e às 19h30, e aos sábados às 9h.
  ## Tamanho
  No máximo 8 alunos por sala.
  ## Início
  Novas turmas começam em fevereiro e agosto.

  # Valores
  ## Mensalidade
  A turma custa R$ 340 por mês, com duas aulas por semana.
  ## Aula particular
  Custa R$ 110 a hora.
  ## Matrícula e material
  Não cobramos matrícula. O livro custa R$ 220 por semestre.
  ## Descontos
  Irmãos e casais têm 15% de desconto.
messages: |
  segment ADULTOS <= quero destravar meu inglês
  segment ADULTOS <= tenho 52 anos e queria começar espanhol do zero
  segment ADULTOS <= preciso de ingles pro trabalho urgente
  segment ADULTOS <= Tenho interesse nas aulas particulares
  segment KIDS <= queria colocar minha filha de 7 anos no inglês
  segment KIDS <= procuro curso pro meu neto
  segment KIDS <= meu adolescente precisa de reforço em inglês
  segment IN_COMPANY <= queremos oferecer inglês pros nossos colaboradores
  segment IN_COMPANY <= sou do RH de uma indústria, preciso de proposta
  answer Mensalidade <= quanto é por mês?
  answer Mensalidade <= qual o valor da mensalidade
  answer Mensalidade <= quantas aulas por semana?
  answer Aula particular <= quanto custa aula particular
  answer Matrícula e material <= tem taxa de matrícula?
  answer Matrícula e material <= o material é a parte?
  answer Descontos <= se eu e meu irmão fizermos tem desconto?
  answer Horários das turmas <= tem turma no sábado?
  answer Horários das turmas <= quais os horários das aulas?
  answer Horários das turmas <= tem turma de noite?
  answer Tamanho <= são quantos alunos por turma
  answer Início <= quando começa a próxima turma?
  answer Método <= qual a metodologia de vocês?
  answer Método <= quanto tempo dura o curso?
  answer Professores <= os professores são nativos?
  answer Teste de nível <= como faço pra saber meu nível?
  answer Aula experimental <= posso fazer uma aula teste?
  answer Ponte Kids <= a partir de que idade vcs aceitam criança?
  answer Reposição de aula <= se eu faltar perco a aula?
  answer Cancelamento <= paga multa se desistir no meio?
  answer Certificado e exames <= prepara pro toefl?
  answer Certificado e exames <= no final recebo diploma?
  answer A escola <= tem estacionamento aí
  answer A escola <= em que bairro fica?
  unanswered <= tem aula de mandarim?
  unanswered <= vcs tem francês?
  unanswered <= aceitam gympass?
  unanswered <= qual a forma de pagamento?
  decline tradução juramentada <= preciso traduzir meu histórico escolar
  decline intercâmbio <= vcs fazem intercambio pro canadá?
  topic boleto <= perdi o boleto da mensalidade
  topic declaracao <= preciso de uma declaração que estou matriculado
