subjects:
  segment GAS: ["Gás de cozinha", "Botijão de 13 kg entregue em casa", "quero um gás", "manda um botijão", "meu gás acabou"]
  segment AGUA: ["Água mineral", "Galão de 10 ou 20 litros e fardos", "quero um galão de água", "manda uma água", "fardo de garrafinhas"]
  segment COMERCIO: ["Comércio e empresas", "Cilindro P45, P20 e fornecimento fixo", "preciso de P45", "gás para restaurante", "fornecimento mensal para empresa"]
  topic nota_fiscal: ["preciso da nota fiscal", "manda o recibo"]
  topic vaga: ["tem vaga de entregador?", "quero deixar currículo"]
  decline conserto de fogão: ["conserto de fogão", "arrumam forno?"]
  decline caminhão-pipa: ["caminhão-pipa", "água para encher piscina"]
  decline bebidas e gelo: ["cerveja, refrigerante e gelo", "entregam cerveja?"]
  urgent 1: ["o botijão está vazando", "cheiro forte de gás"]
  notice 1: ["meu pedido está demorando", "as entregas estão atrasadas hoje?"]
knowledge: |
  # Disk Gás e Água do Nenê
  ## Preço do gás
  P13: R$ 115 entregue, R$ 105 retirando. P45: R$ 430.
  ## Preço da água
  20 litros R$ 15. 10 litros R$ 10. Fardo de 500 ml R$ 18.
  ## Vasilhame
  Sem o vazio pra troca, o casco do gás é R$ 170 e o da água R$ 25. Pegamos botijão de qualquer marca. Galão vale 3 anos, vencido não pegamos.
  ## Entrega
  Uns 30 minutos, sem taxa. Centro, Cohab, Alvorada e Santa Luzia.
  ## Horário
  Segunda a sábado 7h às 21h. Domingo e feriado 8h às 13h.
  ## Pagamento
  Dinheiro, Pix ou cartão na porta. Gás em 2x. Não vendemos fiado.
  ## Instalação
  O entregador instala e testa com espuma, de graça. Sobe escada.
  ## Mangueira e registro
  Kit R$ 55, com Inmetro. Trocar a cada 5 anos.
  ## Marcas
  Gás Ultragaz lacrado. Água Serra Azul.
  ## Cartão fidelidade
  Juntou 10 selos de água, ganha um galão.
  ## Depósito
  Rua do Campo, 42, atrás da rodoviária.
messages: |
  segment GAS <= o fogo apagou no meio do feijao traz um ai
  segment GAS <= ve um bujao pra rua 7 n 120
  segment GAS <= o fogao ta bom, é o gas q secou msm, manda outro
  segment GAS <= nene desce um de 13 aqui na dona cida
  segment GAS <= hj nao quero agua so o gaz
  segment GAS <= a chama ta fraquinha ja, pode vir trocar o butijao
  segment GAS <= quero deixar um cheio de reserva em casa, traz amanha sem pressa
  segment AGUA <= 2 de 20 litros pfv
  segment AGUA <= bebedouro secou manda um garrafao
  segment AGUA <= cerveja ja comprei, preciso so de 3 fardo de agua pra festa
  segment AGUA <= traz uma mineral no ap 22
  segment AGUA <= quero um pacote de garrafinha sem gas
  segment AGUA <= minha mae nao aguenta o grande, leva um galaozinho de 10 pra ela
  segment COMERCIO <= tenho uma pizzaria e preciso de 2 cilindro grande
  segment COMERCIO <= queria fechar entrega de 15 galoes toda semana pro escritorio
  segment COMERCIO <= preciso de gas pra empilhadeira
  segment COMERCIO <= to abrindo uma lanchonete e procuro fornecedor fixo
  segment COMERCIO <= repor o de 45 aqui na padaria
  topic nota_fiscal <= o financeiro ta pedindo a nf de ontem
  topic nota_fiscal <= tira um comprovante da compra no meu cnpj
  topic nota_fiscal <= o menino nao deixou o cupom, envia pra mim
  topic nota_fiscal <= preciso do papel do gas q comprei pra patroa me reembolsar
  topic vaga <= tenho cnh A tao pegando motoqueiro?
  topic vaga <= queria trampar ai descarregando caminhao
  topic vaga <= meu sobrinho ta desempregado tem serviço pra ele
  topic vaga <= precisam de moça pra atender telefone?
  decline conserto de fogão <= duas boca entupiu vcs limpa?
  decline conserto de fogão <= meu forno nao acende manda um tecnico
  decline conserto de fogão <= fazem regulagem de cooktop
  decline caminhão-pipa <= preciso de 5 mil litros pra caixa da chacara
  decline caminhão-pipa <= vcs tem carro pipa pra obra?
  decline bebidas e gelo <= manda um fardo de skol
  decline bebidas e gelo <= tem saco de gelo?
  urgent 1 <= ta chiando e a cozinha ta fedendo muito
  urgent 1 <= pegou fogo na mangueira socorro
  urgent 1 <= tirei o registro e nao para de sair gas
  urgent 1 <= acordei tonta com a casa cheirando gas o q eu faço
  notice 1 <= pedi 11h e ate agora nada
  notice 1 <= cade o rapaz, o almoço ta parado
  notice 1 <= a chuva ta segurando as entrega hj?
  notice 1 <= esqueceram da minha agua? ja faz 2 horas
  answer Preço do gás <= qto ta o bujao
  answer Preço do gás <= buscando ai fica mais barato?
  answer Preço do gás <= valor do cilindro de 45
  answer Preço da água <= ta quanto o garrafao
  answer Preço da água <= o fardinho sai a qto
  answer Vasilhame <= nao tenho o vazio, qto fica a mais
  answer Vasilhame <= meu casco é da liquigas serve?
  answer Vasilhame <= aceita galao fora da validade
  answer Entrega <= vem na cohab?
  answer Entrega <= normalmente demora qto pra chegar
  answer Horário <= domingo de tarde funciona
  answer Horário <= vai ate q hrs hj
  answer Pagamento <= da pra anotar pra eu pagar dia 5
  answer Pagamento <= passa credito?
  answer Instalação <= nao sei rosquear, o moço coloca pra mim?
  answer Instalação <= vcs conferem se nao ficou vazando qdo trocam?
  answer Mangueira e registro <= qto é a valvula com a borracha
  answer Mangueira e registro <= a mangueira dura qts anos
  answer Marcas <= qual agua vcs trabalham
  answer Marcas <= o gas é de q bandeira
  answer Cartão fidelidade <= pra q serve os selinho
  answer Depósito <= onde é pra retirar
  answer Preço do gás / answer Preço da água <= como tao os preços
  answer Entrega / answer Instalação <= cobra extra pra levar ate o 3 andar?
  unanswered <= qto ta o botijao pequeno de 5kg
  unanswered <= qual o ph da agua
  unanswered <= aceita o vale gas do governo?
  unanswered <= qto custa a bombinha eletrica de galao
  unanswered <= um gas dura qto tempo pra 4 pessoas
  unanswered <= vcs compram botijao vazio
  unanswered <= vai ter aumento mes q vem?
  unanswered <= tem ima de geladeira de vcs
  none <= cancela, o vizinho me emprestou um
  none <= o entregador bateu a moto no meu portao
  none <= a agua veio com gosto estranho
  none <= fiz o pix a mais devolve a diferença
  none <= ja chegou aqui obrigada
  none <= abaixem a musica desse carro de som
