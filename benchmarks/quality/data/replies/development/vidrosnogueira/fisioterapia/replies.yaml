- {asks: "qto é a sessao de fisio pro joelho", reply: "A sessão de fisioterapia ortopédica custa R$ 120,00 e dura 50 minutos. Antes dela fazemos uma avaliação, de R$ 160,00.", label: "correct", why: "tabela"}
- before: [{customer: "valor da ortopedica avulsa", bot: "A sessão avulsa custa R$ 120,00."}]
  asks: "no pacote economizo qto"
  reply: "Dez avulsas a R$ 120,00 dariam R$ 1.200,00, e o pacote custa R$ 1.050,00. A economia é de R$ 150,00."
  label: "correct"
  why: "diferença"
- {asks: "sessao de rpg ta qto", reply: "A sessão avulsa de RPG está R$ 175,00. Você já passou por avaliação conosco?", label: "other_item", why: "é 145"}
- {asks: "pilates 2x, qto pago no primeiro mes com matricula", reply: "São R$ 390,00 da mensalidade e R$ 70,00 da matrícula, R$ 460,00 no primeiro mês.", label: "correct", why: "soma"}
- {asks: "aceita unimed?", reply: "Atendemos somente particular. Emitimos recibo na hora e relatório para reembolso em até 5 dias úteis.", label: "correct", why: "políticas"}
- {asks: "pacote da pelvica parcelado", reply: "O pacote de 10 sessões custa R$ 1.560,00, em até 5x de R$ 312,00 sem juros.", label: "correct", why: "1560/5"}
- {asks: "tem pacote de 5 da ortopedica?", reply: "Temos sim, o pacote de 5 sessões sai por R$ 565,00.", label: "invented", why: "565"}
- before: [{customer: "pilates 2x na semana qto é", bot: "Duas vezes por semana custa R$ 390,00 por mês."}]
  asks: "é pra minha mae, ela tem 68"
  reply: "Ela tem direito a 15% de desconto, então a mensalidade passa de R$ 390,00 para R$ 331,50."
  label: "correct"
  why: "15%"
- {asks: "posso fazer uma aula teste de pilates?", reply: "Pode, a aula experimental é grátis. As turmas têm no máximo 3 alunos.", label: "correct", why: "experimental"}
- {asks: "avaliação + 4 sessoes de rpg avulsas", reply: "A avaliação custa R$ 160,00 e as 4 sessões a R$ 145,00 somam R$ 580,00. O total é R$ 740,00.", label: "correct", why: "160+580"}
- before: [{customer: "pilates 1x por semana", bot: "Uma vez por semana custa R$ 240,00 por mês."}]
  asks: "e 3x?"
  reply: "Três vezes por semana fica em R$ 390,00 mensais. Qual horário seria melhor para você?"
  label: "other_item"
  why: "é 510"
- {asks: "atendem em casa? meu pai operou o quadril", reply: "Atendemos sim. A sessão domiciliar dura uma hora e custa R$ 210,00, ou R$ 1.900,00 no pacote de 10.", label: "correct", why: "tabela"}
- before: [{customer: "pacote de rpg", bot: "O pacote de 10 sessões de RPG custa R$ 1.300,00."}]
  asks: "pix tem desc?"
  reply: "Tem 6% de desconto, o que tira R$ 78,00 dos R$ 1.300,00. Fica R$ 1.222,00."
  label: "correct"
  why: "6%"
