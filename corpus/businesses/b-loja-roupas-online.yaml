subjects:
  segment COMPRA: ["Comprar peças", "Vestidos, blusas, calças e conjuntos femininos para você arrasar", "quero comprar um vestido", "tem essa blusa no M?", "quero fazer um pedido"]
  segment ATACADO: ["Atacado", "Para lojistas e revendedoras", "quero revender", "comprar no atacado", "montar uma grade para minha loja"]
  topic troca: ["quero trocar uma peça", "preciso devolver meu pedido"]
  topic catalogo: ["manda o catálogo", "quero ver as novidades"]
  topic parceria: ["sou influenciadora e quero parceria", "posso enviar meu mídia kit?"]
  decline roupa infantil: ["roupa infantil", "tem para criança?"]
  decline sob medida: ["costura sob medida e ajustes", "vocês fazem barra?"]
  decline calçados: ["calçados", "vendem sandália?"]
  notice 1: ["minha entrega está atrasada", "o rastreio não atualiza"]
knowledge: |
  # Flor de Lis Store
  ## Qual é o meu tamanho?
  P veste 36 e 38, M 40 e 42, G 44, GG 46 e 48, G1 50 e 52. Ficou entre dois? Vai no maior, amiga!
  ## Frete
  R$ 18 para o Sudeste e R$ 29 para o resto do Brasil. Acima de R$ 249 é grátis! Não enviamos ao exterior.
  ## Quando chega?
  Postamos em um dia útil, pelos Correios ou Jadlog. São 3 a 5 dias úteis no Sudeste e até 12 nas outras regiões.
  ## Pagamento
  Cartão em 5x sem juros, boleto ou Pix com 5% off.
  ## Cupom
  BEMVINDA dá 10% na primeira compra. Não vale em peças em promoção.
  ## Regrinhas de troca
  30 dias para trocar e 7 para desistir, com etiqueta e sem uso. O frete da primeira troca é nosso.
  ## Tecidos
  Vestidos de viscose, sempre forrados. Conjuntos de linho misto. Jeans com elastano.
  ## Como lavar
  À mão, em água fria, secando à sombra. Secadora encolhe! Ferro morno, pelo avesso.
  ## Condições de atacado
  Mínimo de 12 peças variadas, com 35% de desconto. Vale CPF ou CNPJ.
  ## Tem loja física?
  Somos só online, sem provador. Dá para retirar no estoque, em Americana, de segunda a sexta das 10h às 17h.
  ## É presente?
  Mandamos em caixa com cartãozinho e sem o preço, por R$ 8.
messages: |
  segment COMPRA <= amei o longo verde do story, quero um
  segment COMPRA <= ainda tem a pantalona preta 42?
  segment COMPRA <= separa 2 cropped branco p mim
  segment COMPRA <= preciso de um look pro batizado do meu filho, é pra mim
  segment COMPRA <= quero so a saia da foto, a sandalia ja tenho
  segment COMPRA <= nao é pra revenda, vou levar 3 blusinhas pra uso proprio
  segment COMPRA <= vi no catalogo o conjunto ref 208, vou querer
  segment COMPRA <= vou ficar com o jeans, a barra eu faço na minha costureira
  segment COMPRA <= chegou rapidinho o outro, agora quero o mesmo em azul
  segment COMPRA <= manda o link pra eu fechar o macacao
  segment COMPRA <= qro aquele q a blogueira usou ontem, tam G
  segment ATACADO <= tenho uma boutique em minas e queria trabalhar com a marca
  segment ATACADO <= sou sacoleira, quero pegar umas 30 peças
  segment ATACADO <= to querendo uma renda extra vendendo as roupas de vcs
  segment ATACADO <= minha loja é de calçados e quero começar a por vestido tbm
  segment ATACADO <= vendi tudo, preciso repor a grade
  segment ATACADO <= to trocando de fornecedor e quero comprar de vcs em quantidade
  segment ATACADO <= como me cadastro de lojista
  topic troca <= ficou apertado no busto, queria um numero maior
  topic troca <= veio com o ziper quebrado
  topic troca <= nao gostei no corpo, como mando de volta
  topic catalogo <= tem fotos dos modelos disponiveis?
  topic catalogo <= me passa o pdf da coleçao nova
  topic catalogo <= onde vejo tudo q vcs tem
  topic parceria <= tenho 40k no insta, topam publi?
  topic parceria <= faço provador nos stories em troca de peças, interessa?
  decline roupa infantil <= tem vestidinho pra menina de 4 anos
  decline roupa infantil <= vcs vendem body de bebe?
  decline sob medida <= se eu mandar minhas medidas vcs costuram um?
  decline sob medida <= da pra apertar a cintura antes de enviar
  decline sob medida <= fazem vestido de madrinha do modelo q eu escolher?
  decline calçados <= quero a rasteirinha da foto no 36
  decline calçados <= tem tenis?
  notice 1 <= era pra ter chegado sexta e nada
  notice 1 <= meu pacote ta parado em cajamar faz 6 dias
  notice 1 <= a greve dos correios pegou meu pedido? passou do prazo
  notice 1 <= o codigo ta na mesma desde semana passada
  answer Qual é o meu tamanho? <= uso 44 peço qual
  answer Qual é o meu tamanho? <= a numeraçao vai ate plus?
  answer Qual é o meu tamanho? <= fico entre m e g e agora
  answer Frete <= qto fica o envio pra bahia
  answer Frete <= a partir de qto a entrega sai de graça
  answer Frete <= mandam pra portugal?
  answer Quando chega? <= se eu comprar hj demora qto pro rio
  answer Quando chega? <= vai por correio ou transportadora
  answer Pagamento <= divide em qtas x
  answer Pagamento / answer Cupom <= tem algum descontinho?
  answer Cupom <= qual o codigo pra cliente nova
  answer Cupom <= o bemvinda pega nas da liquidaçao?
  answer Regrinhas de troca <= antes de comprar, se nao servir tenho qtos dias?
  answer Regrinhas de troca <= caso precise trocar quem paga o correio
  answer Tecidos <= os vestidos sao transparentes?
  answer Tecidos <= a calça jeans estica
  answer Como lavar <= pode bater na maquina
  answer Como lavar <= posso passar ferro?
  answer Condições de atacado <= precisa de cnpj pra ter preço de revenda
  answer Condições de atacado <= qual o minimo de peças
  answer Tem loja física? <= posso ir ai experimentar
  answer Tem loja física? <= moro em americana da pra buscar?
  answer É presente? <= vcs embrulham?
  answer É presente? <= é pra minha sogra, da pra ir sem o valor e com bilhete?
  unanswered <= qual a altura da modelo
  unanswered <= vai ter black friday?
  unanswered <= qtos cm de comprimento tem o midi
  unanswered <= a fabricaçao é propria?
  unanswered <= a caixa é reciclavel
  unanswered <= no atacado tem exclusividade por cidade?
  unanswered <= de onde vem o linho de vcs
  unanswered <= tem programa de pontos
  none <= cancela o pedido 5521 comprei sem querer
  none <= coloquei o numero da casa errado, corrige
  none <= cobrou duplicado no cartao
  none <= para de me mandar propaganda
  none <= sou costureira e procuro emprego
  none <= tem um perfil fake usando as fotos de vcs
