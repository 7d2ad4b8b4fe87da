"""The closed sets that the state machine, the API and the fixtures share."""

from enum import StrEnum


class SessionState(StrEnum):
    TRIAGE = "TRIAGE"
    QUALIFYING = "QUALIFYING"
    HANDOFF_PENDING = "HANDOFF_PENDING"
    HUMAN_ACTIVE = "HUMAN_ACTIVE"
    OUT_OF_SCOPE = "OUT_OF_SCOPE"
    CLOSED = "CLOSED"

    @property
    def is_bot(self) -> bool:
        return self in (SessionState.TRIAGE, SessionState.QUALIFYING)

    @property
    def is_final(self) -> bool:
        return self in (SessionState.OUT_OF_SCOPE, SessionState.CLOSED)


class Outcome(StrEnum):
    """How a session ended."""

    RESOLVED = "resolved"
    SELF_SERVED = "self_served"  # The customer's last word, after a bot answer, was thanks.
    WITHDRAWN = "withdrawn"
    OUT_OF_SCOPE = "out_of_scope"
    ABANDONED = "abandoned"
    IDLE = "idle"  # A person had it, spoke last and never closed it.
    MERGED = "merged"
    OUTREACH = "outreach"  # It holds only scheduled messages, and opens if the customer answers.


class AgentName(StrEnum):
    TRIAGEM = "triagem"
    QUALIFICACAO = "qualificacao"
    FILA = "fila"
    ERRAND = "autoatendimento"
    RETENCAO = "retencao"


class Engine(StrEnum):
    LLM = "llm"
    LOCAL = "local"


class Intent(StrEnum):
    SERVICO = "servico"
    DUVIDA = "duvida"
    RECLAMACAO = "reclamacao"
    CANCELAMENTO = "cancelamento"
    STATUS = "status"
    HUMANO = "humano"


class Verdict(StrEnum):
    FRUSTRATED = "frustrated"
    HUMAN_REQUEST = "human-request"
    LOOP = "loop"
    INJECTION = "injection"


class HandoffReason(StrEnum):
    PEDIDO_CLIENTE = "pedido_cliente"
    EMPRESA_ESTRATEGICA = "empresa_estrategica"
    RECLAMACAO = "reclamacao"
    CANCELAMENTO = "cancelamento"
    POS_VENDA = "pos_venda"
    RECUSA_TEXTO = "recusa_texto"
    INCERTEZA = "incerteza"
    QUALIFICACAO_CONCLUIDA = "qualificacao_concluida"
    CLIENTE_FRUSTRADO = "cliente_frustrado"
    LOOP = "loop"
    ERRO_CONTRATO = "erro_contrato"
    URGENCIA = "urgencia"
    ANEXO = "anexo"
    ASSUNTO = "assunto"
    RETORNO = "retorno"
    FALHA_TECNICA = "falha_tecnica"
    MENSAGEM_ANTIGA = "mensagem_antiga"
    EXCESSO_MENSAGENS = "excesso_mensagens"
    BOT_DESLIGADO = "bot_desligado"
    ATENDIMENTO_DIRETO = "atendimento_direto"  # A person took the conversation unasked.


class HandoffStatus(StrEnum):
    PENDING = "pending"
    CLAIMED = "claimed"
    WAITING = "waiting"  # Set aside by its owner.
    RESOLVED = "resolved"
    RETURNED = "returned"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


class Alert(StrEnum):
    """How a conversation reached an operator who did not ask for it just then."""

    ASSIGNED = "assigned"
    TRANSFERRED = "transferred"
    TIME_CAME = "time_came"
    CUSTOMER_WROTE = "customer_wrote"


class Flag(StrEnum):
    """Why a turn is listed for the weekly review."""

    BLOCKED = "blocked"
    LOOP = "loop"
    INSTRUCTION_GAP = "instruction_gap"
    UNANSWERED = "unanswered"
    ASKED_FOR_PERSON = "asked_for_person"
    FRUSTRATED = "frustrated"
    ERROR = "error"


OPEN_HANDOFF = (HandoffStatus.PENDING, HandoffStatus.CLAIMED, HandoffStatus.WAITING)

# The intents for which the prompt asks for a handoff, and the reason that each one gets.
REASON_FOR_INTENT = {
    Intent.RECLAMACAO: HandoffReason.RECLAMACAO,
    Intent.CANCELAMENTO: HandoffReason.CANCELAMENTO,
    Intent.STATUS: HandoffReason.POS_VENDA,
    Intent.HUMANO: HandoffReason.PEDIDO_CLIENTE,
}

SILENT_REASONS = frozenset(
    {
        HandoffReason.MENSAGEM_ANTIGA,
        HandoffReason.EXCESSO_MENSAGENS,
        HandoffReason.BOT_DESLIGADO,
        HandoffReason.ATENDIMENTO_DIRETO,
    }
)

CHURN_REASONS = frozenset(
    {HandoffReason.CANCELAMENTO, HandoffReason.RECLAMACAO, HandoffReason.CLIENTE_FRUSTRADO}
)

# Asking for a person is the customer's right, so it is reviewed but is no failure of the bot.
FAILURE_FLAGS = frozenset(Flag) - {Flag.ASKED_FOR_PERSON}

TURN_SUCCESS_TARGET = 0.9
TURN_SUCCESS_ALARM = 0.7
