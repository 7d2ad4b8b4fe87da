"""What a business's own texts add to the reading of a message."""

from dataclasses import replace

from core.domain.memory import Option
from core.knowledge.index import KnowledgeIndex
from core.language.acts import CERTAIN, SURE, Act, Clause, Reading
from core.language.matching import Matcher
from core.language.reader import read
from core.language.terms import spelled_out, subjects

_MAY_HIDE_A_QUESTION = (Act.REQUEST, Act.STATUS, Act.STORY, Act.COMPLAINT, Act.FIX, Act.VAGUE, Act.OTHER)
_OPENS_A_QUESTION = {"como", "qual", "quais", "onde", "quando", "quanto"}


def informed(said: Reading, knowledge: KnowledgeIndex, matcher: Matcher[Option]) -> Reading:
    """A doubtful clause in the shape of a question is one, and surely so when a passage answers it."""

    def settled(clause: Clause) -> Clause:
        if clause.act is Act.YES and subjects(clause.text) and len(spelled_out(clause.text)) > 3:
            # After an offer, a new request sounds like its acceptance.
            afresh = read([clause.text]).of(Act.REQUEST)
            is_new = afresh.chance(Act.REQUEST) >= SURE and matcher.match(afresh).sure
            return replace(clause, chances=afresh[0].chances) if is_new else clause
        asks = clause.text.endswith("?") or _OPENS_A_QUESTION.intersection(spelled_out(clause.text)[:1])
        chance = clause.chance(clause.act)
        if (
            not asks
            or clause.act not in _MAY_HIDE_A_QUESTION
            or chance >= CERTAIN
            or not subjects(clause.text)
        ):
            return clause
        question = replace(clause, chances={**dict.fromkeys(Act, 0.0), Act.ASK: 1})
        passages, about = knowledge.match(Reading([question])), matcher.match(Reading([clause]))
        is_answered = passages.clear and passages.best > about.best
        return question if is_answered or (chance < SURE / 2 and not about.sure) else clause

    return Reading(map(settled, said))
