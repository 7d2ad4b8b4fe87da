"""What a customer gives an errand, read with no model."""

from collections.abc import Sequence
from dataclasses import replace

from core.agents.form.earlier import A_DESCRIPTION, volunteered
from core.agents.form.types import about, typed_value
from core.agents.qualificacao.local import qualify
from core.agents.questions import answer_questions
from core.agents.view import View
from core.domain.actions import Action, Decision, Value
from core.domain.instance import FormField, Topic
from core.domain.memory import AwaitingConfirm
from core.language.acts import FILLER, LIKELY, QUESTIONS, SURE, Act, Reading
from core.language.patterns import matches
from core.language.reader import read
from core.language.terms import keys

_EXACT = ("cpf", "cnpj", "cep", "email", "phone")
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
        if field.name in view.data and not corrects:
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
