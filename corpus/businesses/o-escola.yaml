subjects:
  segment BERCARIO: ["Berçário", "Bebês de 4 meses a 2 anos", "vaga no berçário", "vou voltar da licença e preciso deixar meu bebê", "creche para neném de 6 meses"]
  segment FUNDAMENTAL: ["Ensino fundamental", "Do 1º ao 5º ano", "matrícula para o terceiro ano", "transferir meu filho de escola", "vaga no fundamental"]
  segment COLONIA: ["Colônia de férias", "Recreação em janeiro e julho", "inscrição na colônia", "atividade para as férias"]
  topic boleto: ["segunda via do boleto"]
  topic curriculo: ["quero mandar meu currículo"]
  decline ensino médio: ["ensino médio"]
  decline aluguel da quadra: ["aluguel da quadra"]
knowledge: |
  # Documentos para a matrícula
  Certidão de nascimento, carteira de vacinação e CPF do responsável.

  # Rotina
  ## Alimentação
  Almoço e lanches são feitos aqui, com cardápio de nutricionista. Adaptamos para alergias.
  ## Adaptação
  Na primeira semana, um responsável pode ficar com a criança.
  ## Uniforme
  É obrigatório a partir do 1º ano e vendido na secretaria.
  ## Inglês
  Todas as turmas têm duas aulas de inglês por semana.
  ## Câmeras
  Os pais acompanham as salas pelo aplicativo.

  # Transporte escolar
  Não temos van própria. Indicamos três motoristas parceiros.

  # Valores
  ## Mensalidade do berçário
  Meio período: R$ 1.350. Integral: R$ 2.100.
  ## Mensalidade do fundamental
  São 12 parcelas de R$ 1.180.
  ## Colônia de férias
  Custa R$ 320 por semana, com lanche.
  ## Desconto para irmãos
  O segundo filho paga 10% menos.

  # Visitas
  Recebemos famílias às terças e quintas, às 9h e às 15h.
  # Endereço
  Rua das Gaivotas, 220, Santos.
messages: |
  segment BERCARIO <= minha licença acaba em março e to procurando onde deixar a bebê
  segment BERCARIO <= tem vaga pra neném de 7 meses?
  segment BERCARIO <= Bom dia! Gostaria de matricular meu filho no berçário.
  segment FUNDAMENTAL <= vamos mudar pra santos e preciso de escola pro meu filho, ele vai pro 4 ano
  segment FUNDAMENTAL <= quero fazer a transferencia da minha filha
  segment FUNDAMENTAL <= vaga pro primeiro ano 2027
  segment COLONIA <= quero inscrever os meninos na colonia
  segment COLONIA <= preciso de algum lugar pras crianças ficarem nas ferias de julho
  answer Mensalidade do berçário <= qual o valor do berçario integral
  answer Mensalidade do fundamental <= qto ta a mensalidade do fundamental?
  answer Colônia de férias <= quanto é a semana da colonia
  answer Desconto para irmãos <= tenho dois filhos, tem desconto?
  answer Alimentação <= vcs dão almoço ou tem q mandar de casa
  answer Alimentação <= ela é alergica a ovo, como fica?
  answer Adaptação <= como funciona a adaptação
  answer Uniforme <= onde compra o uniforme
  answer Inglês <= a escola é bilingue? tem ingles?
  answer Câmeras <= consigo ver ela pela camera?
  answer Documentos para a matrícula <= oq precisa pra matricular
  answer Visitas <= posso ir conhecer a escola?
  answer Endereço <= vcs ficam em que bairro
  answer Transporte escolar <= tem perua?
  unanswered <= tem aula de natação?
  unanswered <= quantos alunos por sala?
  unanswered <= vcs aceitam bolsa do governo
  decline ensino médio <= tem ensino medio tb?
  decline aluguel da quadra <= queria alugar a quadra no sabado
  topic boleto <= n recebi o boleto desse mes
  topic curriculo <= sou pedagoga, vcs estão contratando?
