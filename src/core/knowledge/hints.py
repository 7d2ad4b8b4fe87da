"""What a business's own texts add to the reading of a message."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from core.domain.memory import Option
from core.knowledge.index import KnowledgeIndex
from core.language.acts import CERTAIN, FILLER, QUESTIONS, SURE, Act, Clause, Reading
from core.language.matching import Matcher
from core.language.reader import read
from core.language.terms import keys, spelled_out, subjects

_MAY_HIDE_A_QUESTION = (Act.REQUEST, Act.STATUS, Act.STORY, Act.COMPLAINT, Act.FIX, Act.VAGUE, Act.OTHER)
_OPENS_A_QUESTION = {"como", "qual", "quais", "onde", "quando", "quanto"}
_A_QUESTION = {**dict.fromkeys(Act, 0.0), Act.ASK: 1.0}
_REWORDED = 0.45


def informed(said: Reading, knowledge: KnowledgeIndex, matcher: Matcher[Option]) -> Reading:
    """A doubtful clause in the shape of a question is one, and surely so when a passage answers it."""

    def settled(clause: Clause) -> Clause:
        if clause.act is Act.YES and subjects(clause.text) and len(spelled_out(clause.text)) > 3:
            # After an offer, a new request sounds like its acceptance.
            afresh = read([clause.text]).of(Act.REQUEST)
            is_new = afresh.chance(Act.REQUEST) >= SURE and matcher.match(afresh).sure
            return replace(clause, chances=afresh[0].chances) if is_new else clause
        chance = clause.chance(clause.act)
        if (
            not _asks(clause.text)
            or clause.act not in _MAY_HIDE_A_QUESTION
            or chance >= CERTAIN
            or not subjects(clause.text)
        ):
            return clause
        question = replace(clause, chances=_A_QUESTION)
        passages, about = knowledge.match(Reading([question])), matcher.match(Reading([clause]))
        is_answered = passages.clear and passages.best > about.best
        return question if is_answered or (chance < SURE / 2 and not about.sure) else clause

    clauses = (c for sentence in _sentences(said) for c in _as_in_the_faq(sentence, knowledge))
    return Reading(map(settled, clauses))


def _sentences(said: Reading) -> Iterator[Reading]:
    """A greeting or a thanks stands alone."""
    start = 0
    for end, (clause, following) in enumerate(pairwise(said), 1):
        is_apart = clause.act in FILLER or following.act in FILLER or clause.message != following.message
        if is_apart or clause.text.endswith((".", "?", "!")):
            yield Reading(said[start:end])
            start = end
    if said:
        yield Reading(said[start:])


def _as_in_the_faq(sentence: Reading, knowledge: KnowledgeIndex) -> Reading:
    """One that rewords a question of the owner's is one question, wherever the reader cut it."""
    is_plain = len(sentence) == 1 and sentence[0].act in (*QUESTIONS, *FILLER)
    does_more = any(c.chance(c.act) >= SURE for c in sentence.but(*QUESTIONS, Act.STORY))
    if is_plain or does_more or not _asks(sentence.text):
        return sentence
    alike = knowledge.asked_before(sentence.text)
    parts = (clause.text for clause in sentence if keys(clause.text) != keys(sentence.text))
    if alike < _REWORDED or any(knowledge.asked_before(part) > alike for part in parts):
        return sentence
    return Reading([replace(sentence[0], text=sentence.text, chances=_A_QUESTION)])


def _asks(text: str) -> bool:
    return text.endswith("?") or not _OPENS_A_QUESTION.isdisjoint(spelled_out(text)[:1])
