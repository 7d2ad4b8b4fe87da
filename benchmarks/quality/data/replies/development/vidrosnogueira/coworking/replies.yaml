- {asks: "qto pra passar o dia trabalhando ai", reply: "O Day Pass custa R$ 65, com internet, café e água incluídos. Para qual dia seria?", label: "correct", why: "diária"}
- {asks: "sala pra 8 pessoas terça, 3h", reply: "A Jatobá comporta até 10 pessoas e custa R$ 85 a hora durante a semana. As 3 horas ficam em R$ 255.", label: "correct", why: "3x85"}
- before: [{customer: "hora do auditorio na sexta", bot: "Na sexta-feira o auditório custa R$ 180 por hora."}]
  asks: "e sabado, 4 horas?"
  reply: "No sábado a hora sobe para R$ 230, então 4 horas dão R$ 920."
  label: "correct"
  why: "4x230"
- {asks: "preciso de endereço pra registrar meu cnpj, valor?", reply: "O endereço fiscal custa R$ 99 por mês, e a documentação sai em 2 dias úteis.", label: "other_item", why: "é 159"}
- {asks: "diferença do flex pro fixo", reply: "O Flex, de R$ 690, tem mesa rotativa; o Fixo, de R$ 950, tem mesa exclusiva, armário e acesso 24 horas. A diferença é de R$ 260 por mês.", label: "correct", why: "950-690"}
- {asks: "estudante tem desconto?", reply: "Tem sim, estudantes têm 25% de desconto no plano Flex. Você viria todos os dias?", label: "invented", why: "25%"}
- before: [{customer: "mesa fixa qto é", bot: "O plano Fixo custa R$ 950 por mês."}]
  asks: "fechando 1 ano"
  reply: "No contrato anual há 15% de desconto sobre os R$ 950, e a mensalidade cai para R$ 807,50."
  label: "correct"
  why: "15%"
- {asks: "abre sabado?", reply: "Sim, das 9h às 13h. De segunda a sexta funcionamos das 8h às 20h.", label: "correct", why: "horário"}
- {asks: "no pacote de 10 sai qto cada dia", reply: "São R$ 520 por 10 diárias, ou R$ 52 cada. Isso dá R$ 13 a menos que o Day Pass de R$ 65.", label: "correct", why: "520/10"}
- {asks: "somos 5, tem sala fechada mensal?", reply: "Temos a Privativa G, para até 6 pessoas, por R$ 4.200 mensais. Há caução de uma mensalidade.", label: "correct", why: "privativa"}
- before: [{customer: "qto é a sala ipe na quarta", bot: "Durante a semana a Ipê custa R$ 50 por hora."}]
  asks: "sabado muda?"
  reply: "Muda sim, no sábado a hora dela fica em R$ 100."
  label: "other_item"
  why: "é 60"
- {asks: "flex + garagem mensal + armario", reply: "O Flex custa R$ 690, a garagem R$ 210 e o armário R$ 55. Juntos, dão R$ 955 por mês.", label: "correct", why: "soma"}
- {asks: "o café é pago?", reply: "Não, café, água e internet são gratuitos para todos.", label: "correct", why: "FAQ"}
- {asks: "imprimir 50 pag pb e 10 coloridas", reply: "As 50 páginas P&B a R$ 0,40 dão R$ 20, e as 10 coloridas a R$ 1,50 dão R$ 15. O total é R$ 35.", label: "correct", why: "20+15"}
- before: [{customer: "qto é o endereço fiscal", bot: "O endereço fiscal custa R$ 159 por mês."}]
  asks: "vcs ja abrem a empresa pra mim?"
  reply: "Sim, nossa equipe cuida da abertura do CNPJ para você. Qual é o seu ramo?"
  label: "not_offered"
  why: "abertura"
- {asks: "vi q a diaria é 40", reply: "R$ 40 é o valor do meio período, de 4 horas. O dia inteiro custa R$ 65.", label: "correct", why: "recusa"}
- before: [{customer: "jatoba por 2h na quinta", bot: "São 2 horas a R$ 85, total de R$ 170."}]
  asks: "poe coffee pra 10"
  reply: "O coffee break para 10 pessoas, a R$ 24 cada, dá R$ 240. Somando os R$ 170 da sala, fica R$ 410."
  label: "correct"
  why: "240+170"
