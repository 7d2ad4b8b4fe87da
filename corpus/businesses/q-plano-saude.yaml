subjects: {}
knowledge: |
  # Vida Plena Saúde
  ## O que é carência?
  É o tempo entre a assinatura do contrato e a liberação de cada cobertura, como consultas, exames, internação e parto.
  ## Qual a carência para consultas e exames simples?
  30 dias.
  ## Qual a carência para parto?
  300 dias para parto a termo. Parto prematuro é tratado como urgência.
  ## Qual a carência para cirurgias e internações?
  180 dias, salvo urgência e emergência, que têm 24 horas.
  ## Posso aproveitar a carência de outro plano?
  Sim, pela portabilidade, se você está há dois anos no plano de origem e com as mensalidades em dia.
  ## Quem pode ser incluído como dependente?
  Cônjuge, companheiro e filhos ou enteados de até 24 anos.
  ## Como incluo um dependente?
  Envie pelo aplicativo o documento do dependente e a prova do parentesco. A inclusão vale a partir da mensalidade seguinte.
  ## Como excluo um dependente?
  O titular pede pelo aplicativo, e a exclusão é imediata.
  ## Qual o prazo para incluir um recém-nascido sem carência?
  30 dias a partir do nascimento ou da adoção.
  ## Como peço o reembolso de uma consulta?
  Fotografe a nota fiscal no aplicativo, com o nome e o registro do médico. O valor cai na conta do titular.
  ## Qual o prazo para pedir o reembolso?
  Até 12 meses depois do atendimento.
  ## Em quanto tempo o reembolso é pago?
  Em até 30 dias após a entrega de todos os documentos.
  ## Qual o valor do reembolso de uma consulta?
  R$ 120 no plano Essencial e R$ 280 no plano Superior.
  ## Por que o meu reembolso foi negado?
  Os motivos mais comuns são nota ilegível, procedimento sem cobertura ou carência não cumprida. O motivo aparece no aplicativo, onde você pode pedir nova análise.
  ## Quais exames precisam de autorização?
  Ressonância, tomografia, endoscopia e exames genéticos.
  ## Quais exames não precisam de autorização?
  Exames de sangue e de urina, raio X e ultrassom comum. Basta o pedido médico e a carteirinha.
  ## Como peço a autorização de um exame?
  Envie o pedido médico pelo aplicativo, ou peça à clínica que o faça.
  ## Quanto tempo demora a autorização de um exame?
  Até 5 dias úteis, ou 10 para alta complexidade.
  ## Qual a validade da autorização?
  60 dias. Depois disso é preciso um novo pedido médico.
  ## O que é coparticipação?
  É a parte que você paga a cada consulta ou exame, além da mensalidade.
  ## Há coparticipação em internações?
  Não. Ela só é cobrada em consultas, exames e terapias.
  ## Como peço a segunda via da carteirinha?
  A carteirinha digital está sempre no aplicativo. A de plástico custa R$ 15 e chega em 10 dias.
  ## O plano atende fora do estado?
  Só urgência e emergência, na rede parceira.
