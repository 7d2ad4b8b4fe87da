subjects:
  segment EXAMES: ["Exames na unidade", "Análises de sangue, urina e fezes, particular ou convênio", "quero agendar exame de sangue", "tenho um pedido médico", "preciso fazer um hemograma"]
  segment DOMICILIAR: ["Coleta domiciliar", "Nossa equipe colhe na sua casa ou no trabalho", "quero coleta em casa", "coleta para paciente acamado", "agendar coleta no escritório"]
  segment TOXICOLOGICO: ["Toxicológico", "Para CNH C, D e E, admissão e concursos", "preciso do toxicológico", "exame para renovar a CNH", "toxicológico para concurso"]
  segment DNA: ["Teste de paternidade", "Exame de DNA com sigilo", "quero fazer DNA", "agendar teste de paternidade", "confirmar quem é o pai"]
  topic resultado: ["meu resultado saiu?", "perdi a senha para ver o laudo"]
  topic declaracao: ["preciso de declaração de comparecimento", "quero o recibo para reembolso"]
  decline exames de imagem: ["exames de imagem", "fazem ultrassom ou raio-x?"]
  decline vacinas: ["vacinas", "tem vacina da gripe?"]
  decline consulta: ["consulta médica", "quero marcar com um clínico"]
  notice 1: ["o site de resultados está fora do ar", "o portal não abre"]
knowledge: |
  # Laboratório Santa Clara
  ## Preciso de jejum?
  Glicemia: 8 horas. Hemograma, colesterol, TSH e beta-hCG dispensam jejum. Água é liberada. Evite álcool por 72 horas.
  ## Posso tomar meus remédios?
  Não suspenda nada sem orientação do seu médico. Informe na recepção o que usa.
  ## Como colher urina e fezes?
  Primeira urina da manhã, jato médio, entregue em até 2 horas. Fezes podem ficar 12 horas na geladeira. O frasco é gratuito.
  ## Quais convênios são aceitos?
  Unimed, Bradesco, Amil, Cassi e SulAmérica. Não atendemos SUS.
  ## Quanto custa no particular?
  Hemograma R$ 25, glicemia R$ 12, TSH R$ 35, beta-hCG R$ 45, vitamina D R$ 70. Pix ou cartão em 3 vezes.
  ## O que devo levar?
  Documento com foto, carteirinha e pedido médico, que pode ser digital. No particular não é preciso pedido.
  ## Em quanto tempo fica pronto?
  Rotina em 24 horas, beta-hCG em 3 horas, culturas em 4 dias.
  ## Onde e quando é a coleta?
  Rua Amazonas, 310, Uberaba. Segunda a sexta das 6h30 às 11h, sábado até as 10h.
  ## A coleta em casa tem taxa?
  R$ 35 por endereço. Grátis acima de 70 anos.
  ## Como funciona o toxicológico?
  Usa cabelo ou pelos e detecta os últimos 90 dias. Tintura não interfere. R$ 140, laudo em 7 dias.
  ## Como funciona o DNA?
  Por saliva, em qualquer idade. R$ 390, pronto em 15 dias.
  ## Vocês atendem crianças?
  Desde recém-nascidos, com agulha fina e equipe treinada. O responsável acompanha.
