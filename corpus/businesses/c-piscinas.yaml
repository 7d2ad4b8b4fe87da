subjects:
  segment MENSAL: ["Manutenção mensal", "Piscineiro fixo toda semana, para casa e condomínio", "quero um piscineiro", "contratar plano mensal", "manutenção para o condomínio"]
  segment AVULSA: ["Limpeza avulsa", "Visita única e recuperação de água verde", "minha piscina está verde", "limpar para o fim de semana", "tratamento de choque"]
  segment EQUIPAMENTOS: ["Bomba e filtro", "Conserto, troca de areia e instalação de equipamentos", "a bomba não liga", "trocar areia do filtro", "instalar aquecedor"]
  topic cobranca: ["segunda via da mensalidade", "manda o Pix do mês"]
  topic trocar_dia: ["mudar o dia da visita", "vir em outro horário esta semana"]
  decline construção: ["construção de piscina", "reforma de azulejo ou vinil"]
  decline caixa d'água: ["limpeza de caixa d'água", "lavar cisterna"]
  decline jardinagem: ["jardinagem", "cortar grama"]
  urgent 1: ["a água está dando choque", "alguém passou mal com o cloro", "casa de máquinas alagando ou pegando fogo"]
knowledge: |
  # Água Clara Piscinas
  ## Planos
  Até 40 mil litros: R$ 260 por mês com uma visita semanal, R$ 420 com duas. Sem fidelidade.
  ## O que fazemos na visita
  Aspiração, peneira, escovação de bordas, retrolavagem e medição de pH e cloro. Leva uns 45 minutos.
  ## Produtos químicos
  São por conta do cliente. Se preferir, fornecemos por R$ 110 ao mês.
  ## Recuperação de água
  A partir de R$ 300. Fica cristalina em 2 a 3 dias, quase sempre sem esvaziar.
  ## Troca de areia
  Indicada a cada dois anos. R$ 280 com material.
  ## Liberação para banho
  Aguarde 4 horas após o tratamento comum e 48 após o de choque.
  ## Filtragem
  Deixe a bomba ligada 6 horas por dia no verão e 3 no inverno.
  ## Acesso ao imóvel
  Não precisa ter gente em casa. Deixe a entrada autorizada e os cães presos. Mandamos foto ao terminar.
  ## Dias de chuva
  Com garoa trabalhamos. Com temporal, repomos a visita em até dois dias.
  ## Tipos de piscina
  Cuidamos de fibra, vinil, alvenaria e spa, com cloro, sal ou ozônio.
  ## Região
  Sorocaba, Votorantim, Itu e chácaras de Araçoiaba.
