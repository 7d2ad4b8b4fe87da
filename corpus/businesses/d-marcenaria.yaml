subjects:
  segment PLANEJADOS: ["Móveis planejados", "Cozinha, quarto, banheiro e escritório sob medida em MDF", "quero orçamento de cozinha planejada", "preciso de um guarda-roupa sob medida", "quero um painel para a sala"]
  segment MACICA: ["Madeira maciça", "Mesas, bancos, portas e pergolados em madeira de verdade", "quero uma mesa de madeira maciça", "orçamento de pergolado", "quero encomendar um banco rústico"]
  segment CONSERTO: ["Conserto e restauração", "Troca de ferragens, reparos e verniz em móveis usados", "a porta do armário caiu", "quero restaurar uma cômoda", "preciso consertar uma gaveta"]
  topic andamento: ["como está o meu pedido?", "meu móvel já ficou pronto?"]
  topic nota_fiscal: ["preciso da nota fiscal", "pode mandar o recibo?"]
  topic curriculo: ["quero enviar meu currículo", "tem vaga de marceneiro?"]
  decline estofamento: ["estofamento", "trocar o tecido do sofá"]
  decline bancada de pedra: ["bancada de pedra", "pia de granito ou mármore"]
  decline montagem de móvel de loja: ["montagem de móvel de loja", "montar um móvel comprado na internet"]
knowledge: |
  # Marcenaria do Valdir
  ## Horário
  Segunda a sexta das 7h30 às 17h30. Sábado até meio-dia.
  ## Endereço
  Rua dos Ipês, 410, Vila Industrial. Temos amostras no galpão, pode vir conhecer.
  ## Medição e projeto
  A visita para medir é grátis. O desenho em 3D custa R$ 200, abatidos se fechar. Executamos projeto de arquiteto.
  ## Preço dos planejados
  A partir de R$ 1.100 o m² no branco e R$ 1.450 no amadeirado.
  ## Materiais
  Só MDF de 18 mm, nada de aglomerado. Na maciça, cedro, angelim e peroba de demolição.
  ## Ferragens
  Dobradiças com amortecedor e corrediças telescópicas já vêm incluídas.
  ## Prazo
  Entregamos em 35 dias úteis após a aprovação. A instalação leva de um a três dias.
  ## Pagamento
  40% de entrada e o resto na entrega, ou 10 vezes no cartão. Pix à vista tem 6% de desconto.
  ## Garantia
  Cinco anos contra defeito de fabricação. Não cobre umidade nem cupim.
  ## Região atendida
  Londrina, Cambé e Ibiporã, sem cobrança de frete.
  ## Limpeza dos móveis
  Pano úmido e sabão neutro. Não use álcool nem palha de aço.
