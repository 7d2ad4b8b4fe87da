"""Triagem's replies: a lead, an answer, or a question with options."""

from core.agents.local import texts
from core.agents.local.escalation import need_for_a_person
from core.agents.local.questions import Findings
from core.agents.local.turn import Asked, Turn
from core.agents.request import LocalAnswer
from core.domain.states import Intent
from core.domain.text import shorten
from core.knowledge.passages import Passage

FOR_A_PERSON = {texts.MY_ORDER: Intent.STATUS, texts.A_COMPLAINT: Intent.RECLAMACAO}

_MAX_OPTIONS = 10  # What a WhatsApp list holds.
_LABEL = 24  # And each of its rows.
_FEW = 5
_HINT = 0.25


def classified(turn: Turn, segment: str, wish: str) -> LocalAnswer:
    turn.memory.wish, turn.memory.form_is_new = wish, True
    return turn.reply(2, texts.FORM_OPENING, header={"segment": segment, "intent": Intent.SERVICO})


def answered(turn: Turn, findings: Findings) -> LocalAnswer:
    if findings.missed or not findings.parts:
        admission = texts.NO_ANSWER_TO_THE_REST if findings.parts else texts.NO_ANSWER
        parts = (*findings.parts, f"{admission} {texts.OFFER_PERSON}")
        return turn.reply(1, *parts, asked=Asked.PERSON, quoted=findings.quoted, unanswered=True)
    if findings.guessed:
        parts = (*findings.parts, texts.OFFER_PERSON)
        return turn.reply(5, *parts, asked=Asked.PERSON, quoted=findings.quoted, unanswered=True)
    if len(findings.passages) > 1:
        turn.memory.compared = {p.heading: turn.business.search.reference(p) for p in findings.passages}
    invitation = "" if any("?" in part for part in findings.parts) else turn.contact_invitation(at_most=1)
    turn.memory.wish = " ".join(
        term.word for term in turn.business.search.read(turn.text) if not term.is_facet
    )
    return turn.reply(5, *findings.parts, invitation, quoted=findings.quoted)


def quoting(turn: Turn, passage: Passage | None) -> LocalAnswer:
    findings = Findings()
    if passage:
        findings.add(passage)
        turn.memory.about = passage.heading
    return answered(turn, findings)


def which_passage(turn: Turn, choices: list[Passage], question: str = texts.WHICH_PASSAGE) -> LocalAnswer:
    turn.memory.wish = turn.text
    options = {shorten(found.heading, _LABEL): turn.business.search.reference(found) for found in choices}
    if len(options) < len(choices) or len(options) > _FEW:
        return turn.reply(1, texts.WHICH_SERVICE, asked=Asked.PASSAGE)
    options[texts.SOMETHING_ELSE] = ""
    return turn.reply(
        1, question, asked=Asked.PASSAGE, options=options, unanswered=question == texts.DO_YOU_MEAN
    )


def menu(turn: Turn, question: str) -> LocalAnswer:
    offer = turn.business.offer
    segments = list(offer.labels)
    if len(segments) >= _MAX_OPTIONS:
        evidence = offer.evidence(turn.text)
        segments = sorted(segments, key=lambda name: -evidence.get(name, 0))[: _MAX_OPTIONS - 1]
    options = {offer.labels[name]: name for name in segments}
    if len(segments) == 1:
        options[texts.A_QUESTION] = ""
    if need_for_a_person(turn) > _HINT and len(options) + len(FOR_A_PERSON) < _MAX_OPTIONS:
        options |= dict.fromkeys(FOR_A_PERSON, "")
    options.setdefault(texts.SOMETHING_ELSE, "")
    turn.memory.wish, turn.memory.doubts = turn.text, 1
    return turn.reply(1, question, asked=Asked.SEGMENT, options=options)
