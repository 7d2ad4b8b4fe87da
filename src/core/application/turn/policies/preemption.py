"""What each of the guard's verdicts does."""

from typing import assert_never

from core.application.turn.draft import Turn
from core.domain import phrases
from core.domain.messages import Direction
from core.domain.states import Flag, HandoffReason, Intent, Verdict
from core.guardrails import conversation_guard as guard
from core.guardrails.cues import is_yes


def verdict_of(turn: Turn) -> Verdict | None:
    exchanges, question = [], ""
    for message in turn.history:
        if message.direction is Direction.OUTBOUND:
            question = message.text
        elif message.text:
            exchanges.append((question, message.text))
    exchanges += [(question, text) for text in turn.texts]
    evidence = guard.LoopEvidence(exchanges[-3:], turn.memory.turns_without_tool)
    return turn.business.skills.guard.check(turn.texts, evidence) if turn.texts else None


def wants_person(turn: Turn) -> bool:
    return any(map(turn.business.skills.guard.wants_person, turn.texts))


def wants_to_cancel(turn: Turn) -> bool:
    return any(map(turn.business.skills.guard.wants_to_cancel, turn.texts))


def accepted_offer(turn: Turn) -> bool:
    """The last reply offered a person in fixed text, so no agent knows what a yes means."""
    if turn.offered and any(map(is_yes, turn.texts)):
        turn.hand_off(turn.offered, phrases.OFFER_ACCEPTED)
        return True
    return False


def guard_verdict(turn: Turn) -> bool:
    match turn.verdict:
        case None:
            return False
        case Verdict.FRUSTRATED:
            _calm(turn)
        case Verdict.HUMAN_REQUEST:
            turn.hand_off(HandoffReason.PEDIDO_CLIENTE, guard.GUARD_RESPONSE_HUMAN_REQUEST)
        case Verdict.LOOP:
            turn.hand_off(HandoffReason.LOOP, guard.GUARD_RESPONSE_LOOP)
        case Verdict.INJECTION:
            turn.say(guard.GUARD_RESPONSE_INJECTION)
        case _:
            assert_never(turn.verdict)
    return True


def _calm(turn: Turn) -> None:
    turn.flags.add(Flag.FRUSTRATED)
    team = None
    if cancelling := wants_to_cancel(turn):
        turn.intent = Intent.CANCELAMENTO
        team = turn.business.instance.routing.get(HandoffReason.CANCELAMENTO)
    if cancelling or turn.memory.frustrated or wants_person(turn):
        turn.hand_off(HandoffReason.CLIENTE_FRUSTRADO, guard.GUARD_RESPONSE_FRUSTRATED_HANDOFF, team=team)
    else:
        turn.memory.frustrated = True
        turn.memory.offered = HandoffReason.CLIENTE_FRUSTRADO
        turn.say(guard.GUARD_RESPONSE_FRUSTRATED)
