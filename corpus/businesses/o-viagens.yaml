subjects:
  segment PACOTES: ["Pacotes de férias", "Viagens com voo e hotel, no Brasil e no exterior", "pacote para Gramado", "quero viajar nas férias", "resort no Nordeste", "lua de mel", "viagem para a Disney"]
  segment CRUZEIROS: ["Cruzeiros", "Viagens de navio", "quero fazer um cruzeiro", "cabine com varanda", "navio saindo de Santos", "cruzeiro de réveillon", "minicruzeiro"]
  segment VISTOS: ["Vistos", "Assessoria para visto e passaporte", "tirar o visto americano", "renovar o visto", "agendar entrevista no consulado", "visto canadense", "fazer passaporte"]
  topic boleto: ["segunda via do boleto"]
  decline passagens de ônibus: ["passagens de ônibus", "passagem rodoviária"]
  decline compra de milhas: ["compra de milhas", "vender minhas milhas"]
knowledge: |
  # A agência
  ## Onde estamos
  Rua Halfeld, 700, Juiz de Fora.
  ## Plantão
  Quem está viajando tem apoio 24 horas pelo (32) 5550-0199.

  # Condições
  ## Formas de pagamento
  Cartão em até 10 vezes, ou boleto quitado antes do embarque.
  ## Cancelamento e remarcação
  A multa é de 10% até 30 dias antes da viagem. Depois, de 30%.
  ## Bagagem
  Os pacotes incluem mala de mão de 10 kg. A despachada é paga à parte.
  ## Seguro viagem
  A partir de R$ 18 por dia. É obrigatório na Europa.

  # O que o cruzeiro inclui
  Refeições, shows e taxas portuárias. Bebidas e internet são cobradas a bordo.

  # Vistos
  ## Assessoria para visto americano
  Custa R$ 390 por pessoa, fora a taxa do consulado. Não garantimos a aprovação.
  ## Documentos para viajar com menores
  Quem viaja sem um dos pais precisa de autorização em cartório.
messages: |
  segment PACOTES <= to querendo ir pra maceio em abril com a familia
  segment PACOTES <= Boa tarde, gostaria de cotar uma viagem para Buenos Aires.
  segment PACOTES <= vou casar e queria ver a lua de mel
  segment PACOTES <= me ve um resort all inclusive pfv
  segment CRUZEIROS <= minha mae sonha em andar de navio, queria dar de presente
  segment CRUZEIROS <= tem cruzeiro pro carnaval?
  segment CRUZEIROS <= orçamento de cruzeiro p 2 pessoas
  segment VISTOS <= meu visto venceu, preciso renovar
  segment VISTOS <= preciso de ajuda com o passaporte
  answer Formas de pagamento <= parcela no boleto?
  answer Formas de pagamento <= em quantas x vcs fazem
  answer Cancelamento e remarcação <= se eu nao puder viajar perco tudo?
  answer Cancelamento e remarcação <= tem multa pra remarcar
  answer Bagagem <= a mala ta inclusa?
  answer Seguro viagem <= qto custa o seguro
  answer Seguro viagem <= pra portugal é obrigatorio ter seguro?
  answer Assessoria para visto americano <= quanto vcs cobram pelo visto americano
  answer Documentos para viajar com menores <= meu filho vai só com a avó, precisa de autorização?
  answer O que o cruzeiro inclui <= no navio a bebida é a parte?
  answer Onde estamos <= onde fica a agencia
  unanswered <= vcs vendem dolar?
  unanswered <= precisa tomar vacina de febre amarela?
  decline passagens de ônibus <= queria uma passagem de onibus pro rio
  decline compra de milhas <= vcs compram milhas?
  topic boleto <= me manda o boleto de novo
