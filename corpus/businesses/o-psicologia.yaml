subjects:
  segment ADULTO: ["Adulto", "Psicoterapia individual para adultos", "quero começar terapia", "ando muito ansiosa"]
  segment INFANTIL: ["Infantil", "Atendimento de crianças e adolescentes", "psicóloga para meu filho", "a escola recomendou"]
  segment CASAL: ["Casal", "Terapia de casal", "estamos brigando muito"]
  segment AVALIACAO: ["Avaliacao", "Avaliação neuropsicológica, de TDAH e de autismo"]
  topic recibo: ["preciso do recibo"]
  decline receita de remédios: ["receita de remédios", "consulta com psiquiatra"]
  decline psicotécnico do Detran: ["psicotécnico do Detran"]
knowledge: |
  # Avaliação neuropsicológica
  São 6 encontros por R$ 1.800. O laudo sai em 20 dias.

  # Perguntas frequentes
  ## Quanto custa a sessão?
  A individual custa R$ 170. A de casal, R$ 240.
  ## Quanto tempo dura?
  Cada sessão tem 50 minutos, em geral uma vez por semana.
  ## Atendem convênio?
  Não, mas emitimos recibo para reembolso.
  ## Posso fazer online?
  Sim, por videochamada.
  ## E se eu faltar?
  Avise com 24 horas. Sem aviso, a sessão é cobrada.
  ## O que eu disser fica em sigilo?
  Sim, como manda o código de ética.
  ## Há valor social?
  Temos poucas vagas a R$ 70, para quem comprova baixa renda.

  # Endereço
  Rua da Aurora, 325, sala 12, Recife. Há elevador e rampa.
messages: |
  segment ADULTO <= queria marcar uma sessão pra mim
  segment ADULTO <= tenho tido crise de ansiedade e acho q preciso de terapia
  segment ADULTO <= Gostaria de iniciar psicoterapia.
  segment INFANTIL <= minha filha de 9 anos ta muito agressiva, queria um atendimento
  segment INFANTIL <= vcs atendem adolescente?
  segment CASAL <= eu e meu marido queremos fazer terapia de casal
  segment CASAL <= meu casamento ta em crise
  segment AVALIACAO <= acho q tenho tdah, queria investigar
  segment AVALIACAO <= o neuro pediu avaliação neuropsicologica
  answer Quanto custa a sessão? <= valor da sessao
  answer Quanto custa a sessão? <= qnt é a de casal
  answer Quanto tempo dura? <= a sessão é de quantos minutos
  answer Atendem convênio? <= aceita hapvida
  answer Atendem convênio? <= atende por plano?
  answer Posso fazer online? <= tem atendimento a distancia
  answer E se eu faltar? <= se eu desmarcar em cima da hora paga?
  answer O que eu disser fica em sigilo? <= meus pais vao ficar sabendo do q eu falar?
  answer Há valor social? <= tem preço social pra estudante
  answer Avaliação neuropsicológica <= em quanto tempo sai o laudo
  answer Endereço <= fica onde
  answer Endereço <= tem acesso pra cadeirante?
  unanswered <= qual a abordagem de vcs
  unanswered <= tem estacionamento?
  decline receita de remédios <= preciso de receita do meu remedio
  decline psicotécnico do Detran <= fazem psicotecnico?
  topic recibo <= pode me enviar o recibo de novembro
