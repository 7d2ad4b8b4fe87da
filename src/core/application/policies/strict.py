"""Closes the gap between what Triagem's prompt asks for and what its dispatcher enforces."""

from core.application.turn import Turn
from core.domain.actions import AskField, Chain, Decline, HandOff, Reply, Step
from core.domain.states import REASON_FOR_INTENT, Flag, HandoffReason, Intent
from core.guardrails.cues import named_company


def enforced(turn: Turn, step: Step) -> Step:
    instance = turn.business.instance
    if isinstance(step, Reply) and step.intent in REASON_FOR_INTENT:
        turn.flags.add(Flag.INSTRUCTION_GAP)
        if instance.strict_handoff:
            return HandOff(REASON_FOR_INTENT[step.intent], segment=step.segment, intent=step.intent)
    if not instance.strict_handoff or not isinstance(step, Reply | Chain | AskField | Decline):
        return step
    company = named_company(turn.said, instance.strategic_companies)
    if company is None:
        return step
    reason, detected = HandoffReason.EMPRESA_ESTRATEGICA, {"empresa_detectada": company}
    match step:
        case Chain():
            return HandOff(reason, data=detected, segment=step.segment, intent=Intent.SERVICO)
        case Reply():
            return HandOff(reason, data={**step.data, **detected}, segment=step.segment, intent=step.intent)
        case AskField():
            return HandOff(reason, data={**step.data, **detected})
        case _:
            return HandOff(reason, data=detected)
