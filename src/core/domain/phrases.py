"""The fixed text that customers read. The guard's own is beside the guard."""

from core.domain.states import HandoffReason

GREETING = "Olá!"
GREETING_BY_NAME = "Olá, {name}!"
INTRODUCTION = "Sou {agent}assistente virtual da {business}, e este atendimento é automático."
PERSON_AVAILABLE = "Você pode pedir para falar com uma pessoa quando quiser."
RESUMED = "Vamos continuar de onde paramos."

HOW_CAN_I_HELP = "Como posso ajudar?"
WHICH_SERVICE = "Claro! Qual serviço você procura?"
NOTED = "Anotado."
ANYTHING_ELSE = "Quer acrescentar algo antes de falar com a equipe?"
CONFIRM_SUBJECT = "Você quer mudar de assunto?"
CANNOT_CONFIRM = "Não tenho essa informação confirmada. Quer falar com uma pessoa da equipe?"
NOT_OFFERED = "Não oferecemos esse serviço no momento. Anotei seu interesse."
LOOKUP_UNAVAILABLE = "Não consegui consultar essa informação agora."
CHURN_UNAVAILABLE = "Não foi possível calcular o risco de cancelamento agora."

ASK_FOR_TEXT = "Não consegui ouvir seu áudio. Pode escrever sua mensagem, por favor?"
AUDIO_SKIPPED = "Não consegui ouvir seu áudio. Se faltou algo, pode escrever."
ASK_TO_RESEND = "Não consegui abrir sua mensagem. Pode enviar de novo, em texto?"
TOO_LONG = "Sua mensagem passou de 10 mil caracteres. Pode enviar um resumo?"

OPTED_OUT = "Certo. Não enviaremos mais pesquisas nem avisos. Para receber de novo, escreva VOLTAR."
OPTED_IN = "Certo. Você volta a receber nossas pesquisas e avisos."
DATA_REQUEST = "Pedidos sobre seus dados são tratados por uma pessoa. Vou encaminhar agora."

PROTOCOL = "Seu protocolo é {protocol}."
CLOSED_UNTIL = "A equipe está fora do horário e volta {when}."
CLOSED = "A equipe está fora do horário agora."
STILL_QUEUED = "Você continua na fila, e a equipe verá sua mensagem."
WITHDRAWN = "Que bom! Tirei seu pedido da fila. Se precisar, é só chamar."
TOPIC_FIELDS_START = "Enquanto isso, uma pergunta para adiantar."
TOPIC_FIELDS_DONE = "Anotado! A equipe já tem o que precisa."

SURVEY = "De 1 a 5, que nota você dá para este atendimento?"
SURVEY_THANKS = "Agradecemos sua avaliação!"

HANDOFF = "Vou passar sua conversa para uma pessoa da equipe."
HANDOFF_BY_REASON = {
    HandoffReason.RECLAMACAO: f"Sinto muito pelo ocorrido. {HANDOFF}",
    HandoffReason.CANCELAMENTO: "Entendi. Vou passar seu pedido de cancelamento para uma pessoa da equipe.",
    HandoffReason.POS_VENDA: f"Quem consulta isso é a nossa equipe. {HANDOFF}",
    HandoffReason.RECUSA_TEXTO: f"Sem problema, não precisa digitar. {HANDOFF}",
    HandoffReason.INCERTEZA: f"Prefiro não arriscar uma resposta errada. {HANDOFF}",
    HandoffReason.QUALIFICACAO_CONCLUIDA: "Anotei tudo! Vou passar seu pedido para uma pessoa da equipe.",
    HandoffReason.ERRO_CONTRATO: f"Não consegui continuar por aqui. {HANDOFF}",
    HandoffReason.FALHA_TECNICA: f"Tive um problema técnico. {HANDOFF}",
    HandoffReason.ANEXO: f"Recebi o que você enviou. {HANDOFF}",
    HandoffReason.ASSUNTO: f"Esse assunto é com a nossa equipe. {HANDOFF}",
    HandoffReason.RETORNO: "Vou passar sua mensagem para a equipe que atendeu você.",
}
OFFER_ACCEPTED = f"Certo! {HANDOFF}"
