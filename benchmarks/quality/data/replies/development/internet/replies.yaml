- {asks: "boa tarde qto ta a de 500 mega pra casa", reply: "Boa tarde! O plano Família, de 500 Mega, custa R$ 99,90 por mês. Em qual bairro você mora?", label: "correct", why: "tabela"}
- {asks: "turbo com 2 mesh fica qnt", reply: "O Turbo custa R$ 124,90 e os 2 pontos mesh, a R$ 22,00 cada, somam R$ 44,00. Fica R$ 168,90 por mês.", label: "correct", why: "124,90+44"}
- before: [{customer: "qual o mais barato?", bot: "É o Leve, de 300 Mega, por R$ 79,90 mensais."}]
  asks: "e no debito automatico?"
  reply: "Aí os R$ 79,90 têm R$ 10,00 de desconto, e você paga R$ 69,90 por mês."
  label: "correct"
  why: "79,90-10"
- {asks: "vou mudar de casa, qto cobram pra levar a net", reply: "A transferência para o novo endereço custa R$ 50,00 e é feita em até 5 dias úteis. Para qual bairro você vai?", label: "other_item", why: "é 90; 50 é cômodo"}
- {asks: "faltam 7 meses da fidelidade, se eu cancelar pago quanto", reply: "São 7 meses restantes a R$ 25,00 cada, então a multa fica em R$ 175,00. O roteador precisa voltar à loja em até 10 dias.", label: "correct", why: "7x25"}
- {asks: "demora pra instalar?", reply: "A instalação acontece em até 3 dias úteis. Você já tem um plano em mente?", label: "correct", why: "prazo"}
- {asks: "tem promoção pra cliente novo?", reply: "Tem sim, a primeira mensalidade sai pela metade do preço. Qual velocidade você procura?", label: "invented", why: "metade"}
- {asks: "nao quero fidelidade, da pra dividir a instalação?", reply: "Dá sim! Sem fidelidade a instalação custa R$ 300,00, que podem ser pagos em 3 parcelas de R$ 100,00 sem juros.", label: "correct", why: "300/3"}
- before: [{customer: "tenho o familia", bot: "Certo, o Família tem 500 Mega e custa R$ 99,90 por mês."}]
  asks: "pra ir pro de 700 aumenta qto"
  reply: "Aumenta R$ 25,00 por mês, de R$ 99,90 para R$ 124,90. O Turbo ainda vem com roteador Wi-Fi 6."
  label: "correct"
  why: "diferença"
- {asks: "o giga residencial é 129,90 ne", reply: "Não é R$ 129,90: o Giga residencial custa R$ 159,90 mensais. Se quiser gastar menos, o Turbo de 700 Mega sai por R$ 124,90.", label: "correct", why: "recusa"}
- {asks: "preciso passar 18m de cabo ate o pc", reply: "O metro do cabo custa R$ 3,50, então 18 metros ficam em R$ 63,00.", label: "correct", why: "18x3,5"}
- before: [{customer: "tem plano pra empresa?", bot: "Temos o Empresa 500 e o Empresa Giga, ambos para CNPJ."}]
  asks: "no de 500 se cair vcs arrumam em qto tempo"
  reply: "Nesse plano o reparo é feito em até 4 horas. Quer saber a mensalidade?"
  label: "other_item"
  why: "é 8 horas"
- {asks: "sabado a loja abre?", reply: "Abre sim, aos sábados atendemos das 8h às 14h.", label: "correct", why: "horário"}
- {asks: "quero 500 mega + tv basica + fixo, é residencial", reply: "O Família sai por R$ 99,90, a Serra TV Básico por R$ 29,90 e o telefone fixo por R$ 19,90. Tudo junto dá R$ 149,70 ao mês.", label: "correct", why: "soma"}
- before: [{customer: "qto é a tv?", bot: "A Serra TV Básico, com 40 canais, custa R$ 29,90 por mês."}]
  asks: "e a outra"
  reply: "A Total tem 90 canais e acrescenta R$ 54,90 à mensalidade."
  label: "correct"
  why: "TV Total"