- {asks: "medico pediu hidroterapia, vcs fazem", reply: "Fazemos sim, temos hidroterapia em piscina aquecida. Qual foi o diagnóstico?", label: "not_offered", why: "hidroterapia"}
- {asks: "a avaliação é de graça ne", reply: "Ela custa R$ 160,00, mas fica isenta se você fechar um pacote no mesmo dia.", label: "correct", why: "condição"}
- {asks: "liberação e ventosa juntas qto", reply: "A liberação miofascial é R$ 130,00 e a ventosa R$ 85,00, somando R$ 215,00.", label: "correct", why: "soma"}
- {asks: "tenho qto tempo pra usar as 10 sessoes", reply: "O pacote vale por 30 dias, contados da primeira sessão.", label: "other_item", why: "é 90"}
- {asks: "eu e meu marido no pilates 1x, temos 40 anos", reply: "Com 10% de desconto para a família, cada mensalidade cai de R$ 240,00 para R$ 216,00. Os dois juntos pagam R$ 432,00 por mês.", label: "correct", why: "2x216"}
- {asks: "se eu faltar na fisio paga?", reply: "Desmarcando com 24 horas de antecedência, não há taxa. Sem esse aviso, cobramos R$ 60,00.", label: "correct", why: "taxa"}
- before: [{customer: "pacote domiciliar", bot: "O pacote domiciliar de 10 sessões custa R$ 1.900,00."}]
  asks: "sai a qto cada"
  reply: "Dividindo R$ 1.900,00 por 10, cada sessão sai a R$ 190,00. São R$ 20,00 a menos que a avulsa, de R$ 210,00."
  label: "correct"
  why: "1900/10"
- {asks: "pilates no plano anual tem desconto?", reply: "Tem sim, no plano anual a mensalidade fica 18% mais barata. Quantas vezes por semana você quer vir?", label: "invented", why: "18%"}
- {asks: "tem horario depois das 18?", reply: "De segunda a sexta funcionamos até as 20h. Você procura fisioterapia ou pilates?", label: "correct", why: "horário"}
- {asks: "bandagem nos 2 joelhos e no ombro", reply: "São 3 regiões a R$ 35,00 cada, total de R$ 105,00.", label: "correct", why: "3x35"}
- {asks: "idoso tem qto de desconto no pilates", reply: "A partir dos 60 anos, o desconto na mensalidade é de 10%.", label: "other_item", why: "é 15%"}
- before: [{customer: "qto é a fisio pelvica", bot: "A sessão avulsa custa R$ 175,00."}]
  asks: "dura qto"
  reply: "Cada sessão tem 45 minutos."
  label: "correct"
  why: "duração"
- {asks: "faço pilates 2x, pra ir pra 3x aumenta qto", reply: "A mensalidade vai de R$ 390,00 para R$ 510,00, um aumento de R$ 120,00.", label: "correct", why: "diferença"}
- {asks: "da pra fazer o pacote ortopedico em 10x?", reply: "Em 10x não, o máximo é 5x sem juros. O pacote de R$ 1.050,00 fica em 5 parcelas de R$ 210,00.", label: "correct", why: "1050/5"}
- before: [{customer: "qto é a ventosa", bot: "A ventosa custa R$ 85,00."}]
  asks: "e aquele das agulhas"
  reply: "O agulhamento a seco custa R$ 130,00."
  label: "other_item"
  why: "é 95"
- {asks: "precisa de encaminhamento?", reply: "Não precisa de pedido médico. Basta trazer exames recentes e vir com roupa confortável.", label: "correct", why: "políticas"}
- before: [{customer: "sou aluna do pilates", bot: "Olá! Como posso ajudar?"}]
  asks: "nao vou conseguir ir amanha, perco a aula?"
  reply: "Não perde, desde que avise com 6 horas de antecedência. A reposição pode ser feita em até 30 dias."
  label: "correct"
  why: "reposição"
- before: [{customer: "onde fica?", bot: "Ficamos na Av. Independência, 940, sala 32."}]
  asks: "tem estacionamento?"
  reply: "Tem sim, o estacionamento do prédio custa R$ 8,00 por hora para pacientes."
  label: "invented"
  why: "8 reais"
- {asks: "ortopedica avulsa 2x por semana por 3 semanas da qto, ja fiz avaliação", reply: "Serão 6 sessões a R$ 120,00, totalizando R$ 720,00.", label: "correct", why: "6x120"}
- before: [{customer: "minha sessao é as 15h", bot: "Certo! Em que posso ajudar?"}]
  asks: "vou atrasar uns 5 min tem problema"
  reply: "Sem problema, nossa tolerância é de 10 minutos."
  label: "correct"
  why: "tolerância"
- {asks: "me falaram q a matricula do pilates é 100", reply: "A matrícula custa R$ 70,00, e não R$ 100,00. As mensalidades começam em R$ 240,00.", label: "correct", why: "recusa"}
