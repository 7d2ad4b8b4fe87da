subjects: {}
knowledge: |
  # Viação Serra Azul
  ## Como compro a passagem pela internet?
  Escolha o trecho e a poltrona no site, e pague com Pix ou cartão. O bilhete chega por e-mail.
  ## Preciso imprimir a passagem comprada pela internet?
  Não. Mostre o bilhete no celular e um documento com foto.
  ## Posso comprar a passagem para outra pessoa?
  Sim, informando o nome e o documento de quem vai viajar.
  ## Posso transferir a passagem para outra pessoa?
  Sim, no guichê, até 3 horas antes da viagem, com os documentos das duas.
  ## Como remarco a passagem?
  No site ou no guichê. Você paga só a diferença de tarifa, se houver.
  ## Quanto custa remarcar a passagem?
  Nada até 3 horas antes da partida. Depois, 20% da tarifa.
  ## Qual a validade da passagem?
  Um ano a partir da compra, mesmo que você perca o ônibus.
  ## Qual o limite de bagagem no bagageiro?
  30 kg por passageiro, em até dois volumes.
  ## Qual o limite de bagagem de mão?
  5 kg, desde que caiba no porta-embrulhos.
  ## Quanto custa o excesso de bagagem?
  0,5% da tarifa por quilo a mais.
  ## O que não posso levar na bagagem?
  Inflamáveis, fogos, botijões, armas sem autorização e produtos com cheiro forte.
  ## O que faço se a bagagem for extraviada ou danificada?
  Registre no guichê logo ao desembarcar, com o tíquete. A indenização sai em 30 dias.
  ## Posso levar bicicleta?
  Sim, desmontada e embalada, no bagageiro.
  ## Posso viajar com animal de estimação?
  Cães e gatos de até 10 kg, em caixa de transporte, na poltrona ao lado.
  ## Quais documentos o animal precisa para viajar?
  Carteira de vacinação e atestado veterinário dos últimos 10 dias.
  ## Criança paga passagem?
  Até 5 anos não paga, se viajar no colo.
  ## Criança pode viajar sozinha?
  Menores de 16 anos só viajam sozinhos com autorização dos pais, com firma reconhecida.
  ## Quais documentos a criança precisa para viajar?
  Certidão de nascimento ou RG. A partir de 12 anos, documento com foto.
  ## Quem tem direito à passagem gratuita?
  Idosos de baixa renda, pessoas com deficiência com Passe Livre e jovens com ID Jovem.
  ## Como reservo a passagem gratuita de idoso?
  No guichê, até 3 horas antes, com documento e comprovante de renda. São duas poltronas por ônibus.
  ## Qual a diferença entre o leito e o semileito?
  O leito reclina 150 graus e tem manta. O semileito reclina 135 graus.
  ## Com quanto tempo de antecedência devo chegar para o embarque?
  30 minutos antes da partida.
  ## O que acontece se o ônibus atrasar?
  Após 1 hora você pode pedir o dinheiro de volta. Após 3 horas, pagamos alimentação.
