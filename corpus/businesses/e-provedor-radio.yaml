subjects:
  segment ASSINATURA: ["Internet via rádio", "Levamos internet para sítios, chácaras e povoados aonde o cabo não chega", "quero internet no sítio", "colocar antena", "trocar de plano"]
  segment REPARO: ["Assistência", "Nossa equipe vai até você para arrumar antena, mastro, fiação e roteador", "antena torta", "trocar o cabo", "chamar a assistência"]
  segment EXTENSAO: ["Ponto extra", "Estendemos o wi-fi até o galpão, o curral ou a casa do caseiro", "wi-fi no barracão", "quero um repetidor", "segundo ponto"]
  topic carne: ["perdi o carnê", "boleto do mês"]
  topic titularidade: ["trocar o titular", "passar para outro nome"]
  topic curriculo: ["tem vaga?", "enviar currículo"]
  decline chip de celular: ["chip de celular", "recarga de celular"]
  decline câmeras de segurança: ["câmeras de segurança", "instalar câmera"]
  notice 1: ["sem sinal", "net fora"]
knowledge: |
  # Serra Link, a internet do interior
  ## Quanto custa por mês?
  O plano de 20 mega sai por R$ 95 e o de 50 mega por R$ 145.
  ## Tem taxa de instalação?
  Tem sim, R$ 250, que dividimos em até cinco vezes.
  ## Onde o sinal chega?
  Até 15 km das torres do Morro Alto, Barreiro e Santa Rita, desde que se aviste a torre.
  ## Chuva atrapalha?
  Chuva comum não. Em temporal forte a velocidade pode baixar por alguns minutos.
  ## Tem limite de uso?
  Não temos franquia. Use à vontade que a internet não acaba nem reduz.
  ## A antena fica sendo minha?
  Não, ela é emprestada e recolhida no fim do contrato.
  ## Posso pausar o plano?
  Pode, uma vez por ano, de 30 a 120 dias, sem pagar mensalidade.
  ## Vocês avisam das manutenções?
  Avisamos por mensagem três dias antes e fazemos sempre de madrugada.
  ## Funciona com placa solar?
  Funciona. O conjunto gasta só 15 W.
  ## Onde fica o escritório?
  Rua da Matriz, 42, aberto nos dias úteis das 8h às 17h.
