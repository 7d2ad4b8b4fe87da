"""What a customer asked in a turn, as a heading that other customers may be shown."""

import re
import textwrap
from difflib import SequenceMatcher

from core.application.business.current import Business
from core.application.replay.people import Disguise
from core.domain.messages import Direction, Kind
from core.store import recording, rows
from core.store.database import Row, Tx

MAX_QUESTION = 200

_READ = 1_000  # Characters.
_GONE = "\0"
_GREETING = re.compile(
    r"\W*(?:(?:ol[aá]|oi+|opa|bom dia|boa tarde|boa noite|tudo b[eo]m)\b\W*)+", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"(?<=[.,;!?])\s+|\n+")
_OF_SOMEONE = re.compile(r"\d[\d./-]{3,}\d(?!,\d)")  # An order, a contract, a birthday.
_LEAD_IN = re.compile(
    rf"(?:\b(?:pr[oa]|para|d[oae]|com|n[oa]|[oa]|é)\s+)*{_GONE}(?:\s*{_GONE})*", re.IGNORECASE
)
_INTRODUCTION = re.compile(
    rf"\b(?:(?:eu )?sou|aqui [eé]|me chamo|meu \w+ [eé])[^{_GONE}]{{0,12}}(?:{_GONE}\s*)+(?:e\s)?",
    re.IGNORECASE,
)


def question_in(tx: Tx, business: Business, turn: Row) -> str:
    recorded = recording.load(tx, rows.sessions.get(tx, turn.session_id))
    own = (m for m in recorded.messages if m.turn_id == turn.id and m.direction is Direction.INBOUND)
    said = "\n".join(m.text for m in own if m.kind not in (Kind.CONTACT, Kind.LOCATION))
    said = said[:_READ].rpartition(" ")[0] if len(said) > _READ else said
    marked = _OF_SOMEONE.sub(_GONE, _marked(said, Disguise(business, recorded).text(said)))
    clauses = [_without_greeting(clause) for clause in _CLAUSE_END.split(_INTRODUCTION.sub("", marked))]
    # A clause that names someone is about them, unless it is the question.
    kept = [clause for clause in clauses if clause and (_GONE not in clause or clause.endswith("?"))]
    text = re.sub(r" +(?=[.,;!?])", "", _LEAD_IN.sub("", " ".join(kept or clauses)))
    sentences = re.split(r"(?<=[.!?])\s+", text)
    if len(text) > MAX_QUESTION:
        text = " ".join(sentence for sentence in sentences if sentence.endswith("?")) or text
    question = textwrap.shorten(text, MAX_QUESTION, placeholder="", break_on_hyphens=False).strip(" ,;.")
    return question[:1].upper() + question[1:]


def _without_greeting(clause: str) -> str:
    greeting = _GREETING.match(clause)
    return clause[greeting.end() :] if greeting else clause


def _marked(said: str, disguised: str) -> str:
    """With a mark for whatever the disguise replaced: an invented name in a heading would be no better."""
    before, after = (re.findall(r"\s+|[^\s,;!?]*[^\s.,;!?]|.", text) for text in (said, disguised))
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return "".join("".join(before[i:j]) if step == "equal" else _GONE for step, i, j, _, _ in steps)
