"""How urgent a handoff is."""

from datetime import datetime

from core.domain.memory import Form
from core.domain.states import HandoffReason, Intent

SECONDS_PER_POINT = 120
ESCALATION_POINTS = 20

_STRATEGIC_POINTS = 25
_CHURN_POINTS = 30
_DEFAULT_POINTS = 30
_POINTS = {
    HandoffReason.URGENCIA: 10_000,  # What anyone else would gain by waiting for two weeks.
    HandoffReason.CLIENTE_FRUSTRADO: 70,
    HandoffReason.CANCELAMENTO: 65,
    HandoffReason.RECLAMACAO: 60,
    HandoffReason.EMPRESA_ESTRATEGICA: 55,
    HandoffReason.FALHA_TECNICA: 50,
    HandoffReason.RETORNO: 50,
    HandoffReason.MENSAGEM_ANTIGA: 45,
    HandoffReason.LOOP: 45,
    HandoffReason.ERRO_CONTRATO: 45,
    HandoffReason.PEDIDO_CLIENTE: 40,
    HandoffReason.QUALIFICACAO_CONCLUIDA: 35,
    HandoffReason.ASSUNTO: 25,
    HandoffReason.EXCESSO_MENSAGENS: 10,
}


_PRECIOUS = (HandoffReason.QUALIFICACAO_CONCLUIDA, HandoffReason.CANCELAMENTO, HandoffReason.URGENCIA)
# Mildest first. Anger does not hide a cancellation, which has a team and a deadline of its own.
_RAISING = (
    HandoffReason.RECLAMACAO,
    HandoffReason.CLIENTE_FRUSTRADO,
    HandoffReason.CANCELAMENTO,
    HandoffReason.URGENCIA,
)


def base_priority(reason: HandoffReason, *, strategic: bool = False, churn_probability: float = 0) -> int:
    points = _POINTS.get(reason, _DEFAULT_POINTS) + round(_CHURN_POINTS * churn_probability)
    return points + _STRATEGIC_POINTS * strategic


def priority(base: int, queued_at: datetime, now: datetime) -> int:
    return base + int(max((now - queued_at).total_seconds(), 0) // SECONDS_PER_POINT)


def rank(base: int, queued_at: datetime) -> float:
    """Lower is more urgent. Everyone ages at one rate, so the order never changes and can be indexed."""
    return queued_at.timestamp() - base * SECONDS_PER_POINT


def is_graver(reason: HandoffReason, than: HandoffReason) -> bool:
    """Whether it replaces the reason for which a customer is already queued."""
    return reason in _RAISING and (than not in _RAISING or _RAISING.index(reason) > _RAISING.index(than))


def is_precious(reason: HandoffReason | None, intent: Intent | None, form: Form | None) -> bool:
    """A lead, a cancellation or an urgency ends only by an explicit act that is about it."""
    has_lead = form is not None and form.done and form.segment is not None
    return has_lead or intent is Intent.CANCELAMENTO or reason in _PRECIOUS
