subjects:
  segment CASAMENTO: ["Cobertura de casamento", "Fotografo o seu dia, dos preparativos à pista, seja no cartório ou em uma grande festa", "quero orçamento para o meu casamento", "procuro fotógrafo para a cerimônia", "vou casar no civil"]
  segment ENSAIO: ["Ensaio de casal", "Pré-wedding, pedido de noivado e ensaio depois do casamento", "quero um pré-wedding", "ensaio com meu noivo", "fotos para o save the date"]
  segment ALBUM: ["Álbuns", "Álbuns encadernados à mão para o casal e para os pais", "quero encomendar o álbum", "uma cópia do álbum para meus pais", "quero um fotolivro"]
  topic galeria: ["perdi o link da galeria", "qual é a senha das minhas fotos?"]
  topic contrato_e_boleto: ["preciso da cópia do contrato", "manda o boleto da parcela"]
  decline filmagem: ["filmagem", "vídeo do casamento"]
  decline festa infantil: ["festa infantil", "fotografar aniversário de criança"]
  decline formatura: ["formatura", "fotos de colação de grau"]
knowledge: |
  # Helena Prado Fotografia
  ## Meu jeito de fotografar
  Gosto de luz natural e de momentos espontâneos. Quem é tímido pode ficar tranquilo: eu conduzo tudo com leveza, quase sem poses.
  ## Coleções de casamento
  Civil, com duas horas, por R$ 1.500. Essencial, com seis horas, por R$ 4.900. Completa, com dez horas e making of, por R$ 7.800. A hora extra custa R$ 450.
  ## Sobre o ensaio
  Custa R$ 1.100, dura duas horas e permite duas trocas de roupa. Se chover, escolhemos outro dia sem custo.
  ## Sobre os álbuns
  O 30x30, com 40 páginas e capa de linho ou couro, custa R$ 1.900. A versão pequena sai por R$ 650.
  ## Quem vai comigo
  Estou em todos os casamentos, sempre com um segundo fotógrafo. Se eu adoecer, uma colega de confiança assume.
  ## Entrega das fotos
  Envio uma prévia em cinco dias e tudo em 60 dias. São cerca de 600 fotos tratadas, em alta resolução e sem marca d'água. Não entrego RAW.
  ## Reserva e pagamento
  A data fica garantida com 30% de entrada. O saldo pode ser dividido até o mês do casamento, por Pix ou boleto. Sugiro reservar um ano antes.
  ## Viagens
  Moro em Belo Horizonte e viajo pelo Brasil todo. Acima de 80 km, transporte e hospedagem ficam com o casal.
  ## Adiamento e desistência
  A primeira mudança de data é gratuita. Na desistência, a entrada não é devolvida.
  ## Privacidade
  Só publico imagens com a autorização de vocês.