messages: |
  answer Como compro a passagem pela internet? <= como q compra online
  answer Como compro a passagem pela internet? <= Quais os passos para adquirir a passagem no site?
  answer Preciso imprimir a passagem comprada pela internet? <= comprei no site tem q imprimir?
  answer Preciso imprimir a passagem comprada pela internet? <= A passagem comprada online precisa ser impressa para embarcar?
  answer Posso comprar a passagem para outra pessoa? <= da pra comprar pra minha mae
  answer Posso comprar a passagem para outra pessoa? <= É possível adquirir uma passagem em nome de outra pessoa?
  answer Posso transferir a passagem para outra pessoa? <= nao vou mais, posso passar a passagem pra um amigo
  answer Posso transferir a passagem para outra pessoa? <= A passagem pode ser transferida a outro passageiro?
  answer Como remarco a passagem? <= como mudo a data da viagem
  answer Como remarco a passagem? <= O que devo fazer para remarcar a minha passagem?
  answer Quanto custa remarcar a passagem? <= tem multa pra remarcar
  answer Quanto custa remarcar a passagem? <= Qual o valor da remarcação de uma passagem?
  answer Qual a validade da passagem? <= a passagem vale ate qdo
  answer Qual a validade da passagem? <= Durante quanto tempo a passagem continua válida?
  answer Qual o limite de bagagem no bagageiro? <= qtos kg posso despachar
  answer Qual o limite de bagagem no bagageiro? <= Quanta bagagem pode ir no bagageiro?
  answer Qual o limite de bagagem de mão? <= mochila em cima pode ate qto
  answer Qual o limite de bagagem de mão? <= Que peso pode ter a bagagem de mão?
  answer Quanto custa o excesso de bagagem? <= se passar do peso pago qto
  answer Quanto custa o excesso de bagagem? <= Qual é a cobrança por bagagem em excesso?
  answer O que não posso levar na bagagem? <= o q é proibido na mala
  answer O que não posso levar na bagagem? <= Que itens não são permitidos na bagagem?
  answer O que faço se a bagagem for extraviada ou danificada? <= sumiu minha mala como procedo
  answer O que faço se a bagagem for extraviada ou danificada? <= Como agir em caso de extravio da bagagem?
  answer Posso levar bicicleta? <= leva bike?
  answer Posso levar bicicleta? <= A bicicleta pode ser transportada no ônibus?
  answer Posso viajar com animal de estimação? <= pode levar cachorro
  answer Posso viajar com animal de estimação? <= É permitido embarcar com o meu gato?
  answer Quais documentos o animal precisa para viajar? <= q papel tenho q levar do meu pet
  answer Quais documentos o animal precisa para viajar? <= Que documentação é exigida para o animal embarcar?
  answer Criança paga passagem? <= bebe de colo paga?
  answer Criança paga passagem? <= A partir de que idade as crianças pagam a passagem?
  answer Criança pode viajar sozinha? <= meu filho de 13 pode ir sem mim
  answer Criança pode viajar sozinha? <= Um menor de idade pode embarcar desacompanhado?
  answer Quais documentos a criança precisa para viajar? <= criança embarca so com certidao?
  answer Quais documentos a criança precisa para viajar? <= Que documento devo apresentar para viajar com uma criança?
  answer Quem tem direito à passagem gratuita? <= quem viaja de graça
  answer Quem tem direito à passagem gratuita? <= Que passageiros são beneficiados pela gratuidade?
  answer Como reservo a passagem gratuita de idoso? <= como pego a passagem de idoso
  answer Como reservo a passagem gratuita de idoso? <= Onde o idoso solicita a sua passagem gratuita?
  answer Qual a diferença entre o leito e o semileito? <= leito e semi leito muda oq
  answer Qual a diferença entre o leito e o semileito? <= O que distingue o ônibus leito do semileito?
  answer Com quanto tempo de antecedência devo chegar para o embarque? <= chego qto tempo antes
  answer Com quanto tempo de antecedência devo chegar para o embarque? <= Qual a antecedência recomendada para embarcar?
  answer O que acontece se o ônibus atrasar? <= se o onibus atrasa tenho direito a q
  answer O que acontece se o ônibus atrasar? <= Quais são os meus direitos em caso de atraso do ônibus?
  unanswered <= o onibus tem tomada?
  unanswered <= Posso levar prancha de surfe?
  unanswered <= Estudante tem desconto na passagem?
  unanswered <= quanto custa a passagem do cachorro
  unanswered <= Posso descer no meio do caminho?
  unanswered <= Posso comprar a passagem com o motorista?
  unanswered <= Quantas paradas o ônibus faz?
  unanswered <= tem guarda volume pra bagagem na rodoviaria
  unanswered <= Gestante pode viajar?
  unanswered <= Como trabalho na empresa?
