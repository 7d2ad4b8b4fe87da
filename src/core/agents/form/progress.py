"""Stores a turn's values, says what was noted, and asks the next question or closes the form."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.agents.answer_form import without_question
from core.agents.form.known import on_file, question_for
from core.agents.form.types import NOT_INFORMED, accepted, as_shown, asks_for_name
from core.agents.view import View
from core.domain.actions import Action, Decision, Value
from core.domain.effects import Effect, Finish, HandOff, SaveLead, Say
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.memory import AwaitingChoice, AwaitingConfirm, AwaitingField, Form
from core.domain.states import HandoffReason
from core.domain.text import spoken, words

MOST_MISSES = 3
_SENTENCE_END = re.compile(r"[.!?]\s+(?=\w)|\n")
_ENDS_BY_ASKING = re.compile(r"\?\W{0,4}\Z")


def validated(proposed: Mapping[str, Any], view: View) -> dict[str, Value]:
    """The part of an agent's `data` that belongs to the form, fits its type and changes something."""
    fields = {field.name: field for field in view.fields}
    known = (name for name in proposed if name in fields or name in CONTACT_FIELDS)
    found = {name: accepted(fields.get(name), proposed[name], view.today) for name in known}
    values = {name: value for name, value in found.items() if value not in (None, view.data.get(name))}
    for field in filter(asks_for_name, view.fields):
        if values.get(field.name, NOT_INFORMED) != NOT_INFORMED:
            values["nome"] = values[field.name]
        elif field.name not in view.data and (name := values.get("nome") or view.customer_name):
            values[field.name] = name
    return {name: value for name, value in values.items() if value is not None}


def next_field(fields: Sequence[FormField], form: Form | None, data: Mapping[str, Any]) -> FormField | None:
    """An optional field is asked once."""
    waiting = (field for field in fields if field.name not in data)
    return next(
        (f for f in waiting if form and not form.done and (f.required or f.name not in form.passed)), None
    )


def go_on(decision: Decision, view: View, said: Sequence[Effect] = ()) -> Finish:
    if view.segment and view.segment not in view.instance.segments:
        # It was removed from instance.yaml while the customer was filling it in.
        return Finish((HandOff(HandoffReason.INCERTEZA), Say(view.texts.handoff)))
    values, texts = validated(decision.data, view), view.texts
    data = {**view.data, **values}
    closes = decision.action is Action.ADVANCE
    field = next_field([f for f in view.fields if f.required or not closes], view.memory.form, data)
    if field and closes:
        decision = replace(decision, text="")  # It says goodbye to a form that is not complete.
    is_whole = decision.whole
    if field and is_whole and decision.text and on_file(field, view) is not None:
        # The model cannot know that the value is on file, so its own question gives way to ours.
        text = without_question(decision.text)
        decision = replace(decision, text=text, whole=False, written=decision.written and bool(text))
    own = [*said, Say(decision.text, written=decision.written)]
    if field is None:
        return _close(values, data, own, decision, view)
    awaiting = view.memory.awaiting
    misses = awaiting.misses + 1 if decision.missed and isinstance(awaiting, AwaitingField) else 0
    if misses and view.queued_for:
        return Finish((SaveLead(values),))
    if misses >= MOST_MISSES:
        return Finish((SaveLead(values), HandOff(HandoffReason.INCERTEZA), Say(texts.handoff_unsure)))
    noted = noting(values, view)
    saved = SaveLead(values, asked=None if field.required else field.name)
    if isinstance(decision.awaiting, AwaitingChoice | AwaitingConfirm):
        offered = decision.awaiting.options if isinstance(decision.awaiting, AwaitingChoice) else ()
        asking = Say(decision.text, tuple(option.label for option in offered))
        return Finish((SaveLead(values), noted, *said, asking), decision.awaiting)
    question, waits = question_for(field, view, misses=misses)
    if decision.whole and _ENDS_BY_ASKING.search(decision.text):
        last = set(words(_SENTENCE_END.split(decision.text.strip())[-1]))
        is_the_fields = last == set(words(field.question)) or last >= set(words(" ".join(field.options)))
        options = field.options if is_the_fields else ()
        return Finish((saved, *said, Say(decision.text, options, written=True)), waits)
    if decision.pauses and not values:
        # A yes confirms only what the customer has been shown.
        seen = isinstance(awaiting, AwaitingField) and awaiting.offered == waits.offered
        return Finish((saved, *own), waits if seen else waits.model_copy(update={"offered": None}))
    has_opened = noted.text or view.already_said or (is_whole and not decision.whole and decision.text)
    opening = Say(texts.form_opening if view.opens_form and not has_opened else "")
    return Finish((saved, noted, *own, opening, question), waits)


def noting(values: Mapping[str, Value], view: View) -> Say:
    """So that a misreading shows."""
    shown = ", ".join(_shown(values, view).values())
    return Say(view.texts.noted.format(values=shown.rstrip(".")) if shown else "")


def _close(
    values: dict[str, Value], data: dict[str, Any], own: list[Effect], decision: Decision, view: View
) -> Finish:
    texts = view.texts
    listed = "\n".join(f"- {spoken(name)}: {value}" for name, value in _shown(data, view).items())
    read_back = Say(texts.form_done.format(values=listed) if listed else "")
    effects = [SaveLead(values, done=True), *own, read_back]
    if view.queued_for:
        return Finish(tuple(effects))
    announces = decision.whole and decision.action is Action.ADVANCE and bool(decision.text)
    effects += [HandOff(HandoffReason.QUALIFICACAO_CONCLUIDA), Say("" if announces else texts.handoff_lead)]
    if view.customer_name or "nome" in data:
        return Finish(tuple(effects))
    lacks_company = view.instance.serves_companies and not (view.customer_company or "empresa" in data)
    invitation = Say(texts.invite_name_and_company if lacks_company else texts.invite_name, last=True)
    return Finish((*effects, invitation), AwaitingField(name="nome"))


def _shown(values: Mapping[str, Any], view: View) -> dict[str, str]:
    """In the form's order."""
    return {field.name: as_shown(values[field.name]) for field in view.fields if field.name in values}
