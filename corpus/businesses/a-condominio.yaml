subjects:
  segment ADMINISTRACAO: ["Administração de condomínios", "Proposta de gestão financeira e administrativa para novos condomínios", "quero uma proposta de administração", "trocar de administradora", "contratar síndico profissional"]
  segment RESERVA: ["Reserva de área comum", "Salão de festas, churrasqueira e quadra", "reservar o salão de festas", "agendar a churrasqueira", "quero usar a quadra"]
  segment MUDANCA: ["Agendamento de mudança", "Entrada ou saída de morador, com uso do elevador de serviço", "agendar minha mudança", "vou me mudar para o prédio", "vou desocupar o apartamento"]
  topic segunda_via: ["segunda via do boleto", "não recebi a taxa condominial"]
  topic acordo: ["negociar meu débito", "parcelar cotas atrasadas"]
  topic documentos: ["cópia da ata", "declaração de quitação"]
  decline aluguel e venda: ["aluguel e venda de imóveis", "tem apartamento para alugar?"]
  decline reparos na unidade: ["reparos dentro do apartamento", "preciso de um encanador particular"]
  urgent 1: ["pessoa presa no elevador", "cheiro de gás ou incêndio no prédio"]
  notice 1: ["estamos sem água", "quando volta a água?"]
knowledge: |
  # Alicerce Administradora de Condomínios
  ## Honorários
  A administração custa a partir de R$ 28 por unidade ao mês e abrange cobrança, folha de pagamento e balancetes.
  ## Vencimento e encargos
  A cota vence no dia 10. Após essa data incidem multa de 2% e juros de 1% ao mês.
  ## Salão e churrasqueira
  O salão comporta 60 pessoas e tem taxa de R$ 150. A churrasqueira custa R$ 60. Os valores são lançados na cota seguinte.
  ## Normas de mudança
  Permitidas de segunda a sábado, das 8h às 17h, sem taxa, mediante aviso de 48 horas.
  ## Obras
  Somente em dias úteis, das 8h às 17h. Alterações estruturais exigem ART. O entulho é de responsabilidade do morador.
  ## Silêncio
  Deve ser observado das 22h às 7h. A reincidência gera multa de meia cota.
  ## Animais
  Permitidos, de qualquer porte, na guia e pelo elevador de serviço.
  ## Garagem
  Vagas sorteadas a cada dois anos. Visitantes não podem estacionar. Locação de vaga apenas entre moradores.
  ## Piscina
  De terça a domingo, das 9h às 21h, com até dois convidados. Vidro é proibido.
  ## Assembleias
  A ordinária ocorre em março. Votam os condôminos em dia, pessoalmente ou por procuração.
  ## Encomendas
  A portaria recebe e guarda por sete dias. Entregadores não sobem.
  ## Escritório
  Rua Sete de Setembro, 900. Dias úteis, das 9h às 17h.
