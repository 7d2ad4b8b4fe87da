"""A bare yes or no, when our last message was a scheduled one."""

from core.agents.form.known import question_for
from core.application.turn.draft import Turn
from core.application.turn.view import view_of
from core.domain.effects import Finish, OpenForm, Say
from core.domain.memory import AwaitingField
from core.domain.outbound import Purpose
from core.domain.states import Engine, HandoffReason
from core.domain.text import words
from core.language.acts import COURTESY, Act


def _is_a_bare_answer(turn: Turn) -> bool:
    said = turn.unserved
    is_bare = said.last_word is not None and not said.but(Act.YES, Act.NO, Act.HELLO, *COURTESY)
    return is_bare and bool(turn.history) and turn.history[-1].is_scheduled


def answer_for_a_person(turn: Turn) -> bool:
    """The local engine cannot tell what was agreed to, and the business is waiting to hear."""
    by_a_model = any(call.engine is not Engine.LOCAL for call in turn.calls)
    if by_a_model or turn.muted or turn.queued_for or turn.topic or turn.memory.form:
        return False
    if not _is_a_bare_answer(turn):
        return False
    ours = turn.history[-1]
    declines_an_offer = turn.unserved.last_word is Act.NO and ours.detail("purpose") == Purpose.MARKETING
    if declines_an_offer or not ("?" in ours.text or "sim" in words(ours.text)):
        return False
    turn.says.clear()
    turn.memory.awaiting = None
    turn.hand_off(HandoffReason.ASSUNTO, turn.texts.handoff_accepted)
    return True


def answers_our_message(turn: Turn) -> bool:
    """In mid-form, it is no answer to the form's question."""
    said, field = turn.unserved, turn.next_field
    if not (isinstance(turn.awaited, AwaitingField) and field and _is_a_bare_answer(turn)):
        return False
    turn.served += said
    if said.last_word is Act.NO and turn.history[-1].detail("purpose") == Purpose.FOLLOW_UP:
        turn.apply([OpenForm(None), Say(turn.texts.goodbye)])
    else:
        question, waits = question_for(field, view_of(turn))
        turn.finish(Finish((question,), waits))
    return True
