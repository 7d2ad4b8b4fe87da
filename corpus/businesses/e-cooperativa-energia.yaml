subjects:
  segment LIGACAO: ["Ligação nova e aumento de carga", "Energia para casas, aviários e galpões dos associados, monofásica ou trifásica", "pedir ligação nova", "passar para trifásico", "aumentar a carga"]
  segment MANUTENCAO: ["Manutenção", "Reparo de postes, medidores e luminárias, e poda perto da rede", "poste inclinado", "medidor com defeito", "podar árvore"]
  topic fatura: ["segunda via da conta de luz", "quanto estou devendo"]
  topic leitura: ["informar a leitura", "foto do relógio"]
  topic religacao: ["religar depois do corte", "paguei a conta atrasada"]
  decline instalação elétrica interna: ["instalação elétrica interna", "trocar tomada"]
  decline gerador: ["gerador", "aluguel de gerador"]
  urgent 1: ["fio caído no chão", "alguém levou choque"]
  notice 1: ["sem luz", "a energia caiu"]
knowledge: |
  # Cooperativa de Eletrificação Rural Vale do Taquaral
  ## Tarifa
  O kWh rural custa R$ 0,68 e o residencial, R$ 0,79.
  ## Como se associar
  Apresente CPF e matrícula do imóvel. A cota é de R$ 150.
  ## Prazo de ligação
  Cinco dias úteis onde já há rede e até 90 dias quando é preciso obra.
  ## Corte por débito
  O fornecimento é suspenso 15 dias após o reaviso, nunca às sextas ou em fins de semana.
  ## Aparelhos danificados
  O ressarcimento pode ser pedido em até 90 dias, com dois orçamentos.
  ## Desligamentos programados
  São divulgados na rádio e por SMS com 72 horas de antecedência.
  ## Irrigação noturna
  Desconto de 60% das 21h30 às 6h, com medidor próprio.
  ## Tarifa social
  Famílias do CadÚnico têm desconto. Basta trazer o NIS.
  ## Onde pagar
  Sicredi, lotéricas, Pix ou débito em conta.
  ## Sede
  Avenida do Colono, 800. Segunda a sexta, das 7h30 às 17h.
  ## Assembleia
  Acontece em março e decide a divisão das sobras.
