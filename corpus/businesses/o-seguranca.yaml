subjects:
  segment CAMERAS: ["Câmeras", "Venda e instalação de câmeras", "instalar câmeras em casa", "kit de 4 câmeras", "ver a loja pelo celular", "câmera para a garagem", "sistema de gravação"]
  segment ALARME: ["Alarme monitorado", "Alarme com monitoramento 24 horas e cerca elétrica", "colocar alarme", "contratar monitoramento", "cerca elétrica no muro", "sensor de presença", "fui assaltado e quero proteger a casa"]
  segment SUPORTE: ["Assistência técnica", "Conserto de equipamentos já instalados", "a câmera está sem imagem", "o alarme dispara sozinho", "não consigo ver pelo aplicativo", "o interfone parou", "o gravador está apitando"]
  topic curriculo: ["onde envio currículo"]
  decline vigilância armada: ["vigilância armada", "contratar um segurança", "vigia noturno"]
  decline rastreador de veículos: ["rastreador de veículos"]
knowledge: |
  # Alarme
  ## Monitoramento
  R$ 129 por mês, com equipamento em comodato. A fidelidade é de 12 meses.
  ## Falta de energia
  A bateria mantém o alarme ligado por 8 horas.
  ## Animais
  Usamos sensores que ignoram cães e gatos de até 20 kg.
  ## Cerca elétrica
  R$ 35 o metro.

  # Câmeras
  ## Kit com 4 câmeras
  R$ 1.890, instalado. As câmeras são Full HD e enxergam no escuro.
  ## Tempo de gravação
  As imagens ficam guardadas por 30 dias.
  ## Acesso pelo celular
  Você assiste ao vivo pelo aplicativo, sem mensalidade. É preciso ter internet no local.

  # Serviço
  ## Visita técnica
  O orçamento no local é gratuito. A visita de conserto custa R$ 120.
  ## Garantia
  Um ano para equipamentos e instalação.
  ## Cidades atendidas
  Campinas, Valinhos e Sumaré.
messages: |
  segment CAMERAS <= queria por umas cameras no meu mercadinho
  segment CAMERAS <= preciso de orçamento p 8 cameras
  segment CAMERAS <= quero filmar a frente de casa
  segment ALARME <= entraram na casa do vizinho e fiquei com medo, quero um alarme
  segment ALARME <= gostaria de instalar cerca eletrica
  segment ALARME <= vcs fazem monitoramento de loja?
  segment SUPORTE <= duas cameras ficaram com a tela preta
  segment SUPORTE <= a sirene ta disparando de madrugada do nada
  segment SUPORTE <= troquei de wifi e o app nao mostra mais as imagens
  answer Kit com 4 câmeras <= qual o valor do kit
  answer Kit com 4 câmeras <= a camera pega bem no escuro?
  answer Tempo de gravação <= fica gravado quantos dias
  answer Acesso pelo celular <= consigo ver do celular?
  answer Acesso pelo celular <= precisa ter internet?
  answer Monitoramento <= quanto é a mensalidade do monitoramento
  answer Monitoramento <= tem fidelidade?
  answer Falta de energia <= e se acabar a luz?
  answer Animais <= tenho cachorro, o alarme vai ficar disparando?
  answer Cerca elétrica <= qto ta o metro da cerca
  answer Visita técnica <= cobram pra fazer orçamento?
  answer Garantia <= qual a garantia
  answer Cidades atendidas <= atende em hortolandia?
  unanswered <= aceita cartao?
  unanswered <= instalam fechadura digital?
  decline vigilância armada <= preciso de um vigia pra obra
  decline rastreador de veículos <= colocam rastreador em caminhao?
  topic curriculo <= sou instalador, tem vaga ai?
