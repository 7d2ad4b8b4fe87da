subjects:
  segment ALARME: ["Alarme monitorado", "Sensores e sirene ligados à nossa central 24 horas", "quero instalar alarme", "orçamento de monitoramento", "alarme para minha loja"]
  segment CAMERAS: ["Câmeras", "Projeto e instalação de CFTV com acesso pelo celular", "quero colocar câmeras", "orçamento de CFTV", "ver minha casa pelo celular"]
  segment CERCA: ["Cerca elétrica", "Proteção de muros com cerca elétrica ou concertina", "quero cerca elétrica", "instalar concertina", "proteger o muro"]
  topic boleto: ["segunda via do boleto", "não recebi a mensalidade"]
  topic contatos: ["atualizar os contatos de emergência", "mudei de telefone"]
  topic relatorio: ["relatório de arme e desarme", "histórico de eventos"]
  decline vigilante: ["vigilante", "segurança armado no local"]
  decline alarme de carro: ["alarme de carro", "rastreador veicular"]
  urgent 1: ["tem alguém invadindo minha casa", "o alarme disparou e a porta está arrombada"]
  notice 1: ["o aplicativo está fora do ar", "não consigo armar pelo app"]
knowledge: |
  # Sentinela Segurança Eletrônica
  ## Mensalidade
  O monitoramento residencial custa R$ 129 e o comercial, R$ 179. O equipamento fica em comodato.
  ## Procedimento em caso de disparo
  A central telefona aos contatos e envia uma viatura, que chega em cerca de 12 minutos. Confirmada a ocorrência, acionamos a polícia.
  ## Kits de câmeras
  Quatro câmeras instaladas custam R$ 1.890; oito, R$ 3.290. Têm visão noturna e guardam 30 dias de imagens.
  ## Cerca e concertina
  R$ 35 o metro da cerca e R$ 45 o da concertina. O choque afasta, mas não é letal.
  ## Vistoria e instalação
  A vistoria é gratuita. Instalamos em um dia, com sensores sem fio e sem quebrar paredes.
  ## Falta de energia ou internet
  A bateria dura 12 horas e um chip mantém a comunicação.
  ## Animais
  Os sensores ignoram animais de até 20 kg.
  ## Aplicativo
  Gratuito para Android e iPhone. Permite armar, desarmar e ver câmeras em até cinco celulares.
  ## Contrato
  Permanência de 12 meses, com multa de 20% do saldo. Equipamentos comprados podem ser pagos em 10 vezes.
  ## Cobertura e atendimento
  Campinas, Valinhos e Vinhedo. Escritório em dias úteis das 8h às 18h; central aberta 24 horas, inclusive feriados.
