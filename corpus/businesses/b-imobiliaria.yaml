subjects:
  segment ALUGAR: ["Alugar um imóvel", "Locação residencial e comercial para quem procura onde morar ou trabalhar", "procuro apartamento para alugar", "quero visitar uma casa para locação", "preciso alugar uma sala"]
  segment COMPRAR: ["Comprar um imóvel", "Casas, apartamentos e lotes urbanos, novos ou usados", "quero comprar um apartamento", "procuro casa à venda", "tenho interesse em um lote"]
  segment ANUNCIAR: ["Anunciar meu imóvel", "Para proprietários que desejam vender ou entregar o imóvel à nossa administração", "quero vender minha casa", "quero colocar meu apartamento para alugar", "gostaria de anunciar com vocês"]
  topic segunda_via: ["segunda via do boleto do aluguel", "não recebi o boleto"]
  topic manutencao: ["preciso de um reparo no imóvel alugado", "quero abrir um chamado de manutenção"]
  topic informe_ir: ["informe de rendimentos", "demonstrativo de aluguéis para o imposto de renda"]
  decline temporada: ["aluguel por temporada", "tem casa por diária?"]
  decline imóvel rural: ["imóvel rural", "trabalham com sítios e fazendas?"]
  decline consórcio: ["consórcio", "vendem carta de crédito?"]
knowledge: |
  # Andrade Imóveis
  ## Documentos para locação
  Solicitamos RG, CPF, comprovante de residência e renda de três vezes o aluguel, que pode ser somada entre duas pessoas. Autônomos apresentam extratos bancários.
  ## Garantias aceitas
  Fiador com imóvel quitado, seguro-fiança ou caução de três aluguéis, devolvida com correção ao final.
  ## Análise cadastral
  É gratuita e concluída em dois dias úteis. Restrições no CPF são avaliadas caso a caso.
  ## Prazo e rescisão
  Os contratos são de 30 meses. Após o 12º mês não há multa, mediante aviso de 30 dias. Antes, a multa é proporcional a três aluguéis.
  ## Vencimento e reajuste
  O aluguel vence no dia 5. O atraso gera multa de 10% e juros de 1% ao mês. O reajuste é anual, pelo IPCA.
  ## Encargos
  IPTU, condomínio e seguro contra incêndio cabem ao inquilino. Obras estruturais e taxas extraordinárias, ao proprietário.
  ## Vistoria
  Realizada com fotos na entrada e na saída. O imóvel deve ser devolvido com pintura nova.
  ## Financiamento
  Assessoramos na Caixa, no Itaú e no Bradesco. A entrada usual é de 20% e o FGTS pode ser utilizado.
  ## Custos da compra
  Reserve cerca de 5% do preço para ITBI, escritura e registro.
  ## Honorários
  Comissão de 6% na venda e taxa de 10% na administração. Fotos e anúncio são gratuitos, sem exclusividade. O repasse ao proprietário ocorre no dia 12.
  ## Atendimento
  Av. Rio Branco, 2100, Juiz de Fora. Dias úteis das 8h30 às 18h e sábados até o meio-dia.
