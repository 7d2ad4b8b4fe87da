"""An errand's next step: ask a field, look it up, read an action back, or say what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.agents.errand.filling import Unfilled, filled, messages, with_contact
from core.agents.form.known import question_for
from core.agents.form.progress import go_on, next_field, noting, validated
from core.agents.form.types import NOT_INFORMED
from core.agents.view import View
from core.domain.actions import Action, Decision, ToolCall
from core.domain.calls import CONTACT, PLACEHOLDER, names_in
from core.domain.effects import (
    AskAgain,
    Chain,
    Effect,
    EndErrand,
    Finish,
    HandOff,
    SaveLead,
    Say,
    Step,
    Use,
    messages_of,
)
from core.domain.instance import Topic
from core.domain.memory import Asked, AwaitingChoice, AwaitingConfirm, Form, Lookup
from core.domain.states import HandoffReason

YES_OR_NO = ("Sim", "Não")
MOST_MISSES = 5  # A contact's, in an hour.


def advance(topic: Topic, decision: Decision, view: View, said: Sequence[Effect] = ()) -> Step:
    assert topic.call is not None
    if use := next((use for use in reversed(view.tools) if use.name == topic.name), None):
        return telling(topic, Lookup.of(use.name, use.args, use.result), view)
    values = validated(decision.data, view)
    data = {**view.data, **values}
    if lacking := [f.name for f in topic.fields if f.required and data.get(f.name) == NOT_INFORMED]:
        if not view.memory.doubts and not getattr(view.memory.awaiting, "misses", 0):
            # Many go and find it.
            known = {name: value for name, value in values.items() if name not in lacking}
            return go_on(
                Decision(Action.CONTINUE, view.texts.field_needed, data=known, missed=True), view, said
            )
        return Finish((SaveLead(values), *to_a_person(topic, HandoffReason.ASSUNTO, "", view)))
    if view.recent_misses >= MOST_MISSES:
        return Finish((SaveLead(values), *to_a_person(topic, HandoffReason.ASSUNTO, "", view)))
    if next_field(topic.fields, view.memory.form, data):
        return go_on(replace(decision, action=Action.CONTINUE), view, said)
    if isinstance(decision.awaiting, AwaitingChoice) and decision.awaiting.options[0].kind == "field":
        labels = tuple(option.label for option in decision.awaiting.options)
        return Finish((*said, Say(decision.text, labels, last=True)), decision.awaiting)
    args = {f.name: data[f.name] for f in topic.fields if data.get(f.name, NOT_INFORMED) != NOT_INFORMED}
    # A model that saw its form complete says goodbye, or announces what has not happened.
    own = (
        ""
        if decision.missed or (decision.whole and decision.action is not Action.ANSWERED)
        else decision.text
    )
    before = (SaveLead(values), *said, Say(own, written=decision.written and bool(own)))
    if not topic.call.acts:
        return Use((ToolCall(topic.name, args),), before)
    try:
        question = filled(topic.confirm or "", _values(args, view), view.zone)
    except Unfilled:
        return Finish((*before, *to_a_person(topic, HandoffReason.ASSUNTO, "", view)))
    # What the business's question leaves out is read back too.
    unsaid = {name: value for name, value in args.items() if name not in names_in(topic.confirm or "")}
    asking = confirming(Asked(name=topic.name, args=args, at=view.now), question, view)
    hidden = _private([topic.confirm or ""], view)
    return Finish((*before, noting(unsaid, view), replace(asking[0], withheld=hidden)), asking[1])


def confirming(asked: Asked, question: str, view: View) -> tuple[Say, AwaitingConfirm]:
    asked = asked.model_copy(update={"at": view.now})
    return Say(question, YES_OR_NO, last=True), AwaitingConfirm(step="action", said=question, action=asked)


def telling(topic: Topic, made: Lookup, view: View) -> Finish | Chain:
    texts, form = view.texts, view.memory.form
    in_hand = form if form and form.topic == topic.name else None
    match made.outcome:
        case "found" | "simulated":
            try:
                says = _answer(topic, made, view)
            except Unfilled:
                sorry = texts.action_unknown if made.acted else texts.lookup_unavailable
                return Finish(to_a_person(topic, HandoffReason.FALHA_TECNICA, sorry, view))
            effects: tuple[Effect, ...] = (*says, *[EndErrand()] * bool(in_hand))
            return Chain(effects) if in_hand and in_hand.then else Finish(effects)
        case "not_found":
            return _not_found(topic, made, in_hand, view)
    return Finish(to_a_person(topic, HandoffReason.FALHA_TECNICA, apology(made, view), view))


def apology(made: Lookup, view: View) -> str:
    if made.outcome == "unknown":
        return view.texts.action_unknown
    return view.texts.action_failed if made.acted else view.texts.lookup_unavailable


def to_a_person(topic: Topic, reason: HandoffReason, text: str, view: View) -> tuple[Effect, ...]:
    handoff = HandOff(reason, topic.team, topic.name)
    if view.queued_for:
        return (Say(text), handoff, Say(view.texts.raised), EndErrand())
    # The form stays, closed, so that the briefing has what was collected.
    return (Say(text), SaveLead({}, done=True) if view.errand else Say(""), handoff, Say(view.texts.handoff))


def _not_found(topic: Topic, made: Lookup, form: Form | None, view: View) -> Finish:
    try:
        sorry = filled(topic.not_found or view.texts.not_found, _values(made.args, view), view.zone)
    except Unfilled:
        sorry = view.texts.not_found
    # A number may have been mistyped. A reason or a choice was not.
    again = [f for f in topic.fields if f.required and (f.pattern or f.type not in ("text", "choice"))]
    again = again or [field for field in topic.fields if field.required]
    if form is None or form.missed or not again or view.recent_misses >= MOST_MISSES:
        return Finish(to_a_person(topic, HandoffReason.ASSUNTO, sorry, view))
    names = tuple(field.name for field in again)
    retry = form.model_copy(update={"refused": (*form.refused, *names)})
    question, waits = question_for(
        again[0], replace(view, memory=view.memory.model_copy(update={"form": retry}))
    )
    sought = noting({name: value for name, value in made.args.items() if name in names}, view)
    return Finish((sought, Say(sorry), AskAgain(names), question), waits)


def _answer(topic: Topic, made: Lookup, view: View) -> list[Say]:
    assert topic.call is not None
    texts, values = topic.answer, _values({**made.args, **made.result}, view)
    if made.outcome == "simulated":
        unknown = topic.call.values
        shown = (PLACEHOLDER.sub(lambda p: f"[{p[1]}]" if p[1] in unknown else p[0], text) for text in texts)
        texts = (view.texts.action_simulated, *shown)
    hidden = _private(texts, view)
    says = [
        Say(text, alone=is_code or number > 0, withheld=hidden)
        for number, (text, is_code) in enumerate(messages(texts, values, view.zone))
    ]
    return [*says, *messages_of((), topic.send)]


def _values(own: Mapping[str, Any], view: View) -> dict[str, Any]:
    contact = {"phone": view.customer_phone, "name": view.customer_name, "company": view.customer_company}
    return with_contact(own, {**view.customer_fields, **contact})


def _private(texts: Sequence[str], view: View) -> tuple[str, ...]:
    """What these take from the customer's file that no model may read in the history."""
    named = {name for text in texts for name in names_in(text)}
    fields = view.instance.contact_fields
    private = {name: value for name, value in view.customer_fields.items() if not fields[name].model}
    private |= {"phone": view.customer_phone or ""}
    return tuple(value for name, value in private.items() if CONTACT + name in named)
