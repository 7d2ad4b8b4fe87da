subjects: {}
knowledge: |
  # Imobiliária Portal
  ## Quais garantias são aceitas na locação?
  Fiador, seguro-fiança ou caução de três aluguéis. O contrato tem só uma delas.
  ## Quem pode ser fiador?
  Quem tem imóvel quitado no estado e renda de três vezes o aluguel.
  ## Posso trocar o fiador durante o contrato?
  Pode, com a concordância do proprietário e um aditivo.
  ## O que é o seguro-fiança?
  É um seguro, pago pelo inquilino, que cobre o aluguel atrasado e dispensa fiador e caução.
  ## Quanto custa o seguro-fiança?
  De 8% a 15% do aluguel por mês, conforme a análise da seguradora.
  ## Quando a caução é devolvida?
  Em até 15 dias após a vistoria de saída, com o rendimento da poupança.
  ## Posso usar a caução para pagar os últimos aluguéis?
  Não. Ela só é acertada depois da entrega das chaves.
  ## O que é a vistoria de entrada?
  É o laudo, com fotos, do estado do imóvel antes da entrega das chaves. É com ele que a vistoria de saída é comparada.
  ## Como contesto a vistoria de entrada?
  Envie fotos pelo portal em até 7 dias após receber as chaves.
  ## Como agendo a vistoria de saída?
  Pelo portal, com o imóvel já vazio, limpo e com luz e água ligadas.
  ## Preciso estar presente na vistoria de saída?
  Não, mas recomendamos. Você pode mandar um representante.
  ## Preciso pintar o imóvel ao sair?
  Sim, se ele foi entregue com pintura nova, e na mesma cor.
  ## Quais reparos são de responsabilidade do proprietário?
  Os estruturais e os anteriores à locação: telhado, infiltração, fiação e encanamento interno.
  ## Quais reparos são de responsabilidade do inquilino?
  Os do uso: torneiras, lâmpadas, vidros, fechaduras e entupimentos.
  ## Como solicito um reparo?
  Abra um chamado no portal, com fotos. O proprietário tem 5 dias para responder.
  ## Quem paga o IPTU?
  O inquilino, em parcelas junto com o aluguel.
  ## Quem paga o condomínio?
  O inquilino paga as despesas ordinárias. Obras e fundo de reserva são do proprietário.
  ## Qual a multa por atraso do aluguel?
  10%, mais juros de 1% ao mês.
  ## Qual a multa por sair antes do fim do contrato?
  Três aluguéis, proporcionais ao tempo que falta.
  ## Em que casos não pago multa ao sair antes do fim do contrato?
  Depois de 12 meses, ou se o empregador transferir você para outra cidade.
  ## Quando o aluguel é reajustado?
  A cada 12 meses de contrato, pelo IPCA.
  ## O contrato é renovado automaticamente?
  Sim, por prazo indeterminado, se ninguém avisar o contrário.
  ## Posso sublocar o imóvel?
  Só com autorização escrita do proprietário.
