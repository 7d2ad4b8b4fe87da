subjects:
  segment MAQUININHA: ["Comprar maquininha", "Modelos Mini, Pro e Smart para autônomos e lojas", "quero uma maquininha", "pedir mais uma", "trocar pela Smart"]
  segment SUPORTE: ["Suporte e troca", "Conserto ou troca de máquina com defeito de tela, bateria, teclado ou impressora", "maquininha quebrada", "não carrega", "não imprime"]
  topic bobinas: ["pedir bobina", "acabou o papel"]
  topic extrato: ["relatório de vendas", "informe de rendimentos"]
  topic conta_bancaria: ["trocar a conta de recebimento", "mudei de banco"]
  decline empréstimo: ["empréstimo", "capital de giro"]
  decline emissor de nota fiscal: ["emissor de nota fiscal", "sistema para emitir NFC-e"]
  notice 1: ["não passa cartão", "sistema fora"]
knowledge: |
  # PagaJá
  ## Taxas
  Débito 1,29%. Crédito à vista 2,99%. Em 12x, 11,9%. Pix grátis.
  ## Modelos
  Mini R$ 59. Pro R$ 189. Smart R$ 349. Sem aluguel.
  ## Recebimento
  O dinheiro cai em um dia útil.
  ## Bandeiras
  Visa, Master, Elo, Amex, Alelo e Sodexo.
  ## Conexão
  Chip 4G grátis e wi-fi. Não vende offline.
  ## Garantia
  Três anos. Não cobre queda nem líquido.
  ## Entrega
  Frete grátis, até 7 dias úteis.
  ## Cadastro
  CPF ou CNPJ, sem consulta ao Serasa.
  ## Estorno
  Menu, Vendas, Estornar. Até 30 dias após a compra.
  ## Venda a distância
  Link de pagamento pelo app, mesmas taxas do crédito.
messages: |
  notice 1 <= nenhuma venda ta aprovando
  notice 1 <= as tres maquinas da loja pararam juntas
  notice 1 <= nao consigo cobrar nem debito nem credito
  notice 1 <= ta recusando todo mundo desde as 11
  notice 1 <= maquininha sem comunicação
  notice 1 <= a pagaja caiu?
  notice 1 <= vcs tao com instabilidade?
  notice 1 <= é so a minha ou ninguem ta conseguindo passar
  notice 1 <= que horas normaliza
  notice 1 <= ja posso voltar a aceitar cartao ou continua parado
  notice 1 <= deu pau geral nas transação
  notice 1 <= a maquineta ta de greve hj nao vai uma
  notice 1 <= bugou tudo nao rola pagamento nenhum
  notice 1 <= rede de vcs ta off ne
  notice 1 <= nao ta pasando catao
  notice 1 <= sistma caiu
  notice 1 <= maqinina n aprova nd
  notice 1 <= fora do arr
  notice 1 <= essa merda nao passa nada e eu com fila na porta
  notice 1 <= porra bem no almoço vcs me caem
  notice 1 <= vsf ja perdi 5 venda hj com esse erro
  notice 1 <= fica processando processando e da tempo esgotado
  notice 1 <= aparece servidor indisponivel
  notice 1 <= erro 91 em tudo q é cartao
  notice 1 <= o cliente poe a senha e vem falha de conexao, ja foram quatro
  notice 1 <= nem aproximação nem chip nem qr code vai
  notice 1 <= reiniciei troquei pro wifi e segue dando tente mais tarde
  notice 1 <= boa tarde tenho um restaurante por quilo o pessoal ja comeu e nao consegue pagar, testei ate com meu proprio cartao e nao completa, to anotando fiado
  notice 1 <= to na feira desde as 6 e tava indo bem ate que parou de autorizar, o rapaz do pastel usa a mesma marca e a dele tambem nao vai
  notice 1 <= meu motoboy voltou com tres entregas sem receber porque a maquina deu erro em todas e agora a do balcao ta fazendo igual
  notice 1 <= so to vendendo no dinheiro por causa de vcs
  notice 1 <= continua sem funcionar as vendas
  notice 1 <= preciso de suporte nenhum pagamento conclui
  notice 1 <= o q ta acontecendo com as maquininhas hoje
  notice 1 <= na da concorrente passa e na de vcs nada desde cedo
  notice 1 <= TUDO NEGADO AQUI NO POSTO
  segment MAQUININHA <= ainda nao aceito cartao na barraca e quero começar
  segment MAQUININHA <= a minha de outra marca vive fora do ar quero a de vcs
  segment MAQUININHA <= preciso de mais duas pros entregadores
  segment MAQUININHA <= nao quero emprestimo so comprar a maquina
  segment MAQUININHA <= sou manicure e queria a pequenininha
  segment MAQUININHA <= vou ficar com a de tela touch
  segment MAQUININHA <= abri filial e to sem maquina la manda uma pro
  segment SUPORTE <= a maquina caiu no chao e trincou o visor
  segment SUPORTE <= passa cartao normal mas o comprovante sai em branco
  segment SUPORTE <= bateria nao dura nem uma hora
  segment SUPORTE <= a tecla 5 afundou
  segment SUPORTE <= derramei cerveja nela e nao liga mais, a outra ta ok
  segment SUPORTE <= a entrada do carregador ta solta
  segment SUPORTE <= a tampa da bobina quebrou e fica pra fora
  topic bobinas <= to sem rolinho pra imprimir
  topic bobinas <= manda mais papel q o meu nao passa de amanha
  topic bobinas <= preciso repor as bobina
  topic extrato <= meu contador quer tudo q passou no cartao em maio
  topic extrato <= me envia o documento pro imposto de renda
  topic extrato <= puxa no sistema minhas vendas da semana
  topic conta_bancaria <= quero q o dinheiro passe a cair no nubank
  topic conta_bancaria <= fechei a conta do itau preciso cadastrar outra
  decline empréstimo <= to sem caixa vcs emprestam 5 mil?
  decline empréstimo <= o banco negou meu financiamento consigo com vcs
  decline empréstimo <= queria pegar um dinheiro pra reformar e pagar parcelado
  decline emissor de nota fiscal <= vcs tem sistema de cupom fiscal
  decline emissor de nota fiscal <= quero contratar um programa pra tirar nfe
  answer Bandeiras <= ela nao passa cartao alelo ou passa? to pensando em aceitar
  answer Bandeiras <= pega amex?
  answer Conexão <= da pra vender em lugar sem sinal?
  answer Conexão <= se o wifi da loja cair ela usa chip?
  answer Recebimento <= quando cai o valor do credito
  answer Garantia <= se um dia parar de funcionar tenho quanto tempo de cobertura
  answer Estorno <= passei valor errado como desfaz
  answer Venda a distância <= tem como cobrar sem passar o cartao, o cliente mora fora
  answer Cadastro <= com nome sujo aprova?
  answer Taxas <= qto vcs descontam no debito
  answer Modelos <= tem mensalidade?
  answer Entrega <= demora quantos dias pra chegar
  unanswered <= funciona fora do brasil?
  unanswered <= qual o valor maximo q passa numa venda
  unanswered <= quanto custa a capinha de silicone
  unanswered <= da pra por minha logo no comprovante
  none <= voltou a passar aqui valeu
  none <= o vendedor de vcs nao passa aqui faz meses
  none <= fechei a loja quero encerrar o cadastro
  none <= parem de me ligar fora de hora
  none <= a chamada caiu no meio do atendimento
  none <= era o cartao do cliente q tava sem saldo, tudo certo
  none <= achei uma maquininha de vcs na rua
  none <= me passa pro rodrigo
