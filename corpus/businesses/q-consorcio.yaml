subjects: {}
knowledge: |
  # Consórcio Horizonte
  ## O que é a carta de crédito?
  É o valor que o consorciado recebe ao ser contemplado, para comprar o bem à vista. Ela é reajustada todo ano, assim como as parcelas.
  ## Como uso a carta de crédito?
  Depois da contemplação, escolha o bem e envie os documentos do vendedor pelo portal. Após a análise de crédito e a vistoria, pagamos direto ao vendedor.
  ## Qual a validade da carta de crédito?
  Ela vale até o encerramento do grupo, e rende enquanto não for usada.
  ## Posso usar a carta de crédito para quitar um financiamento?
  Sim, se o financiamento estiver no seu nome e for de um bem da mesma categoria. A carta precisa cobrir todo o saldo.
  ## Posso receber a carta de crédito em dinheiro?
  Só 180 dias depois da contemplação, e com a cota quitada.
  ## O que é o lance?
  É uma oferta de antecipação de parcelas. Quem oferece o maior percentual na assembleia é contemplado.
  ## Como faço para ofertar um lance?
  Pelo aplicativo, até as 18h da véspera da assembleia. Informe o percentual e a forma de pagamento do lance.
  ## O que é o lance embutido?
  É o lance pago com parte da própria carta de crédito, até 25% dela.
  ## Quem pode ofertar um lance?
  Todo consorciado com a parcela do mês paga até o vencimento.
  ## Qual o prazo para pagar o lance vencedor?
  Três dias úteis após a assembleia. Sem o pagamento, a contemplação passa ao segundo maior lance.
  ## Posso usar o FGTS no lance?
  Sim, no consórcio de imóvel residencial, dentro das regras do fundo.
  ## O que acontece se o meu lance não vencer?
  Nada é cobrado. Você continua no sorteio e pode ofertar de novo na assembleia seguinte.
  ## Quando acontece a assembleia?
  Todo dia 15, às 19h, ou no dia útil seguinte.
  ## Onde vejo o resultado da assembleia?
  No aplicativo e no portal, na manhã seguinte. Os contemplados também recebem um e-mail.
  ## É obrigatório comparecer à assembleia?
  Não. Você concorre ao sorteio e ao lance mesmo sem assistir.
  ## Como transfiro a minha cota para outra pessoa?
  Peça a transferência no portal. O comprador passa por análise de crédito e os dois assinam o termo de cessão.
  ## Quanto custa a transferência da cota?
  A taxa é de 1% da carta de crédito.
  ## Posso transferir uma cota já contemplada?
  Pode, desde que o comprador apresente as mesmas garantias.
  ## O que acontece se eu atrasar a parcela antes da contemplação?
  Você não concorre na assembleia do mês e paga multa de 2%. Com três parcelas em atraso a cota é cancelada.
  ## O que acontece se eu atrasar a parcela depois da contemplação?
  Há multa de 2% e juros. Se o atraso continuar, o bem dado em garantia pode ser retomado.
  ## Como a parcela é reajustada?
  Uma vez por ano, pelo INCC nos imóveis e pelo IPCA nos veículos.
  ## Posso antecipar parcelas?
  Sim, a qualquer momento, da última para a primeira.
  ## Quando recebo de volta o que paguei, se desistir?
  Quando a cota cancelada for sorteada ou no fim do grupo, descontada a taxa de administração e a multa.