- {asks: "ate qdo posso desmarcar o auditorio sem multa", reply: "Você pode desmarcar o auditório sem multa até 24 horas antes.", label: "other_item", why: "é 72"}
- {asks: "as 10 diarias vencem?", reply: "Sim, o pacote vale por 60 dias.", label: "correct", why: "validade"}
- {asks: "privativa pequena no semestral", reply: "A Privativa P custa R$ 2.400 e, com 10% de desconto do semestral, fica em R$ 2.160 por mês.", label: "correct", why: "10%"}
- {asks: "posso testar um dia antes de fechar?", reply: "Pode sim, o primeiro dia é grátis para você conhecer o espaço. Quando pensa em vir?", label: "invented", why: "grátis"}
- before: [{customer: "o fixo da direito a sala de reuniao?", bot: "Dá sim, são 8 horas de sala Ipê por mês."}]
  asks: "e o flex"
  reply: "O Flex inclui 4 horas mensais na sala Ipê, que tem 4 lugares."
  label: "correct"
  why: "Flex"
- {asks: "vou eu e meu socio 3 dias, qto da no day pass", reply: "Duas pessoas por 3 dias são 6 diárias de R$ 65, num total de R$ 390.", label: "correct", why: "6x65"}
- {asks: "qual o desconto fechando 6 meses de flex", reply: "No contrato semestral o desconto é de 15% na mensalidade. Quer saber o que o plano inclui?", label: "other_item", why: "é 10%"}
- {asks: "consigo entrar de madrugada com o flex?", reply: "Com o Flex não. O acesso 24 horas é para o plano Fixo e as salas privativas.", label: "correct", why: "FAQ"}
- before: [{customer: "qto é a diaria", bot: "O Day Pass custa R$ 65."}]
  asks: "vou de carro, fica qto tudo"
  reply: "Com R$ 20 da garagem e R$ 65 do Day Pass, seu dia sai por R$ 85."
  label: "correct"
  why: "soma"
- {asks: "cabe 60 pessoas no auditorio?", reply: "Não cabem 60, o auditório tem 40 lugares.", label: "correct", why: "recusa"}
- {asks: "endereço comercial por 1 ano da quanto", reply: "São 12 meses de R$ 99, o que soma R$ 1.188.", label: "correct", why: "12x99"}
- before: [{customer: "tenho uma privativa ai e vou precisar sair", bot: "Entendi. Qual é a sua dúvida sobre a saída?"}]
  asks: "aviso com qto tempo"
  reply: "Pedimos aviso com 30 dias de antecedência para encerrar a sua sala."
  label: "other_item"
  why: "é 45"
- {asks: "sou do plano fixo, pago os 55 do armario?", reply: "Não precisa pagar os R$ 55, o armário já está incluído no plano Fixo.", label: "correct", why: "incluso"}
- before: [{customer: "qto custa a privativa de 6", bot: "A Privativa G custa R$ 4.200 por mês."}]
  asks: "dividindo por cabeça da qto"
  reply: "Dividindo os R$ 4.200 entre 6 pessoas, ficam R$ 700 por mês para cada uma."
  label: "correct"
  why: "4200/6"
- {asks: "perdi meu cracha, qto é outro", reply: "A segunda via do crachá custa R$ 32.", label: "invented", why: "32"}
- before: [{customer: "quero o endereço fiscal", bot: "Ótimo, ele custa R$ 159 por mês."}]
  asks: "os documentos demoram?"
  reply: "Não muito, a documentação fica pronta em dois dias úteis."
  label: "correct"
  why: "prazo"
- {asks: "quais os valores das salas dia de semana", reply: "De segunda a sexta, a hora custa R$ 50 na Ipê, R$ 85 na Jatobá e R$ 180 no auditório. Para quantas pessoas seria?", label: "correct", why: "tabela"}
