"""What goes straight to a person, at any point in a conversation."""

from core.agents.local.intents import Purpose
from core.agents.local.turn import Turn
from core.agents.request import LocalAnswer
from core.domain.states import REASON_FOR_INTENT, HandoffReason, Intent
from core.guardrails.cues import named_company, refuses_to_type

NEEDS_A_PERSON = (Purpose.COMPLAINT, Purpose.CANCEL, Purpose.STATUS, Purpose.PERSON)


def escalate_by_rule(turn: Turn) -> LocalAnswer | None:
    # The company on record counts once, or an operator could never hand the conversation back.
    on_record = "" if turn.request.history else turn.request.customer_company or ""
    about = f"{turn.whole}\n{on_record}"
    if company := named_company(about, turn.instance.strategic_companies):
        return turn.hand_off(HandoffReason.EMPRESA_ESTRATEGICA, empresa_detectada=company)
    return turn.hand_off(HandoffReason.RECUSA_TEXTO) if refuses_to_type(turn.whole) else None


def need_for_a_person(turn: Turn) -> float:
    """A late order may be a complaint or after-sales. Either way it is a person's, so the chances add up."""
    return sum(turn.chances[purpose] for purpose in NEEDS_A_PERSON)


def escalate(turn: Turn) -> LocalAnswer:
    intent = Intent(max(NEEDS_A_PERSON, key=turn.chances.__getitem__))
    return turn.hand_off(REASON_FOR_INTENT[intent], intent=intent)
