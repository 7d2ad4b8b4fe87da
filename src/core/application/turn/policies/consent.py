"""The customer's say over what we send and what we keep."""

from core.application.turn.draft import Turn
from core.domain import phrases
from core.domain.states import HandoffReason
from core.guardrails.cues import asks_for_own_data, is_opt_in, is_opt_out

DATA_REQUEST_TOPIC = "dados_pessoais"


def opt_out(turn: Turn) -> bool:
    """Only confirms: the inbox has already recorded the choice, whoever owns the conversation."""
    if not turn.texts or not all(message.detail("consent") for message in turn.waiting):
        return False
    turn.say(phrases.OPTED_OUT if turn.contact.opted_out else phrases.OPTED_IN)
    return True


def choice_in(text: str, *, opted_out: bool) -> bool | None:
    """Whether the contact is opted out after this message, or None if it is about something else."""
    if is_opt_out(text):
        return True
    return False if opted_out and is_opt_in(text) else None


def data_request(turn: Turn) -> bool:
    if not any(map(asks_for_own_data, turn.texts)):
        return False
    turn.hand_off(HandoffReason.ASSUNTO, phrases.DATA_REQUEST)
    assert turn.handoff is not None
    turn.handoff.topic = DATA_REQUEST_TOPIC
    return True
