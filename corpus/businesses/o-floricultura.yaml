subjects:
  segment PRESENTES: ["Presentes", "Buquês, arranjos e cestas para presentear", "quero mandar flores para minha namorada", "um buquê de rosas"]
  segment EVENTOS: ["Eventos", "Decoração floral de casamentos e festas", "flores para a igreja", "arranjos de mesa para a festa"]
  segment CONDOLENCIAS: ["Coroas de flores", "Coroas para velório e homenagens", "preciso de uma coroa de flores"]
  topic fornecedor: ["sou fornecedor"]
  topic curriculo: ["tem vaga de emprego"]
  decline flores artificiais: ["flores artificiais", "flor de plástico"]
  decline jardinagem: ["jardinagem", "cortar a grama"]
knowledge: |
  # Assinatura
  Receba um arranjo por semana por R$ 240 mensais.

  # Buquês
  ## Rosas
  O buquê com 12 rosas custa R$ 160. Temos vermelhas, brancas e amarelas.
  ## Girassóis
  O buquê com 5 girassóis custa R$ 110.
  ## Flores do campo
  O ramalhete custa R$ 85.

  # Cesta de café da manhã
  Custa R$ 210 e traz pães, frutas, suco e chocolate. Peça até as 15h da véspera.

  # Coroas de flores
  De R$ 380 a R$ 750, com faixa. Chegam ao velório em até 2 horas.

  # Quanto tempo duram as flores
  De 5 a 7 dias. Troque a água todo dia e corte a ponta do caule.

  # Entregas
  ## Taxa e prazo de entrega
  A taxa é de R$ 14. Pedidos até as 16h chegam no mesmo dia.
  ## Entrega anônima
  Não revelamos quem enviou, se você pedir.
  ## Se não houver ninguém em casa
  Deixamos com o porteiro ou com um vizinho.

  # Complementos
  O cartão com mensagem é cortesia. Urso de pelúcia: R$ 60. Caixa de bombons: R$ 40.

  # Loja
  ## Endereço
  Praça das Hortênsias, 3, Centro.
  ## Formas de pagamento
  Pix, link de pagamento ou maquininha na retirada.

  # Vasos
  ## Orquídeas
  A partir de R$ 95, com cachepô. Regue uma vez por semana.
  ## Suculentas
  R$ 18 cada. Para lembrancinhas, o mínimo é de 30 unidades.
messages: |
  segment PRESENTES <= quero mandar um buque pra minha mãe hoje
  segment PRESENTES <= fiz besteira e preciso pedir desculpa pra minha esposa, quero umas rosas
  segment PRESENTES <= queria encomendar uma cesta pra amanhã cedo
  segment PRESENTES <= me vê um arranjo bonito pra dar de presente
  segment EVENTOS <= caso em novembro e queria orçar a decoração
  segment EVENTOS <= preciso de centro de mesa pra formatura da minha filha
  segment EVENTOS <= Gostaria de uma proposta de ornamentação para a igreja
  segment CONDOLENCIAS <= faleceu o pai de um colega, queremos enviar uma coroa
  segment CONDOLENCIAS <= preciso de flores pra um velorio agora
  answer Rosas <= qto tá a dúzia de rosas
  answer Rosas <= tem rosa branca?
  answer Girassóis <= valor do buque de girassol
  answer Flores do campo <= quanto custa o de flor do campo?
  answer Orquídeas <= vcs tem orquidea?
  answer Orquídeas <= como rego a orquídea?
  answer Suculentas <= fazem suculenta pra lembrancinha?
  answer Cesta de café da manhã <= o que vem na cesta?
  answer Cesta de café da manhã <= Bom dia, gostaria de saber o preço da cesta de café
  answer Coroas de flores <= qual valor da coroa
  answer Taxa e prazo de entrega <= quanto é o frete?
  answer Taxa e prazo de entrega <= se eu pedir agora entrega hoje?
  answer Entrega anônima <= dá pra mandar anônimo?
  answer Se não houver ninguém em casa <= e se ela não estiver em casa?
  answer Quanto tempo duram as flores <= as flores duram quantos dias?
  answer Assinatura <= como funciona a assinatura
  answer Complementos <= tem ursinho pra ir junto?
  answer Complementos <= posso colocar um cartão com mensagem?
  answer Endereço <= onde fica a floricultura
  answer Formas de pagamento <= posso pagar por pix?
  unanswered <= tem tulipa?
  unanswered <= quanto custa um bonsai?
  unanswered <= vcs dão curso de arranjo?
  unanswered <= vende adubo?
  decline flores artificiais <= trabalham com flor artificial?
  decline jardinagem <= preciso de um jardineiro
  topic fornecedor <= somos produtores de Holambra e queremos ser fornecedores de vcs
  topic curriculo <= to procurando emprego, tem alguma coisa aí?
