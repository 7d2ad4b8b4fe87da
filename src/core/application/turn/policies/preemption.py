"""What each of the guard's verdicts does."""

from typing import assert_never

from core.application.turn.draft import Turn
from core.domain.memory import AwaitingConfirm
from core.domain.messages import Direction
from core.domain.states import Flag, HandoffReason, Intent, Verdict
from core.guardrails import conversation_guard as guard
from core.language.acts import FILLER, SURE, Act
from core.language.terms import subjects

_GRIEVANCES = (Act.COMPLAINT, Act.FAULT, Act.STILL, Act.CANCEL)
_TELLS_A_CASE = 3  # Words about a subject.


def verdict_of(turn: Turn) -> Verdict | None:
    exchanges, question = [], ""
    for message in turn.history:
        if message.direction is Direction.OUTBOUND:
            question = message.text
        elif message.text:
            exchanges.append((question, message.text))
    exchanges += [(question, text) for text in turn.messages]
    evidence = guard.LoopEvidence(exchanges[-3:], turn.memory.turns_without_tool)
    verdict = turn.business.skills.guard.check(turn.messages, evidence) if turn.messages else None
    # The guard goes by words, and "que absurdo de rápida" has an angry one.
    praise, rest = turn.reading.of(Act.PRAISE), turn.reading.but(*FILLER, Act.STORY)
    is_mostly_praise = len(praise) > len(rest) and rest.chance(*_GRIEVANCES) < SURE
    praises = praise and (is_mostly_praise or turn.reading.only(*FILLER, Act.STORY) >= SURE)
    return None if verdict is Verdict.FRUSTRATED and praises else verdict


def wants_person(turn: Turn) -> bool:
    return any(map(turn.business.skills.guard.wants_person, turn.messages))


def wants_to_cancel(turn: Turn) -> bool:
    return turn.unserved.chance(Act.CANCEL) >= SURE


def guard_verdict(turn: Turn) -> bool:
    match turn.verdict:
        case None:
            return False
        case Verdict.FRUSTRATED:
            _calm(turn)
        case Verdict.HUMAN_REQUEST if wants_to_cancel(turn):
            turn.intent = Intent.CANCELAMENTO
            turn.hand_off(HandoffReason.CANCELAMENTO)
        case Verdict.HUMAN_REQUEST:
            turn.hand_off(HandoffReason.PEDIDO_CLIENTE, turn.texts.human_request)
        case Verdict.LOOP:
            turn.hand_off(HandoffReason.LOOP, turn.texts.loop)
        case Verdict.INJECTION:
            turn.say(turn.texts.injection)
        case _:
            assert_never(turn.verdict)
    return True


def _calm(turn: Turn) -> None:
    turn.flags.add(Flag.FRUSTRATED)
    team = None
    if cancelling := wants_to_cancel(turn):
        turn.intent = Intent.CANCELAMENTO
        team = turn.business.instance.routing.get(HandoffReason.CANCELAMENTO)
    # Whoever has told what went wrong must not depend on one more message to reach the team.
    told = len(subjects(turn.reading.of(Act.COMPLAINT, Act.STILL, Act.STATUS).text)) >= _TELLS_A_CASE
    if cancelling or told or turn.memory.frustrated or wants_person(turn):
        turn.hand_off(HandoffReason.CLIENTE_FRUSTRADO, turn.texts.frustrated_handoff, team=team)
    else:
        turn.memory.frustrated = True
        turn.memory.awaiting = AwaitingConfirm(step="person", reason=HandoffReason.CLIENTE_FRUSTRADO)
        turn.say(turn.texts.frustrated)
