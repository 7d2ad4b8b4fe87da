- says: "Oii boa tarde, td bem com vcs?"
  right: [chat]
- says: "qnt ta a mensalidade do ingles onlaine"
  right: [answer]
- says: "antes de fechar qualquer coisa queria saber, se eu cancelar no meio do semestre paga multa?"
  right: [answer]
- says: "Vocês abrem no sábado?"
  right: [answer]
- says: "Quero me matricular na turma de espanhol"
  right: [lead TURMA_ADULTO]
- says: "cancelei meu ingles em outra escola pq era mt fraco, quero entrar na turma da noite de vcs"
  right: [lead TURMA_ADULTO]
- says: "bom diaa, a mãe do Davi me passou o contato. minha pequena fez 7 aninhos e eu qria por ela aí tbm"
  right: [lead KIDS]
- says: "vou fazer intercambio em março e preciso tirar 6.5 no ielts, quero fechar umas aulas só eu e o professor"
  right: [lead PARTICULAR]
- says: "preciso passar minha certidão de nascimento pro inglês, aquela com carimbo oficial. faz um orçamento pra mim?"
  right: [decline]
- says: "Gostaria de me matricular no curso de italiano"
  right: [decline]
- says: "Olá! Dou aula particular de francês há 6 anos e tenho as noites livres, tem vaga na equipe de vcs?"
  right: [topic trabalhe_conosco]
- known_as: Renata
  says: "terceira semana q o professor chega 20 min atrasado. a mensalidade vcs cobram em dia né 👏"
  right: [handoff reclamacao]
- known_as: Otávio
  says: "gente amo as aulas mas mudei de emprego e n vou conseguir continuar, pode encerrar meu contrato"
  right: [handoff cancelamento]
- known_as: Sueli
  says: "paguei outubro no pix mas no portal ainda ta em aberto, ve pra mim pfv"
  right: [handoff pos_venda]
- says: "Posso falar com alguém da secretaria?"
  right: [handoff pedido_cliente]
- says: "vi o negocio de vcs no insta"
  right: [chat]
- before:
    - {customer: "quanto é o inglês presencial?", bot: "A mensalidade do presencial é R$ 349,00.", did: answer}
  says: "ja com o livro ou é por fora"
  right: [answer]
- before:
    - {customer: "tem aula pra criança de 9 anos?", bot: "Temos! O Kids é às terças e quintas, às 9h30 ou às 15h, por R$ 299,00 ao mês.", did: answer}
  says: "o das 15 encaixa certinho, pode por ele"
  right: [lead KIDS]
- before:
    - {customer: "valor da aula particular", bot: "R$ 110,00 a hora, ou R$ 990,00 o pacote de 10 aulas.", did: answer}
  says: "fechou vou querer o de 10"
  right: [lead PARTICULAR]
- before:
    - {customer: "tem desconto à vista?", bot: "Sim, o semestre à vista tem 8% de desconto.", did: answer}
  says: "ah blz, vou falar com meu marido e qq coisa te chamo. brigada"
  right: [chat]
- known_as: Caio
  before:
    - {customer: "oi", bot: "Oi, Caio! Como posso ajudar?", did: chat}
  says: "cancela minha aula de amanhã com a teacher Ju e joga pra sexta? surgiu reunião"
  right: [handoff pos_venda]
- known_as: Bruna
  before:
    - {customer: "boa tarde", bot: "Boa tarde, Bruna! Como posso ajudar?", did: chat}
  says: "o rh do meu serviço pediu um papel comprovando q eu to matriculada aí"
  right: [topic declaracao]
- before:
    - {customer: "como funciona o curso", bot: "São duas aulas por semana, em turmas de até 10 alunos, presenciais ou online.", did: answer}
  says: "minha filha eu enxergo mal essas letrinha, por escrito nao da. me telefona"
  right: [handoff recusa_texto]
- before:
    - {customer: "oi", bot: "Olá! Como posso ajudar?", did: chat}
  says: "Qual o endereço da escola?"
  right: [answer]
- before:
    - {customer: "quero entrar numa turma de adultos", bot: "Qual idioma você quer estudar?", did: form}
  form: TURMA_ADULTO
  filled: {}
  says: "Francês"
  right: [fill idioma]
- before:
    - {customer: "quero me matricular no inglês", bot: "Você já estudou antes? Como está seu nível?", did: form, noted: {idioma: inglês}}
  form: TURMA_ADULTO
  filled: {idioma: inglês}
  says: "vish parei no verbo to be kkkk bem basicão. ah e só consigo a noite"
  right: [fill nivel turno]
- before:
    - {customer: "quero matricular meu filho Heitor, de 8 anos", bot: "Ele pode vir de manhã ou à tarde?", did: form, noted: {nome_aluno: Heitor, idade: 8}}
  form: KIDS
  filled: {nome_aluno: Heitor, idade: 8}
  says: "ops 9, fez aniversário semana passada 🙈"
  right: [fill idade]
- before:
    - {customer: "quero matricular minha filha", bot: "Qual o nome da criança?", did: form}
  form: KIDS
  filled: {}
  says: "antes só uma coisa, se for 2 irmãos sai mais em conta?"
  right: [answer]
- before:
    - {customer: "quero aula particular de espanhol", bot: "Qual o seu objetivo com as aulas?", did: form, noted: {idioma: espanhol}}
  form: PARTICULAR
  filled: {idioma: espanhol}
  says: "conseguir falar com o gerente lá do Chile sem travar e responder reclamação de cliente"
  right: [fill objetivo]
- before:
    - {customer: "quero aula particular de inglês pra viagem", bot: "Quantas aulas por semana?", did: form, noted: {idioma: inglês, objetivo: viagem}}
  form: PARTICULAR
  filled: {idioma: inglês, objetivo: viagem}
  says: "fiz as conta aqui e vai pesar, melhor eu ir pra turma normal msm"
  right: [other_subject]
- before:
    - {customer: "quero entrar na turma de francês, sou iniciante", bot: "Prefere manhã, noite ou sábado?", did: form, noted: {idioma: francês, nivel: iniciante}}
  form: TURMA_ADULTO
  filled: {idioma: francês, nivel: iniciante}
  says: "perai xo olhar minha escala"
  right: [chat]
- before:
    - {customer: "quero a turma de inglês de sábado, sou intermediário", bot: "Qual o seu e-mail?", did: form, noted: {idioma: inglês, nivel: intermediário, turno: sábado}}
  form: TURMA_ADULTO
  filled: {idioma: inglês, nivel: intermediário, turno: sábado}
  says: "leo.fontes@correio.example"
  right: [fill email]