messages: |
  segment PLANEJADOS <= boa tarde queria fazer os armarios da minha cozinha
  segment PLANEJADOS <= peguei a chave do ape e quero mobiliar tudo sob medida
  segment PLANEJADOS <= gostaria de um orçamento pra um closet
  segment PLANEJADOS <= preciso de um gabinete pro banheiro
  segment PLANEJADOS <= quero um rack com ripado pra tv
  segment PLANEJADOS <= to precisando de uma escrivaninha com nichos pro home office
  segment PLANEJADOS <= oi tenho interesse em moveis planejados
  segment PLANEJADOS <= minhas filhas vao dividir o quarto e queria um roupeiro ate o teto pra aproveitar o espaço
  segment PLANEJADOS <= a pedra de granito ja tenho, quero so o armario de baixo
  segment PLANEJADOS <= cansei de movel de loja quero um guarda roupa feito pro meu quarto
  segment MACICA <= queria uma mesa de jantar de 8 lugares em madeira bruta
  segment MACICA <= quero fazer um pergolado no quintal
  segment MACICA <= preciso de dois bancos de madeira pra area da churrasqueira
  segment MACICA <= orçamento de porta pivotante de cedro pfv
  segment MACICA <= gostaria de encomendar um aparador de demolição
  segment MACICA <= faz uma mesa de pranchao pra minha chacara?
  segment MACICA <= to querendo uma cama rustica de madeira pura
  segment MACICA <= quero um banco de angelim sem estofado, so a madeira
  segment CONSERTO <= minha gaveta emperrou vcs podem arrumar
  segment CONSERTO <= a dobradiça do armario soltou preciso de alguem
  segment CONSERTO <= tenho uma cristaleira q era da minha vó e queria recuperar
  segment CONSERTO <= queria lixar e envernizar minha mesa
  segment CONSERTO <= quebrou o pé da cadeira da pra colar?
  segment CONSERTO <= porta de correr do guarda roupa saiu do trilho
  segment CONSERTO <= preciso trocar o fundo de um armario q estufou
  segment CONSERTO <= o tecido da poltrona ta bom, é so o braço de madeira q rachou e quero arrumar
  topic andamento <= seu valdir e a minha cozinha como ta
  topic andamento <= alguma novidade da mesa q encomendei?
  topic andamento <= fechei mes passado queria saber se ja começaram a fazer
  topic nota_fiscal <= me manda a nf do serviço
  topic nota_fiscal <= preciso de um recibo da entrada q paguei
  topic nota_fiscal <= a nota nao chegou no meu email
  topic curriculo <= tao precisando de ajudante?
  topic curriculo <= sou marceneiro ha 8 anos e to procurando serviço
  decline estofamento <= vcs reformam sofa?
  decline estofamento <= queria trocar a espuma e o pano das cadeiras
  decline estofamento <= preciso encapar uma poltrona de couro
  decline bancada de pedra <= fazem pia de marmore?
  decline bancada de pedra <= quero orçar um tampo de quartzo
  decline montagem de móvel de loja <= comprei um guarda roupa no magalu vcs montam?
  decline montagem de móvel de loja <= preciso de montador pra uma comoda q veio na caixa
  answer Horário <= abre sabado?
  answer Horário <= ate q horas vcs ficam ai
  answer Endereço <= onde fica a marcenaria
  answer Endereço <= posso ir ai ver as amostras?
  answer Medição e projeto <= cobra pra vir tirar as medidas?
  answer Medição e projeto <= qto custa o 3d
  answer Medição e projeto <= vcs trabalham com desenho de arquiteta?
  answer Preço dos planejados <= qual o valor do metro quadrado
  answer Preço dos planejados <= amadeirado sai mto mais caro q branco?
  answer Materiais <= é mdf ou mdp?
  answer Materiais <= qual a espessura da chapa
  answer Materiais <= quais madeiras vcs usam
  answer Ferragens <= as portas vem com amortecedor?
  answer Ferragens <= q tipo de corrediça vai nas gavetas
  answer Prazo <= se eu fizer o pedido hj demora qto pra ficar pronto
  answer Prazo <= qtos dias leva a montagem aqui em casa
  answer Pagamento <= parcela em quantas vezes
  answer Pagamento <= tem desconto a vista?
  answer Pagamento <= precisa dar sinal?
  answer Garantia <= qto tempo de garantia
  answer Garantia <= se der cupim vcs cobrem?
  answer Região atendida <= atende em cambé?
  answer Região atendida <= o frete é a parte?
  answer Limpeza dos móveis <= pode passar alcool no armario?
  unanswered <= qual o preço do metro da peroba
  unanswered <= vcs doam serragem?
  unanswered <= qual a marca do mdf
  unanswered <= ha qtos anos vcs tao no mercado
  unanswered <= tem instagram?
  unanswered <= qtos quilos aguenta uma prateleira
  unanswered <= o verniz tem cheiro forte?
  unanswered <= pagam comissao pra arquiteto?
  none <= o rapaz riscou meu piso e ninguem falou nada
  none <= quero desistir do contrato
  none <= esqueceram uma furadeira aqui em casa
  none <= o caminhao de vcs ta na frente da minha garagem
  none <= sou representante de cola e queria apresentar a linha
  none <= pede pro valdir me ligar
