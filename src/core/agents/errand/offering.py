"""Before the local engine gives a customer's own matter to a person, an errand may be able to settle it."""

from core.agents.errand.local import cancels, is_exact, values_in
from core.agents.view import View
from core.domain.instance import Topic
from core.domain.memory import Option
from core.domain.states import HandoffReason
from core.knowledge.subjects import topic_option
from core.language.acts import FILLER, LIKELY, QUESTIONS, Act
from core.language.reader import read

_MOST_OFFERED = 5
_MAY_WANT = 0.3


def errands_for(reason: HandoffReason | None, view: View) -> list[Option]:
    """The likeliest first."""
    said = view.reading.but(*FILLER) or view.reading
    match = view.subjects.match(said)
    chances = {option.key: chance for option, chance in match.ranked if option.kind == "topic"}
    likely = {option.key for option in match.likely if option.kind == "topic"}

    def fits(topic: Topic) -> bool:
        if reason is HandoffReason.CANCELAMENTO:
            return cancels(topic) and topic.name in likely
        if reason is HandoffReason.RECLAMACAO:
            return bool(said.of(Act.REQUEST, *QUESTIONS)) and topic.name in likely
        has_its_number = any(values_in(said.text, f, view) for f in topic.fields if is_exact(f))
        asks_after = said.chance(Act.STATUS) >= LIKELY and read(topic.examples).chance(Act.STATUS) >= LIKELY
        return topic.name in likely or has_its_number or asks_after

    found = sorted(filter(fits, view.instance.errands), key=lambda topic: -chances.get(topic.name, 0))
    return [topic_option(topic) for topic in found[:_MOST_OFFERED]]


def errand_beside(view: View) -> Option | None:
    """The one that a question about the rules may really be asking for."""
    ranked = view.subjects.match(view.reading.but(*FILLER)).ranked[:1]
    topics = (view.instance.topic(o.key) for o, chance in ranked if o.kind == "topic" and chance >= _MAY_WANT)
    return next((topic_option(topic) for topic in topics if topic and topic.call), None)
