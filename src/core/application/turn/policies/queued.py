"""What code decides for a customer who is waiting for a person."""

from datetime import timedelta

from core.application.turn import replies
from core.application.turn.compose import closed_notice
from core.application.turn.draft import Turn
from core.application.turn.policies.preemption import wants_to_cancel
from core.application.turn.view import view_of
from core.domain.effects import Say
from core.domain.memory import AwaitingConfirm
from core.domain.priority import is_graver, is_precious
from core.domain.states import HandoffReason, Intent, SessionState, Verdict
from core.language.acts import CERTAIN, COURTESY, FILLER, LIKELY, QUESTIONS, SURE, TROUBLE, Act, Reading
from core.language.terms import subjects

_REMIND_EVERY = timedelta(minutes=30)
_ABOUT_THE_WAIT = (*FILLER, Act.NUDGE, Act.PERSON, Act.YES, Act.NO, Act.VAGUE, Act.SOLVED, Act.DROP)


def raised(turn: Turn) -> bool:
    """A cancellation, an emergency or anger changes the reason, and so the team and the priority."""
    said = turn.unserved
    found = {
        HandoffReason.CANCELAMENTO: wants_to_cancel(turn) and not _is_a_lead(turn),
        HandoffReason.CLIENTE_FRUSTRADO: turn.verdict is Verdict.FRUSTRATED,
        HandoffReason.RECLAMACAO: said.chance(Act.COMPLAINT) >= CERTAIN
        and not said.of(Act.NUDGE, *QUESTIONS),
    }
    reason = next((reason for reason, applies in found.items() if applies), None)
    if reason and turn.queued_for and is_graver(reason, turn.queued_for):
        turn.intent = Intent.CANCELAMENTO if reason is HandoffReason.CANCELAMENTO else turn.intent
        turn.hand_off(reason)
        return True
    if turn.verdict is Verdict.INJECTION:
        turn.say(turn.texts.injection)
    return turn.verdict in (Verdict.INJECTION, Verdict.FRUSTRATED)


def _is_a_lead(turn: Turn) -> bool:
    """Whoever has just asked for something, and says "cancela", may only mean that request."""
    is_lead = turn.queued_for is HandoffReason.QUALIFICACAO_CONCLUIDA
    return is_lead and not subjects(turn.unserved.of(Act.CANCEL).text) - subjects("cancelar pedido")


def withdrawal(turn: Turn) -> bool:
    assert turn.queued is not None
    said, awaited = turn.unserved, turn.awaited
    has_more = (
        said.chance(*TROUBLE, *QUESTIONS, Act.NUDGE, Act.PERSON, Act.REQUEST, Act.FIX, Act.WAIT) >= 1 - SURE
    )
    if isinstance(awaited, AwaitingConfirm) and awaited.step == "leave_queue":
        if not has_more and said.last_word is Act.YES and said.chance(Act.YES) >= SURE:
            return _withdraw(turn)
        if said.last_word is Act.NO and not said.of(*QUESTIONS):
            turn.say(turn.texts.still_queued)
            return True
    cancels = _is_a_lead(turn) and wants_to_cancel(turn)
    if not cancels and (has_more or said.chance(Act.DROP, Act.SOLVED) < LIKELY):
        return False
    # "Pode deixar" may only mean "count on me", so it takes a second sign, or words that leave no doubt.
    signs = said.of(Act.DROP, Act.SOLVED)
    says_enough = len(signs.text.split()) > 2 or len(said.but(Act.THANKS, Act.HELLO).text.split()) > 3
    plain = signs.chance(Act.DROP) >= CERTAIN and says_enough
    whole = said.only(Act.DROP, Act.SOLVED, Act.HELLO, *COURTESY) >= SURE
    if plain and whole and not awaited and not is_precious(turn.queued.reason, turn.intent, turn.memory.form):
        return _withdraw(turn)
    turn.finish(replies.asking_to_leave(view_of(turn)))
    return True


def _withdraw(turn: Turn) -> bool:
    turn.withdrawn, turn.state = True, SessionState.CLOSED
    turn.say(turn.texts.withdrawn)
    return True


def needs_an_agent(turn: Turn) -> bool:
    """A nudge, thanks or "how long?" is about the wait, and calls no model."""
    is_lead = turn.queued_for is HandoffReason.QUALIFICACAO_CONCLUIDA
    turn.served += [c for c in turn.unserved.of(Act.TIME) if not is_lead and not subjects(c.text)]
    rest = turn.unserved
    answers_the_form = bool(turn.next_field and turn.awaited and rest.of(Act.YES, Act.NO, Act.INTRO))
    return answers_the_form or bool(Reading(rest).but(*_ABOUT_THE_WAIT))


def still_queued(turn: Turn) -> None:
    if turn.queued is None or turn.handoff or turn.withdrawn:
        return
    texts, memory = turn.texts, turn.memory
    if turn.says:
        if not memory.awaiting and not any(
            say.text in (texts.still_queued, texts.raised) for say in turn.says
        ):
            turn.apply([Say(texts.still_queued, last=True)])
        return
    if len(turn.worded) == len(turn.waiting) and not turn.reading.but(*COURTESY, Act.YES, Act.NO):
        return
    schedule = turn.business.instance.schedule(turn.queued.team)
    opening = schedule.next_opening(turn.now)
    if opening == turn.now:
        if memory.told_queued_at and turn.now - memory.told_queued_at < _REMIND_EVERY:
            return
        shown = turn.business.instance.show_protocol
        turn.say(
            f"{texts.still_queued} {texts.protocol.format(protocol=turn.queued.protocol) * shown}".strip()
        )
    else:
        if memory.told_queued_at and memory.told_opening == opening:
            return
        memory.told_opening = opening
        turn.say(f"{texts.still_queued} {closed_notice(schedule, turn.now, texts)}")
    memory.told_queued_at = turn.now
