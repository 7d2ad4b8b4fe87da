"""Qualificação without a model: fills the segment's form, one question at a time."""

import re

from core.agents.local import texts
from core.agents.local.asking import asks_if_offered, has_question_words, is_question, pieces
from core.agents.local.facts import clauses, correction, opening_facts, volunteered, without_correction_words
from core.agents.local.fields import read_field
from core.agents.local.form import Form
from core.agents.local.intents import Purpose
from core.agents.local.interruptions import interruption, settled
from core.agents.local.language import keys, plain
from core.agents.local.options import named
from core.agents.local.questions import Findings, look_up
from core.agents.local.turn import Asked, Turn
from core.agents.request import LocalAnswer
from core.domain.forms import NOT_INFORMED, Value
from core.domain.instance import FormField
from core.domain.states import HandoffReason, Intent
from core.domain.text import words
from core.guardrails.cues import is_courtesy, is_greeting, is_yes

_SURE = 0.7
_TENTATIVE = ("pode ser", "serve", "como assim", "que tal")
_NO_DETAIL = re.compile(r"\b(?:problema|defeito)s?\b")  # "Está com problema" does not say which.
_COMPLEMENT = re.compile(r"\d+ \w+ de (\w[\w ]{0,40}?)(?: (?:em|na|no) |[.,]|$)")  # "30 amostras de soja"


def qualify(turn: Turn) -> LocalAnswer:
    form = Form(turn)
    if turn.memory.form_is_new or turn.request.subject_changed:
        return _open(form)
    return settled(form) or interruption(form) or _fill(form)


def _open(form: Form) -> LocalAnswer:
    turn, memory = form.turn, form.turn.memory
    wish = memory.wish or turn.text
    memory.form_is_new, memory.skipped, memory.doubts = False, [], 0
    missing = [field for field in form.fields if field.name not in form.data]
    turn.data |= opening_facts(missing, wish, is_a_fault=_tells_a_fault(turn, wish))
    asked = [piece for piece in pieces(wish) if is_question(piece)]
    findings = look_up(turn, wish) if asked else Findings()
    priced = findings.missed and not keys(" ".join(asked)).isdisjoint({"?preco", "?prazo"})
    findings = Findings() if findings.guessed else findings
    opening = findings.parts or [
        f"{texts.NO_ANSWER} {texts.TEAM_WILL_KNOW}" if priced else texts.FORM_OPENING
    ]
    return form.go_on(*opening, quoted=findings.quoted, unanswered=priced)


def _tells_a_fault(turn: Turn, wish: str) -> bool:
    if _NO_DETAIL.search(plain(wish)):
        return False
    denies = "nao" in plain(wish).split()[1:] and turn.request.segment in turn.business.offer.repairs
    return denies or turn.business.purposes.chances(wish)[Purpose.BROKEN] > _SURE


def _fill(form: Form) -> LocalAnswer:
    turn, memory = form.turn, form.turn.memory
    if not memory.field and not turn.request.history:
        return _open(form)  # A model classified this very message, and then failed.
    if form.pending and turn.person.name and "nome" in words(form.pending.question):
        turn.data[form.pending.name] = turn.person.name
    parts = pieces(turn.text)
    asked = [part for part in parts if _is_side_question(form, part)]
    told = "\n".join(part for part in parts if part not in asked) if asked else turn.text
    corrected, told = correction(form.fields, turn.request.data, memory.last_filled, told)
    values = _values(form, without_correction_words(told)) | corrected
    turn.data |= values
    if values:
        memory.last_filled, memory.doubts = list(values)[-1], 0
    if asked:
        return _answer(form, "\n".join(asked))
    if values or turn.introduced:
        gave_up = list(values.values()) == [NOT_INFORMED]
        return form.go_on(texts.CORRECTED if corrected else texts.NO_PROBLEM if gave_up else texts.NOTED)
    return _ask_again(form)