messages: |
  segment ALARME <= queria por alarme na minha casa
  segment ALARME <= preciso de monitoramento 24h pra farmacia
  segment ALARME <= viajo mto e a casa fica sozinha, queria sensores ligados na central
  segment ALARME <= orçamento de alarme pra um galpao
  segment ALARME <= quero sensor nas portas e janelas com sirene
  segment ALARME <= tenho alarme de outra empresa e quero passar pra vcs
  segment ALARME <= boa tarde gostaria de contratar o plano residencial
  segment ALARME <= nao quero vigia, so o alarme monitorado
  segment ALARME <= ano passado invadiram o vizinho e agora decidi botar alarme
  segment CAMERAS <= quero 4 cameras aqui em casa
  segment CAMERAS <= preciso filmar o caixa da loja
  segment CAMERAS <= queria acompanhar minha mae idosa pelo celular com camera
  segment CAMERAS <= sou sindica e to cotando cftv pro predio
  segment CAMERAS <= gostaria de instalar uma camera no portao
  segment CAMERAS <= quero trocar meu dvr e as cameras por umas melhores
  segment CAMERAS <= me ve um orçamento do kit de 8
  segment CAMERAS <= preciso de circuito interno na oficina
  segment CAMERAS <= quero uma camera na garagem pra vigiar o carro
  segment CERCA <= queria colocar cerca eletrica sao uns 40 metros
  segment CERCA <= preciso de concertina no muro dos fundos
  segment CERCA <= meu muro é baixo quero aqueles fios de choque
  segment CERCA <= orçamento pra eletrificar em volta da chacara
  segment CERCA <= quero aquele arame enrolado cortante
  segment CERCA <= terminei a obra e falta a cerca, podem vir medir?
  segment CERCA <= tenho interesse em cerca pro condominio
  segment CERCA <= camera e alarme ja tenho agora quero a cerca
  topic boleto <= o boleto nao veio esse mes
  topic boleto <= manda o codigo pra eu pagar
  topic boleto <= atrasei a mensalidade atualiza pra mim
  topic contatos <= tira meu ex marido da lista de quem vcs ligam
  topic contatos <= troquei de numero anota o novo
  topic contatos <= quero incluir minha filha como contato de emergencia
  topic relatorio <= preciso saber q horas desarmaram a loja ontem
  topic relatorio <= me envia o historico de aberturas do mes
  decline vigilante <= vcs tem guarda pra ficar a noite na obra?
  decline vigilante <= preciso de 2 seguranças pra uma festa
  decline vigilante <= quero contratar vigia armado
  decline vigilante <= fazem escolta?
  decline alarme de carro <= instala alarme em gol?
  decline alarme de carro <= queria rastreador pra moto
  decline alarme de carro <= tem bloqueador pra caminhao?
  urgent 1 <= tem um homem no meu quintal agora
  urgent 1 <= tao forçando a porta da loja to vendo na camera
  urgent 1 <= cheguei e a janela ta quebrada acho q tem gente dentro
  urgent 1 <= apertei o panico manda a viatura rapido
  notice 1 <= o app nao abre hj
  notice 1 <= ta dando servidor indisponivel qdo tento ativar
  notice 1 <= aplicativo caiu pra todo mundo?
  notice 1 <= desde cedo nao conecta no meu cel nem no da minha esposa
  answer Mensalidade <= qto fica por mes
  answer Mensalidade <= o aparelho do alarme é comprado ou emprestado
  answer Procedimento em caso de disparo <= o q acontece qdo o alarme dispara
  answer Procedimento em caso de disparo <= em media a viatura leva qto tempo
  answer Procedimento em caso de disparo <= se um dia entrar ladrao vcs chamam a policia?
  answer Kits de câmeras <= qual o preço do kit com 4
  answer Kits de câmeras <= grava qtos dias
  answer Kits de câmeras <= da pra enxergar no escuro?
  answer Cerca e concertina <= qto é o metro da cerca
  answer Cerca e concertina <= o choque pode matar?
  answer Vistoria e instalação <= a visita é cobrada?
  answer Vistoria e instalação <= precisa quebrar parede
  answer Vistoria e instalação <= instala em qto tempo
  answer Falta de energia ou internet <= e se cortarem a luz?
  answer Falta de energia ou internet <= funciona com o wifi fora do ar?
  answer Animais <= tenho gato vai ficar disparando?
  answer Animais <= cachorro pequeno aciona o sensor?
  answer Aplicativo <= o app tem pra iphone?
  answer Aplicativo <= qtas pessoas podem usar o aplicativo
  answer Contrato <= tem fidelidade?
  answer Contrato <= da pra parcelar as cameras
  answer Cobertura e atendimento <= atendem valinhos?
  answer Cobertura e atendimento <= a central funciona em feriado?
  answer Cobertura e atendimento <= qual o horario do escritorio
  unanswered <= qto custa um controle extra
  unanswered <= a cerca gasta mta energia?
  unanswered <= funciona com alexa?
  unanswered <= a camera grava audio?
  unanswered <= tem desconto no seguro da casa?
  unanswered <= qual a marca dos equipamentos
  unanswered <= vendem so a plaquinha?
  unanswered <= a sirene tem qtos decibeis
  none <= vendi a casa quero cancelar
  none <= o tecnico nao apareceu ontem
  none <= queria trabalhar com vcs
  none <= nao concordo com esse reajuste
  none <= o instalador esqueceu a escada aqui
  none <= o motorista de vcs estacionou na minha vaga