messages: |
  answer O que é carência? <= carencia quer dizer o q
  answer O que é carência? <= Qual é o significado de carência no plano?
  answer Qual a carência para consultas e exames simples? <= qto tempo ate poder passar em consulta
  answer Qual a carência para consultas e exames simples? <= Depois de contratar, quando posso fazer exames simples?
  answer Qual a carência para parto? <= gravida tem q esperar quanto pro parto
  answer Qual a carência para parto? <= Quanto tempo de carência existe para o parto?
  answer Qual a carência para cirurgias e internações? <= carencia de cirurgia é de qto
  answer Qual a carência para cirurgias e internações? <= Em quanto tempo a internação fica liberada?
  answer Posso aproveitar a carência de outro plano? <= tenho outro convenio, zera a carencia?
  answer Posso aproveitar a carência de outro plano? <= A carência que já cumpri em outra operadora é aproveitada?
  answer Quem pode ser incluído como dependente? <= quais parentes entram de dependente
  answer Quem pode ser incluído como dependente? <= Que pessoas são aceitas como dependentes?
  answer Como incluo um dependente? <= o q faço pra colocar minha esposa de dependente
  answer Como incluo um dependente? <= Qual o procedimento de inclusão de dependentes?
  answer Como excluo um dependente? <= como tirar um dependente do plano
  answer Como excluo um dependente? <= De que maneira se faz a exclusão de um dependente?
  answer Qual o prazo para incluir um recém-nascido sem carência? <= meu bebe nasceu ate qdo posso incluir
  answer Qual o prazo para incluir um recém-nascido sem carência? <= Tenho quantos dias para pôr o recém-nascido no plano sem cumprir carência?
  answer Como peço o reembolso de uma consulta? <= paguei consulta particular como pedir o reembolso
  answer Como peço o reembolso de uma consulta? <= O que é preciso fazer para ser reembolsado por uma consulta?
  answer Qual o prazo para pedir o reembolso? <= ate qdo posso solicitar reembolso
  answer Qual o prazo para pedir o reembolso? <= Existe data limite para dar entrada no pedido de reembolso?
  answer Em quanto tempo o reembolso é pago? <= demora qto pro reembolso cair
  answer Em quanto tempo o reembolso é pago? <= Quando recebo o pagamento do reembolso?
  answer Qual o valor do reembolso de uma consulta? <= vcs devolvem quanto por consulta
  answer Qual o valor do reembolso de uma consulta? <= Quanto o plano reembolsa em cada consulta?
  answer Por que o meu reembolso foi negado? <= recusaram meu reembolso qual o motivo
  answer Por que o meu reembolso foi negado? <= Por quais razões um pedido de reembolso é recusado?
  answer Quais exames precisam de autorização? <= que exame tem q autorizar antes
  answer Quais exames precisam de autorização? <= Para que exames é exigida autorização prévia?
  answer Quais exames não precisam de autorização? <= q exames da pra fazer sem autorização
  answer Quais exames não precisam de autorização? <= Há exames que não exigem autorização?
  answer Como peço a autorização de um exame? <= como autorizo a ressonancia
  answer Como peço a autorização de um exame? <= Onde solicito a autorização para o meu exame?
  answer Quanto tempo demora a autorização de um exame? <= a autorização sai em qtos dias
  answer Quanto tempo demora a autorização de um exame? <= Qual é o prazo de resposta para autorizar um exame?
  answer Qual a validade da autorização? <= a guia autorizada vence?
  answer Qual a validade da autorização? <= Por quanto tempo a autorização continua válida?
  answer O que é coparticipação? <= coparticipação é oq
  answer O que é coparticipação? <= Como funciona um plano com coparticipação?
  answer Há coparticipação em internações? <= se eu ficar internado pago coparticipação
  answer Há coparticipação em internações? <= A coparticipação também é cobrada na internação?
  answer Como peço a segunda via da carteirinha? <= perdi a carteirinha
  answer Como peço a segunda via da carteirinha? <= Como obtenho outra carteirinha do plano?
  answer O plano atende fora do estado? <= viajando pra outro estado tenho cobertura?
  answer O plano atende fora do estado? <= Posso usar o plano quando estiver fora do estado?
  unanswered <= qual a carencia pra aparelho dentario
  unanswered <= O reembolso de vacina é possível?
  unanswered <= Quantos dependentes o plano já tem?
  unanswered <= tem desconto em farmacia
  unanswered <= Quem é o médico que analisa a autorização?
  unanswered <= a coparticipação pode ser parcelada?
  unanswered <= Posso trocar o titular do plano?
  unanswered <= O plano cobre cirurgia plástica?
  unanswered <= Posso receber o reembolso em cheque?
  unanswered <= como troco a foto da carteirinha
