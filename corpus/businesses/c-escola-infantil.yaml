subjects:
  segment BERCARIO: ["Berçário", "Cuidado e carinho para bebês de 4 meses até completar 2 anos", "vaga para bebê", "minha licença está acabando", "quero conhecer o berçário"]
  segment INFANTIL: ["Maternal e pré", "Turmas de 2 a 5 anos, em meio período ou integral", "matricular meu filho de 3 anos", "vaga no maternal", "visita para o jardim"]
  segment COLONIA: ["Colônia de férias", "Semanas de brincadeiras em janeiro e julho, também para quem não é aluno", "inscrição na colônia", "atividade para as férias", "uma semana em julho"]
  topic boleto: ["segunda via da mensalidade", "não recebi o boleto"]
  topic falta: ["meu filho não vai hoje", "avisar ausência"]
  topic curriculo: ["quero enviar currículo", "vaga para professora"]
  decline fundamental: ["ensino fundamental", "vaga no primeiro ano"]
  decline transporte: ["transporte escolar", "van para buscar em casa"]
  decline babá: ["babá em casa", "cuidar da criança à noite"]
  urgent 1: ["meu filho está tendo reação alérgica", "não entreguem minha filha a essa pessoa", "não sei quem buscou meu filho"]
  notice 1: ["a escola está sem água hoje?", "a aula de hoje foi suspensa?"]
knowledge: |
  # Escolinha Pé de Amora
  ## Quais são os valores?
  Meio período R$ 1.150 e integral R$ 1.890. A matrícula equivale a uma mensalidade. Irmãos têm 10% de desconto.
  ## Quais são os horários?
  Manhã das 7h30 às 12h, tarde das 13h às 17h30 e integral das 7h às 19h. Depois de 15 minutos de atraso na saída cobramos R$ 25.
  ## Como é a alimentação?
  Tudo é feito na nossa cozinha, com nutricionista e sem açúcar, e já está incluso. Adaptamos para alergias e recebemos leite materno.
  ## Como funciona a adaptação?
  Na primeira semana a criança fica um pouquinho mais a cada dia, com alguém da família por perto.
  ## Quantas crianças por turma?
  Com os bebês, uma educadora para cada quatro. Nas demais, até 14 crianças com professora e auxiliar.
  ## Qual é a proposta pedagógica?
  Somos construtivistas e aprendemos brincando. Há música, horta e inglês duas vezes por semana.
  ## E se a criança adoecer?
  Ela volta após 24 horas sem febre. Só damos remédio com receita.
  ## A escola é segura?
  Temos porteiro e câmeras, sem acesso pela internet. Só sai com a criança quem estiver cadastrado.
  ## O que vai na mochila?
  Duas trocas de roupa, fraldas, pomada e copinho. Uniforme a partir dos 2 anos.
  ## Quais documentos levar?
  Certidão de nascimento, carteira de vacinação, RG dos responsáveis e comprovante de residência.
  ## Onde ficamos?
  Rua dos Ipês, 58, Jardim Europa, em frente à praça.
