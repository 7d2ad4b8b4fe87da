subjects:
  segment PNEUS: ["Pneus novos", "Venda e troca para carro, SUV e picape", "quero comprar pneus", "tem 175/70 R14?", "trocar os quatro pneus"]
  segment ALINHAMENTO: ["Alinhamento e balanceamento", "Geometria 3D, cambagem e rodízio", "quero alinhar o carro", "preciso balancear", "carro puxando para o lado"]
  segment REPARO: ["Borracharia", "Furo, bico e roda amassada", "consertar pneu furado", "desamassar roda", "pneu perdendo ar"]
  topic nota: ["segunda via da nota", "mandar a nota fiscal"]
  topic carro_pronto: ["meu carro está pronto?", "já posso buscar?"]
  decline pneu de moto: ["pneu de moto", "pneu para scooter"]
  decline pneu usado: ["pneu usado", "remold ou meia-vida"]
  decline troca de óleo: ["troca de óleo", "trocar óleo e filtro"]
  urgent 1: ["pneu estourou e estou parado na estrada", "a roda está soltando"]
knowledge: |
  # Roda Forte Pneus
  ## Funcionamento
  Seg a sex 8h-18h. Sáb 8h-13h. Ordem de chegada.
  ## Local
  Av. Brasil, 2900, ao lado do Atacadão.
  ## Tabela de serviços
  Alinhamento R$ 90. Balanceamento R$ 20 por roda. Furo R$ 40. Desamassar roda R$ 120.
  ## Marcas
  Pirelli, Goodyear, Michelin e Xbri.
  ## Cortesias
  Comprou pneu, ganha montagem e bico. Calibragem com nitrogênio grátis para todos.
  ## Pagamento
  10x sem juros. Pix com 8% de desconto. Sem cheque.
  ## Garantia
  Cinco anos de fábrica. Não cobre bolha por buraco. Serviços: 90 dias.
  ## Tempo de serviço
  Quatro pneus: uma hora. Alinhamento: 30 minutos. Sala de espera com café e wi-fi.
  ## Manutenção
  Alinhamento e rodízio a cada 10 mil km. Trocar o pneu quando o sulco chegar a 1,6 mm.
  ## Descarte
  Ficamos com o pneu velho para reciclagem, sem custo. Não vale desconto.
messages: |
  segment PNEUS <= preciso de 2 pneu pro meu onix
  segment PNEUS <= tem 205 55 16?
  segment PNEUS <= meus pneus tao careca quero trocar
  segment PNEUS <= orçamento de um jogo pra hilux
  segment PNEUS <= vou viajar no feriado e queria por os dois da frente novos
  segment PNEUS <= quero um aro 15 pra deixar de estepe
  segment PNEUS <= separa 4 pirelli pro corolla q passo ai
  segment PNEUS <= bom dia to cotando pneu pra hb20
  segment PNEUS <= quero pneu zero, nada de remold
  segment PNEUS <= semana passada estourou um e to rodando com o estepe, quero comprar outro
  segment ALINHAMENTO <= volante ta tremendo a 100 por hora
  segment ALINHAMENTO <= queria fazer geometria hj
  segment ALINHAMENTO <= meu carro ta puxando pra direita
  segment ALINHAMENTO <= quero alinhar e balancear o gol
  segment ALINHAMENTO <= deu 10 mil km preciso fazer o rodizio
  segment ALINHAMENTO <= ta comendo pneu por dentro queria ver a cambagem
  segment ALINHAMENTO <= mexi na suspensao e a direção ficou torta
  segment ALINHAMENTO <= o oleo ja troquei em outro lugar, falta so alinhar
  segment REPARO <= entrou um prego no pneu posso levar ai?
  segment REPARO <= todo dia amanhece murcho o traseiro
  segment REPARO <= peguei um buraco e entortou a roda
  segment REPARO <= preciso remendar o estepe
  segment REPARO <= o bico ta vazando quero trocar
  segment REPARO <= queria vulcanizar um corte
  segment REPARO <= to com um furo pra arrumar
  segment REPARO <= nao quero comprar novo so tapar o furo
  topic nota <= perdi a nota dos pneus
  topic nota <= manda a nf no meu email
  topic nota <= a firma ta pedindo a nota do serviço de ontem
  topic nota <= preciso do xml da compra
  topic carro_pronto <= ja terminaram o civic?
  topic carro_pronto <= deixei o carro cedo posso ir pegar
  topic carro_pronto <= falta mto pro meu?
  topic carro_pronto <= e ai a strada branca ja saiu do elevador?
  decline pneu de moto <= tem pneu pra cg 160?
  decline pneu de moto <= preciso do traseiro da biz
  decline pneu usado <= tem meia vida aro 14
  decline pneu usado <= trabalham com remold?
  decline pneu usado <= queria um seminovo baratinho
  decline troca de óleo <= vcs trocam oleo?
  decline troca de óleo <= quero por 5w30 e filtro novo
  urgent 1 <= to no acostamento da br com pneu rasgado e sem estepe
  urgent 1 <= sai dai agora e a roda ta bamba os parafusos soltando
  urgent 1 <= estourou no viaduto to parada com criança no carro
  urgent 1 <= socorro furou dois pneus to no meio da pista
  answer Funcionamento <= sabado vai ate q hora
  answer Funcionamento <= precisa marcar?
  answer Funcionamento <= abre domingo
  answer Local <= manda a localização
  answer Local <= é perto do atacadao?
  answer Tabela de serviços <= qto ta o alinhamento
  answer Tabela de serviços <= qual o valor do conserto de furo
  answer Tabela de serviços <= balanceamento é qto cada roda
  answer Marcas <= quais marcas vcs tem
  answer Marcas <= trabalha com michelin?
  answer Cortesias <= a montagem é gratis?
  answer Cortesias <= cobra pra calibrar com nitrogenio
  answer Pagamento <= faz em qtas vezes
  answer Pagamento <= no pix melhora o preço?
  answer Pagamento <= pega cheque?
  answer Garantia <= qual a garantia do pneu
  answer Garantia <= se der bolha a fabrica troca?
  answer Tempo de serviço <= trocando os 4 em qto tempo o carro fica pronto
  answer Tempo de serviço <= tem onde esperar ai?
  answer Tempo de serviço <= alinhar demora?
  answer Manutenção <= de qtos em qtos km faz rodizio
  answer Manutenção <= como sei q ta na hora de trocar
  answer Descarte <= posso deixar os pneus usados ai?
  answer Descarte <= o velho entra como desconto?
  unanswered <= qto custa pintar as rodas
  unanswered <= qtas libras vai no kwid
  unanswered <= xbri é fabricado onde
  unanswered <= vendem calota?
  unanswered <= tem filial em outra cidade?
  unanswered <= vcs buscam o carro em casa?
  unanswered <= aro maior gasta mais gasolina?
  unanswered <= a garantia passa pro novo dono se eu vender o carro?
  none <= sujaram meu banco de graxa
  none <= tem vaga pra borracheiro? quero trabalhar
  none <= cobraram duas vezes no cartao
  none <= acho q minha chave de roda ficou ai
  none <= cancela a encomenda q fiz
  none <= quero falar com o gerente
