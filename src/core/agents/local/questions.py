"""Answers a customer's questions from the knowledge and the opening hours."""

import re
from dataclasses import dataclass, field

from core.agents.local import texts
from core.agents.local.asking import asks_if_offered, is_question, pieces
from core.agents.local.facts import clauses
from core.agents.local.intents import Purpose
from core.agents.local.language import keys, kinds, plain, terms
from core.agents.local.offer import Refusal
from core.agents.local.search import quote
from core.agents.local.turn import Turn
from core.knowledge.passages import Passage

_MAX_QUOTES = 2
_ORDERS = 0.8
_OPENING_DAYS = re.compile(r"\b(?:funciona\w*|atende\w*|trabalha\w*)\b.*\b(?:hoje|amanha|agora|noite|24)\b")
_ANOTHER_DAY = re.compile(r"(?:e )?(?:hoje|amanha|agora|(?:a|de) (?:noite|tarde|manha))")
_WEEKDAYS = frozenset({"segunda", "terca", "quarta", "quinta", "sexta"})


@dataclass
class Findings:
    parts: list[str] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    choices: list[Passage] = field(default_factory=list)  # Too many answers: the customer must pick.
    missed: bool = False
    guessed: bool = False  # A passage is on the subject, and may not hold the answer.

    @property
    def quoted(self) -> list[str]:
        return [passage.package_id for passage in self.passages]

    def add(self, passage: Passage) -> None:
        if passage not in self.passages and len(self.passages) < _MAX_QUOTES:
            self.passages.append(passage)
            self.parts.append(quote(passage))


def look_up(turn: Turn, text: str, context: str = "") -> Findings:
    """Each question is tried with the statements around it, alone, and then with what came before."""
    parts = pieces(text)
    asked = [part for part in parts if is_question(part) and turn.business.search.read(part)] or [text]
    told = " ".join(part for part in parts if part not in asked) if asked != [text] else ""
    findings = Findings()
    for question in asked[:3]:
        _answer(turn, question, told, context, findings)
    return findings


def _answer(turn: Turn, question: str, told: str, context: str, findings: Findings) -> None:
    search = turn.business.search
    read = search.read(question)
    bare = not any(term.is_subject for term in read)
    wordings = [question, f"{told} {question}"]
    if told and turn.text.find(told) > turn.text.find(question) >= 0:
        wordings.reverse()  # What follows a question narrows it: "o judicial".
    if bare:
        wordings.append(
            " ".join(term.word for term in search.read(told) if term.is_subject and search.knows(term.key))
        )
    if bare and any(term.key in ("?preco", "?prazo") for term in read):
        subjects = (
            told,
            turn.memory.about,
            f"{turn.memory.wish} {context}".strip(),
            turn.memory.wish,
            context,
        )
        wordings = [*(f"{subject} {question}" for subject in subjects if subject), question]
        # With a subject of its own that the knowledge lacks, the only price on file is not the answer.
        if any(term.is_subject and not search.knows(term.key) for term in search.read(told)):
            wordings = wordings[:1]
    if _asks_hours(turn, question) and not turn.instance.business_hours:
        wordings.append("horário")
    tried = [found for wording in dict.fromkeys(wordings) if (found := search.candidates(wording))]
    found = next((found for found in tried if len(found) == 1), tried[0] if tried else [])
    hours = _hours(turn, question)
    if hours and not any(_states_hours(passage) for passage in found):
        findings.parts.append(hours)
    elif 0 < len(found) <= _MAX_QUOTES:
        for passage in found:
            findings.add(passage)
        turn.memory.about = found[0].heading
    elif hours:
        findings.parts.append(hours)
    elif found:
        findings.choices = found
    elif named := _named(turn, question):
        findings.add(named)
        turn.memory.about = named.heading
    elif (guess := next(filter(None, (_guess(turn, w) for w in wordings[:2])), None)) and not findings.parts:
        findings.parts.append(texts.MAY_HELP)
        findings.add(guess)
        findings.guessed, turn.memory.about = True, guess.heading
    else:
        findings.missed = True


def _named(turn: Turn, question: str) -> Passage | None:
    """Whatever else "tem cadeirinha de bebê?" says, it opens with all of a heading."""
    search = turn.business.search
    read = search.read(question)
    first = next((term.key for term in read if term.is_subject), "")
    if turn.business.offer.names(first) or any(term.is_facet for term in read):
        return None
    return next((passage for passage in search.nearest(question) if keys(passage.heading) == {first}), None)


def _guess(turn: Turn, question: str) -> Passage | None:
    """A trade's own words turn up in any passage: in "tem carro reserva?" the car proves nothing."""
    search, offer = turn.business.search, turn.business.offer
    trade = keys(turn.instance.name)
    subjects = [term for term in search.read(question) if term.is_subject]
    known = [term for term in subjects if search.knows(term.key)]
    if len(known) < len(subjects) and all(offer.names(t.key) or t.key in trade for t in known) and known:
        return None
    return search.likeliest(question)


def _states_hours(passage: Passage) -> bool:
    """Opening hours, as opposed to the times of a class or a deadline for orders."""
    return "?horario" in keys(f"{passage.heading} {passage.text}") and not any(
        term.is_subject for term in terms(passage.heading)
    )


def _asks_hours(turn: Turn, question: str) -> bool:
    read = turn.business.search.read(question)
    timely = [
        term
        for term in read
        if term.key == "?horario" or "?horario" in kinds().get(term.key, ()) or term.word in _WEEKDAYS
    ]
    if any((term.is_subject or term.is_facet) and term not in timely for term in read):
        return False
    follows_up = texts.HOURS.format(hours="").strip() in turn.last_reply and _ANOTHER_DAY.fullmatch(
        plain(question)
    )
    return bool(timely or follows_up or _OPENING_DAYS.search(plain(question)))


def _hours(turn: Turn, question: str) -> str | None:
    if not turn.instance.business_hours or not _asks_hours(turn, question):
        return None
    hours = texts.HOURS.format(hours=turn.instance.schedule().describe())
    return f"{hours} {texts.CLOSED_ON_HOLIDAYS}" if turn.instance.holidays else hours


def excluded(turn: Turn) -> Refusal | None:
    """The excluded service that the message asks for, unless it also orders one that is on offer."""
    offer, purposes = turn.business.offer, turn.business.purposes
    ordering = turn.purpose == Purpose.SERVICE or asks_if_offered(turn.text)
    refusal = offer.refusal(turn.text, ordering=ordering)
    others = (part for part in clauses(turn.text) if refusal and not offer.refusal(part, ordering=True))
    if any(purposes.chances(part)[Purpose.SERVICE] > _ORDERS and offer.lists(part) for part in others):
        return None
    return refusal


def decline(turn: Turn, refusal: Refusal) -> Findings:
    """In the business's own words when it has written about the exclusion."""
    findings = Findings()
    if passage := refusal.passage or turn.business.offer.explanation(refusal):
        findings.add(passage)
    else:
        findings.parts.append(texts.NOT_OFFERED.format(service=refusal.service))
    findings.parts.append(texts.INTEREST_NOTED)
    return findings
