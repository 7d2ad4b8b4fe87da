"""Which of the values that a model proposes were really said."""

from collections.abc import Mapping

from core.agents.form.types import NOT_INFORMED, accepted, asks_for_name, typed_value
from core.agents.view import View
from core.domain.actions import Value
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.text import fold, words
from core.language.acts import CERTAIN, FILLER, LIKELY, QUESTIONS, Act
from core.language.dates import days_in
from core.language.numbers import counts
from core.language.options import named_option, placed_option
from core.language.terms import keys, terms
from core.language.tokens import MOST_READ, clipped

_STEM = 4  # Letters that a word shares with its plural, its diminutive or its abbreviation.


def vouched(proposed: object, view: View) -> dict[str, Value]:
    """A model repeats what is stored, and fills what it has yet to ask with inventions or NOT_INFORMED."""
    fields = {field.name: field for field in view.fields}
    values: dict[str, Value] = {}
    for name, raw in proposed.items() if isinstance(proposed, Mapping) else ():
        field = fields.get(name)
        value = accepted(field, raw, view.today) if field or name in CONTACT_FIELDS else None
        if value is None or value == NOT_INFORMED or fold(str(value)) == fold(str(view.data.get(name))):
            continue
        if _was_said(name, field, value, view):
            values[name] = value
    others = {
        fold(str(value)) for name, value in {**view.data, **values}.items() if name not in CONTACT_FIELDS
    }
    # A pet's or a street's name is not the customer's.
    return {n: v for n, v in values.items() if n in fields or fold(str(v)) not in others}


def _was_said(name: str, field: FormField | None, value: Value, view: View) -> bool:
    typed = [text for number, text in enumerate(view.messages) if number not in view.untyped]
    is_asked = field is not None and field is view.asked
    said = ". ".join(map(clipped, typed if is_asked or name in view.data else [*view.earlier, *typed]))[
        -4 * MOST_READ :
    ]
    if field is None or asks_for_name(field):
        introduces = is_asked or view.opens_form or view.reading.chance(Act.INTRO, Act.FIX) >= 1 - LIKELY
        return introduces and set(words(str(value))) <= set(words(said))
    no_answer = view.reading.only(*QUESTIONS, *FILLER, Act.UNKNOWN, Act.DROP, Act.NUDGE) >= CERTAIN
    if no_answer and not view.opens_form and view.reading.chance(Act.INTRO) < LIKELY:
        return (
            field.type != "text" and not view.reading.of(Act.HOURS) and _comes_from(field, value, said, view)
        )
    if is_asked and field.type == "text" and view.reading.only(Act.FIX, *FILLER, Act.NO) >= CERTAIN:
        return False
    if _is_one_of_several(field, value, said, view):
        return False
    if _comes_from(field, value, said, view):
        return True
    # An answer may be reworded, as "a de barro" is "Cerâmica", unless its words plainly give another value.
    rewords = (is_asked or name in view.data) and (
        field.type in ("choice", "number", "date") or name == "empresa"
    )
    answers = view.reading.chance(Act.ANSWER, Act.YES, Act.NO, Act.FIX) >= LIKELY
    return (
        rewords
        and answers
        and (is_asked or bool(view.reading.of(Act.FIX)))
        and not _gives_another(field, said, view)
    )


def _is_one_of_several(field: FormField, value: Value, said: str, view: View) -> bool:
    """To "um gato e uma cachorra", the option "gato" is half of the answer."""
    heard = {term.key for term in terms(said) if not term.denied}
    named = [option for option in field.options if keys(option) and keys(option) <= heard]
    is_a_list = " e " in fold(said) and not view.reading.of(Act.FIX, Act.NO)
    return (
        field is view.asked and is_a_list and value in named and not keys(str(value)) >= keys(" ".join(named))
    )


def _gives_another(field: FormField, said: str, view: View) -> bool:
    if field.options:
        return bool(placed_option(said, field.options) or named_option(said, field.options))
    return (
        field.type == "number" and len(counts(said)) == 1 and typed_value(field, said, view.today) is not None
    )


def _comes_from(field: FormField, value: Value, said: str, view: View) -> bool:
    if not isinstance(value, str):
        is_asked = field is view.asked
        found = [
            count
            for count in counts(said)
            if is_asked or not count.is_article or keys(field.name) & keys(" ".join(count.after[:1]))
        ]
        return any(c.value == value for c in found) or (
            (value != 1 or is_asked) and value == typed_value(field, said, view.today)
        )
    if field.type == "date":
        return value in (f"{day:%d/%m/%Y}" for day in days_in(said, view.today))
    if field.type not in ("text", "choice"):
        return "".join(words(value))[-8:] in "".join(words(said)) or value == typed_value(
            field, said, view.today
        )
    if field.options and value in (placed_option(said, field.options), named_option(said, field.options)):
        return True
    own = words(value)
    telling = {word[:_STEM] for word in own if len(word) > 2} or set(own)
    telling -= {word[:_STEM] for option in field.options if option != value for word in words(option)}
    heard = {word[:_STEM] for word in words(said)}
    if field.options:
        return bool(telling & heard)
    # A text may be tidied, but gains no figure and few words.
    figures = {str(count.value) for count in counts(said)} | set(words(said))
    figures |= {part for day in days_in(said, view.today) for part in f"{day:%d %m %Y}".split()}
    if not all(word in figures for word in own if word.isdigit()):
        return False
    return 2 * len(telling & heard) >= len(telling) or bool(keys(value) and keys(value) <= keys(said))
