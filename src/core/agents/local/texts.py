"""What the local engine says in its own words."""

HELLO = "Olá!"
HELLO_NAMED = "Olá, {name}!"
NICE_TO_MEET = "Prazer, {name}!"
HOW_CAN_I_HELP = "Como posso ajudar?"
TELL_ME = "Claro! Me conte o que você precisa."
ASK_NAME_AND_COMPANY = "Qual é o seu nome e a sua empresa? Se for pessoa física, basta o nome."
ASK_NAME = "Qual é o seu nome?"
ASK_COMPANY = "Você fala por qual empresa? Pode ser pessoa física também."
INVITE_NAME_AND_COMPANY = "Se quiser, me diga seu nome e sua empresa. Pessoa física também vale."
INVITE_NAME = "Se quiser, me diga seu nome."
WELCOME = "De nada! Se precisar de algo mais, é só chamar."
GOODBYE = "Tudo bem! Quando precisar, é só chamar."
WHO = "Sou um atendimento automático. Se preferir uma pessoa, é só pedir."

WHICH_SEGMENT = "Qual destas opções combina com o que você precisa?"
NOT_SURE = "Não tenho certeza se entendi. Qual destas opções combina com o que você precisa?"
WE_OFFER = "Trabalhamos com estas opções. Qual delas interessa a você?"
WHICH_PASSAGE = "Sobre qual destes você quer saber?"
SOMETHING_ELSE = "Outro assunto"
A_QUESTION = "Tirar uma dúvida"
WHAT_QUESTION = "Claro! Qual é a sua dúvida?"
HOURS = "Este é o nosso horário de atendimento.\n{hours}"
CLOSED_ON_HOLIDAYS = "Não abrimos em feriados."
NO_ANSWER = "Não tenho essa informação aqui."
NO_ANSWER_TO_THE_REST = "Sobre o restante, não tenho a informação aqui."
OFFER_PERSON = "Quer falar com uma pessoa da equipe?"
NOT_OFFERED = "Infelizmente, não fazemos esse serviço: {service}."
INTEREST_NOTED = "Anotei seu interesse."

FORM_OPENING = "Certo, vamos lá!"
TEAM_WILL_KNOW = "A equipe responde junto com o orçamento."
IT_DEPENDS = "Isso depende do serviço escolhido."
NOTED = "Anotado!"
CORRECTED = "Corrigido!"
NO_PROBLEM = "Sem problema!"
TAKE_YOUR_TIME = "Sem pressa! Fico aguardando."
FORM_DONE = "Obrigado! Já tenho o que a equipe precisa."
FORM_PAUSED = "Tudo bem! Quando quiser continuar, é só chamar."
CHANGE_SUBJECT = "Você quer mudar de assunto e deixar o pedido anterior?"
YES_CHANGE = "Sim, mudar"
NO_CONTINUE = "Não, continuar"
HINTS = {
    "text": "Não entendi. Se não souber, diga “não sei”.",
    "number": "Preciso de um número, mesmo aproximado. Se não souber, diga “não sei”.",
    "email": "Não reconheci um e-mail aí. Se não tiver, diga “não tenho”.",
    "choice": "Não entendi. Escolha uma das opções ou diga “não sei”.",
}
