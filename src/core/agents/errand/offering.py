"""Before the local engine gives a customer's own matter to a person, an errand may be able to settle it."""

from core.agents.errand.local import cancels, is_exact, values_in
from core.agents.view import View
from core.domain.actions import Decision
from core.domain.instance import Topic
from core.domain.memory import Option
from core.domain.states import HandoffReason
from core.knowledge.subjects import topic_option
from core.language.acts import CERTAIN, FILLER, LIKELY, QUESTIONS, SURE, Act, Reading
from core.language.matching import Match
from core.language.reader import read

_MOST_OFFERED = 6
_MAY_WANT = 0.3
_FEW = 2


def is_a_guess(match: Match[Option], view: View) -> bool:
    """A business's errands share their words, and a tap costs less than the wrong one's questions."""
    return len(view.instance.errands) > _FEW and match.best < CERTAIN and not view.memory.doubts


def errands_guessed(view: View) -> list[Option]:
    """Those that a part of the message seems to ask for, though not plainly enough to begin."""
    said = view.reading.but(*FILLER, Act.YES, Act.NO)
    parts = [said, said.but(*QUESTIONS), *(Reading([clause]) for clause in said)]
    found = (match.sure for match in map(view.subjects.match, parts) if is_a_guess(match, view))
    errands = list(map(topic_option, view.instance.errands))
    return list(dict.fromkeys(option for option in found if option and option in errands))


def errands_for(decision: Decision, view: View) -> list[Option]:
    """The likeliest first. When one may fit, the rest follow, since the likeness is then no guide."""
    said = view.reading.but(*FILLER) or view.reading
    likely = {option.key for option in view.subjects.match(said).likely if option.kind == "topic"}
    guessed = errands_guessed(view)
    likely |= {option.key for option in guessed}

    def fits(topic: Topic) -> bool:
        if decision.reason is HandoffReason.CANCELAMENTO:
            return cancels(topic) and bool(likely)
        if decision.reason is HandoffReason.RECLAMACAO:
            return bool(decision.doubtful or said.of(Act.REQUEST, *QUESTIONS)) and topic.name in likely
        has_its_number = any(values_in(said.text, f, view) for f in topic.fields if is_exact(f))
        asks_after = said.chance(Act.STATUS) >= LIKELY and read(topic.examples).chance(Act.STATUS) >= LIKELY
        return topic.name in likely or has_its_number or asks_after

    ranked = _ranked(view)
    if not (fitting := [topic_option(topic) for topic in ranked if fits(topic)]):
        return []
    first = [option for option in guessed if option in fitting]
    return list(dict.fromkeys([*first, *fitting, *map(topic_option, ranked)]))[:_MOST_OFFERED]


def lookups_for(view: View) -> list[Option]:
    """What the knowledge does not say may be in the customer's own records, in words of their own."""
    if view.reading.but(*FILLER).only(Act.HOURS, Act.PLACE, Act.OFFER) >= SURE:
        return []
    return [topic_option(topic) for topic in _ranked(view) if topic.call and not topic.call.acts][
        :_MOST_OFFERED
    ]


def errands_beside(view: View) -> list[Option]:
    """Those that a question about the rules may really be asking for."""
    match = view.subjects.match(view.reading.but(*FILLER))
    errands = list(map(topic_option, view.instance.errands))
    may_want = match.best >= _MAY_WANT and match.ranked[0][0] in errands
    likely = [option for option in match.likely if may_want and option in errands]
    return list(dict.fromkeys([*errands_guessed(view), *likely]))


def _ranked(view: View) -> list[Topic]:
    chances = dict(view.subjects.match(view.reading.but(*FILLER) or view.reading).ranked)
    return sorted(view.instance.errands, key=lambda topic: -chances.get(topic_option(topic), 0))
