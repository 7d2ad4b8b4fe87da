subjects:
  segment RESIDENCIAL: ["Solar residencial", "Projeto e instalação de painéis para sua casa", "quero energia solar em casa", "orçamento de placas", "quero baixar a conta de luz"]
  segment EMPRESARIAL: ["Solar para empresa e campo", "Usinas para comércio, indústria e propriedade rural", "solar para meu mercado", "usina na fazenda", "projeto para galpão"]
  segment MANUTENCAO: ["Limpeza e revisão", "Lavagem dos módulos e revisão de sistemas já instalados", "limpar as placas", "revisão do inversor", "meu sistema está gerando pouco"]
  topic homologacao: ["como está minha homologação?", "a concessionária já aprovou o projeto?"]
  topic boleto: ["segunda via da parcela", "boleto da entrada"]
  decline aquecedor solar: ["aquecedor solar de água", "boiler"]
  decline baterias: ["sistema off-grid", "banco de baterias"]
  decline elétrica geral: ["serviço de eletricista", "trocar fiação da casa"]
  urgent 1: ["inversor soltando fumaça", "placa solta caindo do telhado", "levei choque na estrutura"]
  notice 1: ["o aplicativo de monitoramento está fora do ar", "o app não mostra a geração de hoje"]
knowledge: |
  # Sol do Cerrado Energia
  ## Investimento
  Um sistema de 300 kWh por mês fica em torno de R$ 11 mil instalado. De 600 kWh, R$ 17 mil.
  ## Economia e retorno
  A conta cai até 85%, mas nunca zera, porque ficam a taxa mínima e a iluminação pública. O sistema se paga em cerca de quatro anos.
  ## Financiamento
  Até 72 meses pelo BV ou Sicredi, sem entrada e com 90 dias de carência.
  ## Etapas e prazo
  A montagem leva dois dias. Do contrato até ligar, contando a homologação, são uns 45 dias. A papelada é por nossa conta.
  ## Garantias
  Módulos 25 anos, inversor 10 anos, instalação 2 anos, incluindo goteiras causadas por nós.
  ## Telhados
  Instalamos em cerâmica, fibrocimento, metal e laje. Cada placa ocupa 2,5 m².
  ## Chuva e noite
  Com nuvens o sistema gera menos. À noite você usa a rede. Em apagão ele desliga por segurança.
  ## Créditos
  O excedente vale por 60 meses e pode abater a conta de outro imóvel do mesmo titular.
  ## Monitoramento
  Você acompanha pelo aplicativo Solarman, gratuito, para Android e iPhone. Precisa de wi-fi perto do inversor.
  ## Preço da limpeza
  R$ 20 por módulo, mínimo de R$ 200. Recomendamos a cada seis meses.
  ## Área atendida
  Goiânia, Anápolis e cidades até 150 km.
