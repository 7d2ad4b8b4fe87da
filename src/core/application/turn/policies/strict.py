"""Closes the gap between what Triagem's prompt asks for and what its dispatcher enforces."""

from collections.abc import Sequence

from core.agents.errand.local import cancels
from core.application.turn.draft import Turn
from core.application.turn.policies.preemption import wants_to_cancel
from core.domain.actions import Action, Decision
from core.domain.effects import Classify, Effect, Finish, HandOff, SaveLead, Say, Step, Use
from core.domain.states import REASON_FOR_INTENT, Engine, Flag, HandoffReason, Intent
from core.guardrails.cues import named_company
from core.language.acts import LIKELY, Act


def strategic_company(turn: Turn) -> str | None:
    """The one that the customer has just named, when strict mode hands off for that."""
    instance = turn.business.instance
    return (
        named_company(" ".join(turn.messages), instance.strategic_companies)
        if instance.strict_handoff
        else None
    )


def enforced(turn: Turn, decision: Decision, step: Step) -> Step:
    if (
        isinstance(step, Use)
        or turn.queued_for
        or any(isinstance(effect, HandOff) for effect in step.effects)
    ):
        return step
    kept = [effect for effect in step.effects if isinstance(effect, Classify | SaveLead)]
    strict = turn.business.instance.strict_handoff
    if (
        isinstance(step, Finish)
        and decision.action is Action.ADVANCE
        and decision.intent in REASON_FOR_INTENT
    ):
        turn.flags.add(Flag.INSTRUCTION_GAP)
        if strict:
            return _handing_off(turn, kept, HandOff(REASON_FOR_INTENT[decision.intent]))
    if (
        turn.calls[-1].engine is Engine.LLM
        and wants_to_cancel(turn)
        and not turn.left_form
        and not cancels(turn.business.instance.topic(turn.topic))
        and not (isinstance(step, Finish) and getattr(step.awaiting, "action", None))
        and decision.action is not Action.CHANGE_SUBJECT
    ):
        turn.flags.add(Flag.INSTRUCTION_GAP)
        return _handing_off(
            turn, [*kept, Classify(intent=Intent.CANCELAMENTO)], HandOff(HandoffReason.CANCELAMENTO)
        )
    # A model's reassurance costs more than a person's minute, when it is wrong.
    is_alarming = turn.unserved.chance(Act.EMERGENCY) >= LIKELY and not turn.unserved.of(Act.REQUEST)
    if turn.calls[-1].engine is Engine.LLM and decision.action is Action.ANSWERED and is_alarming:
        turn.flags.add(Flag.INSTRUCTION_GAP)
        return _handing_off(turn, kept, HandOff(HandoffReason.URGENCIA))
    if company := strategic_company(turn):
        return _handing_off(turn, kept, HandOff(HandoffReason.EMPRESA_ESTRATEGICA, company=company))
    return step


def _handing_off(turn: Turn, kept: Sequence[Effect], handoff: HandOff) -> Finish:
    return Finish((*kept, handoff, Say(turn.texts.for_handoff(handoff.reason))))