messages: |
  notice 1 <= faltou força aqui na linha sao pedro
  notice 1 <= estamos no escuro
  notice 1 <= acabou a luz
  notice 1 <= comunico falta de energia na unidade 4471
  notice 1 <= nao tem corrente desde as 4 da manha
  notice 1 <= quando volta a luz?
  notice 1 <= foi apagao geral?
  notice 1 <= desligaram a rede hj? aqui nao tem nada
  notice 1 <= alguma previsao pra linha bonita
  notice 1 <= a equipe ja achou o defeito? seguimos sem
  notice 1 <= bah se foi a luz de novo
  notice 1 <= ta um breu aqui na comunidade
  notice 1 <= tamo na base da vela
  notice 1 <= cabo a força
  notice 1 <= sem enegia
  notice 1 <= fauto lus aqui
  notice 1 <= a inergia foi imbora
  notice 1 <= semluz ainda
  notice 1 <= puta merda qualquer ventinho e a gente fica sem energia
  notice 1 <= cade a porra da luz
  notice 1 <= que bosta 6 horas nessa escuridao e ninguem resolve
  notice 1 <= nada liga aqui em casa e o disjuntor ta pra cima
  notice 1 <= piscou tres vezes e apagou tudo
  notice 1 <= geladeira descongelando bomba parada nenhuma lampada acende
  notice 1 <= o visor do relogio apagou e a casa toda tambem
  notice 1 <= nao chega nada nas tomadas nem aqui nem no vizinho
  notice 1 <= tive q ligar o gerador pq a rede de vcs parou
  notice 1 <= bom dia levantei pra tirar leite e a ordenhadeira nao ligou, fui ver e ta tudo apagado ate la na igreja, tenho 600 litros no resfriador e vou perder
  notice 1 <= meus pais moram no fundo do taquaral e nao tem zap, me ligaram agora dizendo que depois do temporal ficaram sem eletricidade e ate agora nada
  notice 1 <= carneamos um boi sabado o freezer ta lotado e desde ontem de noite nao vem energia, a conta ta paga, queria saber se arrumam ainda hoje
  notice 1 <= os aviarios da regiao tao todos sem força
  notice 1 <= voltou e ja foi de novo
  notice 1 <= manda a manutenção q apagou a estrada inteira as casa tudo
  notice 1 <= outra queda aqui
  notice 1 <= vou ter q tomar banho frio ou a luz vem hoje?
  notice 1 <= INTERRUPÇÃO NO FORNECIMENTO AQUI NO DISTRITO
  segment LIGACAO <= comprei um terreno que nunca teve luz quero puxar
  segment LIGACAO <= a casa nova do meu filho ficou pronta falta so pedir a energia
  segment LIGACAO <= vou botar um secador e preciso de tres fases
  segment LIGACAO <= quero um relogio separado pro chiqueiro
  segment LIGACAO <= meu eletricista ja fez a parte interna agora quero a ligação de vcs
  segment LIGACAO <= vou dobrar o aviario e preciso de mais potencia
  segment LIGACAO <= queria solicitar força pra um poço novo
  segment MANUTENCAO <= a lampada do poste da frente queimou, em casa tem luz normal
  segment MANUTENCAO <= tem uns eucalipto crescendo perto da rede venham cortar antes q falte luz
  segment MANUTENCAO <= caiu a tampa da caixa do medidor
  segment MANUTENCAO <= o poste de madeira do potreiro ta apodrecendo no pé
  segment MANUTENCAO <= a luz da rua fica acesa o dia inteiro
  segment MANUTENCAO <= o contador gira mesmo com tudo desligado quero q confiram
  segment MANUTENCAO <= vidro do relogio trincou precisa trocar
  topic fatura <= a luz desse mes nao veio, o talao, manda pra eu pagar
  topic fatura <= to sem a conta de energia aqui me passa o codigo
  topic fatura <= ve se falta pagar algum mes
  topic leitura <= meu contador ta marcando 18432
  topic leitura <= o leiturista nao passou vou mandar os numero
  topic leitura <= segue a marcação de outubro
  topic religacao <= cortaram minha luz por atraso ja quitei podem ligar
  topic religacao <= to sem energia pq lacraram por divida, segue o comprovante
  decline instalação elétrica interna <= vcs trocam a resistencia do chuveiro
  decline instalação elétrica interna <= so o banheiro ta sem luz acho q é o bocal, fazem serviço dentro de casa?
  decline instalação elétrica interna <= queria refazer a fiação da cozinha
  decline gerador <= vendem gerador pra quando faltar energia?
  decline gerador <= preciso alugar um motor a diesel de luz pra festa da capela
  answer Aparelhos danificados <= na queda do mes passado queimou minha tv vcs pagam?
  answer Aparelhos danificados <= quantos orçamento precisa pra indenizar um freezer
  answer Corte por débito <= se eu atrasar em quanto tempo fico sem luz
  answer Corte por débito <= podem cortar no sabado?
  answer Desligamentos programados <= como vcs avisam quando vai faltar energia pra obra
  answer Prazo de ligação <= quantos dias demora pra vir a luz num pedido novo
  answer Tarifa <= qto ta o quilowatt
  answer Irrigação noturna <= o preço cai se eu molhar a lavoura de madrugada?
  answer Tarifa social <= quem tem bolsa familia paga menos?
  answer Onde pagar <= da pra pagar a luz na loterica
  answer Como se associar <= q papel precisa pra ser socio
  answer Sede <= ate q hora fica aberto ai
  unanswered <= a energia de vcs vem de qual usina
  unanswered <= quanto custa um transformador de 30 kva
  unanswered <= a luz vai subir ano q vem?
  unanswered <= associado tem convenio medico?
  none <= a luz voltou obrigado a equipe
  none <= aqui nao faltou nao ta normal
  none <= o caminhao de vcs derrubou minha cerca
  none <= meu pix caiu ai?
  none <= quero sair da cooperativa
  none <= minha esposa deu a luz ontem por isso nao respondi
  none <= bom dia muita luz e energia positiva pra todos
  none <= to sem carro hj nao vou conseguir passar ai