messages: |
  segment ALUGAR <= to atras de um 2 quartos ate 1500 por mes
  segment ALUGAR <= passei na federal e preciso de uma kitnet perto do campus
  segment ALUGAR <= nao é temporada, quero casa pra morar com contrato longo
  segment ALUGAR <= vi a placa de aluga na loja da halfeld, posso ver?
  segment ALUGAR <= vendi meu ape e agora preciso de um de aluguel
  segment ALUGAR <= onde moro vive precisando de reparo, quero alugar outro com vcs
  segment COMPRAR <= quero sair do aluguel, tem algo ate 300 mil?
  segment COMPRAR <= fui contemplado no consorcio e to procurando apartamento
  segment COMPRAR <= procuro terreno em condominio pra construir
  segment COMPRAR <= aquela cobertura de 850 mil ainda ta disponivel?
  segment COMPRAR <= vendemos o sitio e queremos comprar uma casa na cidade
  segment COMPRAR <= queria investir num studio na planta
  segment ANUNCIAR <= tenho um ape vazio e queria arrumar inquilino
  segment ANUNCIAR <= herdamos a casa da minha mae e decidimos vender
  segment ANUNCIAR <= cansei do airbnb, quero q vcs cuidem do meu flat com locaçao fixa
  segment ANUNCIAR <= como ponho meu lote no site de vcs
  segment ANUNCIAR <= vou morar fora, preciso de alguem pra administrar minhas 2 salas
  segment ANUNCIAR <= quero achar comprador pro meu apto
  topic segunda_via <= manda o codigo de barras desse mes
  topic segunda_via <= venceu ontem e o banco nao aceita, gera outro
  topic segunda_via <= apaguei sem querer o email de pagar o aluguel
  topic manutencao <= sou inquilina do 302 e ta com goteira no quarto
  topic manutencao <= o portao da casa q aluguei com vcs emperrou
  topic manutencao <= parede mofando toda, manda alguem ver
  topic informe_ir <= meu contador pediu o total q recebi ano passado
  topic informe_ir <= preciso do papel pra declarar no leao
  decline temporada <= tem ape so pro carnaval?
  decline temporada <= queria um mobiliado por 10 dias
  decline temporada <= vcs fazem locaçao tipo airbnb
  decline imóvel rural <= quero vender minha fazenda de 40 alqueires
  decline imóvel rural <= tem sitio com nascente a venda?
  decline consórcio <= queria entrar num consorcio de casa
  decline consórcio <= vcs tem cota contemplada pra vender
  answer Documentos para locação <= q papelada precisa pra alugar
  answer Documentos para locação <= sou mei, imposto de renda nao declaro, como comprovo q ganho?
  answer Documentos para locação <= pode juntar meu salario com o da esposa?
  answer Garantias aceitas <= nao tenho fiador tem outro jeito
  answer Garantias aceitas <= o deposito volta pra mim no fim?
  answer Análise cadastral <= nome sujo reprova?
  answer Análise cadastral <= qtos dias pra aprovar a ficha
  answer Prazo e rescisão <= se eu sair com 8 meses pago multa?
  answer Prazo e rescisão <= contrato é de qto tempo
  answer Vencimento e reajuste <= qual o juros se pagar o boleto atrasado
  answer Vencimento e reajuste <= sobe pelo igpm?
  answer Encargos <= iptu é por conta de quem
  answer Encargos <= taxa extra de manutençao da fachada fica pro dono?
  answer Vistoria <= tenho q pintar qdo entregar?
  answer Vistoria <= vcs registram como tava o ape antes de eu entrar?
  answer Financiamento <= da pra usar fundo de garantia
  answer Financiamento <= geralmente precisa de qto de entrada
  answer Custos da compra <= gasto quanto de cartorio mais ou menos
  answer Custos da compra <= fora o preço da casa tem mais despesa?
  answer Honorários <= qual a porcentagem de vcs
  answer Honorários <= posso deixar em outra imobiliaria ao mesmo tempo?
  answer Honorários <= q dia cai o dinheiro pro dono
  answer Atendimento <= abrem sabado?
  answer Atendimento <= onde é o escritorio
  unanswered <= qual o creci de vcs
  unanswered <= ta quanto o juros do financiamento na caixa
  unanswered <= quanto custa o seguro fiança
  unanswered <= o contrato pode ser assinado pelo gov br?
  unanswered <= o bairro sao mateus alaga?
  unanswered <= pode sublocar um quarto?
  unanswered <= ganho algo se indicar um amigo
  unanswered <= qual o valor do metro quadrado no centro
  none <= fiquei 40 min esperando e o corretor nao veio
  none <= vou desocupar dia 30, fica o aviso
  none <= minha ficha ja foi aprovada?
  none <= sou corretora e queria entrar pra equipe
  none <= o vizinho de cima faz festa toda noite
  none <= atualiza meu telefone no cadastro