messages: |
  segment RESIDENCIAL <= pago 700 de luz aqui em casa nao aguento mais, faz uma simulação
  segment RESIDENCIAL <= to construindo um sobrado e quero ja por fotovoltaica
  segment RESIDENCIAL <= quero as placa em casa mas sem bateria, ligado na rede msm
  segment RESIDENCIAL <= ja tenho boiler, agora quero o q gera eletricidade pra minha casa
  segment RESIDENCIAL <= vcs botaram na minha vizinha e eu quero igual
  segment RESIDENCIAL <= queria um kit pra deixar o ar do quarto ligado sem dó
  segment EMPRESARIAL <= tenho um açougue com 3 camara fria, quero proposta
  segment EMPRESARIAL <= preciso de projeto pra granja, gasto 9 mil kwh
  segment EMPRESARIAL <= queremos cobrir o telhado da fabrica de painel
  segment EMPRESARIAL <= minha loja de baterias gasta mta energia, quero orçar solar
  segment EMPRESARIAL <= usina de solo pra tocar a ordenha e a irrigação, vem ver
  segment EMPRESARIAL <= cotação pra dois postos de gasolina
  segment MANUTENCAO <= os painel ta puro barro e coco de pombo
  segment MANUTENCAO <= a empresa q instalou faliu, preciso de alguem pra dar uma geral
  segment MANUTENCAO <= o app funciona normal mas a produção caiu pela metade faz meses
  segment MANUTENCAO <= agenda a lavagem das minhas 12 placas
  segment MANUTENCAO <= teve queimada aqui perto mes passado e a fumaça encardiu os modulos, vem lavar
  segment MANUTENCAO <= quero uma preventiva antes das chuvas
  topic homologacao <= a equatorial ja deu o parecer?
  topic homologacao <= instalaram faz 20 dias e nada de trocarem meu relogio
  topic homologacao <= tem data da vistoria da companhia no meu?
  topic homologacao <= meu processo na distribuidora andou?
  topic boleto <= manda o codigo pra eu pagar a desse mes
  topic boleto <= a prestação venceu, gera outra
  topic boleto <= nao chegou a cobrança no email
  topic boleto <= apaguei sem querer o pdf de pagar a entrada
  decline aquecedor solar <= vcs poe aquelas placa de esquentar piscina?
  decline aquecedor solar <= quero agua quente no chuveiro com tubo a vacuo
  decline baterias <= meu rancho nao tem rede, queria um sistema isolado
  decline baterias <= vende bateria de litio pra guardar energia?
  decline baterias <= vcs fazem ofgrid
  decline elétrica geral <= preciso de alguem pra por umas tomadas
  decline elétrica geral <= instalam ventilador de teto?
  urgent 1 <= a caixa na parede ta estalando com cheiro de queimado
  urgent 1 <= o vento arrancou um painel ta pendurado em cima da garagem
  urgent 1 <= ta saindo faisca dos cabo no telhado
  urgent 1 <= meu marido encostou no inversor e tomou um choque forte
  notice 1 <= o solarman nao abre hj
  notice 1 <= grafico sem atualizar desde cedo, é geral?
  notice 1 <= ta dando erro de servidor qdo vou ver a produção
  notice 1 <= caiu o monitoramento de vcs?
  answer Investimento <= em media qto custa um de 600kwh
  answer Investimento <= o menorzinho fica em q faixa de preço
  answer Economia e retorno <= a conta zera msm?
  answer Economia e retorno <= em qts anos recupero o dinheiro
  answer Financiamento <= da pra fazer sem entrada?
  answer Financiamento <= a primeira parcela fica pra quando se financiar
  answer Etapas e prazo <= a homologação é vcs q fazem ou eu
  answer Etapas e prazo <= qts dias de obra
  answer Garantias <= se um dia o inversor queimar ta coberto?
  answer Garantias <= e se der vazamento no forro por causa dos furos
  answer Telhados <= pode por em eternit?
  answer Telhados <= qto espaço precisa pra 8 placas
  answer Chuva e noite <= nublado funciona?
  answer Chuva e noite <= qdo acaba a força na rua eu continuo com luz?
  answer Créditos <= posso jogar a sobra pro meu apartamento?
  answer Créditos <= o saldo expira?
  answer Monitoramento <= o aplicativo é pago?
  answer Monitoramento <= precisa ter internet pra ver qto gerou?
  answer Preço da limpeza <= qto cobra por placa pra lavar
  answer Preço da limpeza <= de qto em qto tempo tem q limpar
  answer Área atendida <= vem em anapolis?
  answer Área atendida <= ate q distancia vcs vao
  answer Investimento / answer Financiamento <= queria ter noção de valor e condições
  answer Economia e retorno / answer Créditos <= como fica minha fatura depois q liga
  unanswered <= qual a marca dos modulos
  unanswered <= qto custa um seguro contra roubo das placas
  unanswered <= qual a taxa de juros do bv
  unanswered <= o inversor faz barulho?
  unanswered <= tem desconto no iptu pra quem poe?
  unanswered <= pagam comissao por indicação?
  unanswered <= qto pesa cada placa
  unanswered <= o escritorio abre q horas
  none <= desisti, quero cancelar o contrato
  none <= a equipe deixou um monte de caixa no meu quintal
  none <= tenho nr35 e procuro serviço
  none <= quero falar com o engenheiro paulo
  none <= ficou uma escada de vcs aqui
  none <= para de me mandar propaganda
