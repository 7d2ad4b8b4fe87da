subjects:
  segment PRIMEIRA_CNH: ["Primeira habilitação", "Curso para tirar a primeira carteira de motorista", "quero tirar minha CNH", "quero tirar carta de carro e moto"]
  segment RECICLAGEM: ["Reciclagem", "Curso de reciclagem para quem teve a carteira suspensa", "estourei os pontos", "minha CNH foi suspensa"]
  segment HABILITADOS: ["Perder o medo", "Aulas de treino para quem já tem carteira", "tenho medo de dirigir", "quero treinar baliza"]
  topic carne: ["preciso do boleto"]
  decline recurso de multa: ["recurso de multa", "recorrer de uma multa"]
  decline habilitação náutica: ["habilitação náutica", "arrais", "jet ski"]
knowledge: |
  # Veículos e instrutores
  ## Carro automático
  Temos um carro automático, adaptado para pessoas com deficiência.
  ## Instrutoras
  Você pode pedir uma instrutora mulher.

  # Como chegar
  Estamos na Rua do Farol, 12, ao lado do terminal de ônibus.

  # Pacotes
  ## Categoria B (carro)
  O pacote custa R$ 2.200, com 20 aulas práticas.
  ## Categoria A (moto)
  O pacote custa R$ 1.600, com 20 aulas práticas.
  ## Aula avulsa
  Cada aula extra custa R$ 70 e dura 50 minutos.

  # Pagamento
  Parcelamos em 10 vezes no cartão ou 5 no carnê. À vista, há 8% de desconto.

  # Quanto tempo leva para tirar a CNH
  O processo todo leva cerca de 4 meses.

  # Provas
  ## Reprovação
  Quem reprova pode refazer a prova após 15 dias. O reteste custa R$ 180.
  ## Exame médico e psicotécnico
  São feitos em clínica credenciada e custam R$ 260, pagos lá.

  # Curso de reciclagem
  Custa R$ 390 e tem 30 horas, todas online.

  # Matrícula
  ## Documentos
  Traga RG, CPF e comprovante de residência.
  ## Idade mínima
  É preciso ter 18 anos completos e saber ler.

  # Curso teórico
  São 45 horas de aula, na escola ou online. Há simulados no aplicativo.
messages: |
  segment PRIMEIRA_CNH <= fiz 18 e quero tirar a carteira
  segment PRIMEIRA_CNH <= qria tira minha habilitacao
  segment PRIMEIRA_CNH <= quero matricular meu filho pra primeira cnh
  segment PRIMEIRA_CNH <= como faço pra começar a tirar carta de moto?
  segment RECICLAGEM <= perdi a carteira por pontos e preciso fazer o curso
  segment RECICLAGEM <= preciso fazer reciclagem
  segment RECICLAGEM <= caí na lei seca e suspenderam minha cnh
  segment HABILITADOS <= sou habilitada mas morro de medo do trânsito, queria umas aulas
  segment HABILITADOS <= queria praticar baliza e rampa
  answer Categoria B (carro) <= quanto tá pra tirar de carro?
  answer Categoria B (carro) <= valor da categoria B
  answer Categoria A (moto) <= qual o preço do pacote de moto
  answer Aula avulsa <= quanto custa a aula extra?
  answer Aula avulsa <= quanto tempo dura cada aula
  answer Documentos <= quais docs preciso levar
  answer Idade mínima <= com 17 anos já pode começar?
  answer Curso teórico <= a parte teórica pode ser a distância?
  answer Curso teórico <= tem simulado?
  answer Reprovação <= se eu reprovar pago de novo?
  answer Reprovação <= quanto é o reteste
  answer Exame médico e psicotécnico <= o psicotecnico ta incluso?
  answer Quanto tempo leva para tirar a CNH <= demora muito pra tirar a cnh?
  answer Pagamento <= divide em quantas vezes?
  answer Pagamento <= a vista tem desconto
  answer Carro automático <= tem carro automatico pra aula?
  answer Instrutoras <= tem instrutora mulher?
  answer Curso de reciclagem <= quanto custa a reciclajem
  answer Como chegar <= onde é a autoescola?
  unanswered <= quanto custa a categoria D de ônibus?
  unanswered <= vocês emprestam capacete?
  unanswered <= qual o índice de aprovação de vocês?
  decline recurso de multa <= quero recorrer de uma multa que tomei
  decline habilitação náutica <= tem curso de arrais?
  topic carne <= manda o boleto de março pfv
