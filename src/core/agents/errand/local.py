"""What a customer gives an errand, read with no model."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.agents.errand.steps import YES_OR_NO
from core.agents.form.corrections import field_choice
from core.agents.form.earlier import A_DESCRIPTION, volunteered
from core.agents.form.types import about, typed_value
from core.agents.qualificacao.local import qualify
from core.agents.questions import answer_questions
from core.agents.view import View
from core.domain.actions import Action, Decision, Value
from core.domain.instance import FormField, Topic
from core.domain.memory import AwaitingChoice, AwaitingConfirm
from core.language.acts import FILLER, LIKELY, QUESTIONS, SURE, Act, Reading
from core.language.dates import days_in
from core.language.patterns import matches
from core.language.reader import read
from core.language.terms import keys, spelled_out

_EXACT = ("cpf", "cnpj", "cep", "email", "phone")
_RESERVATION = re.compile(r"\b(?:mas|porem|so que|na verdade|em vez|ao inves)\b")
_EARLIER = 2  # Messages before the request, such as "é sobre o pedido 4821".


def by_code(view: View) -> Decision | None:
    """A model has nothing to add to a system's result, or to a number that fits its pattern."""
    if view.errand is None or any(use.name == view.errand.name for use in view.tools):
        return Decision(Action.CONTINUE)
    if view.opens_form:
        is_plain = all(map(is_exact, view.fields))
    else:
        answers = view.asked is not None and view.asked.name in exact_values(view)
        is_plain = answers and not view.reading.but(*FILLER, Act.ANSWER, Act.FIX, Act.YES, Act.NO, Act.STATUS)
    return collect(view) if is_plain and not _questions(view) else None


def collect(view: View) -> Decision:
    exact = exact_values(view)
    if view.asked and _gives_a_reason(view.asked, view):
        return Decision(Action.CONTINUE, data={view.asked.name: view.reading.text.strip(" .!"), **exact})
    if getattr(view.memory.awaiting, "action", None) and not view.opens_form:
        return _at_the_read_back(exact, view)
    if not view.opens_form:
        decision = qualify(view)
        if exact and (decision.missed or decision.awaiting or decision.pauses or not _questions(view)):
            decision = (
                decision
                if decision.action is Action.HAND_OFF
                else Decision(Action.CONTINUE, data=decision.data)
            )
        return replace(decision, data={**decision.data, **exact})
    others = volunteered(view, _told(view), beside=exact)
    values = {
        field.name: others[field.name]
        for field in view.fields
        if field.name in others and not is_exact(field)
    }
    answers = answer_questions(view, _questions(view))
    return Decision(Action.CONTINUE, "\n\n".join(answers.texts), data=values | exact)


def _at_the_read_back(exact: dict[str, Value], view: View) -> Decision:
    """A change that was not understood is asked for, or the next yes would be to the old value."""
    decision, others = qualify(view), other_values(view)
    if decision.action is Action.HAND_OFF:
        return decision
    given = {
        **decision.data,
        **{name: found[0] for name, found in others.items() if len(found) == 1},
        **exact,
    }
    if changes := {name: value for name, value in given.items() if value != view.data.get(name)}:
        has_asked = "?" in view.reading.text and not decision.awaiting and not decision.unanswered
        return Decision(Action.CONTINUE, decision.text if has_asked else "", data=changes)
    objects = view.reading.of(Act.FIX) or _RESERVATION.search(" ".join(spelled_out(view.reading.text)))
    if view.data and (any(others.values()) or (objects and "?" not in view.reading.text)):
        return field_choice(view)
    if isinstance(decision.awaiting, AwaitingChoice):  # The only buttons now are yes and no.
        return replace(answer_questions(view), unsure=[], unknown=True).decision(view)
    return decision


def other_values(view: View) -> dict[str, list[Value]]:
    """For each day or option that was read back, what the message names instead."""
    said = view.reading.but(Act.HOURS, Act.PRICE, Act.PAY, Act.PLACE)
    shaped = [f for f in view.fields if view.errand and f.type in ("choice", "date") and not f.pattern]
    others: dict[str, list[Value]] = {}
    for field in shaped:
        parts = (part for clause in said for part in re.split(r",| e | ou ", clause.text))
        texts = [said.text] if field.type == "date" else [said.text, *parts]
        found = dict.fromkeys(value for text in texts for value in _every_value(text, field, view))
        others[field.name] = [v for v in found if v not in (view.data.get(field.name), *YES_OR_NO)]
    return others


def _every_value(text: str, field: FormField, view: View) -> Sequence[Value]:
    if field.type == "date":
        return [f"{day:%d/%m/%Y}" for day in days_in(text, view.today)]
    return values_in(text, field, view)


def _gives_a_reason(asked: FormField, view: View) -> bool:
    """Why one returns or cancels a thing reads as a complaint or as giving up. The read-back shows a slip."""
    is_why = asked.type == "text" and not asked.pattern and about(asked) & keys(A_DESCRIPTION)
    acts = view.errand and view.errand.call and view.errand.call.acts
    said = view.reading
    return bool(
        is_why
        and acts
        and said.of(Act.DROP, Act.CANCEL, Act.COMPLAINT, Act.FAULT)
        and not said.of(*QUESTIONS)
    )


def is_exact(field: FormField) -> bool:
    return bool(field.pattern) or field.type in _EXACT


def exact_values(view: View) -> dict[str, Value]:
    """Wherever they stand: "cadê o 4821?" is a question, and holds the order's number."""
    corrects = isinstance(view.memory.awaiting, AwaitingConfirm) or bool(view.reading.of(Act.FIX))
    values: dict[str, Value] = {}
    for field in sorted(filter(is_exact, view.fields), key=lambda field: field is not view.asked):
        if field.name in view.data and not corrects and field is not view.asked:
            continue
        for text in reversed(_told(view)):
            taken = {*values.values(), *(v for name, v in view.data.items() if name != field.name)}
            found = [value for value in values_in(text, field, view) if value not in taken]
            # Of two that nobody asked for, either may be a year or a price.
            if len(found) == 1 or (found and not view.opens_form):
                values[field.name] = found[-1]
            if found:
                break
    return values


def values_in(text: str, field: FormField, view: View) -> Sequence[Value]:
    if field.pattern:
        return matches(field.pattern, text, about(field))
    return [value] if (value := typed_value(field, text, view.today)) is not None else []


def cancels(topic: Topic | None) -> bool:
    """Its own business is to call something off, so "quero cancelar" is no matter for a person."""
    return bool(
        topic and topic.call and topic.call.acts and read(topic.examples).chance(Act.CANCEL) >= LIKELY
    )


def _told(view: View) -> list[str]:
    return [*(view.earlier[-_EARLIER:] if view.opens_form else ()), *view.messages]


def _questions(view: View) -> Reading:
    """Those beside the errand: not the one that asks for it, nor a value that ends in a question mark."""
    exact = [field for field in view.fields if is_exact(field)]

    def is_beside(said: Reading) -> bool:
        own = any(
            o.kind == "topic" and view.errand and o.key == view.errand.name
            for o in view.subjects.match(said).likely[:1]
        )
        return not own and not any(values_in(said.text, field, view) for field in exact)

    return Reading(c for c in view.reading if c.chance(*QUESTIONS) >= SURE and is_beside(Reading([c])))
