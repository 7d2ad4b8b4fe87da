"""An answer that the customer changes afterwards: by an edit, a deletion or a return to its question."""

from dataclasses import replace

from core.agents.form.answers import read_answers
from core.agents.form.progress import noting, validated
from core.application.turn.draft import Turn
from core.application.turn.untyped import field_quoted, field_tapped
from core.application.turn.view import view_of
from core.domain.actions import Value
from core.domain.effects import SaveLead
from core.domain.instance import FormField
from core.domain.memory import AwaitingField
from core.domain.messages import Author, Kind
from core.domain.records import Message
from core.domain.text import words
from core.language.acts import QUESTIONS, TROUBLE, Act, Clause, Reading, Setting
from core.language.reader import read
from core.language.rewording import is_reworded

_FOR_A_PERSON = (Act.PERSON, Act.CALL, Act.CANCEL, Act.EMERGENCY)


def revised_answer(turn: Turn) -> bool:
    """A form in progress asks again for a value that was taken back. A finished lead keeps it."""
    values: dict[str, Value] = {}
    withdrawn: list[str] = []
    revising = [(m, found) for m in turn.waiting if (found := _new_values(turn, m)) is not None]
    for message, found in revising:
        values |= {name: value for name, value in found.items() if value is not None}
        withdrawn += [name for name, value in found.items() if value is None]
        if message in turn.worded:
            # Not merely served: the rest must not be taken for a name or another answer either.
            place, given = turn.worded.index(message), [str(v) for v in found.values() if v is not None]
            was = message.detail("was") or ""
            turn.reading = Reading(c for c in turn.reading if c.message != place or _is_news(c, was, given))
    form = turn.memory.form
    if withdrawn and form and not form.done and turn.state.is_bot:
        turn.data = {name: value for name, value in turn.data.items() if name not in withdrawn}
        turn.apply([SaveLead({})])
    if values and (changed := validated(values, view := view_of(turn))):
        turn.apply([SaveLead(changed), noting(changed, view)])
    return bool(revising)


def nothing_more(turn: Turn) -> bool:
    """No agent is called for a burst that only revised answers, and one that changed none gets no reply."""
    only_words = all(message.kind in (Kind.TEXT, Kind.EDIT, Kind.REVOKE) for message in turn.waiting)
    if turn.policy != revised_answer.__name__ or turn.reading or not only_words:
        return False
    if not turn.says and turn.data == turn.session.data:
        turn.muted, turn.memory.awaiting = True, turn.awaited
    return True


def _is_news(clause: Clause, was: str, given: list[str]) -> bool:
    """Whether it says more than the values `given`, and than the version that was already answered."""
    said = set(words(clause.text))
    is_a_value = any(said <= set(words(value)) or set(words(value)) <= said for value in given)
    if clause.act in _FOR_A_PERSON or (clause.act in (*QUESTIONS, *TROUBLE) and not is_a_value):
        return all(is_reworded(old, clause.text) for old in (was, *(c.text for c in read([was]))))
    return not given and not said <= set(words(was))


def _new_values(turn: Turn, message: Message) -> dict[str, Value | None] | None:
    """None for a message that revises no answer."""
    if tapped := field_tapped(turn, message):
        return {tapped.name: message.text} if tapped.name in turn.data else None
    if (quoted := field_quoted(turn, message)) and not turn.reading.of(Act.FIX):
        value = _answer_in(turn, quoted, message.text)
        return None if value is None else {quoted.name: value}
    if not (noted := message.detail("noted")):
        return None
    fields = turn.business.instance.fields_of(turn.memory.form)
    filled = [field for field in fields if field.name in noted and field.name in turn.data]
    was = message.detail("was")
    own = [field for field in filled if _came_from(turn, field, was, alone=len(filled) == 1)]
    found = {field.name: _answer_in(turn, field, message.text) for field in own}
    only_adds = words(message.text)[: len(words(was))] == words(was)
    return {name: value for name, value in found.items() if value is not None or not only_adds}


def _came_from(turn: Turn, field: FormField, text: str, *, alone: bool) -> bool:
    """The turn may have read other messages too, and the value may have been corrected since."""
    value, read_here = turn.data[field.name], _answer_in(turn, field, text)
    if field.type == "text":
        return read_here == value or bool(set(words(str(value))) & set(words(text)))
    # A model may have understood what the local reader does not.
    return read_here == value or (alone and read_here is None and not _has_other_words(turn, text))


def _has_other_words(turn: Turn, text: str) -> bool:
    """Whether the turn that read this text read another message with it."""
    turns = {message.turn_id for message in turn.history if message.text == text}
    return sum(m.turn_id in turns and m.author is Author.CUSTOMER for m in turn.history) > 1


def _answer_in(turn: Turn, field: FormField, text: str) -> Value | None:
    """As if the form had just asked for this field, and nothing else had been said."""
    if not text:
        return None
    view = view_of(turn)
    asking = view.memory.model_copy(update={"awaiting": AwaitingField(name=field.name)})
    said = read([text], Setting.FIELD, field.question)
    alone = replace(view, messages=(text,), reading=said, memory=asking, data={}, untyped=frozenset())
    return read_answers(alone).get(field.name)