messages: |
  segment CASAMENTO <= oi vou casar em outubro e queria um orçamento
  segment CASAMENTO <= vc tem o dia 14 de junho livre? é meu casamento
  segment CASAMENTO <= procurando fotografa pra um mini wedding de 40 pessoas
  segment CASAMENTO <= queria alguem pra registrar no cartorio e o almoço depois
  segment CASAMENTO <= minha filha casa ano q vem e quero contratar as fotos
  segment CASAMENTO <= amei seu trabalho no casorio da minha prima, quero vc no meu
  segment CASAMENTO <= sou cerimonialista preciso de proposta pra uns noivos, igreja e recepção
  segment CASAMENTO <= queremos fechar a cobertura completa
  segment CASAMENTO <= gostaria de fotos desde a noiva se arrumando ate a festa
  segment CASAMENTO <= ja contratei o video falta so a fotografia da cerimonia
  segment CASAMENTO <= quero so as fotos do casamento sem filmagem e sem album
  segment ENSAIO <= queria marcar um pre weding
  segment ENSAIO <= eu e meu noivo queremos umas fotos na cachoeira
  segment ENSAIO <= vou pedir minha namorada em casamento e queria vc escondida fotografando
  segment ENSAIO <= preciso de fotos nossas pra por no convite
  segment ENSAIO <= tem data em março pra ensaio de casal?
  segment ENSAIO <= quero fazer um trash the dress
  segment ENSAIO <= a gente queria uma sessao a dois no por do sol
  segment ENSAIO <= nos conhecemos na formatura e queremos o ensaio de noivos la no campus
  segment ALBUM <= decidimos fazer o album agora
  segment ALBUM <= queria dar um albinho pra minha sogra
  segment ALBUM <= casei faz 2 anos e nunca imprimi nada, quero montar um livro
  segment ALBUM <= vou querer o 30x30 de linho
  segment ALBUM <= gostaria de pedir mais duas copias do album
  segment ALBUM <= quero encadernar nossas fotos
  segment ALBUM <= ja escolhi as favoritas na galeria, quero encomendar o impresso
  topic galeria <= nao to conseguindo abrir o link das fotos
  topic galeria <= esqueci a senha pra baixar
  topic galeria <= manda de novo o acesso pfv
  topic galeria <= troquei de celular e perdi o site onde tao nossas fotos
  topic contrato_e_boleto <= me envia o boleto de maio
  topic contrato_e_boleto <= nao achei o contrato assinado pode reenviar
  topic contrato_e_boleto <= a parcela venceu gera outra pra mim
  topic contrato_e_boleto <= minha assessora pediu uma via do nosso contrato
  decline filmagem <= vc filma tbm?
  decline filmagem <= queria um teaser em video da festa
  decline filmagem <= preciso de cinegrafista pra cerimonia
  decline festa infantil <= faz niver de 1 aninho?
  decline festa infantil <= orçamento pra festinha do meu filho
  decline formatura <= me formo em dezembro queria fotos de beca
  decline formatura <= cobre baile de formandos?
  answer Meu jeito de fotografar <= suas fotos sao mais posadas ou naturais
  answer Meu jeito de fotografar <= somos mto timidos vc ajuda na hora?
  answer Coleções de casamento <= quais os valores dos pacotes
  answer Coleções de casamento <= qto é a hora extra
  answer Coleções de casamento <= making of ta incluso?
  answer Sobre o ensaio <= qto custa o pre wedding
  answer Sobre o ensaio <= pode levar qtos looks
  answer Sobre o ensaio / answer Adiamento e desistência <= e se chover e precisar mudar o dia paga algo?
  answer Sobre os álbuns <= qtas paginas tem o album
  answer Sobre os álbuns <= quais as opções de capa
  answer Quem vai comigo <= sao qtos fotografos no dia
  answer Quem vai comigo <= é vc mesma q vai?
  answer Quem vai comigo <= e se vc ficar doente
  answer Entrega das fotos <= em qto tempo a gente recebe
  answer Entrega das fotos <= vem qtas fotos mais ou menos
  answer Entrega das fotos <= as fotos da galeria vem com marca dagua?
  answer Reserva e pagamento <= da pra parcelar no boleto?
  answer Reserva e pagamento <= qto é a entrada
  answer Reserva e pagamento <= com qta antecedencia tem q fechar
  answer Viagens <= vc atende fora de bh?
  answer Viagens <= cobra deslocamento?
  answer Adiamento e desistência <= pelo contrato se desistir perde a entrada?
  answer Adiamento e desistência <= tem multa pra adiar?
  answer Privacidade <= vc posta as fotos sem perguntar?
  unanswered <= qual camera vc usa
  unanswered <= qto custa um quadro grande
  unanswered <= indica alguma maquiadora?
  unanswered <= precisa servir jantar pra equipe?
  unanswered <= vc fala ingles?
  unanswered <= o parque cobra taxa pra ensaio?
  unanswered <= por qtos anos vc guarda os arquivos
  unanswered <= tem desconto pra dia de semana?
  none <= nao gostei da edição ficou mto escuro
  none <= terminamos o noivado quero cancelar
  none <= sou estudante queria ser seu assistente
  none <= tenho um buffet e queria propor parceria
  none <= vou atrasar 10 min pra reuniao
  none <= meu album chegou com a capa amassada
