"""Which field a correction is for."""

from rapidfuzz.fuzz import ratio

from core.agents.form.types import (
    about,
    asks_for_name,
    counted,
    counts_something_else,
    is_a_count,
    typed_value,
)
from core.agents.thread import line_meant
from core.agents.view import View
from core.domain.actions import Action, Decision, Value
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.memory import AwaitingChoice, Option
from core.domain.text import fold, spoken, words
from core.language.acts import SURE, Act, Clause, Reading
from core.language.dates import days_in
from core.language.numbers import counts
from core.language.options import named_option
from core.language.reader import value_in
from core.language.terms import subjects

_ALIKE = 70  # Of 100: a value typed again to mend a slip.


def correction(clause: Clause, data: dict[str, Value], view: View) -> dict[str, Value]:
    """The one field that a clause changes. When it could be either of two, it changes nothing."""
    filled = [field for name in reversed(data) for field in view.fields if field.name == name]
    old = [words(str(value)) for value in data.values()]
    new = next((value for value in clause.values if words(value) not in old), "")
    if clause.name and clause.act is Act.FIX:
        return {next((f.name for f in filled if asks_for_name(f)), CONTACT_FIELDS[0]): clause.name}
    named = [
        f for f in filled if about(f) & subjects(clause.text) - subjects(new) or _quotes(clause, data[f.name])
    ]
    numbers = [field for field in filled if field.type == "number"]
    by_unit = [field for field in numbers if counted(field, counts(clause.text))]
    shaped = sorted(filled, key=lambda f: (f.type == "number", f not in by_unit))
    for field in [*named, *shaped] if clause.act is Act.FIX else shaped:
        if field.type == "text" and field in named and new:
            return {field.name: new}
        value = _reshaped(field, new, clause, view)
        if value is not None and value != data[field.name]:
            is_stray_number = field.type == "number" and counts_something_else(field, clause.text)
            if not is_stray_number or is_a_count(new or clause.text):
                return {field.name: value}
    texts = [field for field in filled if field.type == "text" and not asks_for_name(field)]
    if clause.act is not Act.FIX or not new or not texts:
        return {}
    return {field.name: new for field in _text_corrected(clause, new, texts, data, view)}


def _reshaped(field: FormField, new: str, clause: Clause, view: View) -> Value | None:
    if field.options and (line := line_meant(Reading([clause]), view, among=field.options)):
        return named_option(new or clause.text, field.options) or named_option(line.text, field.options)
    found = (typed_value(field, text, view.today) for text in (new, clause.text) if text)
    return next((value for value in found if value is not None), None)


def _quotes(clause: Clause, old: Value) -> bool:
    """As in "é milho, não soja"."""
    return f" {' '.join(words(str(old)))} " in f" {' '.join(words(clause.text))} " and bool(words(str(old)))


def _text_corrected(
    clause: Clause, new: str, texts: list[FormField], data: dict[str, Value], view: View
) -> list[FormField]:
    def shape(text: str) -> tuple[bool, bool]:
        return bool(days_in(text, view.today)), is_a_count(text)

    alike = [field for field in texts if ratio(fold(new), fold(str(data[field.name]))) >= _ALIKE]
    same_shape = [field for field in texts if shape(str(data[field.name])) == shape(new)]
    cued = [field for field in same_shape if value_in(clause.text, field.question)[1] >= SURE]
    just_given = same_shape[:1] if same_shape and same_shape[0].name == next(reversed(data)) else []
    return next((found for found in (alike, same_shape, cued, just_given) if len(found) == 1), [])


def which_field(view: View) -> Decision | None:
    """Asks, for a correction that could not be placed."""
    new = next((value for clause in view.reading.of(Act.FIX) for value in clause.values), "")
    return field_choice(view, new) if new and any(f.name in view.data for f in view.fields) else None


def field_choice(view: View, new: str = "") -> Decision:
    filled = [field for field in view.fields if field.name in view.data]
    options = [Option(kind="field", key=field.name, label=spoken(field.name)) for field in filled]
    awaiting = AwaitingChoice(options=tuple(options), said=new)
    return Decision(Action.CONTINUE, view.texts.which_field, awaiting=awaiting)
