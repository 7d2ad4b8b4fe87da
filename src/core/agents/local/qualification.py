"""Qualificação without a model: fills the segment's form, one question at a time."""

import re
from collections.abc import Sequence
from typing import Any

from core.agents.local import texts
from core.agents.local.escalation import escalate, need_for_a_person
from core.agents.local.facts import clauses, correction, volunteered, without_correction_words
from core.agents.local.fields import asks_to_wait, cannot_say, read_field
from core.agents.local.intents import Purpose
from core.agents.local.language import keys, plain
from core.agents.local.options import named, pick
from core.agents.local.questions import (
    Findings,
    asks_if_offered,
    decline,
    excluded,
    has_question_words,
    is_question,
    look_up,
    pieces,
)
from core.agents.local.turn import Asked, Turn
from core.agents.request import LocalAnswer
from core.domain.forms import NOT_INFORMED, Value, accepted, missing_fields
from core.domain.instance import FormField
from core.domain.states import HandoffReason, Intent
from core.domain.text import words
from core.guardrails.cues import is_courtesy, is_greeting, is_no, is_yes

_SURE, _VERY_SURE = 0.7, 0.9
_TENTATIVE = ("pode ser", "serve", "como assim", "que tal")
_GIVES_UP = re.compile(r"(?:ah |entao )?(?:esquec[ea]|deixa (?:isso|para la|quieto))(?: entao| obrigado)?")
_DROPS_SUBJECT = re.compile(
    r"\b(?:mud(?:ar|ando|ei) de (?:assunto|ideia)|outro assunto|esquec[ea]|deixa (?:isso|para la)"
    r"|nao e (?:nada d|bem )?isso"
    r"|(?:quero|queria|preciso de|e) outra coisa|em vez disso|comecar de novo|recomecar|voltar ao menu"
    r"|opcao errada)\b"
)