messages: |
  segment BERCARIO <= volto a trabalhar em março e nao tenho com quem deixar minha nenem de 5 meses
  segment BERCARIO <= to gravida e ja queria reservar lugar
  segment BERCARIO <= a baba pediu as contas, quero por meu bb de 9 meses ai
  segment BERCARIO <= procuro creche pra gemeos de 1 aninho
  segment BERCARIO <= queria ir ver o espaço dos bebes
  segment BERCARIO <= sou professora e preciso de vaga pro meu filho de 7 meses
  segment INFANTIL <= minha menina fez 3 e quero colocar na escolinha a tarde
  segment INFANTIL <= mudamos de cidade, preciso transferir o davi de 4 anos
  segment INFANTIL <= o mais velho ta no fundamental em outra, quero vaga so pra caçula de 3
  segment INFANTIL <= tem lugar no pre 2 ano q vem?
  segment INFANTIL <= nao preciso de van, so matricular ele no jardim
  segment INFANTIL <= quero inscrever minha neta de 5 anos no integral
  segment COLONIA <= a escola dele fecha em julho e eu trabalho, queria deixar ai 15 dias
  segment COLONIA <= poe o nome da lara na recreação de janeiro
  segment COLONIA <= ainda tem vaga no curso de ferias
  segment COLONIA <= meu sobrinho vem passar o recesso aqui e queria q ele participasse
  segment COLONIA <= nao quero matricula, so a semana de brincadeiras
  segment COLONIA <= vou querer a colonia pros dois
  topic boleto <= me manda o codigo de barras de maio
  topic boleto <= esqueci de pagar e venceu, gera outro
  topic boleto <= a cobrança do theo nao veio esse mes
  topic falta <= a alice acordou gripadinha vai ficar em casa
  topic falta <= vamos viajar, avisa a prof q o bento so volta segunda
  topic falta <= hj ele tem pediatra entao nao levo
  topic curriculo <= curso pedagogia, tao pegando estagiaria?
  topic curriculo <= tenho experiencia de berçarista e queria uma vaga
  decline fundamental <= tem turma pra 8 anos?
  decline fundamental <= queria matricular na segunda serie
  decline transporte <= vcs tem perua?
  decline transporte <= preciso q peguem e tragam ela em casa todo dia
  decline transporte <= quero contratar a condução
  decline babá <= alguma tia pode olhar ele aqui em casa sabado?
  decline babá <= fazem pernoite?
  urgent 1 <= o pai ta indo ai e tem medida protetiva NAO deixa levar
  urgent 1 <= ela saiu dai toda empolada com a boca inchando oq ela comeu
  urgent 1 <= minha mae foi buscar e falaram q ele ja saiu, com quem???
  urgent 1 <= mandei o remedio errado na bolsa nao deem pelo amor de deus
  notice 1 <= vi no grupo q hj nao abre é vdd
  notice 1 <= a agua ja voltou ai? posso levar?
  notice 1 <= cheguei e ta o portao fechado, cancelaram a aula?
  notice 1 <= vao dispensar a turma da tarde por causa da falta dagua?
  answer Quais são os valores? <= qto fica o dia todo
  answer Quais são os valores? <= dois filhos tem abatimento?
  answer Quais são os valores? <= cobra taxa pra entrar?
  answer Quais são os horários? <= ate q hora posso buscar
  answer Quais são os horários? <= se um dia eu pegar transito e atrasar paga extra?
  answer Como é a alimentação? <= ele tem alergia a ovo, fazem comida separada?
  answer Como é a alimentação? <= tem q mandar lanche?
  answer Como funciona a adaptação? <= posso ficar junto nos primeiros dias
  answer Como funciona a adaptação? <= ela é mto grudada em mim, como vcs fazem no começo
  answer Quantas crianças por turma? <= cada tia cuida de qts bebes
  answer Quantas crianças por turma? <= as salas sao cheias?
  answer Qual é a proposta pedagógica? <= é montessori?
  answer Qual é a proposta pedagógica? <= tem ingles no curriculo?
  answer E se a criança adoecer? <= vcs dao antibiotico no horario?
  answer E se a criança adoecer? <= depois de febre espera qto pra voltar
  answer A escola é segura? <= da pra ver as camera pelo celular
  answer A escola é segura? <= qualquer parente consegue retirar a criança?
  answer O que vai na mochila? <= fralda sou eu q mando?
  answer O que vai na mochila? <= bebe usa uniforme?
  answer Quais documentos levar? <= oq precisa de papel pra matricula
  answer Quais documentos levar? <= exigem cartao de vacina?
  answer Onde ficamos? <= qual o bairro
  answer Onde ficamos? <= tem ponto de referencia?
  answer Quais são os valores? / answer Como é a alimentação? <= o almoço ta dentro da mensalidade?
  unanswered <= qto custa o uniforme
  unanswered <= q dia é a festa junina
  unanswered <= as salas tem ar?
  unanswered <= a agua q eles bebem é filtrada?
  unanswered <= tem aula de natação
  unanswered <= pode comemorar aniversario na sala?
  unanswered <= qual o nome da nutricionista
  unanswered <= como vcs fazem o desfralde
  none <= o casaco do miguel nao voltou
  none <= vou tirar ela da escola no fim do mes
  none <= ele dormiu bem hj?
  none <= quero conversar com a coordenadora
  none <= nao gostei de postarem foto do meu filho
  none <= sou fotografo e queria oferecer meu trabalho de formatura