messages: |
  answer Quais garantias são aceitas na locação? <= q tipo de garantia vcs pedem
  answer Quais garantias são aceitas na locação? <= Que modalidades de garantia posso oferecer para alugar?
  answer Quem pode ser fiador? <= o fiador precisa ter o que
  answer Quem pode ser fiador? <= Quais são os requisitos para uma pessoa ser fiadora?
  answer Posso trocar o fiador durante o contrato? <= meu fiador quer sair, da pra por outro
  answer Posso trocar o fiador durante o contrato? <= É possível substituir o fiador no meio da locação?
  answer O que é o seguro-fiança? <= como funciona esse seguro fiança
  answer O que é o seguro-fiança? <= Em que consiste o seguro-fiança?
  answer Quanto custa o seguro-fiança? <= seguro fiança sai caro?
  answer Quanto custa o seguro-fiança? <= Qual é o preço do seguro-fiança?
  answer Quando a caução é devolvida? <= qdo recebo o caução de volta
  answer Quando a caução é devolvida? <= Qual o prazo de devolução da caução?
  answer Posso usar a caução para pagar os últimos aluguéis? <= da pra abater os ultimos meses do caução
  answer Posso usar a caução para pagar os últimos aluguéis? <= Os aluguéis finais podem ser descontados da caução?
  answer O que é a vistoria de entrada? <= pra q serve a vistoria de entrada
  answer O que é a vistoria de entrada? <= O que significa vistoria de entrada?
  answer Como contesto a vistoria de entrada? <= o laudo de entrada ta errado como reclamo
  answer Como contesto a vistoria de entrada? <= Não concordo com a vistoria de entrada, como devo proceder?
  answer Como agendo a vistoria de saída? <= como marco a vistoria pra sair
  answer Como agendo a vistoria de saída? <= O que fazer para agendar a vistoria final?
  answer Preciso estar presente na vistoria de saída? <= tenho q acompanhar a vistoria de saida?
  answer Preciso estar presente na vistoria de saída? <= O inquilino é obrigado a comparecer à vistoria de saída?
  answer Preciso pintar o imóvel ao sair? <= tem q devolver pintado?
  answer Preciso pintar o imóvel ao sair? <= A pintura do imóvel é exigida na saída?
  answer Quais reparos são de responsabilidade do proprietário? <= o q o dono tem q consertar
  answer Quais reparos são de responsabilidade do proprietário? <= Que consertos cabem ao proprietário do imóvel?
  answer Quais reparos são de responsabilidade do inquilino? <= o q eu como inquilino tenho q arrumar
  answer Quais reparos são de responsabilidade do inquilino? <= Que reparos ficam por conta de quem aluga?
  answer Como solicito um reparo? <= onde peço conserto
  answer Como solicito um reparo? <= Qual é o caminho para pedir um reparo no imóvel?
  answer Quem paga o IPTU? <= iptu é por minha conta?
  answer Quem paga o IPTU? <= O IPTU é pago pelo dono ou pelo inquilino?
  answer Quem paga o condomínio? <= taxa extra do condominio é de quem
  answer Quem paga o condomínio? <= A quem cabe o pagamento do condomínio?
  answer Qual a multa por atraso do aluguel? <= se atrasar o aluguel pago qto a mais
  answer Qual a multa por atraso do aluguel? <= Quanto é cobrado quando o aluguel é pago com atraso?
  answer Qual a multa por sair antes do fim do contrato? <= quebrar o contrato tem multa de qto
  answer Qual a multa por sair antes do fim do contrato? <= Se eu deixar o imóvel antes do prazo, quanto pago de multa?
  answer Em que casos não pago multa ao sair antes do fim do contrato? <= tem como sair antes sem pagar multa
  answer Em que casos não pago multa ao sair antes do fim do contrato? <= Quando o inquilino fica isento da multa de rescisão?
  answer Quando o aluguel é reajustado? <= o aluguel sobe qdo
  answer Quando o aluguel é reajustado? <= De quanto em quanto tempo ocorre o reajuste do aluguel?
  answer O contrato é renovado automaticamente? <= acabando o contrato renova sozinho?
  answer O contrato é renovado automaticamente? <= Preciso fazer algo para a renovação do contrato?
  answer Posso sublocar o imóvel? <= posso alugar um quarto pra outra pessoa
  answer Posso sublocar o imóvel? <= A sublocação é permitida?
  unanswered <= o fiador pode ser estrangeiro?
  unanswered <= Quanto custa a vistoria?
  unanswered <= Quem paga a conta de gás?
  unanswered <= posso ter cachorro no imovel
  unanswered <= Posso parcelar a caução?
  unanswered <= Qual seguradora faz o seguro de incêndio?
  unanswered <= Posso comprar o imóvel que alugo?
  unanswered <= qual a cor de tinta mais barata
  unanswered <= O aluguel pode ser pago no cartão?
  unanswered <= Posso instalar ar-condicionado no imóvel?