messages: |
  notice 1 <= moço a internet nao ta prestando hoje nao abre nada
  notice 1 <= estamos sem internet no sitio
  notice 1 <= parou de funcionar aqui
  notice 1 <= a conexao sumiu depois do almoço
  notice 1 <= amanheceu sem
  notice 1 <= deu problema na torre?
  notice 1 <= q horas volta
  notice 1 <= mais alguem do barreiro reclamou? aqui nao conecta
  notice 1 <= a queda é geral?
  notice 1 <= vai demorar mto pra restabelecer
  notice 1 <= uai a net ta ruim ai tbm? aqui zerou
  notice 1 <= oxe a internet foi simbora
  notice 1 <= o trem pifou aqui ninguem conecta
  notice 1 <= bah caiu a rede de novo
  notice 1 <= net ta off
  notice 1 <= cem sinau
  notice 1 <= tamo sem enternet
  notice 1 <= o uaifai nao funsiona desdi cedo
  notice 1 <= caiu a nte
  notice 1 <= essa bosta nao conecta desde ontem a noite
  notice 1 <= caralho pago em dia pra ficar o dia todo sem
  notice 1 <= ô desgraça de internet parou outra vez
  notice 1 <= o wifi aparece cheio mas nao navega em aparelho nenhum
  notice 1 <= a luzinha do globo ta apagada no roteador
  notice 1 <= as mensagem fica so no reloginho e a tv diz sem rede
  notice 1 <= tudo q eu abro fica rodando e da erro de conexao
  notice 1 <= computador e celular dizendo internet indisponivel
  notice 1 <= desliguei e liguei igual vcs ensinam e continua morta
  notice 1 <= bom dia seu menino tive que subir no morro pra pegar a vivo e mandar essa mensagem porque la em casa a de voces nao da sinal de vida desde as cinco
  notice 1 <= tenho uma pousada com oito hospedes e todos vieram reclamar que nao conseguem acessar nada, fui no vizinho que tambem é cliente e la ta a mesma coisa
  notice 1 <= olha eu precisava tirar a guia do gado hoje que o caminhao ja ta vindo e justo agora a internet me deixa na mao
  notice 1 <= povoado inteiro incomunicavel
  notice 1 <= voltou dois minutos e caiu de novo
  notice 1 <= nada de internet ate agora
  notice 1 <= preciso de assistencia ficamos todos sem conexao aqui na santa rita
  notice 1 <= vcs desligaram alguma coisa ai? nao entra em nada
  segment ASSINATURA <= comprei uma chacara onde nao pega nada e quero contratar vcs
  segment ASSINATURA <= meu pai nunca teve internet na roça queria mandar por
  segment ASSINATURA <= quero passar pro de 50
  segment ASSINATURA <= ja tenho as cameras so preciso assinar a internet
  segment ASSINATURA <= meu vizinho tem de vcs e diz q nunca cai quero igual
  segment REPARO <= o cano da antena enferrujou ta pra cair, a net ta normal mas vem trocar
  segment REPARO <= o fio ta descascado no telhado queria arrumar antes q de problema
  segment REPARO <= vou reformar e preciso q mudem a antena de parede
  segment REPARO <= meu neto apertou o reset e o nome do wifi mudou preciso configurar
  segment REPARO <= ta pingando agua pelo furo onde passaram o cabo
  segment REPARO <= uma entrada do roteador quebrou as outras funcionam
  segment EXTENSAO <= na sede pega bem mas o curral fica sem sinal quero puxar ate la
  segment EXTENSAO <= queria dividir minha net com a casa do caseiro
  segment EXTENSAO <= bota mais um aparelho pra pegar la fora na churrasqueira
  topic carne <= meu carne acabou to sem folha pra pagar
  topic carne <= manda o pix da net
  topic carne <= tava fora viajando e perdi o vencimento manda outro boleto
  topic titularidade <= vendi o sitio e o novo dono vai assumir o contrato
  topic titularidade <= meu marido faleceu queria por no meu cpf
  topic titularidade <= tira do meu nome e poe no do meu irmao
  topic curriculo <= to sem serviço vcs tao contratando?
  topic curriculo <= sei subir em torre tenho nr35 queria trabalhar ai
  decline chip de celular <= vcs vendem chip q pegue na roça
  decline chip de celular <= to sem credito poe 20 reais no meu tim
  decline chip de celular <= queria um plano de dados moveis
  decline câmeras de segurança <= quero por uma camera na porteira
  decline câmeras de segurança <= mexem com monitoramento por video?
  answer Chuva atrapalha? <= internet de radio costuma cair quando chove?
  answer Chuva atrapalha? <= antes de assinar queria saber se em temporal fica sem sinal
  answer Tem limite de uso? <= se eu ver muito filme a net acaba?
  answer Onde o sinal chega? <= moro a 10 km do morro alto sera q da sinal
  answer Posso pausar o plano? <= vou ficar 2 meses fora da pra deixar desligada sem pagar
  answer Vocês avisam das manutenções? <= quando é desligamento programado a gente fica sabendo antes?
  answer Funciona com placa solar? <= o rancho é sem luz da rede so tem painel, serve?
  answer Quanto custa por mês? <= qual a mensalidade mais barata
  answer Tem taxa de instalação? <= paga alguma coisa pra colocar
  answer A antena fica sendo minha? <= se eu sair tenho q devolver o equipamento?
  answer Onde fica o escritório? <= qual o endereço de vcs na cidade
  answer Onde fica o escritório? <= o escritorio ta funcionando ate q horas
  unanswered <= tem previsao de chegar fibra pra ca
  unanswered <= o sinal da antena faz mal pras abelhas?
  unanswered <= quanto vcs pagam pra por torre no terreno da gente
  unanswered <= qual a velocidade de upload
  none <= sinal voltou valeu pessoal
  none <= to fora de casa so chego as 6
  none <= o rapaz de vcs deixou a porteira aberta e o gado saiu
  none <= pode encerrar meu contrato
  none <= caiu a ponte da estrada velha avisa o motorista de vcs
  none <= desculpa a demora meu celular tava sem bateria
  none <= a net ta voando hj parabens
  none <= ja paguei o sinal do trator, opa conversa errada
