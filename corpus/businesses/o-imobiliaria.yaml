subjects:
  segment LOCACAO: ["Locacao", "Quem procura imóvel para alugar", "quero alugar um apartamento"]
  segment COMPRA: ["Compra", "Quem quer comprar casa, apartamento ou terreno", "quero comprar uma casa"]
  segment PROPRIETARIO: ["Proprietario", "Proprietários que querem anunciar um imóvel", "quero anunciar meu imóvel", "vender meu apartamento"]
  topic boleto: ["segunda via do aluguel"]
  topic manutencao: ["vazamento no apartamento alugado", "reparo no imóvel"]
  decline aluguel de temporada: ["aluguel de temporada", "alugar para o fim de semana"]
knowledge: |
  # Cadastro
  ## Documentos para alugar
  RG, CPF e comprovante de renda. A renda deve ser de três vezes o aluguel.
  ## Análise
  A aprovação sai em 2 dias úteis. Nome negativado não impede, se houver caução.

  # Contrato
  ## Duração
  O contrato é de 30 meses. Após 12 meses, não há multa para sair.
  ## Reajuste
  Uma vez por ano, pelo IPCA.

  # Financiamento
  Simulamos na Caixa, no Itaú e no Bradesco. O FGTS pode ser usado na entrada.

  # Garantias de locação
  Aceitamos fiador, seguro-fiança ou caução de três aluguéis.

  # Endereço
  Avenida Brasil, 2200, Maringá. CRECI 4512-J.

  # Taxas para proprietários
  ## Comissão de venda
  É de 6% do valor do imóvel.
  ## Administração
  Ficamos com 10% do aluguel. Anúncio e fotos são por nossa conta.

  # Visitas
  Um corretor acompanha você. Também emprestamos a chave por duas horas.
messages: |
  segment LOCACAO <= procuro kitnet pra alugar perto da uem
  segment LOCACAO <= tem casa de aluguel no centro?
  segment LOCACAO <= fui transferido pra maringa e preciso de um ape pra locar
  segment COMPRA <= cansei de pagar aluguel, quero comprar meu cantinho
  segment COMPRA <= tem terreno a venda em condominio?
  segment COMPRA <= Tenho interesse em adquirir um apartamento na planta.
  segment PROPRIETARIO <= herdei uma casa e quero vender
  segment PROPRIETARIO <= queria deixar meu ap com vcs pra alugar
  segment PROPRIETARIO <= sou dono de uma sala comercial vazia, queria anunciar
  answer Garantias de locação <= precisa de fiador?
  answer Garantias de locação <= aceita deposito caução
  answer Documentos para alugar <= o que preciso pra alugar?
  answer Documentos para alugar <= qual a renda minima
  answer Análise <= to com nome sujo, consigo?
  answer Análise <= em quanto tempo aprova o cadastro
  answer Duração <= o contrato é de quanto tempo
  answer Duração <= se eu sair com 1 ano tem multa?
  answer Reajuste <= o aluguel aumenta todo ano?
  answer Reajuste <= reajuste é igpm?
  answer Comissão de venda <= quantos % vcs levam na venda
  answer Administração <= qual a taxa de adm
  answer Administração <= pago pelas fotos?
  answer Financiamento <= posso usar fgts
  answer Financiamento <= financia pela caixa?
  answer Visitas <= da pra pegar a chave pra ver?
  answer Endereço <= qual o creci de vcs
  answer Endereço <= a imobiliaria fica aonde
  unanswered <= quem paga o iptu?
  unanswered <= fazem escritura?
  decline aluguel de temporada <= tem algo pra temporada em janeiro?
  topic boleto <= nao chegou o boleto desse mes
  topic manutencao <= ta vazando agua do teto aqui no apartamento
