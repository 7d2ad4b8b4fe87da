- says: "Olá! Gostaria de um orçamento de energia solar para minha casa."
  right: [lead residencial]
- says: "rapaz minha conta veio 780 conto, um absurdo, nao aguento mais essa equatorial. quero por essas placa aqui em casa"
  right: [lead residencial]
- says: "bom dia tenho um açougue, as camara fria gasta demais, faz uma proposta pra mim?"
  right: [lead empresarial]
- says: "coloquei solar com outra firma q sumiu, as placa ta pura poeira. preciso q alguem venha lavar"
  right: [lead limpeza]
- says: "vcs financia? em qts vezes"
  right: [answer]
- says: "qual a garantia do inversor se eu fechar com vcs? tenho medo de dar defeito e ficar na mão"
  right: [answer]
- says: "queria orçamento daquelas placa de esquentar a agua da piscina"
  right: [decline]
- says: "Boa tarde, Simone, do setor de compras do Bandeirão. Precisamos cotar usina para duas lojas novas."
  right: [handoff empresa_estrategica]
- known_as: Wesley
  says: "opa blz? instalaram aqui dia 3, sabe dizer se a equatorial ja liberou?"
  right: [handoff pos_venda]
- known_as: Divina
  says: "depois q vcs mexeram no telhado ta pingando dentro do quarto. terceira vez q aviso e NINGUEM aparece"
  right: [handoff reclamacao]
- says: "opa boa tarde td joia"
  right: [chat]
- says: "sou eletricista tenho nr10 e nr35, tem serviço ai pra mim na equipe de vcs?"
  right: [topic trabalhe_conosco]
- says: "moço nao sou bom de escreve nao me liga nesse numero"
  right: [handoff recusa_texto]
- says: "Vocês atendem em Anápolis?"
  right: [answer]
- known_as: Adriano
  says: "entao, assinei segunda mas conversei aqui em casa e a gente resolveu nao seguir. como faço pra desfazer"
  right: [handoff cancelamento]
- says: "qnd acaba a luz na rua a placa segura a casa? e em dia d chuva gera?"
  right: [answer]
- before:
    - {customer: "quanto custa a limpeza?", bot: "R$ 20 por placa, com mínimo de R$ 200.", did: answer}
  says: "as minha sao 14, pode mandar o pessoal"
  right: [lead limpeza]
- before:
    - {customer: "tem desconto a vista?", bot: "Sim, no Pix há 5% de desconto.", did: answer}
  says: "e no cartao?"
  right: [answer]
- before:
    - {customer: "quanto sai um sistema de 10 placas", bot: "A partir de R$ 15.900, com projeto, instalação e homologação.", did: answer}
  says: "e sem a mao de obra? quero so o kit, meu cunhado instala"
  right: [decline]
- known_as: Neide
  before:
    - {customer: "oi téo", bot: "Oi, Neide! Como posso ajudar?", did: chat}
  says: "minha vizinha amou as placas e quer tbm, ganho alguma coisa se passar o contato dela?"
  right: [topic indicacao]
- before:
    - {customer: "a visita é cobrada?", bot: "Não, a visita técnica e o orçamento são gratuitos.", did: answer}
  says: "uai entao bora, é pra minha casa msm. trabalho no laticinios serra dourada ate as 17 entao so dps disso"
  right: [lead residencial]
- before:
    - {customer: "em quanto tempo instala?", bot: "Em até 30 dias após o contrato.", did: answer}
  says: "entendi, vlw demais 👍"
  right: [chat]
- before:
    - {customer: "qual a garantia do inversor", bot: "O inversor tem 10 anos de garantia.", did: answer}
  says: "entao o meu ta dentro, peguei com vcs ano passado. ta piscando vermelho desde ontem"
  right: [handoff pos_venda]
- before:
    - {customer: "a conta zera?", bot: "A economia chega a 90%, mas a taxa mínima continua.", did: answer}
  says: "Pode me passar para um vendedor, por favor?"
  right: [handoff pedido_cliente]
- before:
    - {customer: "quero orçamento pra minha casa", bot: "Quanto vem sua conta de luz por mês, em reais?", did: form}
  form: residencial
  filled: {}
  says: "ah varia ne, mas da uns 550 por ai"
  right: [fill conta]
- before:
    - {customer: "quero solar em casa, pago 400 de luz", bot: "Em qual cidade fica o imóvel?", did: form, noted: {conta: 400}}
  form: residencial
  filled: {conta: 400}
  says: "trindade. e olhei aqui a conta é 640 nao 400"
  right: [fill cidade conta]
- before:
    - {customer: "orçamento pra minha casa em Goiânia, conta de 700", bot: "O telhado é de cerâmica, fibrocimento, metálico ou laje?", did: form, noted: {conta: 700, cidade: Goiânia}}
  form: residencial
  filled: {conta: 700, cidade: Goiânia}
  says: "é daquela telha de barro normal"
  right: [fill telhado]
- before:
    - {customer: "orçamento pra casa em Inhumas, gasto 500 por mes", bot: "O telhado é de cerâmica, fibrocimento, metálico ou laje?", did: form, noted: {conta: 500, cidade: Inhumas}}
  form: residencial
  filled: {conta: 500, cidade: Inhumas}
  says: "pq, muda o preço? vcs tem q furar?"
  right: [answer]
- before:
    - {customer: "preciso de um projeto pra minha empresa", bot: "Qual o nome da empresa ou da propriedade?", did: form}
  form: empresarial
  filled: {}
  says: "Panificadora Pão da Serra, fica em senador canedo"
  right: [fill empresa cidade]
- before:
    - {customer: "quero proposta pra Granja Boa Hora, em Bela Vista, conta de 4200", bot: "Para qual e-mail enviamos a proposta?", did: form, noted: {empresa: Granja Boa Hora, cidade: Bela Vista, conta: 4200}}
  form: empresarial
  filled: {empresa: Granja Boa Hora, cidade: Bela Vista, conta: 4200}
  says: "ah nem, muita pergunta. nao vou ficar digitando, resolvo por telefone"
  right: [handoff recusa_texto]
- before:
    - {customer: "quero agendar limpeza das placas", bot: "Quantas placas são?", did: form}
  form: limpeza
  filled: {}
  says: "doze"
  right: [fill placas]
- before:
    - {customer: "preciso lavar 8 placas", bot: "Em qual cidade fica o sistema?", did: form, noted: {placas: 8}}
  form: limpeza
  filled: {placas: 8}
  says: "quer saber deixa quieto, vai chover essa semana e lava sozinho kkk"
  right: [other_subject]