messages: |
  answer O que é a carta de crédito? <= o q significa carta de credito
  answer O que é a carta de crédito? <= Em que consiste a carta de crédito do consórcio?
  answer Como uso a carta de crédito? <= fui sorteado, de que jeito utilizo a carta?
  answer Como uso a carta de crédito? <= Qual é o procedimento para usar a minha carta de crédito?
  answer Qual a validade da carta de crédito? <= a carta de credito vence?
  answer Qual a validade da carta de crédito? <= Até quando posso usar a carta de crédito?
  answer Posso usar a carta de crédito para quitar um financiamento? <= da pra pagar meu financiamento com a carta
  answer Posso usar a carta de crédito para quitar um financiamento? <= A carta de crédito serve para liquidar um financiamento que eu já tenho?
  answer Posso receber a carta de crédito em dinheiro? <= consigo sacar o valor da carta?
  answer Posso receber a carta de crédito em dinheiro? <= É possível pegar o crédito em dinheiro em vez de comprar o bem?
  answer O que é o lance? <= lance é o que exatamente
  answer O que é o lance? <= O que quer dizer dar um lance?
  answer Como faço para ofertar um lance? <= por onde eu dou o lance
  answer Como faço para ofertar um lance? <= Quais são os passos para oferecer um lance?
  answer O que é o lance embutido? <= me explica o lance embutido
  answer O que é o lance embutido? <= Como funciona o tal lance embutido?
  answer Quem pode ofertar um lance? <= qualquer um pode dar lance?
  answer Quem pode ofertar um lance? <= Que consorciados têm direito a fazer lances?
  answer Qual o prazo para pagar o lance vencedor? <= ganhei no lance tenho qtos dias pra pagar
  answer Qual o prazo para pagar o lance vencedor? <= Quando o lance vencedor precisa ser pago?
  answer Posso usar o FGTS no lance? <= aceita fundo de garantia como lance
  answer Posso usar o FGTS no lance? <= O saldo do FGTS pode ser ofertado como lance?
  answer O que acontece se o meu lance não vencer? <= e se eu perder o lance pago alguma coisa?
  answer O que acontece se o meu lance não vencer? <= Caso o lance não seja o vencedor, o que ocorre?
  answer Quando acontece a assembleia? <= q dia é a assembleia
  answer Quando acontece a assembleia? <= Em que data são feitas as assembleias?
  answer Onde vejo o resultado da assembleia? <= como sei quem foi sorteado na assembleia
  answer Onde vejo o resultado da assembleia? <= O resultado das assembleias pode ser consultado onde?
  answer É obrigatório comparecer à assembleia? <= tenho q ir na assembleia?
  answer É obrigatório comparecer à assembleia? <= A presença do consorciado na assembleia é necessária?
  answer Como transfiro a minha cota para outra pessoa? <= quero passar a cota pro meu irmao como faz
  answer Como transfiro a minha cota para outra pessoa? <= De que forma se faz a transferência de uma cota?
  answer Quanto custa a transferência da cota? <= tem taxa pra transferir a cota
  answer Quanto custa a transferência da cota? <= Qual é o valor cobrado para transferir a cota a um terceiro?
  answer Posso transferir uma cota já contemplada? <= ja fui contemplado ainda da pra transferir?
  answer Posso transferir uma cota já contemplada? <= Uma cota que já foi contemplada pode ser transferida?
  answer O que acontece se eu atrasar a parcela antes da contemplação? <= ainda nao fui contemplado e atrasei a parcela, o q acontece
  answer O que acontece se eu atrasar a parcela antes da contemplação? <= Quais as consequências do atraso para quem não foi contemplado?
  answer O que acontece se eu atrasar a parcela depois da contemplação? <= ja peguei o carro, se atrasar a parcela perco ele?
  answer O que acontece se eu atrasar a parcela depois da contemplação? <= Depois de contemplado, o que ocorre quando a parcela atrasa?
  answer Como a parcela é reajustada? <= pq a parcela aumenta
  answer Como a parcela é reajustada? <= Qual índice é usado no reajuste das parcelas?
  answer Posso antecipar parcelas? <= da pra adiantar as prestação
  answer Posso antecipar parcelas? <= É permitido pagar parcelas antes do vencimento?
  answer Quando recebo de volta o que paguei, se desistir? <= se eu sair qdo devolvem meu dinheiro
  answer Quando recebo de volta o que paguei, se desistir? <= Em caso de desistência, os valores pagos são devolvidos quando?
  unanswered <= qual o lance medio do grupo
  unanswered <= Posso dar meu carro usado como lance?
  unanswered <= a carta de credito precisa ser declarada no imposto de renda?
  unanswered <= Quantas pessoas participam da assembleia?
  unanswered <= posso juntar duas cotas
  unanswered <= Quem fica com a cota se o titular falecer?
  unanswered <= Posso mudar o dia de vencimento da parcela?
  unanswered <= qual o lance minimo
  unanswered <= Quem fiscaliza o consórcio?
  unanswered <= A carta de crédito pode ser usada no exterior?
