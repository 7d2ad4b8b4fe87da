"""Messages in mid-form that are about something other than the form."""

import re

from core.agents.local import texts
from core.agents.local.asking import is_question
from core.agents.local.escalation import escalate, need_for_a_person
from core.agents.local.facts import asks_the_trouble, correction
from core.agents.local.fields import asks_to_wait, asks_why, cannot_say, read_field
from core.agents.local.form import Form
from core.agents.local.intents import Purpose, signals
from core.agents.local.language import plain
from core.agents.local.offer import Refusal
from core.agents.local.options import pick
from core.agents.local.questions import decline, excluded
from core.agents.local.turn import Asked
from core.agents.request import LocalAnswer
from core.domain.states import HandoffReason, Intent
from core.domain.text import words
from core.guardrails.cues import is_courtesy, is_no, is_yes

_SURE, _VERY_SURE = 0.7, 0.88
_WISHES = re.compile(r"\b(?:quero|queria|preciso|precisamos|precisando|gostaria)\b")
_ASKS_WHICH_SERVICE = re.compile(r"\b(?:exame|servico|produto|procedimento|precisa|procura)\b")
_GIVES_UP = re.compile(r"(?:ah |entao )?(?:esquec[ea]|deixa (?:isso|para la|quieto))(?: entao| obrigado)?")
_DROPS_SUBJECT = re.compile(
    r"\b(?:mud(?:ar|ando|ei) de (?:assunto|ideia)|outro assunto|^(?:ah |entao )?(?:esquec[ea]|deixa (?:isso"
    r"|para la))"
    r"|nao e (?:nada d|bem )?isso|(?:quero|queria|de|sobre|e) outra coisa|em vez disso|comecar de novo"
    r"|recomecar|voltar ao menu|opcao errada)\b"
)
_OUR_FAULT = ("ending", "someone", "with_us", "promised", "they_did", "staff", "already", "progress")
_CHANGE = {texts.YES_CHANGE: "", texts.NO_CONTINUE: ""}


def settled(form: Form) -> LocalAnswer | None:
    """The answer to a yes-or-no question that the last reply asked instead of the field's."""
    turn = form.turn
    if turn.asked == Asked.PERSON and is_yes(turn.text):
        return turn.hand_off(HandoffReason.PEDIDO_CLIENTE, intent=Intent.HUMANO)
    if turn.asked == Asked.PERSON and is_no(turn.text):
        return form.go_on(texts.NO_PROBLEM)
    if turn.asked != Asked.SUBJECT:
        return None
    choice = pick(turn.text, list(_CHANGE))
    repeats = turn.business.offer.segment(turn.text) not in (None, turn.request.segment) and not choice
    if choice == texts.YES_CHANGE or repeats:
        return turn.reply(98, asked=Asked.SUBJECT)
    return form.go_on(texts.NO_PROBLEM) if choice else None


def interruption(form: Form) -> LocalAnswer | None:
    turn, pending, text = form.turn, form.pending, form.turn.text
    if not plain(text) or (pending and words(text) in map(words, pending.options)):
        return None
    if asks_to_wait(text):
        return turn.reply(1, texts.TAKE_YOUR_TIME, asked=Asked.FIELD)
    if asks_why(text):
        return form.go_on(texts.WHY)
    # Free text can say anything, "o motor não liga" included, so it takes more to leave it.
    is_free = pending is not None and pending.type == "text"
    answers = pending is not None and not is_free and read_field(pending, text) is not None
    is_long = len(words(text)) >= 3
    if not is_long and correction(form.fields, turn.request.data, turn.memory.last_filled, text)[0]:
        return None
    bar = _VERY_SURE if is_free or answers or not is_long else _SURE
    describes = pending is not None and asks_the_trouble(pending) and not signals(text, *_OUR_FAULT)
    is_plain_answer = describes or (
        (answers or cannot_say(text)) and not signals(text, "ending", "displeased", "someone", "with_us")
    )
    if need_for_a_person(turn) > bar and (is_long or turn.purpose != Purpose.STATUS) and not is_plain_answer:
        return escalate(turn)
    if cannot_say(text):
        return None
    wishes = bool(_WISHES.search(plain(text)))
    orders = is_long and (
        turn.chances[Purpose.SERVICE] > _SURE or (turn.purpose == Purpose.SERVICE and wishes)
    )
    names_service = (
        pending is None or not is_free or bool(_ASKS_WHICH_SERVICE.search(plain(pending.question)))
    )
    if (orders or is_question(text) or (names_service and not answers)) and (refusal := excluded(turn)):
        return _decline(form, refusal)
    other = turn.business.offer.segment(text) not in (None, turn.request.segment)
    leaves = turn.chances[Purpose.LEAVING] > bar and not is_courtesy(text) and not is_no(text)
    if (leaves and not other and not answers) or _GIVES_UP.fullmatch(plain(text)):
        return turn.reply(1, texts.FORM_PAUSED, asked=Asked.FIELD)
    if _DROPS_SUBJECT.search(plain(text)) and (other or not answers):
        return _change_subject(form, other=other)
    # Asked how many bicycles to hire, "só revisão mesmo" answers nothing and names another service.
    is_stray = not (is_free or answers or is_question(text))
    if other and (
        (orders and wishes) or (is_stray and (orders or turn.business.offer.segment(text, sure=True)))
    ):
        turn.memory.wish = text
        return turn.reply(97, texts.CHANGE_SUBJECT, asked=Asked.SUBJECT, options=_CHANGE)
    return None


def _change_subject(form: Form, *, other: bool) -> LocalAnswer | None:
    turn = form.turn
    if is_question(turn.text) and not other:
        return None  # "Mudando de assunto, aceitam Pix?" costs nobody their form.
    turn.memory.wish = turn.text if other else ""
    return turn.reply(98, asked=Asked.SUBJECT)


def _decline(form: Form, refusal: Refusal) -> LocalAnswer:
    findings = decline(form.turn, refusal)
    header = {"out_of_scope_service": refusal.service}
    if any(field.name in form.turn.request.data for field in form.fields):
        return form.go_on(*findings.parts, quoted=findings.quoted, action=4, header=header)
    return form.turn.reply(4, *findings.parts, quoted=findings.quoted, header=header)
