subjects:
  segment REVISAO: ["Revisão e óleo", "Preventiva, troca de óleo e filtros", "agendar revisão", "trocar o óleo", "revisão antes de viajar"]
  segment FREIO_SUSPENSAO: ["Freio e suspensão", "Pastilha, disco, amortecedor, alinhamento", "trocar pastilhas", "barulho na suspensão", "alinhar e balancear"]
  segment MOTOR: ["Motor e embreagem", "Diagnóstico e conserto", "motor falhando", "luz da injeção acesa", "trocar a embreagem"]
  topic andamento: ["meu carro está pronto?", "como está o serviço?"]
  topic fornecedor: ["sou vendedor de autopeças", "quero falar com o setor de compras"]
  decline funilaria: ["funilaria e pintura", "tirar amassado"]
  decline motos: ["conserto de moto", "mexem com moto?"]
  decline som e película: ["som e película", "colocar insulfilm"]
  urgent 1: ["o carro quebrou na estrada", "fiquei sem freio"]
knowledge: |
  # Auto Mecânica do Tonho
  ## Preços
  Óleo com filtro: desde R$ 220. Alinhamento e balanceamento: R$ 130. Scanner: R$ 100. Pastilha dianteira: desde R$ 190.
  ## Orçamento
  Grátis, com o carro aqui. Nada é feito sem sua aprovação.
  ## Garantia
  90 dias na mão de obra. Peça nossa, 6 meses.
  ## Peças
  Originais ou de primeira linha. Pode trazer a sua, mas fica sem garantia. Devolvemos as velhas.
  ## Marcas
  Nacionais e importados, flex e diesel leve. Elétrico e híbrido não.
  ## Prazos
  Óleo em 40 minutos. Revisão em um dia. Motor de 7 a 15 dias.
  ## Leva e traz
  Buscamos e entregamos de graça até 5 km.
  ## Pagamento
  Pix, débito, crédito em 10x. Sem cheque, sem fiado.
  ## Sala de espera
  Café, Wi-Fi e ar-condicionado.
  ## Horário e endereço
  Seg a sex 7h30 às 18h, sáb até 12h. Av. Brasil, 1500, ao lado do posto.
messages: |
  segment REVISAO <= meu onix bateu 60 mil queria dar uma geral
  segment REVISAO <= vou pegar estrada nas ferias, da pra checar tudo antes?
  segment REVISAO <= ja passou da km da etiqueta do oleo, tem vaga hj
  segment REVISAO <= o amassado deixa pra la, quero so a preventiva
  segment REVISAO <= comprei um usado e quero trocar todos os fluido e filtro
  segment REVISAO <= marca a revizao do hb20 pra sabado
  segment FREIO_SUSPENSAO <= ta assobiando qdo piso no pedal do meio, queria levar
  segment FREIO_SUSPENSAO <= faz toc toc em toda lombada
  segment FREIO_SUSPENSAO <= volante puxando pra direita preciso acertar
  segment FREIO_SUSPENSAO <= saiu da funilaria agora falta fazer a geometria
  segment FREIO_SUSPENSAO <= o freio ainda ta pegando mas quero por disco novo semana q vem
  segment FREIO_SUSPENSAO <= amortecedor traseiro do palio ja era, quero trocar o par
  segment MOTOR <= o gol ta engasgando e sem força na subida
  segment MOTOR <= acendeu uma luzinha amarela no painel queria q vcs vissem
  segment MOTOR <= pedal ta alto e patinando, marcha entra arranhando
  segment MOTOR <= ate desliguei o som pra ouvir, tem um tec tec no cabeçote, posso levar?
  segment MOTOR <= to indo trabalhar de moto pq o carro ta baixando agua, quero arrumar a junta
  segment MOTOR <= preciso fazer a retifica do meu uno
  topic andamento <= e ai tonho ja posso buscar?
  topic andamento <= deixei o corsa prata ontem, alguma novidade
  topic andamento <= chegou a peça do meu sandero?
  topic andamento <= a revisao do meu termina hj ainda?
  topic andamento <= ja descobriram o q ele tem
  topic fornecedor <= represento uma distribuidora de oleo, posso mandar a tabela
  topic fornecedor <= temos pastilha no atacado com preço bom pra oficina
  topic fornecedor <= queria passar ai pra mostrar nossa linha de ferramentas
  decline funilaria <= ralei a porta na pilastra vcs pintam?
  decline funilaria <= faz martelinho de ouro
  decline funilaria <= bateram atras, quero desamassar a tampa
  decline motos <= troca oleo de biz?
  decline motos <= queria revisar minha cg 160
  decline som e película <= instala multimidia?
  decline som e película <= quero escurecer os vidro
  urgent 1 <= to parado no acostamento da br com as crianças o carro apagou
  urgent 1 <= pedal foi ate o fundo e nao parou, joguei na guia, me ajuda
  urgent 1 <= ta saindo fumaça do capo no meio da avenida
  urgent 1 <= a roda soltou andando to travando o transito
  answer Preços <= qto ta pra alinhar
  answer Preços <= cobra quanto pra passar o aparelho de diagnostico
  answer Preços <= valor da troca de oleo
  answer Orçamento <= paga pra orçar?
  answer Orçamento <= vcs avisam antes de sair trocando as coisa?
  answer Garantia <= o serviço fica coberto por qto tempo
  answer Garantia / answer Peças <= se eu comprar a peça por fora vcs garantem?
  answer Peças <= usam paralela ou genuina
  answer Peças <= posso levar o kit q comprei no mercado livre
  answer Marcas <= mexe em bmw?
  answer Marcas <= pegam hilux a diesel
  answer Marcas <= atende byd eletrico
  answer Prazos <= normalmente uma revisao fica pronta no msm dia?
  answer Prazos <= fazer motor leva qts dias em media
  answer Leva e traz <= vcs pegam o carro no meu serviço?
  answer Leva e traz <= tem taxa pra devolver em casa
  answer Pagamento <= faz em qtas vezes
  answer Pagamento <= da pra pendurar ate dia 5
  answer Sala de espera <= tem onde sentar enquanto mexem
  answer Sala de espera <= tem internet ai pra eu trabalhar esperando
  answer Horário e endereço <= abre q horas
  answer Horário e endereço <= fica em q altura da avenida
  answer Horário e endereço <= trabalham sabado de tarde?
  answer Prazos / answer Sala de espera <= troca de oleo da pra aguardar ai?
  unanswered <= qto custa a correia dentada
  unanswered <= preço do oleo do cambio automatico
  unanswered <= tem carro reserva?
  unanswered <= motorista de app tem desconto
  unanswered <= sao credenciados da porto seguro?
  unanswered <= qual a calibragem certa pra pegar estrada
  unanswered <= revisando ai perco a garantia da concessionaria?
  unanswered <= vendem bateria
  none <= devolveram o carro com o banco sujo de graxa
  none <= nao vou mais levar amanha, vendi o carro
  none <= manda a nota do serviço do mes passado
  none <= meu filho procura vaga de ajudante
  none <= pix feito
  none <= sumiu meu controle do portao q tava no porta luva