messages: |
  segment EXAMES <= o medico passou um monte de exame, quero marcar
  segment EXAMES <= queria tirar sangue amanha cedo
  segment EXAMES <= menstruaçao atrasou quero fazer o beta
  segment EXAMES <= o ultrassom ja fiz em outro lugar, falta so o de urina e o de sangue
  segment EXAMES <= tenho consulta dia 20 e preciso dosar a tireoide antes
  segment EXAMES <= quero fazer a sorologia pra ver se a vacina de hepatite pegou
  segment EXAMES <= deu resultado alterado ano passado, quero repetir o colesterol
  segment DOMICILIAR <= minha vo nao anda, alguem pode vir tirar o sangue dela?
  segment DOMICILIAR <= operei o joelho e nao consigo ir ai, vem aqui quinta
  segment DOMICILIAR <= manda a moça colher no meu ape as 7
  segment DOMICILIAR <= meu filho é autista e fica melhor fazendo em casa, queria agendar
  segment TOXICOLOGICO <= sou caminhoneiro e venceu meu exame do cabelo
  segment TOXICOLOGICO <= a transportadora pediu teste de droga pra me fichar
  segment TOXICOLOGICO <= ja passei na consulta do detran, falta o toxicologico
  segment TOXICOLOGICO <= vou mudar pra categoria D preciso do toxico
  segment DNA <= quero saber se o menino é meu mesmo
  segment DNA <= o pai da minha filha so registra com exame, marca pra gente
  segment DNA <= achei um senhor q pode ser meu pai e queremos tirar a duvida
  topic resultado <= colhi segunda ja ta pronto?
  topic resultado <= manda o pdf do meu exame aqui
  topic resultado <= o site abre normal mas joguei fora o papel com o protocolo
  topic resultado <= ja liberou meu toxicologico?
  topic resultado <= ansiosa aqui, deu positivo meu beta?
  topic declaracao <= meu chefe quer um papel q eu tive ai de manha
  topic declaracao <= preciso da notinha pro plano me devolver
  topic declaracao <= faz um atestado de horas de hj
  decline exames de imagem <= quero marcar morfologico
  decline exames de imagem <= vcs fazem ressonancia do joelho?
  decline exames de imagem <= qto ta a chapa do pulmao
  decline vacinas <= aplicam a meningo b?
  decline vacinas <= queria imunizar meu filho contra dengue
  decline consulta <= tem medico ai pra me atender e olhar meus exames?
  decline consulta <= quero passar com endocrino
  notice 1 <= a pagina de vcs so da erro 502
  notice 1 <= o sistema caiu? to tentando desde cedo
  notice 1 <= clico em ver laudo e fica rodando sem carregar
  notice 1 <= ninguem aqui de casa consegue abrir o site hj
  answer Preciso de jejum? <= qtas horas sem comer pra glicose
  answer Preciso de jejum? <= pode beber agua antes
  answer Preciso de jejum? <= tomei cerveja ontem atrapalha?
  answer Posso tomar meus remédios? <= tomo o da pressao antes de ir ou nao
  answer Posso tomar meus remédios? <= tem q parar o anticoncepcional?
  answer Como colher urina e fezes? <= tem q ser o primeiro xixi?
  answer Como colher urina e fezes? <= posso guardar o coco de um dia pro outro
  answer Como colher urina e fezes? <= o potinho paga?
  answer Quais convênios são aceitos? <= pega amil
  answer Quais convênios são aceitos? <= faz pelo sus?
  answer Quanto custa no particular? <= valor da vit d
  answer Quanto custa no particular? <= sem plano da pra parcelar?
  answer O que devo levar? <= pagando precisa passar em consulta pra ter pedido?
  answer O que devo levar? <= serve a guia no celular
  answer Em quanto tempo fica pronto? <= se eu fizer o beta o resultado sai no mesmo dia?
  answer Em quanto tempo fica pronto? <= urocultura costuma demorar qto
  answer Onde e quando é a coleta? <= ate q hrs tira sangue sabado
  answer Onde e quando é a coleta? <= qual a rua de vcs
  answer A coleta em casa tem taxa? <= cobra qto a mais pra vir na residencia
  answer Como funciona o toxicológico? <= sou careca, tira de onde?
  answer Como funciona o toxicológico? <= pega droga de qto tempo atras
  answer Como funciona o DNA? <= qto é o de paternidade
  answer Como funciona o DNA? <= dna precisa furar?
  answer Vocês atendem crianças? <= vcs tem pratica com bebe de 3 meses?
  unanswered <= qto custa a ferritina
  unanswered <= tem lanchinho depois da coleta?
  unanswered <= tsh 6,2 é alto?
  unanswered <= tem rampa pra cadeira de rodas
  unanswered <= o dna de vcs vale na justiça?
  unanswered <= tomei vacina ontem, altera o hemograma?
  unanswered <= por qtos anos os laudos ficam guardados no site
  unanswered <= tem onde estacionar
  none <= a moça me furou 4 vezes, quero reclamar
  none <= desmarca minha coleta nao vou mais
  none <= sou tecnica de enfermagem, queria uma vaga
  none <= meu sobrenome ta errado no cadastro
  none <= esqueci minha sombrinha na recepçao
  none <= represento uma marca de reagentes, quero agendar visita
