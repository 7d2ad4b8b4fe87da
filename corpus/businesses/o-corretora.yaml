subjects:
  segment AUTO: ["Auto", "Seguro de carro, moto e caminhão", "cotar seguro do carro"]
  segment SAUDE: ["Saude", "Planos de saúde e odontológicos", "quero um plano de saúde"]
  segment PATRIMONIO: ["Patrimonio", "Seguro residencial, de condomínio e empresarial"]
  segment VIDA: ["Vida", "Seguro de vida e previdência"]
  topic sinistro: ["bati o carro", "roubaram meu carro", "preciso de guincho"]
  topic boleto: ["segunda via do boleto"]
  decline empréstimo: ["empréstimo"]
  decline seguro de celular: ["seguro de celular"]
knowledge: |
  # Seguro auto
  ## O que cobre
  Colisão, roubo, incêndio, enchente e danos a terceiros.
  ## Franquia
  É a parte que você paga no conserto. Não há franquia em perda total.
  ## Carro reserva
  É opcional, por 7, 15 ou 30 dias.
  ## Bônus
  Seu bônus vem junto quando você troca de seguradora.

  # Cotação
  É gratuita e fica pronta no mesmo dia. Comparamos Porto, Allianz, Tokio e Azul.

  # A corretora
  Rua XV de Novembro, 55, Joinville. Nosso registro na Susep é 202011234.

  # Pagamento
  Em até 12 vezes no cartão ou em débito em conta.

  # Planos de saúde
  ## Carência
  Urgências em 24 horas, consultas em 30 dias e parto em 300 dias.
  ## Plano com CNPJ
  MEI com seis meses de abertura paga até 35% menos.
messages: |
  segment AUTO <= tirei um onix zero e preciso segurar antes de sair da loja
  segment AUTO <= meu seguro da moto vence semana q vem, queria cotar com vcs
  segment AUTO <= faz seguro pra uber?
  segment SAUDE <= convenio pra mim e meus 2 filhos
  segment SAUDE <= meu plano de saude subiu demais quero ver outras opções
  segment PATRIMONIO <= queria proteger minha casa contra incendio e roubo
  segment PATRIMONIO <= sou sindico e preciso renovar a apolice do predio
  segment VIDA <= quero deixar algo pros meus filhos se eu faltar, tipo seguro de vida
  answer O que cobre <= cobre alagamento?
  answer O que cobre <= se eu bater em outro carro o seguro paga o terceiro?
  answer Franquia <= o q é franquia
  answer Franquia <= em perda total pago franquia?
  answer Carro reserva <= tem direito a carro reserva
  answer Bônus <= perco meu bonus se mudar?
  answer Carência <= qual a carencia pra parto
  answer Carência <= ja posso usar assim que contratar?
  answer Plano com CNPJ <= com mei fica mais barato?
  answer Cotação <= cobra pra cotar?
  answer Cotação <= trabalham com a porto?
  answer Cotação <= quais seguradoras vcs tem
  answer Pagamento <= divide em 12?
  answer A corretora <= vcs tem susep?
  answer A corretora <= tem escritorio fisico
  unanswered <= tem rastreador?
  unanswered <= fazem consorcio
  decline seguro de celular <= queria um seguro pro meu iphone
  topic sinistro <= bateram na traseira do meu carro agora
  topic sinistro <= to parado na br, manda um guincho
  topic boleto <= perdi o boleto da parcela
