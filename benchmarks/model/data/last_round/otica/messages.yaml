# First messages
- says: "oii boa tardee, td bem?"
  right: [chat]
- says: "Vocês abrem sábado?"
  right: [answer]
- says: "Bom dia, gostaria de um orçamento de óculos de grau"
  right: [lead OCULOS_GRAU]
- says: "fiz exame de vista ontem e o trem aumentou kkk to cegueta, bora fazer um novo"
  right: [lead OCULOS_GRAU]
- says: "qria marcar pra medir meu grau aí com o dr, tem vaga amanhã?"
  right: [decline]
- says: "to no ultimo parzinho da minha lente descartavel, separa mais pra mim pfv"
  right: [lead LENTES_CONTATO]
- says: "Olá, sou do RH de uma metalúrgica e preciso cotar óculos de proteção graduados para a equipe"
  right: [lead EMPRESAS]
- says: "aceita convenio unimed?"
  right: [answer]
- says: "sentei em cima do oculos 🤡 n quebrou mas ficou td empenado, n comprei com vcs, da pra desentortar?"
  right: [topic ajuste]
- says: "parabéns viu, terceira vez q desço no centro pq falaram q tava pronto e nada. ótimo atendimento 👏"
  right: [handoff reclamacao]
- says: "meu multifocal já voltou do laboratório? OS 4471, Marlene"
  right: [handoff pos_venda]
- says: "moça revirei a casa e n acho o papelzinho das prestação, vence dia 10 como q eu pago"
  right: [topic segunda_via_carne]
- says: "só pra saber, se eu fizer multifocal e nao me acostumar eu perco o dinheiro?"
  right: [answer]
- says: "Quero cancelar o pedido que fiz ontem."
  right: [handoff cancelamento]
- says: "parcela em qnts x? e ja ve pra mim um orçamento de lente nova pra por na minha armação"
  right: [lead OCULOS_GRAU]

# Later turns outside a form
- before:
    - {customer: "onde fica a loja?", bot: "Na Rua das Hortênsias, 214, Centro, ao lado da lotérica.", did: answer, noted: {}}
  says: "ahh sei onde é, vlw demais"
  right: [chat]
- before:
    - {customer: "qnt tempo demora um óculos simples?", bot: "Visão simples fica pronto em 3 dias úteis.", did: answer, noted: {}}
  says: "e o multi"
  right: [answer]
- before:
    - {customer: "vcs trabalham com biofinity?", bot: "Sim, trabalhamos com Acuvue, Biofinity, Air Optix e Solótica.", did: answer, noted: {}}
  says: "fechou então, vou querer"
  right: [lead LENTES_CONTATO]
- before:
    - {customer: "qual o preço das armações?", bot: "Temos armações a partir de R$ 129.", did: answer, noted: {}}
  says: "hmm quero sim mas pera, deixa cair o pagamento q eu te chamo"
  right: [chat]
- before:
    - {customer: "boa tarde", bot: "Boa tarde! Como posso ajudar?", did: chat, noted: {}}
  says: "tem gente de vdd aí? chama a Sônia pra mim"
  right: [handoff pedido_cliente]
- before:
    - {customer: "qual a garantia da armação?", bot: "Um ano contra defeito de fabricação. Risco e queda não entram.", did: answer, noted: {}}
  says: "então, a q eu peguei aí em março ta descascando sozinha na haste"
  right: [handoff pos_venda, handoff reclamacao]
- before:
    - {customer: "ficam abertos até que horas hoje?", bot: "De segunda a sexta ficamos até as 18h30.", did: answer, noted: {}}
  says: "blz. aproveitando a viagem, posso levar meu technos pra por pilha?"
  right: [decline]
- before:
    - {customer: "tem desconto no pix?", bot: "Tem sim, 10% no Pix ou em dinheiro.", did: answer, noted: {}}
  says: "Vocês têm armação da Ray-Ban?"
  right: [answer]

# Mid-form
- before:
    - {customer: "quero fazer um óculos", bot: "A lente é de visão simples ou multifocal?", did: form, noted: {}}
  form: OCULOS_GRAU
  filled: {}
  says: "é aquela de perto e longe junto, e vou aproveitar a armação q ja tenho"
  right: [fill tipo_lente armacao]
- before:
    - {customer: "preciso de orçamento de óculos", bot: "A lente é de visão simples ou multifocal?", did: form, noted: {}}
    - {customer: "simples", bot: "Vai querer armação nova ou usar a sua?", did: form, noted: {tipo_lente: "visão simples"}}
  form: OCULOS_GRAU
  filled: {tipo_lente: "visão simples"}
  says: "nova. opa olhei aqui na receita e é multifocal, falei errado"
  right: [fill tipo_lente armacao]
- before:
    - {customer: "queria orçar um óculos pra minha mãe", bot: "A lente é de visão simples ou multifocal?", did: form, noted: {}}
    - {customer: "multifocal", bot: "Vai querer armação nova ou usar a sua?", did: form, noted: {tipo_lente: "multifocal"}}
    - {customer: "nova", bot: "Até quantos reais você pensa em gastar?", did: form, noted: {armacao: "nova"}}
  form: OCULOS_GRAU
  filled: {tipo_lente: "multifocal", armacao: "nova"}
  says: "depende, da pra dividir em 10 no cartão?"
  right: [answer]
- before:
    - {customer: "quero comprar lente de contato", bot: "Qual marca de lente você usa?", did: form, noted: {}}
  form: LENTES_CONTATO
  filled: {}
  says: "Acuvue Oasys"
  right: [fill marca]
- before:
    - {customer: "preciso repor minhas lentes de contato", bot: "Qual marca de lente você usa?", did: form, noted: {}}
    - {customer: "air optix", bot: "Qual é o grau de cada olho?", did: form, noted: {marca: "air optix"}}
  form: LENTES_CONTATO
  filled: {marca: "air optix"}
  says: "1 min vou caçar a caixinha aqui"
  right: [chat]
- before:
    - {customer: "queria encomendar lentes de contato", bot: "Qual marca de lente você usa?", did: form, noted: {}}
    - {customer: "biofinity", bot: "Qual é o grau de cada olho?", did: form, noted: {marca: "biofinity"}}
  form: LENTES_CONTATO
  filled: {marca: "biofinity"}
  says: "ah quer saber deixa pra la, achei uma caixa fechada na gaveta kkkk"
  right: [other_subject]
- before:
    - {customer: "quero um convênio pros meus funcionários", bot: "Qual é o nome da empresa?", did: form, noted: {}}
    - {customer: "Confecções Lírio Azul", bot: "Quantos funcionários seriam atendidos?", did: form, noted: {empresa: "Confecções Lírio Azul"}}
  form: EMPRESAS
  filled: {empresa: "Confecções Lírio Azul"}
  says: "olha somos 60 no total mas quem usa óculos mesmo é uns vinte e cinco"
  right: [fill funcionarios]
- before:
    - {customer: "cotação de óculos de segurança com grau pra firma", bot: "Qual é o nome da empresa?", did: form, noted: {}}
  form: EMPRESAS
  filled: {}
  says: "nao vou ficar digitando isso tudo nao, me liga q é mais facil"
  right: [handoff recusa_texto, handoff pedido_cliente]
