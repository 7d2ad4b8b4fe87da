# First messages
- says: "opa bão? peguei o zap de vcs com minha cunhada"
  right: [chat]
- says: "Gostaria de alugar mesas e cadeiras para um batizado"
  right: [lead MOBILIARIO]
- says: "vei vai cair um toró no dia do meu churras, preciso daquelas lona branca de armar no quintal"
  right: [lead TENDA]
- says: "Vocês entregam em Senador Canedo?"
  right: [answer]
- says: "qnt vcs fazem numa tenda 3x3 usada? é pra ficar pra mim msm, nao é aluguel"
  right: [decline]
- says: "o buffet e o pula pula eu ja fechei, so ta faltando onde o povo sentar rs vcs orçam pra mim?"
  right: [lead MOBILIARIO]
- says: "CADE O CAMINHAO?? combinaram 9h ja é meio dia e os convidado chegando, que falta de respeito"
  right: [handoff reclamacao]
- says: "antes de fechar qlqr coisa, se eu precisar cancelar vcs devolvem o sinal?"
  right: [answer]
- says: "oi gente entao, infelizmente nao vai mais ter casamento.. pode tirar minha reserva do dia 22"
  right: [handoff cancelamento]
- says: "Pode me enviar o catálogo?"
  right: [topic catalogo]
- says: "fala patrão, monto tenda faz 5 ano, ta precisando de gente ai pra diaria?"
  right: [topic trabalhe_conosco]
- says: "aqui é a Cleide das 15 mesas de ontem, ja ta tudo empilhadinho, q hrs os meninos passam?"
  right: [handoff pos_venda]
- says: "Vocês alugam castelo inflável?"
  right: [decline]
- says: "bom dia! quero orçar uma tenda e tb umas mesas pros 15 anos da minha filha"
  right: [lead TENDA, lead MOBILIARIO]
- says: "duvida boba, pra armar a tenda tem q furar o chão? meu sindico é chato"
  right: [answer]

# Later turns outside a form
- before:
    - {customer: "quanto é o frete pra Goiânia?", bot: "Em Goiânia o frete de ida e volta custa R$ 70.", did: answer, noted: {}}
  says: "e se eu msm buscar na saveiro, pode?"
  right: [answer]
- before:
    - {customer: "cabe quantas pessoas na 5x5?", bot: "A tenda 5x5 abriga umas 25 pessoas sentadas.", did: answer, noted: {}}
  says: "uai da certinho, segura uma dessa pra mim"
  right: [lead TENDA]
- before:
    - {customer: "qual o valor da cadeira tiffany?", bot: "A cadeira Tiffany sai por R$ 9, por até três dias.", did: answer, noted: {}}
  says: "ta joia, vou ver c a patroa e qlqr coisa dou um grito"
  right: [chat]
- before:
    - {customer: "quanto é o bistrô?", bot: "O bistrô com duas banquetas sai por R$ 45.", did: answer, noted: {}}
  says: "tem como eu ver a cara dele? e das outras peças tb"
  right: [topic catalogo]
- before:
    - {customer: "oi", bot: "Olá! Como posso ajudar?", did: chat, noted: {}}
  says: "Quero falar com um atendente, por favor"
  right: [handoff pedido_cliente]
- before:
    - {customer: "se quebrar cadeira paga quanto?", bot: "A reposição da cadeira plástica custa R$ 50.", did: answer, noted: {}}
  says: "pois é e me cobraram 3 que JA VIERAM trincadas. nao aceito isso nao"
  right: [handoff reclamacao]
- before:
    - {customer: "como é o pagamento?", bot: "Sinal de 30% e o resto na entrega, no Pix ou no cartão em até 3 vezes.", did: answer, noted: {}}
  says: "show obg! ah e vcs mandam alguem pra servir as mesa tb? uns 2 garçom"
  right: [decline]
- before:
    - {customer: "a lona aguenta chuva?", bot: "Sim, a lona é impermeável.", did: answer, noted: {}}
  says: "E a montagem tem laudo de engenheiro?"
  right: [answer]

# Mid-form
- before:
    - {customer: "quero alugar mesas", bot: "Para que dia é a festa?", did: form, noted: {}}
  form: MOBILIARIO
  filled: {}
  says: "sabado dia 14, umas 60 cabeça, aqui no setor bueno"
  right: [fill data convidados bairro]
- before:
    - {customer: "preciso de cadeiras pra um aniversário", bot: "Para que dia é a festa?", did: form, noted: {}}
    - {customer: "8 de novembro", bot: "Quantos convidados vão ser?", did: form, noted: {data: "8 de novembro"}}
  form: MOBILIARIO
  filled: {data: "8 de novembro"}
  says: "ops 8 nao, 9"
  right: [fill data]
- before:
    - {customer: "orçamento de jogos de mesa", bot: "Para que dia é a festa?", did: form, noted: {}}
    - {customer: "20/12", bot: "Quantos convidados vão ser?", did: form, noted: {data: "20/12"}}
    - {customer: "40", bot: "Em que bairro é a entrega?", did: form, noted: {convidados: 40}}
  form: MOBILIARIO
  filled: {data: "20/12", convidados: 40}
  says: "Parque Amazônia"
  right: [fill bairro]
- before:
    - {customer: "quero mesa e cadeira pra festa da minha vó", bot: "Para que dia é a festa?", did: form, noted: {}}
  form: MOBILIARIO
  filled: {}
  says: "entao menina, ela faz 80 anos ne, a gente vai comemorar domingo agora se deus quiser"
  right: [fill data]
- before:
    - {customer: "quero alugar uma tenda", bot: "Qual é a data do evento?", did: form, noted: {}}
    - {customer: "5 de dezembro", bot: "Qual é o tamanho da área que você quer cobrir?", did: form, noted: {data: "5 de dezembro"}}
  form: TENDA
  filled: {data: "5 de dezembro"}
  says: "uns 8 por 6 no olhometro, é tudo gramado la"
  right: [fill area piso]
- before:
    - {customer: "preciso de tenda pra confraternização", bot: "Qual é a data do evento?", did: form, noted: {}}
    - {customer: "dia 18", bot: "Qual é o tamanho da área que você quer cobrir?", did: form, noted: {data: "dia 18"}}
  form: TENDA
  filled: {data: "dia 18"}
  says: "na 10x10 cabe qnts pessoa?"
  right: [answer]
- before:
    - {customer: "orçamento de tenda pra chácara", bot: "Qual é a data do evento?", did: form, noted: {}}
    - {customer: "15/11", bot: "Qual é o tamanho da área que você quer cobrir?", did: form, noted: {data: "15/11"}}
  form: TENDA
  filled: {data: "15/11"}
  says: "guenta ai 5 min q vou pegar a trena"
  right: [chat]
- before:
    - {customer: "queria cobrir o quintal pra um noivado", bot: "Qual é a data do evento?", did: form, noted: {}}
    - {customer: "29 de novembro", bot: "Qual é o tamanho da área que você quer cobrir?", did: form, noted: {data: "29 de novembro"}}
    - {customer: "5x5", bot: "O chão do local é grama, terra ou cimento?", did: form, noted: {area: "5x5"}}
  form: TENDA
  filled: {data: "29 de novembro", area: "5x5"}
  says: "ih esquece a tenda, meu sogro conseguiu o salão do prédio. agr so vou precisar é de cadeira"
  right: [other_subject, lead MOBILIARIO]
