subjects:
  segment DIARIA: ["Aluguel por diária", "Carro para viagem, passeio ou alguns dias", "quero alugar um carro", "reservar para o fim de semana", "preciso de um SUV por cinco dias"]
  segment APLICATIVO: ["Carro para aplicativo", "Plano semanal para motorista de Uber e 99", "quero carro para rodar na Uber", "tem carro para aplicativo?", "quero o plano semanal"]
  segment FROTA: ["Frota para empresas", "Contrato mensal no CNPJ", "preciso de carros para a empresa", "terceirizar a frota", "cotação de utilitários por mês"]
  topic prorrogar: ["quero estender a locação", "vou ficar mais dias com o carro"]
  topic multas: ["recebi uma multa de trânsito", "preciso indicar o condutor"]
  topic fatura: ["segunda via da fatura", "enviar a nota da locação"]
  decline moto: ["aluguel de moto", "tem scooter?"]
  decline com motorista: ["carro com motorista", "fazem transfer?"]
  decline venda: ["venda de seminovos", "quero comprar um carro"]
  urgent 1: ["bati o carro", "o carro quebrou na estrada", "roubaram o veículo"]
knowledge: |
  # RodaBem Locadora
  ## Tarifas
  Mobi R$ 119 ao dia. Onix R$ 149. Virtus automático R$ 199. Spin 7 lugares R$ 259. Cadeirinha R$ 25. Condutor extra R$ 15.
  ## Requisitos
  21 anos e CNH definitiva há 2 anos. Vale a digital. Estrangeiro apresenta passaporte.
  ## Caução
  Bloqueio de R$ 1.000 no cartão de crédito do titular, liberado em 10 dias úteis.
  ## Proteção
  Colisão, roubo e terceiros inclusos. Franquia de R$ 3.500. Pneus e vidros não são cobertos. Guincho 24 horas.
  ## Quilometragem
  Livre nas diárias. Pode sair do estado, mas não do país.
  ## Devolução
  Tanque cheio, ou R$ 8 por litro. Tolerância de 1 hora. Lavagem de R$ 50 se vier muito sujo.
  ## Plano aplicativo
  R$ 650 por semana, 1.500 km, revisões e óleo por nossa conta. Exige EAR.
  ## Empresas
  A partir de 2 veículos, mínimo de 6 meses, com carro reserva. Pode adesivar.
  ## Pagamento
  Na retirada, por Pix ou em até 6 vezes no cartão.
  ## Lojas
  Boa Viagem: segunda a sábado, 8h às 18h. Aeroporto do Recife: 24 horas. Pode retirar em uma e entregar na outra.
messages: |
  segment DIARIA <= preciso de um carro de sexta a segunda
  segment DIARIA <= chego dia 10 com a familia e queria um automatico pra ir pra porto de galinhas
  segment DIARIA <= sem motorista, eu mesmo dirijo, so amanha
  segment DIARIA <= bati o meu mes passado e ta na oficina, preciso de um por 4 dias
  segment DIARIA <= tem 7 lugares livre no feriadao?
  segment DIARIA <= vendi minha moto e quero pegar um baratinho so pro fds
  segment DIARIA <= nao é pra uber, é pra viajar uma semana
  segment DIARIA <= reserva um onix p hj a tarde
  segment APLICATIVO <= to desempregado e quero começar a rodar na 99
  segment APLICATIVO <= tem algum q entra no comfort disponivel?
  segment APLICATIVO <= sou motorista de app e preciso de carro pra trabalhar
  segment APLICATIVO <= fazia ifood de moto agora quero pegar um carro pra uber
  segment APLICATIVO <= me poe na fila do semanal
  segment FROTA <= precisamos de 5 carros pros vendedores
  segment FROTA <= em vez de comprar a firma decidiu alugar 3 strada, manda proposta
  segment FROTA <= ganhamos uma obra de 1 ano e vamos precisar de picapes
  segment FROTA <= cotaçao pj pra 2 fiorino longo prazo
  segment FROTA <= sou do compras, queremos trocar a locadora da nossa equipe
  topic prorrogar <= era pra entregar hj, posso ficar ate quinta?
  topic prorrogar <= meu voo mudou, poe mais uma diaria
  topic prorrogar <= renova o kwid q ta comigo por mais 3 dias
  topic multas <= chegou notificaçao de radar do dia q eu tava com o carro
  topic multas <= quem tava dirigindo era meu irmao, como passo os pontos
  topic multas <= fui autuado na zona azul, pago pra vcs?
  topic fatura <= manda o boleto da semana de novo
  topic fatura <= financeiro ta cobrando a nf de abril
  decline moto <= tem cg 160 pra alugar
  decline moto <= vcs alugam moto pra entregador?
  decline com motorista <= preciso q alguem me leve do aeroporto pra maragogi
  decline com motorista <= fazem carro de noiva com chofer?
  decline com motorista <= nao dirijo, tem opçao de vir com condutor de vcs?
  decline venda <= vcs vendem os carros q saem da frota
  decline venda <= gostei do onix q aluguei, qto querem nele
  urgent 1 <= um caminhao pegou minha traseira agora o q eu faço
  urgent 1 <= ferveu e apagou na br 101 to no acostamento com criança
  urgent 1 <= fui assaltado levaram o carro
  urgent 1 <= pneu estourou num lugar deserto e nao acho o macaco
  answer Tarifas <= qto é o dia do mais barato
  answer Tarifas <= cobra pelo bebe conforto?
  answer Tarifas <= pra minha esposa ser motorista tbm paga quanto
  answer Requisitos <= tenho 19 anos consigo?
  answer Requisitos <= aceita provisoria
  answer Requisitos <= habilitaçao no celular serve?
  answer Caução <= precisa ter qto de limite
  answer Caução <= o valor preso na fatura do cartao volta em qtos dias
  answer Proteção <= caso eu bata pago quanto?
  answer Proteção <= o seguro cobre roubo?
  answer Proteção <= parabrisa entra na cobertura
  answer Quilometragem <= a diaria é km livre?
  answer Quilometragem <= posso ir ate a paraiba com ele
  answer Devolução <= tenho q abastecer antes de entregar?
  answer Devolução <= tem multa se voltar cheio de areia?
  answer Devolução <= se eu atrasar meia hora cobra
  answer Plano aplicativo <= qto ta a semana pra uber
  answer Plano aplicativo <= no semanal quem paga a manutençao
  answer Empresas <= pode por a logo da firma no carro?
  answer Empresas <= contrato pj tem tempo minimo
  answer Pagamento <= da pra parcelar
  answer Pagamento <= pago agora ou qdo pegar
  answer Lojas <= meu voo pousa 2 da manha, tem alguem no balcao?
  answer Lojas <= posso pegar em boa viagem e deixar no aeroporto
  unanswered <= qto é a diaria de uma hilux
  unanswered <= vem com tag de pedagio?
  unanswered <= pode levar cachorro no carro
  unanswered <= o onix faz qtos km por litro
  unanswered <= os de aplicativo tem gnv?
  unanswered <= qual o ano dos carros
  unanswered <= acumula milhas?
  unanswered <= cabe quantas malas no mobi
  none <= o carro veio fedendo a cigarro
  none <= cancela a reserva de sabado
  none <= deixei meu oculos no porta luva
  none <= tem vaga pra lavador? to procurando emprego
  none <= nao concordo com o risco q apontaram na vistoria
  none <= tenho uma oficina e queria fazer parceria