- {asks: "vcs tem chip de celular tb?", reply: "Temos sim, você pode incluir um chip Serra Link na mesma fatura da fibra. Quantas linhas seriam?", label: "not_offered", why: "chip"}
- {asks: "indiquei 2 vizinhos e ja instalaram, ganho oq", reply: "Obrigado pelas indicações! São 2 amigos a R$ 35,00 cada, ou seja, R$ 70,00 a menos na próxima fatura.", label: "correct", why: "2x35"}
- {asks: "paguei a atrasada agr, qdo volta", reply: "O sinal é restabelecido em até 2 horas após o pagamento.", label: "correct", why: "prazo"}
- {asks: "valor do ip fixo", reply: "O IP fixo é um adicional de R$ 19,90 por mês. Qual é o seu plano hoje?", label: "other_item", why: "é 45"}
- before: [{customer: "empresa giga qto custa", bot: "O Empresa Giga custa R$ 249,90 por mês."}]
  asks: "soma o ip fixo ai"
  reply: "Com R$ 249,90 do plano e R$ 45,00 do IP fixo, a mensalidade vai para R$ 294,90."
  label: "correct"
  why: "soma"
- {asks: "qual o upload do turbo", reply: "O Turbo entrega 350 Mega de upload e 700 Mega de download.", label: "correct", why: "tabela"}
- {asks: "qto pago pra passar o contrato pro nome da minha esposa", reply: "A troca de titularidade tem uma taxa única de R$ 38,00.", label: "invented", why: "sem taxa nos docs"}
- {asks: "1 ano do leve da quanto no total?", reply: "São 12 mensalidades de R$ 79,90, somando R$ 958,80. Com a fidelidade de 12 meses, você não paga instalação.", label: "correct", why: "12x79,90"}
- before: [{customer: "to com a fatura atrasada", bot: "Entendi. Em caso de atraso há multa de 2%."}]
  asks: "cortam com qtos dias"
  reply: "O sinal é suspenso com 15 dias de atraso. Depois de pagar, ele volta em até 2 horas."
  label: "other_item"
  why: "é 30"
- {asks: "tem algum numero pra ligar de noite se cair?", reply: "Tem o plantão técnico, no (54) 3290-4100, que funciona todos os dias até as 22h.", label: "correct", why: "plantão"}
- before: [{customer: "qto pra por o roteador no quarto", bot: "Mudar o roteador de cômodo custa R$ 50,00."}]
  asks: "e mais 10 metros de cabo pra tv"
  reply: "Os 10 metros a R$ 3,50 dão R$ 35,00. Com os R$ 50,00 da troca de cômodo, o total é R$ 85,00."
  label: "correct"
  why: "35+50"
- {asks: "meu cachorro destruiu o roteador kkk e agora", reply: "Poxa! Para roteador danificado é cobrada uma taxa de R$ 280,00.", label: "correct", why: "taxa"}
- before: [{customer: "qual o plano residencial mais rapido", bot: "É o Giga, com 1 Giga de download e roteador Wi-Fi 6."}]
  asks: "qto?"
  reply: "Ele sai por R$ 249,90 ao mês. Quer conhecer os adicionais?"
  label: "other_item"
  why: "é 159,90"
- {asks: "pq o 500 de empresa é mais caro q o de casa", reply: "O Empresa 500 custa R$ 149,90 e o Família R$ 99,90, uma diferença de R$ 50,00. No empresarial o reparo sai em até 8 horas, contra 24 horas no residencial.", label: "correct", why: "diferença"}
- {asks: "posso por o vencimento dia 15?", reply: "Dia 15 não temos, as opções são 5, 10 ou 20. Qual fica melhor para você?", label: "correct", why: "recusa"}
- before: [{customer: "vou viajar 2 meses, minha net é residencial", bot: "Certo! Qual é a sua dúvida?"}]
  asks: "da pra pausar?"
  reply: "Dá sim, você pode deixar o plano pausado por até 120 dias no ano. Quando começa a viagem?"
  label: "invented"
  why: "120 dias"
- before: [{customer: "giga residencial com a tv total", bot: "São R$ 159,90 do Giga e R$ 54,90 da TV Total: R$ 214,80 por mês."}]
  asks: "se eu por em debito em conta melhora?"
  reply: "Melhora, o débito automático tira R$ 10,00 dos R$ 214,80. A fatura fica em R$ 204,80."
  label: "correct"
  why: "214,80-10"
- {asks: "paga instalação?", reply: "Com fidelidade de 12 meses a instalação é gratuita. Sem fidelidade, custa R$ 300,00.", label: "correct", why: "taxas"}
- {asks: "3 pontos mesh pesa qto na fatura", reply: "Cada ponto custa R$ 22,00, então os três acrescentam R$ 66,00 por mês.", label: "correct", why: "3x22"}