messages: |
  segment MENSAL <= cansei de limpar sozinho quero alguem q venha sempre
  segment MENSAL <= o rapaz q cuidava da minha sumiu, preciso de outro fixo
  segment MENSAL <= sou sindica e queria proposta de contrato pras 2 piscinas
  segment MENSAL <= acabei de construir a piscina e quero q vcs cuidem dela
  segment MENSAL <= jardineiro ja tenho, falta um tratador semanal
  segment MENSAL <= alugo a chacara no airbnb, preciso dela tratada toda sexta
  segment AVULSA <= voltei de viagem e ta parecendo um pantano
  segment AVULSA <= vai ter churrasco domingo queria so uma geral
  segment AVULSA <= nao quero mensalidade, so uma vez pra tirar o lodo
  segment AVULSA <= cortaram a grama e caiu tudo dentro, vem aspirar
  segment AVULSA <= comprei uma casa fechada ha 1 ano, a piscina tem ate girino
  segment AVULSA <= a agua ficou leitosa, preciso de um tratamento de choque
  segment EQUIPAMENTOS <= o motor so ronca e nao puxa
  segment EQUIPAMENTOS <= ta voltando areia pelo retorno
  segment EQUIPAMENTOS <= quero por um trocador de calor
  segment EQUIPAMENTOS <= a valvula do filtro ta pingando de leve, vem ver qdo der
  segment EQUIPAMENTOS <= nao é reforma, so quero trocar a bomba por uma mais forte
  segment EQUIPAMENTOS <= instala um timer pra ligar sozinho
  topic cobranca <= qual o valor em aberto pra eu acertar
  topic cobranca <= nao veio o boleto de junho
  topic cobranca <= esqueci de pagar vcs, reenvia o codigo
  topic cobranca <= a administradora pediu a fatura de novo
  topic trocar_dia <= em vez de terça pode ser quinta?
  topic trocar_dia <= amanha tem pedreiro aqui, pede pro joao vir outro dia
  topic trocar_dia <= queria passar minha limpeza pra parte da tarde
  topic trocar_dia <= adianta a dessa semana q vou receber gente
  decline construção <= quero fazer uma 6x3 no quintal
  decline construção <= vcs trocam o vinil rasgado?
  decline construção <= preciso refazer o rejunte e as pastilha
  decline caixa d'água <= lavam caixa de mil litros?
  decline caixa d'água <= higienizar o reservatorio de agua potavel do predio
  decline jardinagem <= o rapaz poda a cerca viva tb?
  decline jardinagem <= queria alguem pra roçar o terreno
  urgent 1 <= meu filho entrou e sentiu um formigamento forte, acho q é o refletor
  urgent 1 <= misturei dois produtos subiu um gas e minha mulher nao para de tossir
  urgent 1 <= ta saindo fumaça preta do motor
  urgent 1 <= estourou um cano e a agua ta cobrindo a parte eletrica
  answer Planos <= qto é por mes 1x na semana
  answer Planos <= tem tempo minimo de contrato?
  answer O que fazemos na visita <= esfregam a beirada tb?
  answer O que fazemos na visita <= o rapaz fica qto tempo
  answer Produtos químicos <= o cloro sou eu q compro?
  answer Produtos químicos <= qto a mais pra vcs trazerem a quimica
  answer Recuperação de água <= qdo ta verde tem q jogar a agua fora?
  answer Recuperação de água <= em qts dias volta a ficar azul
  answer Troca de areia <= a areia dura qto tempo
  answer Troca de areia <= nos 280 ja vem os sacos?
  answer Liberação para banho <= as criança pode entrar logo depois?
  answer Liberação para banho <= dps do choque espera qto pra nadar
  answer Filtragem <= qtas horas deixo o motor rodando
  answer Filtragem <= no frio precisa bater a agua todo dia?
  answer Acesso ao imóvel <= trabalho fora, tem q ter alguem pra receber?
  answer Acesso ao imóvel <= tenho um pitbull, tem problema?
  answer Dias de chuva <= se chover eu perco a visita?
  answer Dias de chuva <= vcs vem msm chuviscando?
  answer Tipos de piscina <= mexem com salinizada?
  answer Tipos de piscina <= a minha é de vinil, vcs atendem esse tipo?
  answer Região <= vem ate itu?
  answer Região <= quais cidades atendem
  answer Planos / answer Produtos químicos <= qto fica o mes com tudo incluso
  answer Planos / answer O que fazemos na visita <= como funciona o serviço semanal
  unanswered <= qual o preço da capa termica
  unanswered <= como calculo qts litros tem a minha
  unanswered <= cloro deixa o cabelo verde?
  unanswered <= emitem laudo pra vigilancia?
  unanswered <= aceita cartao
  unanswered <= a bomba gasta qto de luz
  unanswered <= tem curso de piscineiro?
  unanswered <= qual a garantia do conserto
  none <= vendi a casa, pode encerrar
  none <= deixaram o portao aberto de novo
  none <= ficou a peneira de vcs aqui
  none <= tenho moto e experiencia, tem vaga?
  none <= meu motor q vcs levaram ja ficou pronto?
  none <= sou vendedor de quimicos queria falar com o dono