class Form:
    def __init__(self, turn: Turn) -> None:
        self._turn, self._memory = turn, turn.memory
        self._fields = turn.instance.fields_of(turn.request.segment)
        self._pending = self._field_asked()

    def step(self) -> LocalAnswer:
        turn, memory = self._turn, self._memory
        self._keep_contact()
        if memory.form_is_new:
            return self._open()
        if turn.asked == Asked.SUBJECT and (settled := self._settle_subject()):
            return settled
        if turn.asked == Asked.PERSON and is_yes(turn.text):
            return turn.hand_off(HandoffReason.PEDIDO_CLIENTE, intent=Intent.HUMANO)
        if turn.asked == Asked.PERSON and is_no(turn.text):
            return self._next(texts.NO_PROBLEM)
        return self._interruption() or self._fill()

    @property
    def _data(self) -> dict[str, Any]:
        return {**self._turn.request.data, **self._turn.data}

    def _field_asked(self) -> FormField | None:
        """After a model's turn, the field is the one that its question most resembles."""
        waiting = [field for field in self._fields if field.name not in self._turn.request.data]
        if noted := next((field for field in waiting if field.name == self._memory.field), None):
            return noted
        asked = keys(" ".join(piece for piece in pieces(self._turn.last_reply) if "?" in piece))
        return max(
            waiting,
            key=lambda field: (len(asked & keys(f"{field.name} {field.question}")), field.required),
            default=None,
        )

    def _keep_contact(self) -> None:
        known = {"nome": self._memory.name, "empresa": self._memory.company}
        stored = self._turn.request.data
        self._turn.data |= {key: value for key, value in known.items() if value and value != stored.get(key)}

    def _open(self) -> LocalAnswer:
        turn, memory = self._turn, self._memory
        memory.form_is_new, memory.skipped, memory.doubts = False, [], 0
        turn.data |= volunteered(self._fields, memory.wish)
        asked = [piece for piece in pieces(memory.wish) if is_question(piece)]
        findings = look_up(turn, memory.wish) if asked else Findings()
        priced = findings.missed and not keys(" ".join(asked)).isdisjoint({"?preco", "?prazo"})
        opening = findings.parts or [
            f"{texts.NO_ANSWER} {texts.TEAM_WILL_KNOW}" if priced else texts.FORM_OPENING
        ]
        return self._next(*opening, quoted=findings.quoted, unanswered=priced)

    def _settle_subject(self) -> LocalAnswer | None:
        choice = pick(self._turn.text, [texts.YES_CHANGE, texts.NO_CONTINUE])
        if (
            choice
            and self._pending
            and self._pending.type == "number"
            and self._turn.text.strip() not in "12"
        ):
            choice = None if re.search(r"\d", self._turn.text) else choice
        if choice == texts.YES_CHANGE:
            return self._turn.reply(98, asked=Asked.SUBJECT)
        return self._next(texts.NO_PROBLEM) if choice else None

    def _interruption(self) -> LocalAnswer | None:
        turn, pending = self._turn, self._pending
        text, offer = turn.text, turn.business.offer
        if pending and any(words(option) == words(text) for option in pending.options):
            return None
        if asks_to_wait(text):
            return turn.reply(1, texts.TAKE_YOUR_TIME, asked=Asked.FIELD)
        if not plain(text) or cannot_say(text):
            return None
        # Free text can say anything, "o motor não liga" included, so it takes more to leave it.
        is_free = bool(pending and pending.type == "text")
        answers = bool(pending and not is_free and read_field(pending, text) is not None)
        is_long = len(words(text)) >= 3
        bar = _VERY_SURE if is_free or answers or not is_long else _SURE
        if need_for_a_person(turn) > bar and (is_long or turn.purpose != Purpose.STATUS):
            return escalate(turn)
        wants = is_long and (
            turn.chances[Purpose.SERVICE] > _SURE
            or (turn.purpose == Purpose.SERVICE and _states_a_wish(text))
        )
        if (wants or is_question(text) or not (is_free or answers)) and (refusal := excluded(turn)):
            findings = decline(turn, refusal)
            resumes = any(field.name in turn.request.data for field in self._fields)
            header = {"out_of_scope_service": refusal.service}
            if resumes:
                return self._next(*findings.parts, quoted=findings.quoted, action=4, header=header)
            return turn.reply(4, *findings.parts, quoted=findings.quoted, header=header)
        other = offer.segment(text) not in (None, turn.request.segment)
        drops = bool(_DROPS_SUBJECT.search(plain(text)))
        if (
            (turn.chances[Purpose.LEAVING] > bar or _GIVES_UP.fullmatch(plain(text)))
            and not other
            and not answers
            and not is_courtesy(text)
            and (drops or not is_no(text))
        ):
            return turn.reply(1, texts.FORM_PAUSED, asked=Asked.FIELD)
        if drops and not answers:
            self._memory.wish = text if other else ""
            return turn.reply(98, asked=Asked.SUBJECT)
        if other and wants and not is_question(text) and (not (answers or is_free) or _states_a_wish(text)):
            self._memory.wish = text
            options = {texts.YES_CHANGE: "", texts.NO_CONTINUE: ""}
            return turn.reply(97, texts.CHANGE_SUBJECT, asked=Asked.SUBJECT, options=options)
        return None

    def _fill(self) -> LocalAnswer:
        turn = self._turn
        if self._pending and turn.person.name and "nome" in words(self._pending.question):
            turn.data[self._pending.name] = turn.person.name
        parts = pieces(turn.text)
        asked = [part for part in parts if self._is_side_question(part)]
        told = "\n".join(part for part in parts if part not in asked) if asked else turn.text
        corrected, told = correction(self._fields, turn.request.data, self._memory.last_filled, told)
        values = self._values(without_correction_words(told)) | corrected
        turn.data |= values
        if values:
            self._memory.last_filled, self._memory.doubts = list(values)[-1], 0
        if asked:
            return self._answer("\n".join(asked))
        if values or turn.introduced:
            gave_up = list(values.values()) == [NOT_INFORMED]
            return self._next(texts.CORRECTED if corrected else texts.NO_PROBLEM if gave_up else texts.NOTED)
        return self._ask_again()

    def _is_side_question(self, text: str) -> bool:
        chance = self._turn.business.purposes.chances(text)[Purpose.QUESTION]
        pending, marked = self._pending, "?" in text
        if pending and pending.type != "text" and read_field(pending, text) is not None:
            if plain(text).startswith(_TENTATIVE):
                return False
            return len(words(text)) > 2 and chance > _SURE and (marked or has_question_words(text))
        if marked:
            return (bool(keys(text)) or has_question_words(text)) and not plain(text).startswith(_TENTATIVE)
        if has_question_words(text):
            return chance > _SURE
        return chance > _SURE and asks_if_offered(text) and bool(self._turn.business.search.answer(text))

    def _values(self, text: str) -> dict[str, Value]:
        pending = self._pending
        others = [field for field in self._fields if field is not pending]
        if pending is None or pending.name in self._turn.data or not words(text):
            return volunteered(others, text)
        # A filled field changes only on a correction, or when the number names what it counts.
        others = [field for field in others if field.name not in self._data or field.type == "number"]
        values = volunteered(others, text)
        rest = [clause for clause in clauses(text) if not volunteered(others, clause)]
        if own := volunteered([pending], text):
            return {name: value for name, value in values.items() if value not in own.values()} | own
        if values and pending.type != "choice":
            text = ", ".join(rest) or (_complement(text) if pending.type == "text" else "")
        value = read_field(pending, text) if words(text) else None
        if value is None and pending.type == "choice" and not values:
            passage = self._turn.business.search.answer(text)
            value = (passage and named(passage.heading, pending.options, whole=True)) or _other_option(
                pending, text
            )
        if pending.type == "text" and is_courtesy(text) and not is_yes(text):
            value = None
        return values if value is None else values | {pending.name: value}

    def _answer(self, questions: str) -> LocalAnswer:
        turn = self._turn
        if turn.chances[Purpose.WHO] > _SURE:
            return self._next(texts.WHO)
        given = " ".join(
            str(self._data[field.name])
            for field in self._fields
            if field.name in self._data and field.type != "number"
        )
        findings = look_up(turn, questions, context=given)
        if findings.parts and not findings.missed:
            return self._next(*findings.parts, quoted=findings.quoted, action=1 if turn.data else 5)
        admission = texts.NO_ANSWER_TO_THE_REST if findings.parts else texts.NO_ANSWER
        if findings.choices and not findings.parts:
            return self._next(texts.IT_DEPENDS)
        if not missing_fields(self._fields, self._data):
            return self._next(*findings.parts, admission, quoted=findings.quoted, unanswered=True)
        following = self._following()
        self._memory.field = following.name if following else None
        offer = f"{admission} {texts.OFFER_PERSON}"
        return turn.reply(
            1, *findings.parts, offer, asked=Asked.PERSON, quoted=findings.quoted, unanswered=True
        )

    def _ask_again(self) -> LocalAnswer:
        pending, text = self._pending, self._turn.text
        if pending is None or is_greeting(text) or (is_courtesy(text) and not self._memory.doubts):
            return self._next()
        if not pending.required:
            self._memory.skipped.append(pending.name)
            return self._next(texts.NO_PROBLEM)
        if self._memory.doubts:
            return self._turn.hand_off(HandoffReason.INCERTEZA, intent=Intent.SERVICO)
        self._memory.doubts = 1
        return self._next(texts.HINTS[pending.type])

    def _following(self) -> FormField | None:
        """Optional fields are asked on the way, but never hold the form open."""
        if not missing_fields(self._fields, self._data):
            return None
        done = {*self._data, *self._memory.skipped}
        return next((field for field in self._fields if field.name not in done), None)

    def _next(
        self,
        *parts: str,
        quoted: Sequence[str] = (),
        unanswered: bool = False,
        action: int = 1,
        header: dict[str, str] | None = None,
    ) -> LocalAnswer:
        turn = self._turn
        turn.data = dict(accepted(self._fields, turn.data))
        field = self._following()
        self._memory.field = field.name if field else None
        if field is None:
            said = [part for part in parts if part not in (texts.NOTED, texts.FORM_OPENING)]
            invitation = turn.contact_invitation(at_most=2)
            return turn.reply(2, *said, texts.FORM_DONE, invitation, quoted=quoted, unanswered=unanswered)
        asked = {"nome": Asked.NAME, "empresa": Asked.COMPANY}.get(field.name, Asked.FIELD)
        return turn.reply(
            1 if turn.data and action == 5 else action,
            *parts,
            field.question,
            asked=asked,
            options=dict.fromkeys(field.options, ""),
            quoted=quoted,
            unanswered=unanswered,
            header=header,
        )


def _states_a_wish(text: str) -> bool:
    return bool(re.search(r"\b(?:quero|queria|preciso|precisamos|precisando|gostaria)\b", plain(text)))


def _complement(text: str) -> str:
    """The "soja" of "30 amostras de soja"."""
    found = re.search(r"\d+ \w+ de (\w[\w ]{0,40}?)(?: (?:em|na|no) |[.,]|$)", text)
    return found[1] if found else ""


def _other_option(field: FormField, text: str) -> str | None:
    """A short statement that names none of the options is the form's "Outro", if it has one."""
    if not keys(text) or len(words(text)) > 5 or re.search(r"\d", text) or is_courtesy(text):
        return None
    return next((option for option in field.options if plain(option).startswith("outr")), None)
