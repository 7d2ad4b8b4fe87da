"""Qualificação with no model."""

from dataclasses import replace

from core.agents.form.answers import read_answers
from core.agents.form.corrections import which_field
from core.agents.questions import answer_questions
from core.agents.trouble import AFTER_SALES, for_a_person
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.memory import AwaitingConfirm, Option
from core.domain.states import HandoffReason
from core.language.acts import CERTAIN, FILLER, LIKELY, QUESTIONS, SURE, Act, Reading
from core.language.matching import Match
from core.language.reader import read
from core.language.terms import subjects


def qualify(view: View) -> Decision:
    said, texts = view.reading, view.texts
    if asked_to_leave(view) and said.last_word is Act.YES:
        return Decision(Action.CHANGE_SUBJECT)
    has_moved_on = said.last_word if asked_to_leave(view) else _wants_another(view)
    values = {} if has_moved_on else read_answers(view)
    if view.opens_form:
        return Decision(Action.CONTINUE, data=values)
    # A description of a defect reads much like a complaint, so an answer is left only on certainty.
    if person := for_a_person(said.but(Act.COMPLAINT) if values else said, CERTAIN if values else SURE):
        return replace(person, data=values)
    answers = answer_questions(view, _questions(view, bool(values)))
    if not values and not answers and (leaving := _leaving(view)):
        return leaving
    decision = replace(answers.decision(view, texts.team_will_answer), data=values)
    if values or answers:
        return decision if not values or answers.declined else replace(decision, action=Action.CONTINUE)
    if said.chance(Act.STATUS) >= SURE:
        return AFTER_SALES
    if said.of(Act.FIX) and (choice := which_field(view)):
        return choice
    if said.of(Act.PERSON):
        waits = AwaitingConfirm(step="person", reason=HandoffReason.PEDIDO_CLIENTE)
        return Decision(Action.CONTINUE, texts.offer_person, awaiting=waits)
    if said.of(Act.WAIT):
        return Decision(Action.CONTINUE, texts.take_your_time, pauses=True)
    if said.of(Act.ROBOT):
        return Decision(Action.CONTINUE, texts.robot)
    missed = (
        view.asked is not None
        and not asked_to_leave(view)
        and bool(said.but(*FILLER, Act.YES, Act.STORY, Act.FAULT, Act.REQUEST))
    )
    return Decision(Action.CONTINUE, texts.not_understood if missed else "", missed=missed)


def asked_to_leave(view: View) -> bool:
    awaiting = view.memory.awaiting
    return isinstance(awaiting, AwaitingConfirm) and awaiting.step == "change_subject" and not view.opens_form


def _wants_another(view: View) -> bool:
    """What reads as an answer or a correction may name another service, and not a value."""
    found = None if view.opens_form else _wanted(_wish(view.reading).but(Act.FAULT), view).clear
    return found is not None and found.kind == "segment" and found.key != view.segment


def _wish(said: Reading) -> Reading:
    may_be = (
        c
        for c in said.of(Act.ANSWER)
        if c.chance(Act.REQUEST, Act.FIX) >= 1 - SURE and len(subjects(c.text)) > 2
    )
    return said.of(Act.REQUEST) or said.of(Act.FIX, Act.FAULT) or Reading(may_be) or said.of(Act.DROP)


def _wanted(wish: Reading, view: View) -> Match[Option]:
    """As Triagem would read it, with no question in the way."""
    return view.subjects.match(read([wish.text]))


def _questions(view: View, answered: bool) -> Reading:
    """Not an answer that ends in a question mark, such as "pode ser sexta?"."""
    asked = view.reading.of(*QUESTIONS)
    asked = Reading(c for c in asked if not answered or "?" in c.text or c.chance(*QUESTIONS) >= SURE)
    return Reading() if answered and len(view.reading.but(*FILLER)) == 1 and view.asked else asked


def _leaving(view: View) -> Decision | None:
    said = view.reading
    if said.chance(Act.DROP, Act.CANCEL) >= SURE:
        return Decision(Action.CHANGE_SUBJECT)
    wish = _wish(said)
    found = _wanted(wish, view).sure
    if found and found.kind == "decline":
        return Decision(Action.OUT_OF_SCOPE, service=found.key)
    if (found and found.kind == "segment" and found.key != view.segment) or said.chance(Act.DROP) >= LIKELY:
        waits = AwaitingConfirm(step="change_subject", said=said.but(Act.DROP, *FILLER).text or wish.text)
        return Decision(Action.CONFIRM_SUBJECT, view.texts.confirm_subject, awaiting=waits)
    return None
