subjects:
  segment ROUPAS: ["Roupas e edredons", "Lavar e passar roupas do dia a dia, ternos, vestidos e edredons", "quero lavar um terno", "preciso passar umas camisas", "buscar roupa aqui em casa"]
  segment ESTOFADOS: ["Tapetes e sofás", "Higienização de tapetes, cortinas, sofás e colchões", "limpar meu sofá", "lavar tapete"]
  segment EMPRESAS: ["Para empresas", "Enxoval e uniformes de pousadas, restaurantes e clínicas", "lavar as toalhas do meu salão", "contrato mensal para pousada"]
  topic vagas: ["quero enviar meu currículo"]
  topic achados: ["esqueci algo no bolso", "deixei a chave no bolso da calça"]
  decline tingimento: ["tingimento", "tingir uma calça"]
  decline costura: ["costura", "fazer barra", "trocar zíper"]
knowledge: |
  # Cama e banho
  ## Edredom e cobertor
  Solteiro: R$ 40. Casal: R$ 50. King: R$ 65.

  # Coleta e entrega
  Buscamos e entregamos de graça em pedidos acima de R$ 80. Abaixo disso, a taxa é R$ 10.

  # Cuidados
  ## Manchas
  Tratamos manchas de vinho, gordura e sangue. Não garantimos a remoção total.
  ## Produtos e alergia
  Temos sabão hipoalergênico, sem perfume, indicado para bebês.
  ## Peças esquecidas
  Guardamos as peças por 90 dias. Depois, elas são doadas.

  # A loja
  ## Endereço
  Rua dos Coqueiros, 55, bairro Trindade. Temos duas vagas para clientes na frente.

  # Pagamento
  Você paga na retirada, com Pix, dinheiro, débito ou crédito.

  # Prazos
  ## Prazo normal
  As roupas ficam prontas em 3 dias úteis.
  ## Serviço expresso
  Para urgências, entregamos no mesmo dia, com acréscimo de 50%.

  # Roupas
  ## Roupa por quilo
  Lavar e dobrar custa R$ 18 o quilo. O mínimo é de 3 quilos.
  ## Ternos e roupas sociais
  O terno completo custa R$ 55. A camisa lavada e passada custa R$ 12.
  ## Vestido de festa e de noiva
  Vestido de festa a partir de R$ 80. Vestido de noiva a partir de R$ 350, em 15 dias.

  # Tapetes e estofados
  ## Tapetes
  Cobramos R$ 30 por metro quadrado. Ficam prontos em 7 dias.
  ## Sofás
  A higienização é feita na sua casa, por R$ 60 o assento. Seca em 6 horas.

  # Tênis
  Lavamos tênis por R$ 45 o par, em 4 dias.
messages: |
  segment ROUPAS <= tenho um monte de roupa pra passar
  segment ROUPAS <= queria mandar lavar meu edredon
  segment ROUPAS <= preciso do meu terno limpo pra um casamento sábado
  segment ROUPAS <= vcs podem vir pegar umas roupas aqui amanhã?
  segment ESTOFADOS <= meu gato fez xixi no sofá, preciso higienizar
  segment ESTOFADOS <= quero lavar 2 tapetes da sala
  segment ESTOFADOS <= gostaria de agendar limpeza de colchão
  segment EMPRESAS <= administro uma pousada e procuro lavanderia pro enxoval
  segment EMPRESAS <= preciso terceirizar a lavagem dos uniformes dos funcionários
  answer Roupa por quilo <= quanto é o kilo da roupa?
  answer Roupa por quilo <= tem peso mínimo?
  answer Ternos e roupas sociais <= valor pra lavar terno
  answer Ternos e roupas sociais <= qto fica cada camisa?
  answer Vestido de festa e de noiva <= vcs lavam vestido de noiva?
  answer Vestido de festa e de noiva <= Oi, tenho um vestido de festa longo. Quanto fica?
  answer Edredom e cobertor <= quanto custa edredom de casal
  answer Edredom e cobertor <= preço do cobertor
  answer Tapetes <= qual o valor do metro do tapete?
  answer Tapetes <= tapete demora quantos dias
  answer Sofás <= quanto tempo o sofá leva pra secar?
  answer Tênis <= lava tenis?
  answer Prazo normal <= em quanto tempo a roupa fica pronta?
  answer Serviço expresso <= tem serviço expresso?
  answer Serviço expresso <= conseguem entregar no mesmo dia?
  answer Coleta e entrega <= tem delivery?
  answer Coleta e entrega <= cobra pra buscar?
  answer Manchas <= sai mancha de vinho?
  answer Produtos e alergia <= sou alérgica, tem sabão sem perfume?
  answer Peças esquecidas <= por quanto tempo vocês guardam as peças?
  answer Pagamento <= aceita pix
  answer Pagamento <= pago antes ou depois?
  answer Endereço <= onde vcs tão localizados
  unanswered <= quanto custa lavar jaqueta de couro?
  unanswered <= lavam bicho de pelúcia?
  unanswered <= tem cartão fidelidade?
  unanswered <= tem máquina de autoatendimento?
  decline tingimento <= queria tingir um vestido de preto
  decline costura <= fazem barra de calça?
  topic vagas <= vcs estão contratando passadeira?
  topic achados <= acho que esqueci meu fone no bolso da jaqueta