messages: |
  segment ADMINISTRACAO <= sou sindica de um predio de 40 aptos e queria cotar com vcs
  segment ADMINISTRACAO <= a empresa q cuida do nosso residencial é pessima, queremos outra
  segment ADMINISTRACAO <= a construtora entregou agora e precisamos de alguem pra tocar as contas do edificio
  segment ADMINISTRACAO <= ninguem quer ser sindico aqui, queremos contratar um de fora
  segment ADMINISTRACAO <= nao é pra aluguel, quero q vcs façam a gestao do condominio inteiro
  segment ADMINISTRACAO <= o conselho pediu 3 orçamentos de adm, manda o de vcs
  segment RESERVA <= niver da minha filha dia 14, o espaço ta livre?
  segment RESERVA <= quero queimar uma carne domingo la embaixo, segura pra mim
  segment RESERVA <= queria alugar o salao pro cha de bebe
  segment RESERVA <= marca o futsal pro 302 quinta as 19
  segment RESERVA <= pode por no boleto, vou ficar com a churrasqueira sabado
  segment RESERVA <= preciso de uma data em dezembro pra confraternizacao da familia na area de festa
  segment MUDANCA <= o caminhao vem sexta cedo com meus moveis, deixa liberado
  segment MUDANCA <= aluguei o 504 e quero marcar o dia de entrar com as coisas
  segment MUDANCA <= vendi o ape e saio dia 30, preciso agendar o carreto ai
  segment MUDANCA <= reserva o elevador pra eu descer minha mudança
  segment MUDANCA <= meu inquilino chega sabado com a mobilia, podem marcar?
  segment MUDANCA <= qero marca mudansa bloco b
  topic segunda_via <= cade o boleto desse mes nao veio
  topic segunda_via <= me passa a linha digitavel do ap 71
  topic segunda_via <= joguei fora sem querer o papel do condominio
  topic acordo <= fiquei desempregado e devo 4 meses, queria acertar aos poucos
  topic acordo <= recebi carta de cobrança, da pra dividir essa divida?
  topic documentos <= o cartorio pediu um nada consta do apartamento
  topic documentos <= manda o q ficou registrado na ultima assembleia
  topic documentos <= preciso da convenção em pdf
  decline aluguel e venda <= procuro um 2 quartos pra locar nesse predio
  decline aluguel e venda <= vcs anunciam meu ape pra vender?
  decline aluguel e venda <= queria q arrumassem um inquilino pra mim
  decline aluguel e venda <= tem cobertura a venda
  decline reparos na unidade <= meu chuveiro queimou manda alguem trocar
  decline reparos na unidade <= vcs desentopem pia de cozinha?
  decline reparos na unidade <= preciso de um pintor pro meu quarto vcs fazem
  urgent 1 <= minha mae ta trancada no elevador parou entre o 3 e o 4
  urgent 1 <= ta saindo fumaça preta do quadro de luz da garagem
  urgent 1 <= fedor forte de gas no corredor todo
  urgent 1 <= pularam o muro agora, tem um homem forçando as portas
  notice 1 <= torneira seca aqui no bloco A
  notice 1 <= é so aqui ou ta td mundo sem agua
  notice 1 <= fui tomar banho e nao cai uma gota
  notice 1 <= ja arrumaram a bomba? a descarga nao enche ate agora
  answer Honorários <= qto vcs cobram por apartamento pra administrar
  answer Honorários <= o serviço inclui a folha dos porteiros?
  answer Vencimento e encargos <= o boleto vence q dia
  answer Vencimento e encargos <= pagando 3 dias depois aumenta qto
  answer Salão e churrasqueira <= cabe qtos convidados no espaço de festa
  answer Salão e churrasqueira <= paga pra usar a churrasqueira?
  answer Normas de mudança <= é permitido mudar no domingo?
  answer Normas de mudança <= cobram algo de quem ta se mudando
  answer Obras <= pode usar furadeira no sabado
  answer Obras <= pra derrubar parede precisa de engenheiro?
  answer Silêncio <= ate q horas pode som
  answer Silêncio / answer Obras <= qual horario pode fazer barulho
  answer Animais <= aceita cachorro grande?
  answer Animais <= posso descer com o pet no elevador social
  answer Garagem <= meu sogro pode guardar o carro la dentro qdo vier
  answer Garagem <= posso alugar minha vaga pra alguem de fora?
  answer Piscina <= segunda pode entrar na agua?
  answer Piscina <= posso levar minhas sobrinhas pra nadar
  answer Assembleias <= quem ta devendo vota?
  answer Assembleias <= meu filho pode me representar na reuniao
  answer Encomendas <= o ifood vem ate a porta?
  answer Encomendas <= o porteiro fica com meu pacote se eu viajar
  answer Escritório <= onde fica a administradora
  answer Salão e churrasqueira / answer Silêncio <= quais as regras pra dar festa
  unanswered <= a agua é individual ou rateada?
  unanswered <= qto custa um controle novo da garagem
  unanswered <= pode fazer airbnb
  unanswered <= o salao tem freezer?
  unanswered <= a piscina é aquecida
  unanswered <= qual a marca do elevador
  unanswered <= q dia passa a coleta seletiva
  unanswered <= o gas ta incluso na cota?
  none <= o vizinho de cima arrasta movel toda madrugada nao aguento mais
  none <= porteiro da noite tava dormindo dnv
  none <= lampada do hall do 5 queimou
  none <= atualiza meu telefone no cadastro
  none <= quero contestar a advertencia q levei
  none <= queria deixar curriculo pra zelador
