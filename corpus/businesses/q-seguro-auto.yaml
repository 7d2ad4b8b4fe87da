subjects: {}
knowledge: |
  # Protege Seguros
  ## O que é a franquia?
  É a parte do conserto que fica com o segurado em um sinistro de perda parcial. O valor está na apólice.
  ## Quando pago a franquia?
  Ao retirar o carro, direto na oficina, sempre que o seguro conserta o seu veículo.
  ## Em que casos não pago a franquia?
  Em perda total, roubo sem recuperação, incêndio e danos só a terceiros.
  ## Posso parcelar a franquia?
  Nas oficinas referenciadas, em até 6 vezes.
  ## Como comunico um sinistro?
  Pelo aplicativo ou pela central, com fotos, local e dados dos envolvidos.
  ## Qual o prazo para comunicar um sinistro?
  O quanto antes, e no máximo em um ano.
  ## Preciso de boletim de ocorrência para comunicar um sinistro?
  Só em roubo, furto ou acidente com vítimas ou terceiros.
  ## Como acompanho o andamento do sinistro?
  No aplicativo, com o número do aviso.
  ## Quando o carro é considerado perda total?
  Quando o conserto passa de 75% do valor do veículo.
  ## Qual o valor da indenização por perda total?
  100% da tabela Fipe do mês do pagamento.
  ## Qual o prazo para receber a indenização por perda total?
  30 dias após a entrega dos documentos.
  ## Quem recebe a indenização se o carro for financiado?
  O banco recebe o saldo devedor, e o restante vai para você.
  ## Tenho direito a carro reserva?
  Sim, se contratou a cobertura e o conserto passa da franquia.
  ## Por quantos dias posso ficar com o carro reserva?
  7, 15 ou 30 dias, conforme a apólice.
  ## Onde retiro o carro reserva?
  Na locadora parceira mais próxima, com CNH e cartão de crédito.
  ## O seguro cobre danos a terceiros?
  Sim, materiais e corporais, até o limite da apólice.
  ## O seguro cobre enchente?
  Sim, na cobertura completa, se você não atravessou o alagamento de propósito.
  ## O seguro cobre outra pessoa dirigindo o meu carro?
  Sim, se ela é habilitada e dirige só de vez em quando.
  ## O que o seguro não cobre?
  Motorista embriagado ou sem habilitação, rachas, desgaste e objetos deixados no carro.
  ## O que é a classe de bônus?
  É um desconto que cresce a cada ano sem sinistro, até a classe 10.
  ## Perco o bônus se usar o seguro?
  Perde uma classe por sinistro indenizado. Guincho e vidros não contam.
  ## Posso trazer o bônus de outra seguradora?
  Sim, renovando em até 30 dias após o fim da apólice anterior.
  ## Troquei de carro. Como transfiro o seguro?
  Peça o endosso ao corretor antes de rodar. Pode haver diferença de preço.
messages: |
  answer O que é a franquia? <= franquia é oq
  answer O que é a franquia? <= O que se entende por franquia do seguro?
  answer Quando pago a franquia? <= a franquia é paga em q momento
  answer Quando pago a franquia? <= Em que ocasião o segurado precisa pagar a franquia?
  answer Em que casos não pago a franquia? <= qdo q nao cobra franquia
  answer Em que casos não pago a franquia? <= Há situações em que a franquia não é cobrada?
  answer Posso parcelar a franquia? <= divide a franquia no cartao?
  answer Posso parcelar a franquia? <= O valor da franquia pode ser pago em parcelas?
  answer Como comunico um sinistro? <= bati o carro como aviso o seguro
  answer Como comunico um sinistro? <= De que maneira se faz o aviso de sinistro?
  answer Qual o prazo para comunicar um sinistro? <= tenho qtos dias pra avisar do sinistro
  answer Qual o prazo para comunicar um sinistro? <= Até quando o sinistro pode ser comunicado?
  answer Preciso de boletim de ocorrência para comunicar um sinistro? <= tem q fazer boletim?
  answer Preciso de boletim de ocorrência para comunicar um sinistro? <= O boletim de ocorrência é obrigatório em todo sinistro?
  answer Como acompanho o andamento do sinistro? <= onde vejo como ta meu sinistro
  answer Como acompanho o andamento do sinistro? <= Como posso consultar a situação do meu sinistro?
  answer Quando o carro é considerado perda total? <= qdo da pt
  answer Quando o carro é considerado perda total? <= Qual o critério para declarar a perda total do veículo?
  answer Qual o valor da indenização por perda total? <= se der perda total recebo qto
  answer Qual o valor da indenização por perda total? <= Quanto a seguradora paga em caso de perda total?
  answer Qual o prazo para receber a indenização por perda total? <= a indenização demora qto
  answer Qual o prazo para receber a indenização por perda total? <= Em quanto tempo é paga a indenização da perda total?
  answer Quem recebe a indenização se o carro for financiado? <= carro financiado o dinheiro vai pra quem
  answer Quem recebe a indenização se o carro for financiado? <= Se o veículo tem financiamento, a indenização é paga a quem?
  answer Tenho direito a carro reserva? <= o seguro da carro reserva?
  answer Tenho direito a carro reserva? <= Em que condições o segurado recebe um carro reserva?
  answer Por quantos dias posso ficar com o carro reserva? <= fico qto tempo com o reserva
  answer Por quantos dias posso ficar com o carro reserva? <= Qual é a duração do carro reserva?
  answer Onde retiro o carro reserva? <= pego o carro reserva aonde
  answer Onde retiro o carro reserva? <= Em que local é feita a retirada do carro reserva?
  answer O seguro cobre danos a terceiros? <= e o carro do outro o seguro paga?
  answer O seguro cobre danos a terceiros? <= Os prejuízos causados a terceiros estão cobertos?
  answer O seguro cobre enchente? <= alagamento ta coberto
  answer O seguro cobre enchente? <= Danos causados por enchente têm cobertura?
  answer O seguro cobre outra pessoa dirigindo o meu carro? <= se meu filho bater o seguro vale?
  answer O seguro cobre outra pessoa dirigindo o meu carro? <= Há cobertura quando o carro é conduzido por outra pessoa?
  answer O que o seguro não cobre? <= o q fica de fora da cobertura
  answer O que o seguro não cobre? <= Quais são as situações não cobertas pelo seguro?
  answer O que é a classe de bônus? <= como funciona o bonus
  answer O que é a classe de bônus? <= O que significa classe de bônus?
  answer Perco o bônus se usar o seguro? <= acionando o seguro cai meu bonus?
  answer Perco o bônus se usar o seguro? <= O uso do seguro reduz a classe de bônus?
  answer Posso trazer o bônus de outra seguradora? <= meu bonus da outra seguradora vale ai
  answer Posso trazer o bônus de outra seguradora? <= O bônus obtido em outra companhia é transferido?
  answer Troquei de carro. Como transfiro o seguro? <= comprei outro carro como passo o seguro pra ele
  answer Troquei de carro. Como transfiro o seguro? <= Como transferir a apólice para um veículo novo?
  unanswered <= o seguro cobre moto?
  unanswered <= O carro reserva é automático?
  unanswered <= Qual o valor da franquia do para-brisa?
  unanswered <= o seguro vale na argentina?
  unanswered <= Posso escolher a cor do carro reserva?
  unanswered <= Motorista de aplicativo pode contratar?
  unanswered <= Quem faz a vistoria do carro?
  unanswered <= a indenização paga imposto?
  unanswered <= Posso passar o bônus para a minha esposa?
  unanswered <= O seguro cobre granizo?
