subjects:
  segment TATTOO: ["Tatuagem", "Tattoo nova, do traço fino ao fechamento", "quero fazer uma tatuagem", "orçamento de tattoo", "quero tatuar um nome"]
  segment COBERTURA: ["Cobertura e reforma", "A gente cobre ou dá vida nova à tattoo antiga", "quero cobrir uma tatuagem", "reformar tattoo desbotada", "fazer um cover up"]
  segment PIERCING: ["Piercing", "Perfuração e troca de joia", "quero colocar um piercing", "furar o nariz", "trocar minha joia"]
  topic remarcar: ["preciso remarcar a sessão", "mudar meu horário"]
  topic portfolio: ["manda o portfólio", "quero ver os flashes disponíveis"]
  decline remoção a laser: ["remoção a laser", "apagar tatuagem"]
  decline micropigmentação: ["micropigmentação", "sobrancelha definitiva"]
  decline henna: ["henna", "tatuagem temporária"]
  urgent 1: ["a tattoo está com pus e estou com febre", "o piercing não para de sangrar"]
knowledge: |
  # Corvo Tattoo
  ## Quando abre
  Terça a sábado, 11h às 20h. Tattoo só com hora marcada; piercing por ordem de chegada.
  ## Onde
  Rua Augusta, 1820, sobreloja, a cinco minutos do metrô Consolação.
  ## Valores
  Tattoo: mínimo de R$ 200; sessão de cinco horas, R$ 1.200. Piercing com joia: orelha R$ 110, nariz R$ 130, umbigo R$ 160.
  ## Sinal e pagamento
  R$ 100 de sinal, descontados no dia. Devolvemos se avisar 48 horas antes. Pix ou cartão em até 6x.
  ## Idade
  Só maiores de 18 com documento. Nem com autorização dos pais.
  ## Antes da sessão
  Venha alimentado e não beba na véspera. Pode trazer um acompanhante.
  ## Cuidados depois
  Tire o plástico após três horas, lave com sabonete neutro e use pomada cicatrizante. Sem sol, mar e piscina por 30 dias.
  ## Retoque
  O primeiro é de graça em até 90 dias.
  ## Higiene e material
  Agulhas descartáveis, tintas com registro na Anvisa e joias de titânio.
  ## Dor
  Costela, pé e mão doem mais. Não usamos anestésico.
messages: |
  segment TATTOO <= oii queria fazer minha primeira tattoo
  segment TATTOO <= quero uma borboleta no pulso uns 5cm
  segment TATTOO <= to afim de fechar o braço no estilo oriental
  segment TATTOO <= tem horario sabado pra tatuar?
  segment TATTOO <= eu e minha irmã queremos fazer uma igual
  segment TATTOO <= meu cachorro morreu mes passado e queria eternizar a patinha dele na perna
  segment TATTOO <= gostaria de orçar uma frase na costela
  segment TATTOO <= salve quero riscar um leao nas costas
  segment TATTOO <= fiz de henna na praia e amei agora quero de verdade
  segment TATTOO <= ja vi o portfolio e quero marcar aquela rosa
  segment COBERTURA <= preciso tampar o nome do ex
  segment COBERTURA <= tenho uma tribal velha e queria fazer outra por cima
  segment COBERTURA <= minha tattoo ta toda apagada queria reavivar
  segment COBERTURA <= fiz em outro estudio e ficou torta da pra consertar?
  segment COBERTURA <= orçamento de cobertura no ombro
  segment COBERTURA <= me arrependi de uma estrela quero esconder com flores
  segment COBERTURA <= queria refazer o traço e a cor de uma de 15 anos atras
  segment COBERTURA <= nao quero laser, prefiro cobrir com outro desenho
  segment PIERCING <= quero furar o septo
  segment PIERCING <= queria por um no umbigo
  segment PIERCING <= da pra fazer helix hj?
  segment PIERCING <= vou querer o segundo furo na orelha
  segment PIERCING <= preciso trocar a pedrinha do nariz por argola
  segment PIERCING <= boa tarde tenho interesse em pircing na lingua
  segment PIERCING <= meu tragus fechou quero abrir de novo
  segment PIERCING <= quero botar uma joia na sobrancelha
  topic remarcar <= nao vou conseguir ir quinta pode ser outro dia?
  topic remarcar <= da pra passar minha sessao pra mais tarde
  topic remarcar <= gripei, joga pra semana q vem pfv
  topic remarcar <= queria adiantar a data q marquei
  topic portfolio <= tem foto dos trabalhos de vcs?
  topic portfolio <= me manda os desenhos prontos
  topic portfolio <= queria ver uns trampos do tatuador
  topic portfolio <= tem catalogo de flash?
  decline remoção a laser <= vcs removem tatuagem?
  decline remoção a laser <= quero tirar de vez a do pescoço
  decline remoção a laser <= qto é a sessao de laser
  decline micropigmentação <= fazem micro labial?
  decline micropigmentação <= queria sobrancelha fio a fio
  decline henna <= tem daquela q sai em 15 dias?
  decline henna <= quero fazer henna na mao pra uma festa
  urgent 1 <= meu braço ta inchado quente e saindo pus
  urgent 1 <= furei a lingua ontem e inchou tanto q ta ruim de respirar
  urgent 1 <= ta sangrando muito o furo ja faz horas
  urgent 1 <= to com 39 de febre e a vermelhidao da tattoo ta espalhando
  answer Quando abre <= abrem segunda?
  answer Quando abre <= funciona ate q hrs
  answer Quando abre <= piercing precisa agendar ou é so chegar
  answer Onde <= passa o endereço
  answer Onde <= fica perto do metro?
  answer Valores <= qual o valor minimo
  answer Valores <= qto ta o piercing no nariz
  answer Valores <= qto sai a sessao fechada
  answer Sinal e pagamento <= parcela no cartao?
  answer Sinal e pagamento <= tem q pagar algo adiantado
  answer Sinal e pagamento <= quem desmarca perde o sinal?
  answer Idade <= tenho 16 posso fazer se minha mae assinar?
  answer Idade <= qual a idade minima
  answer Antes da sessão <= posso levar meu namorado junto
  answer Antes da sessão <= pode tomar cerveja um dia antes?
  answer Cuidados depois <= qdo posso ir pra praia
  answer Cuidados depois <= qto tempo fico com o plastico
  answer Cuidados depois <= o q eu passo pra cicatrizar
  answer Retoque <= retoque é cobrado?
  answer Retoque <= ate qdo posso retocar sem pagar
  answer Higiene e material <= a agulha é descartavel?
  answer Higiene e material <= a joia é de aço ou titanio
  answer Dor <= na costela doi mto?
  answer Dor <= vcs passam pomada anestesica?
  unanswered <= qto tempo depois posso doar sangue
  unanswered <= a tinta é vegana?
  unanswered <= tem estacionamento?
  unanswered <= qual o valor da joia de ouro
  unanswered <= tem tatuadora mulher?
  unanswered <= gravida pode tatuar?
  unanswered <= vcs dao curso?
  unanswered <= vai ter promo de sexta 13?
  none <= esqueci meu casaco ai ontem
  none <= fiquei 1h esperando achei falta de respeito
  none <= sou tatuador queria uma vaga no estudio
  none <= apaga minha foto do insta de vcs por favor
  none <= to chegando ja
  none <= preciso da nota fiscal