def _is_side_question(form: Form, text: str) -> bool:
    business, pending, marked = form.turn.business, form.pending, "?" in text
    if plain(text).startswith(_TENTATIVE):
        return False
    chances = business.purposes.chances(text)
    likely = chances[Purpose.QUESTION] + chances[Purpose.WHO] > _SURE
    if pending and pending.type != "text" and read_field(pending, text) is not None:
        return (len(words(text)) > 2 or has_question_words(text)) and likely and is_question(text)
    if marked:
        return bool(keys(text)) or has_question_words(text) or len(words(text)) > 2
    return likely and (
        has_question_words(text) or (asks_if_offered(text) and bool(business.search.about(text)))
    )


def _values(form: Form, text: str) -> dict[str, Value]:
    pending = form.pending
    # A filled field changes only on a correction, or when a number names what it counts.
    others = [f for f in form.fields if f is not pending and (f.name not in form.data or f.type == "number")]
    values = volunteered(others, text)
    if pending is None or pending.name in form.turn.data or not words(text):
        return values
    if own := volunteered([pending], text):
        return {name: value for name, value in values.items() if value not in own.values()} | own
    if values and pending.type != "choice":
        complement = _COMPLEMENT.search(text) if pending.type == "text" else None
        rest = ", ".join(clause for clause in clauses(text) if not volunteered(others, clause))
        text = rest or (complement[1] if complement else "")
    value = read_field(pending, text)
    if value is None and pending.type == "choice" and not values:
        value = _implied_option(form, pending, text)
    if value is None or (pending.type == "text" and is_courtesy(text) and not _is_a_reply(pending, text)):
        return values
    return values | {pending.name: value}


def _is_a_reply(field: FormField, text: str) -> bool:
    """An "ok" answers "Podemos ligar?", but not "Qual é a cidade?"."""
    return is_yes(text) and not has_question_words(field.question) and "qual" not in words(field.question)


def _implied_option(form: Form, field: FormField, text: str) -> str | None:
    """The option under which the knowledge files the answer, or else the form's "Outro"."""
    passage = form.turn.business.search.about(text)
    if passage and (option := named(passage.heading, field.options, whole=True)):
        return option
    if not keys(text) or len(words(text)) > 5 or re.search(r"\d", text) or is_courtesy(text):
        return None
    return next((option for option in field.options if plain(option).startswith("outr")), None)


def _answer(form: Form, questions: str) -> LocalAnswer:
    turn = form.turn
    if turn.chances[Purpose.WHO] > _SURE:
        return form.go_on(texts.WHO)
    given = (str(form.data.get(field.name, "")) for field in form.fields if field.type != "number")
    findings = look_up(turn, questions, context=" ".join(given).strip())
    if findings.parts and not findings.missed:
        return form.go_on(*findings.parts, quoted=findings.quoted, unanswered=findings.guessed, action=5)
    admission = texts.NO_ANSWER_TO_THE_REST if findings.parts else texts.NO_ANSWER
    if findings.choices and not findings.parts:
        return form.go_on(texts.IT_DEPENDS, texts.TEAM_WILL_KNOW)
    if form.advance() is None:
        return form.go_on(*findings.parts, admission, quoted=findings.quoted, unanswered=True)
    offer = f"{admission} {texts.OFFER_PERSON}"
    return turn.reply(1, *findings.parts, offer, asked=Asked.PERSON, quoted=findings.quoted, unanswered=True)


def _ask_again(form: Form) -> LocalAnswer:
    pending, memory, text = form.pending, form.turn.memory, form.turn.text
    if pending is None or is_greeting(text) or (is_courtesy(text) and not memory.doubts):
        return form.go_on()
    if not pending.required:
        memory.skipped.append(pending.name)
        return form.go_on(texts.NO_PROBLEM)
    if memory.doubts:
        return form.turn.hand_off(HandoffReason.INCERTEZA, intent=Intent.SERVICO)
    memory.doubts = 1
    return form.go_on(texts.HINTS[pending.type])
