"""Values that a customer gave before being asked for them."""

from collections.abc import Mapping, Sequence

from core.agents.form.types import about, counted, typed_value
from core.agents.thread import line_meant
from core.agents.view import View
from core.domain.actions import Value
from core.domain.instance import FormField
from core.domain.text import spoken, words
from core.language.acts import QUESTIONS, Act, Reading
from core.language.numbers import Count, counts
from core.language.options import named_option
from core.language.patterns import matches
from core.language.reader import read, value_in
from core.language.terms import keys, kinds, subjects, terms

A_DESCRIPTION = "problema defeito aconteceu acontecendo sintoma queixa sentindo motivo"
_PLAINLY_SAID = 0.95  # Asking again costs less than a wrong value.


def volunteered(
    view: View, texts: Sequence[str], beside: Mapping[str, Value] | None = None, *, texts_too: bool = True
) -> dict[str, Value]:
    """The latest mention wins. `beside` is what the same words have already answered."""
    values: dict[str, Value] = dict(beside or {})
    empty = [field for field in view.fields if field.name not in {**view.data, **values}]
    empty = [field for field in empty if field is not view.asked and (texts_too or field.type != "text")]
    for text in reversed(texts) if empty else ():
        said = read([text]).but(Act.HOURS, Act.HELLO, Act.PLACE, Act.PAY)
        for field in sorted(empty, key=lambda field: field.type == "text"):
            value = None if field.name in values or not said else _given(field, said, view)
            if value is not None and not any(_overlaps(value, other) for other in values.values()):
                values[field.name] = value
    return {name: value for name, value in values.items() if name not in (beside or {})}


def _overlaps(value: Value, other: Value) -> bool:
    return set(words(str(value))) <= set(words(str(other))) and type(value) is type(other)


def _given(field: FormField, said: Reading, view: View) -> Value | None:
    alone = sum(other.type == field.type for other in view.fields) == 1
    stated = said.but(*QUESTIONS)
    if field.pattern:
        fitting = matches(field.pattern, stated.text, about(field))
        return fitting[0] if len(fitting) == 1 else None
    match field.type:
        case "number":
            found = counted(field, counts(said.text)) or (
                _of_the_service(field, stated, view) if alone else []
            )
            found = [count for count in found if not count.is_article]
            return found[0].value if len(found) == 1 else None
        case "choice":
            return _option(field, said, view)
        case "text":
            return _text(field, said)
        case "date":
            wished = stated.of(Act.REQUEST, Act.ANSWER).text
            day = typed_value(field, wished, view.today) if alone and "nasc" not in about(field) else None
            return None if keys("ontem desde") & keys(wished) else day
    return typed_value(field, stated.text, view.today) if alone else None


def _of_the_service(field: FormField, said: Reading, view: View) -> list[Count]:
    """To a form for ordering water, "duas águas" gives the quantity."""
    label = (
        subjects(view.instance.label_of(view.segment)) if view.segment in view.instance.segments else set()
    )
    is_quantity = bool(keys("quantidade") & keys(spoken(field.name)))
    return [count for count in counts(said.text) if is_quantity and label & keys(" ".join(count.after[:1]))]


def _option(field: FormField, said: Reading, view: View) -> str | None:
    # "Sim" and "Outro" answer only their question, and a range only a number that was given for it.
    options = [o for o in field.options if words(o)[:1] not in (["sim"], ["nao"], ["outro"], ["outra"])]
    if (
        not options
        or keys(said.text) & keys("ontem desde")
        or any(words(o)[:1] == ["sim"] for o in field.options)
    ):
        return None
    option = named_option(said.text, options)
    if option is None and view.opens_form and (line := line_meant(said.of(Act.REQUEST), view, among=options)):
        return named_option(line.text, options)
    heard = keys(option or "") & keys(said.text)
    if option and heard and heard <= about(field) and not keys(option) <= about(field):
        return None  # Any bike is no "Mountain bike".
    if option and not keys(option) & keys(said.text) and not counts(option):
        # A lorry may well be "pesado", but nobody said so.
        return (
            option
            if keys(field.name) & {k for key in keys(said.text) for k in kinds().get(key, ())}
            else None
        )
    if option and not keys(option) & keys(said.text):
        return option if counted(field, counts(said.text)) else None
    return option


def _text(field: FormField, said: Reading) -> str | None:
    wanted = about(field)
    if wanted & keys(A_DESCRIPTION):
        return said.of(Act.FAULT).text.strip(" .,!") or None
    value, chance = value_in(said.text, field.question)
    if chance >= _PLAINLY_SAID and keys(value) - wanted:
        return value
    asked = next((term.key for term in terms(field.question) if term.is_subject), None)
    members = [
        term.word for term in terms(said.text) if asked in kinds().get(term.key, ()) and not term.denied
    ]
    return members[0] if len(members) == 1 and "nome" not in wanted and value else None
