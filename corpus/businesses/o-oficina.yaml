subjects:
  segment FROTA: ["Frota", "Manutenção de frotas de empresas", "preciso revisar os caminhões da empresa"]
  segment PARTICULAR: ["Particular", "Revisão e conserto de carros de passeio", "meu carro está fazendo barulho", "quero trocar o óleo"]
  topic segunda_via: ["preciso do boleto"]
  topic fornecedor: ["segue a nota fiscal"]
  decline funilaria: ["funilaria", "desamassar a porta"]
  decline conserto de motos: ["conserto de motos"]
knowledge: |
  # Ar-condicionado
  A recarga de gás custa R$ 250. A higienização custa R$ 90.

  # Freios
  A troca de pastilhas parte de R$ 260. Discos são orçados à parte.

  # Guincho e leva e traz
  O guincho parceiro custa R$ 150 dentro da cidade. O leva e traz é grátis até 5 km.

  # Roda Firme
  ## Endereço
  Rua dos Pistões, 410, Boqueirão. Temos sala de espera com café e Wi-Fi.
  ## Contato
  Telefone (41) 5550-0400.

  # Troca de óleo
  A troca de óleo com filtro custa R$ 220. Leva 40 minutos.

  # Pagamento
  Aceitamos Pix, débito e crédito em até 6 vezes. Frotas podem pagar por boleto.

  # Regras
  ## Garantia
  Peças e mão de obra têm 90 dias de garantia.
  ## Posso levar minhas peças?
  Pode, mas a garantia cobre só a mão de obra.
  ## Orçamento
  O orçamento é gratuito e vale por 10 dias.

  # Revisões
  ## Revisão completa
  Verificamos 40 itens por R$ 390. O carro fica pronto no mesmo dia.
  ## Diagnóstico com scanner
  Quando acende a luz da injeção, passamos o scanner por R$ 120.

  # Rodas
  ## Alinhamento e balanceamento
  Os dois juntos saem por R$ 140.
  ## Pneus
  Não vendemos pneus. Montamos os que você trouxer.
messages: |
  segment FROTA <= temos 15 vans e queremos um contrato de manutenção
  segment FROTA <= sou gestor de frota e procuro oficina
  segment FROTA <= os caminhão da firma tão precisando de revisão
  segment FROTA <= quero orçamento pros carros da minha empresa
  segment PARTICULAR <= meu gol não tá pegando de manhã
  segment PARTICULAR <= a embreagem do meu carro tá patinando
  segment PARTICULAR <= queria deixar meu carro aí pra revisar antes de viajar
  segment PARTICULAR <= qro trocar o oleo amanha
  segment PARTICULAR <= tá saindo fumaça do motor do meu onix
  answer Troca de óleo <= qnt ta a troca de oleo
  answer Troca de óleo <= trocar óleo demora?
  answer Troca de óleo <= Bom dia! Tenho um Corolla 2018. Quanto fica a troca de óleo?
  answer Revisão completa <= valor da revisão
  answer Revisão completa <= o que vcs olham na revisão completa?
  answer Diagnóstico com scanner <= cobra quanto pra passar o scaner
  answer Alinhamento e balanceamento <= fazem alinhamento?
  answer Alinhamento e balanceamento <= quanto pra alinhar e balancear meu hb20
  answer Freios <= preço da pastilha de freio
  answer Ar-condicionado <= vcs colocam gás no ar condicionado?
  answer Garantia <= o serviço tem garantia de quanto tempo
  answer Posso levar minhas peças? <= se eu comprar a peça vcs instalam?
  answer Orçamento <= cobram pelo orçamento?
  answer Pagamento <= parcela no cartão?
  answer Pagamento <= aceita boleto?
  answer Guincho e leva e traz <= vcs tem guincho
  answer Guincho e leva e traz <= buscam o carro em casa?
  answer Endereço <= manda a localização
  answer Endereço <= tem sala de espera?
  answer Contato <= qual o telefone fixo
  unanswered <= quanto custa retificar o cabeçote?
  unanswered <= tem carro reserva?
  unanswered <= instalam insulfilm?
  unanswered <= quanto custa a troca da correia dentada?
  unanswered <= trabalham com seguradora?
  decline funilaria <= bati o carro e preciso de funilaria
  decline funilaria <= vcs desamassam porta?
  topic segunda_via <= pode me mandar o boleto de novo
  topic fornecedor <= sou representante de autopeças e queria apresentar nossa linha
