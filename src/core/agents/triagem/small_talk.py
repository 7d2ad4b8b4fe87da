"""The local engine's replies to a message that asks for nothing."""

from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.memory import AwaitingField
from core.language.acts import Act, Reading


def small_talk(said: Reading, view: View) -> Decision:
    texts = view.texts
    replies = {
        Act.ROBOT: texts.robot,
        Act.VAGUE: texts.tell_me,
        Act.PRAISE: texts.glad,
        Act.SOLVED: texts.glad,
        Act.THANKS: texts.welcome,
        Act.WAIT: texts.take_your_time,
        Act.DROP: texts.goodbye,
        Act.NO: texts.goodbye,
    }
    if view.history and not said.of(Act.HELLO, Act.INTRO):
        replies[Act.ACK] = texts.goodbye
    if reply := next((text for act, text in replies.items() if said.of(act)), None):
        return Decision(Action.CONTINUE, reply)
    opening = _opening(said, view)
    asks_name = opening in (texts.ask_name, texts.ask_name_and_company)
    return Decision(Action.CONTINUE, opening, awaiting=AwaitingField(name="nome") if asks_name else None)


def _opening(said: Reading, view: View) -> str:
    texts = view.texts
    just_asked = view.memory.awaiting == AwaitingField(name="nome")
    if name := next(
        (clause.name for clause in said if clause.name), view.customer_name if just_asked else None
    ):
        welcome = texts.nice_to_meet.format(name=name.split()[0]) if view.history else ""
        return f"{welcome} {texts.how_can_i_help}".strip()
    if view.customer_name or view.memory.introduced:
        return texts.how_can_i_help
    asks_company = view.instance.serves_companies and not view.customer_company
    return texts.ask_name_and_company if asks_company else texts.ask_name
