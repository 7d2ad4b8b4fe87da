subjects:
  segment CABELO: ["Cabelo", "Corte, cor e tratamentos", "quero cortar o cabelo", "fazer luzes"]
  segment UNHAS: ["Unhas", "Manicure, pedicure e alongamento", "fazer a unha"]
  segment NOIVAS: ["Noivas", "Dia da noiva e produção para festas"]
  topic curriculo: ["quero mandar meu currículo"]
  decline barba: ["barba"]
  decline bronzeamento: ["bronzeamento"]
knowledge: |
  # Agenda
  ## Atrasos
  A tolerância é de 15 minutos.
  ## Sem hora marcada
  Encaixamos quando há profissional livre.

  # Cabelo
  ## Corte
  Feminino por R$ 90, com lavagem e escova. Infantil por R$ 50.
  ## Mechas
  A partir de R$ 380. Levam cerca de 4 horas. Fazemos um teste antes.
  ## Progressiva
  R$ 220, sem formol. O efeito dura 3 meses. Gestantes precisam de liberação médica.

  # Localização
  Rua das Acácias, 45, Campinas. Há manobrista.

  # Maquiagem
  R$ 150, com cílios postiços. Vamos até você com taxa de R$ 60.

  # Produtos
  Trabalhamos com Wella e Kérastase, que também vendemos.

  # Formas de pagamento
  Pix e cartões. Acima de R$ 300, parcelamos em 3 vezes.

  # Unhas
  ## Mão e pé
  R$ 65 os dois. Os alicates são esterilizados em autoclave.
  ## Alongamento em gel
  R$ 160. A manutenção é a cada 21 dias, por R$ 100.
messages: |
  segment CABELO <= quero ficar loira
  segment CABELO <= preciso retocar a raiz urgente
  segment CABELO <= tem horario pra escova hj?
  segment CABELO <= meu cabelo ta mt ressecado, queria um tratamento
  segment CABELO <= só tirar as pontinhas
  segment UNHAS <= consegue me encaixar pra pé e mão sexta
  segment UNHAS <= queria colocar unha de gel
  segment NOIVAS <= vou casar em outubro e queria ver o pacote
  segment NOIVAS <= sou madrinha de um casamento sabado, preciso de penteado e make
  answer Corte <= corta cabelo de criança?
  answer Corte <= o corte ja vem com escova?
  answer Mechas <= quanto ta pra fazer luzes
  answer Mechas <= mechas demora quantas horas
  answer Progressiva <= a progressiva de vcs tem formol
  answer Progressiva <= gravida pode fazer progressiva?
  answer Progressiva <= valor do alisamento
  answer Mão e pé <= qnt é pe e mao
  answer Mão e pé <= o material é esterilizado?
  answer Alongamento em gel <= de quanto em quanto tempo é a manutenção do gel
  answer Maquiagem <= a make vem com cilios?
  answer Maquiagem <= maquiam a domicilio?
  answer Atrasos <= se eu atrasar um pouco tem problema?
  answer Sem hora marcada <= precisa agendar ou é so chegar
  answer Produtos <= usam qual marca
  answer Produtos <= vende kerastase
  answer Formas de pagamento <= pode ser no pix
  answer Localização <= tem estacionamento
  unanswered <= faz sobrancelha de henna?
  unanswered <= tem vale presente
  decline barba <= meu marido queria fazer a barba
  topic curriculo <= sou manicure, tao contratando?
