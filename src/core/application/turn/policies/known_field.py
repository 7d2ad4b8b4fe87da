"""The answer to "is this still your address?", which code reads so that no model need be told the value."""

from core.agents.form.progress import go_on, validated
from core.application.turn.draft import Turn
from core.application.turn.view import view_of
from core.domain.actions import Action, Decision
from core.domain.effects import SaveLead
from core.domain.memory import AwaitingField
from core.domain.text import words
from core.language.acts import FILLER, Act, Reading


def confirmed_field(turn: Turn) -> bool:
    awaited, form, said = turn.awaited, turn.memory.form, turn.unserved
    if not (isinstance(awaited, AwaitingField) and awaited.offered is not None and form):
        return False
    if not said.of(Act.YES, Act.NO):
        return False
    turn.served += said.of(Act.YES, Act.NO)
    amends = said.last_word is not Act.NO and _amends(said, str(awaited.offered))
    if said.last_word is Act.YES and not amends:
        turn.apply([SaveLead(validated({awaited.name: awaited.offered}, view_of(turn)))])
        turn.awaited = AwaitingField(name="")  # The rest of the message answers no question yet.
    elif said.last_word is Act.NO or amends:
        # "Sim, mas agora é o 47" holds only a part of the value, so the whole of it is asked.
        turn.served += said.of(Act.FIX, Act.ANSWER) if amends else ()
        passed = tuple(name for name in form.passed if name != awaited.name)
        changes = {"refused": (*form.refused, awaited.name), "passed": passed}
        turn.memory.form, turn.awaited = form.model_copy(update=changes), AwaitingField(name=awaited.name)
    else:
        return False
    says_more = bool(turn.unserved.but(*FILLER))
    # In the queue, the agent that answers the rest closes no form.
    if not says_more or (turn.queued and not turn.next_field):
        turn.finish(go_on(Decision(Action.CONTINUE), view_of(turn)))
    return not says_more


def _amends(said: Reading, offered: str) -> bool:
    figures = {word for word in words(said.of(Act.YES).text) if word.isdigit()}
    return bool(said.of(Act.FIX) or figures - set(words(offered)))
