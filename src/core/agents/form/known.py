"""A field that the customer's file already holds is confirmed, and not asked."""

from collections.abc import Sequence
from dataclasses import replace

from core.agents.form.types import NOT_INFORMED, accepted, as_shown
from core.agents.view import View
from core.domain.actions import Value
from core.domain.effects import Say
from core.domain.instance import FormField
from core.domain.memory import AwaitingField
from core.domain.text import words
from core.language.acts import Act, Clause, Reading, Setting
from core.language.reader import read

# The reader takes "é esse mesmo" for a value, since it rarely meets a question that points at one.
_JOINING = frozenset(words("é eh o a no na tá está agora ainda continua"))
_AGREES = frozenset(words("esse essa este isso ele ela aí lá mesmo mesma ok certo certinho correto igual"))
_DIFFERS = frozenset(words("outro outra antigo antiga mudou mudei trocou troquei errado errada"))
_TO_BE_CONFIRMED = "Está certo?"


def question_for(field: FormField, view: View, *, misses: int = 0) -> tuple[Say, AwaitingField]:
    value = on_file(field, view)
    waits = AwaitingField(name=field.name, misses=misses, offered=value)
    if value is None:
        return Say(field.question, field.options, last=True), waits
    own = view.instance.contact_fields[field.name]
    shown = as_shown(value, whole=True).rstrip(".")
    text = (own.confirm or view.texts.confirm_field).format(label=own.label, value=shown)
    withheld = () if own.model else (shown, str(value).rstrip("."))
    return Say(text, last=True, withheld=withheld), waits


def on_file(field: FormField, view: View) -> Value | None:
    """None when the file has none that fits the field's type, or the customer has said that it is wrong."""
    if view.memory.form and field.name in view.memory.form.refused:
        return None
    value = accepted(field, view.customer_fields.get(field.name), view.today)
    return None if value == NOT_INFORMED else value


def read_confirmation(messages: Sequence[str], field: FormField) -> Reading:
    """A yes or a no, and what stands beside it. Anything else is read as an answer to the field itself."""
    said = Reading(map(_pointing, read(messages, Setting.CONFIRM, _TO_BE_CONFIRMED)))
    if said.last_word is Act.NO:
        # What follows a no is the right value, and corrects no earlier field.
        return Reading(taken_as(c, Act.ANSWER) if c.act is Act.FIX and c.values else c for c in said)
    return said if said.of(Act.YES) else read(messages, Setting.FIELD, field.question)


def _pointing(clause: Clause) -> Clause:
    telling = set(words(clause.text)) - _JOINING
    if not telling or not telling <= _AGREES | _DIFFERS:
        return clause
    return taken_as(clause, Act.NO if telling & _DIFFERS else Act.YES)


def taken_as(clause: Clause, act: Act) -> Clause:
    return replace(clause, chances={**dict.fromkeys(Act, 0.0), act: 1})
