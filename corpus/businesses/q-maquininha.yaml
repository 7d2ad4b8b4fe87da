subjects: {}
knowledge: |
  # PagCerto
  ## Qual a taxa da venda no débito?
  1,29% por venda.
  ## Qual a taxa da venda no crédito à vista?
  2,99% por venda.
  ## Qual a taxa da venda parcelada?
  3,49%, mais 1,2% por parcela, em até 12 vezes.
  ## Posso repassar a taxa ao cliente?
  Sim. Escolha "parcelado comprador" na maquininha, e você recebe o valor cheio.
  ## Quando recebo o dinheiro das vendas?
  Débito em 1 dia útil, e crédito em 30 dias, ou antes com a antecipação.
  ## Onde recebo o dinheiro das vendas?
  Na conta PagCerto ou em qualquer conta bancária do mesmo titular.
  ## O que é a antecipação de recebíveis?
  É receber hoje as vendas no crédito que só cairiam nos próximos meses, pagando uma taxa.
  ## Como ativo a antecipação automática?
  No aplicativo, em Recebimentos, ligue a opção Antecipar sempre.
  ## Como desativo a antecipação automática?
  Desligue Antecipar sempre no aplicativo. Vale para as vendas do dia seguinte em diante.
  ## Como faço o estorno de uma venda?
  Na maquininha, toque em Vendas, escolha a venda e aproxime o mesmo cartão.
  ## Qual o prazo para estornar uma venda?
  No mesmo dia pela maquininha, ou em até 90 dias pelo aplicativo.
  ## Em quanto tempo o cliente recebe o estorno?
  Em até 2 dias no débito, e em até duas faturas no crédito.
  ## Posso estornar só uma parte da venda?
  Sim, pelo aplicativo, nas vendas no crédito.
  ## O que é uma contestação?
  É quando o dono do cartão diz ao banco que não reconhece a compra. O valor fica retido durante a análise.
  ## Como me defendo de uma contestação?
  Envie a nota fiscal e o comprovante de entrega pelo aplicativo, em até 7 dias.
  ## Quais bandeiras a maquininha aceita?
  Visa, Mastercard, Elo, Hipercard e American Express.
  ## A maquininha aceita vale-refeição?
  Sim, para CNPJ do ramo de alimentação, após o credenciamento em cada operadora.
  ## A maquininha precisa de celular?
  Não. Ela vem com chip e Wi-Fi.
  ## Qual a garantia da maquininha?
  Três anos contra defeito de fábrica. Queda e água não são cobertas.
  ## Como peço a troca da maquininha com defeito?
  Abra o pedido no aplicativo. A nova chega em 3 dias, e o entregador leva a antiga.
  ## Como peço bobinas?
  Pelo aplicativo, sem custo, até 6 por mês.
  ## Quem pode ter uma maquininha?
  Maiores de 18 anos, com CPF ou CNPJ.
  ## Posso ter mais de uma maquininha na mesma conta?
  Sim, até dez, com relatório separado para cada uma.
messages: |
  answer Qual a taxa da venda no débito? <= qto desconta no debito
  answer Qual a taxa da venda no débito? <= Quanto vocês cobram nas vendas com cartão de débito?
  answer Qual a taxa da venda no crédito à vista? <= taxa do credito em 1x
  answer Qual a taxa da venda no crédito à vista? <= Quanto é descontado de uma venda no crédito à vista?
  answer Qual a taxa da venda parcelada? <= parcelando qto fica a taxa
  answer Qual a taxa da venda parcelada? <= Quais são as taxas para vender parcelado?
  answer Posso repassar a taxa ao cliente? <= tem como o cliente pagar os juros
  answer Posso repassar a taxa ao cliente? <= É permitido cobrar a taxa do comprador?
  answer Quando recebo o dinheiro das vendas? <= a venda cai em qtos dias
  answer Quando recebo o dinheiro das vendas? <= Qual é o prazo para o recebimento das vendas?
  answer Onde recebo o dinheiro das vendas? <= o dinheiro cai em qual conta
  answer Onde recebo o dinheiro das vendas? <= Em que conta as vendas são depositadas?
  answer O que é a antecipação de recebíveis? <= antecipação é o q
  answer O que é a antecipação de recebíveis? <= O que significa antecipar recebíveis?
  answer Como ativo a antecipação automática? <= como ligar a antecipação automatica
  answer Como ativo a antecipação automática? <= O que faço para as vendas serem antecipadas automaticamente?
  answer Como desativo a antecipação automática? <= nao quero mais antecipar como desliga
  answer Como desativo a antecipação automática? <= De que modo se desativa a antecipação automática?
  answer Como faço o estorno de uma venda? <= passei valor errado como estorno
  answer Como faço o estorno de uma venda? <= Qual o procedimento para estornar uma venda?
  answer Qual o prazo para estornar uma venda? <= venda de semana passada ainda da pra estornar?
  answer Qual o prazo para estornar uma venda? <= Até quando uma venda pode ser estornada?
  answer Em quanto tempo o cliente recebe o estorno? <= o estorno demora pra voltar pro cliente?
  answer Em quanto tempo o cliente recebe o estorno? <= Quando o valor estornado aparece para o cliente?
  answer Posso estornar só uma parte da venda? <= existe estorno parcial
  answer Posso estornar só uma parte da venda? <= É possível devolver apenas parte do valor de uma venda?
  answer O que é uma contestação? <= o q é chargeback contestação
  answer O que é uma contestação? <= O que quer dizer uma venda contestada?
  answer Como me defendo de uma contestação? <= contestaram uma venda minha o q eu faço
  answer Como me defendo de uma contestação? <= Como apresento defesa contra a contestação de uma venda?
  answer Quais bandeiras a maquininha aceita? <= passa quais cartoes
  answer Quais bandeiras a maquininha aceita? <= Que bandeiras de cartão são aceitas?
  answer A maquininha aceita vale-refeição? <= passa vr?
  answer A maquininha aceita vale-refeição? <= Posso receber em vale-refeição na maquininha?
  answer A maquininha precisa de celular? <= funciona sem celular?
  answer A maquininha precisa de celular? <= É necessário ter um celular para usar a maquininha?
  answer Qual a garantia da maquininha? <= a maquina tem qto tempo de garantia
  answer Qual a garantia da maquininha? <= Por quantos anos a maquininha fica garantida?
  answer Como peço a troca da maquininha com defeito? <= como troco a maquina q estragou
  answer Como peço a troca da maquininha com defeito? <= O que fazer para substituir uma maquininha defeituosa?
  answer Como peço bobinas? <= acabou o papel onde peço mais
  answer Como peço bobinas? <= Como consigo novas bobinas para a maquininha?
  answer Quem pode ter uma maquininha? <= pessoa fisica pode ter?
  answer Quem pode ter uma maquininha? <= Qualquer pessoa pode adquirir a maquininha?
  answer Posso ter mais de uma maquininha na mesma conta? <= da pra por duas maquinas no msm cadastro
  answer Posso ter mais de uma maquininha na mesma conta? <= Várias maquininhas podem usar uma só conta?
  unanswered <= qual a taxa do pix
  unanswered <= A maquininha funciona no exterior?
  unanswered <= quanto dura a bateria da maquininha
  unanswered <= Posso emprestar a maquininha para outra pessoa?
  unanswered <= A maquininha emite nota fiscal?
  unanswered <= qual o limite de uma venda
  unanswered <= Como mudo o nome que aparece na fatura do cliente?
  unanswered <= Vocês fazem empréstimo?
  unanswered <= Quem fabrica a maquininha?
  unanswered <= O estorno conta no imposto?
