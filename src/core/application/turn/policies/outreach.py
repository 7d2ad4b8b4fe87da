"""A bare yes or no in mid-form, when our last message was a scheduled one and not the form's question."""

from core.agents.form.known import question_for
from core.application.turn.draft import Turn
from core.application.turn.view import view_of
from core.domain.effects import Finish, OpenForm, Say
from core.domain.memory import AwaitingField
from core.domain.outbound import Purpose
from core.language.acts import COURTESY, Act


def answers_our_message(turn: Turn) -> bool:
    said, field = turn.unserved, turn.next_field
    if not (
        isinstance(turn.awaited, AwaitingField) and field and turn.history and turn.history[-1].is_scheduled
    ):
        return False
    if said.last_word is None or said.but(Act.YES, Act.NO, Act.HELLO, *COURTESY):
        return False
    turn.served += said
    if said.last_word is Act.NO and turn.history[-1].detail("purpose") == Purpose.FOLLOW_UP:
        turn.apply([OpenForm(None), Say(turn.texts.goodbye)])
    else:
        question, waits = question_for(field, view_of(turn))
        turn.finish(Finish((question,), waits))
    return True
