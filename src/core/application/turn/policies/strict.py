"""Closes the gap between what Triagem's prompt asks for and what its dispatcher enforces."""

from core.application.turn.draft import Turn
from core.domain.actions import AskField, Chain, Decline, HandOff, Reply, Step
from core.domain.states import REASON_FOR_INTENT, Flag, HandoffReason, Intent
from core.guardrails.cues import named_company


def strategic_company(turn: Turn) -> str | None:
    """The one that the customer has just named, when strict mode hands off for that."""
    instance = turn.business.instance
    return named_company(turn.said, instance.strategic_companies) if instance.strict_handoff else None


def enforced(turn: Turn, step: Step) -> Step:
    instance = turn.business.instance
    if isinstance(step, Reply) and step.intent in REASON_FOR_INTENT:
        turn.flags.add(Flag.INSTRUCTION_GAP)
        if instance.strict_handoff:
            return HandOff(REASON_FOR_INTENT[step.intent], segment=step.segment, intent=step.intent)
    if not isinstance(step, Reply | Chain | AskField | Decline) or not (company := strategic_company(turn)):
        return step
    reason, detected = HandoffReason.EMPRESA_ESTRATEGICA, {"empresa_detectada": company}
    match step:
        case Chain():
            return HandOff(reason, data=detected, segment=step.segment, intent=Intent.SERVICO)
        case Reply():
            return HandOff(reason, data={**step.data, **detected}, segment=step.segment, intent=step.intent)
        case AskField() | Decline():
            return HandOff(reason, data={**step.data, **detected})
