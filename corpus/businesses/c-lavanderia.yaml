subjects:
  segment DIA_A_DIA: ["Roupa por quilo", "Lavar e passar a roupa da semana", "lavar minhas roupas", "roupa para passar", "quero o plano mensal"]
  segment FINAS: ["Roupas finas", "Terno, vestido de festa, seda e lã, a seco", "lavar um terno", "vestido de noiva", "lavagem a seco"]
  segment CASA: ["Peças grandes", "Edredom, cobertor, cortina e tapete", "lavar edredom", "lavar tapete", "cortinas da sala"]
  topic pedido_pronto: ["minha roupa está pronta?", "posso buscar meu pedido?"]
  topic peca_danificada: ["minha peça voltou estragada", "faltou uma peça"]
  decline estofados: ["limpeza de sofá", "higienizar colchão"]
  decline costura: ["conserto de roupa", "fazer barra"]
  decline tingimento: ["tingimento", "tingir calça"]
  notice 1: ["o motorista não passou hoje", "a coleta está atrasada"]
knowledge: |
  # Lavanderia Bolha Azul
  ## Preços
  Quilo lavado R$ 18, lavado e passado R$ 29. Terno R$ 65. Vestido de festa R$ 90. Edredom casal R$ 55. Tapete R$ 32 o m².
  ## Plano mensal
  20 kg por R$ 420. Sobra não acumula.
  ## Prazo
  Roupa 3 dias úteis. Tapete e cortina 10.
  ## Expresso
  Deixou até 10h, pega às 18h. Acréscimo de 50%.
  ## Leva e traz
  Grátis acima de R$ 80 no Cambuí, Taquaral e Centro. Abaixo disso, R$ 10. Rota das 9h às 16h.
  ## Manchas
  Tratamos sem custo, sem garantia de sair. Não passe produto em casa.
  ## Produtos
  Sabão neutro. Opção sem perfume para bebês e alérgicos. Cada cliente em máquina separada.
  ## Retirada
  Com o tíquete ou CPF do cliente. Terceiros podem retirar. Guardamos 90 dias.
  ## Pagamento
  Na entrega. Pix, cartão, dinheiro.
  ## Loja
  Rua Coronel Quirino, 1200. Seg a sex 8h às 19h, sáb 8h às 13h.
messages: |
  segment DIA_A_DIA <= minha maquina pifou e to com 2 cesto cheio
  segment DIA_A_DIA <= tenho uma pilha de camiseta e bermuda so pra passar
  segment DIA_A_DIA <= voltei de viagem com a mala toda suja queria mandar ai
  segment DIA_A_DIA <= moro sozinho e quero fechar pra vcs lavarem toda semana
  segment DIA_A_DIA <= nao precisa costurar nada, so lavar e dobrar uns 6kg
  segment DIA_A_DIA <= com essa chuva nada seca, vou mandar as roupa das crianças
  segment FINAS <= vou ser padrinho e o paleto ta com cheiro de guardado
  segment FINAS <= casei sabado e a barra do vestido ficou preta, quero lavar
  segment FINAS <= tenho um sobretudo q nao pode ir na agua
  segment FINAS <= o blazer ja voltou da costureira agora falta lavar
  segment FINAS <= queria deixar meu longo de paete da formatura
  segment FINAS <= 3 blusa de seda e um cashmere pra limpar
  segment CASA <= o gato fez xixi no edredon king
  segment CASA <= quero lavar a manta q fica em cima do sofa
  segment CASA <= preciso tirar o po do blackout e do voal do quarto
  segment CASA <= tenho um felpudo 2x3 da sala ta imundo
  segment CASA <= o colchao nao, so as cobertas e a colcha q eu quero mandar
  segment CASA <= vou guardar os cobertor do inverno queria lavar antes
  topic pedido_pronto <= ja terminaram o 4471?
  topic pedido_pronto <= deixei um terno segunda, ja da pra pegar
  topic pedido_pronto <= alguma novidade do meu tapete
  topic pedido_pronto <= ve se as coisa da marcia ja tao liberada
  topic peca_danificada <= minha blusa encolheu, nao entra mais
  topic peca_danificada <= mandei 8 camisas e vieram 7
  topic peca_danificada <= a calça voltou com marca de ferro
  topic peca_danificada <= vcs tingiram minha camisa branca de rosa!! nao tava assim
  decline estofados <= vem lavar sofa em casa?
  decline estofados <= queria tirar os acaro do colchao
  decline estofados <= limpam poltrona?
  decline costura <= vcs trocam ziper
  decline costura <= preciso apertar um vestido na cintura
  decline tingimento <= meu jeans desbotou, pinta de preto pra mim
  decline tingimento <= fazem mudança de cor em roupa?
  notice 1 <= to desde as 9 esperando virem pegar a sacola
  notice 1 <= cade a van de vcs
  notice 1 <= era pra entregarem de manha e ate agr nada
  notice 1 <= o porteiro disse q ninguem apareceu hj, deu problema na rota?
  answer Preços <= qto ta o kg
  answer Preços <= valor do edredom de casal
  answer Preços <= tapete cobra por metro?
  answer Plano mensal <= se eu nao usar tudo passa pro outro mes?
  answer Plano mensal <= a assinatura da direito a qts quilos
  answer Prazo <= normalmente fica pronto em qts dias
  answer Prazo <= cortina demora mto?
  answer Expresso <= tem como lavar pro mesmo dia?
  answer Expresso <= qual a taxa de urgencia
  answer Leva e traz <= a coleta é cobrada?
  answer Leva e traz <= o motorista atende o taquaral?
  answer Manchas <= vinho tinto sai?
  answer Manchas <= jogo vanish antes de levar ou melhor nao
  answer Produtos <= mistura com roupa dos outros?
  answer Produtos <= tenho rinite, tem amaciante sem cheiro?
  answer Retirada <= meu filho pode buscar no meu lugar?
  answer Retirada <= sem o papelzinho consigo pegar?
  answer Retirada <= ate qto tempo pode ficar ai guardado
  answer Pagamento <= pago antes ou depois
  answer Pagamento <= aceita credito
  answer Loja <= domingo abre?
  answer Loja <= manda a localização
  answer Prazo / answer Expresso <= qual o mais rapido q vcs conseguem
  answer Preços / answer Plano mensal <= compensa mais avulso ou por mes
  unanswered <= qual o preço pra lavar tenis
  unanswered <= devolvem no cabide?
  unanswered <= tem cupom de primeira compra
  unanswered <= a loja tem estacionamento?
  unanswered <= vcs reaproveitam a agua?
  unanswered <= qto é urso de pelucia grande
  unanswered <= é franquia?
  unanswered <= qual a temperatura da secadora
  none <= cancela a coleta de amanha
  none <= acho q foi uma chave no bolso da calça, olha pra mim
  none <= to procurando vaga de passadeira
  none <= passaram meu cartao duas vezes
  none <= muda meu endereço no cadastro
  none <= a atendente nem olhou na minha cara
