"""What a business's own examples settle, whichever engine is in use: urgencies, notices and topics."""

from collections.abc import Iterator

from core.agents.errand.local import cancels, is_exact, values_in
from core.agents.errand.offering import is_a_guess
from core.application.turn import replies
from core.application.turn.draft import Turn
from core.application.turn.policies.errands import answers_the_errand
from core.application.turn.policies.preemption import wants_person, wants_to_cancel
from core.application.turn.policies.strict import strategic_company
from core.application.turn.view import notices_sent, view_of
from core.domain.actions import Action, Decision
from core.domain.effects import HandOff, Say
from core.domain.instance import Topic
from core.domain.memory import Option
from core.domain.states import HandoffReason, SessionState
from core.language.acts import CERTAIN, FILLER, LIKELY, QUESTIONS, SURE, TROUBLE, Act, Reading
from core.language.matching import Match
from core.language.reader import read
from core.language.terms import keys, subjects, terms

_MAY_REPORT = 0.3
_AS_GOOD = 0.25


def _matches(turn: Turn, *, answers_too: bool = False) -> Iterator[tuple[Reading, Match[Option]]]:
    """Each clause, and then the statements together, since one may need its background."""
    said = turn.unserved.but(*FILLER, Act.YES, Act.NO, Act.UNKNOWN, Act.FIX) or turn.unserved.of(Act.INTRO)
    if turn.next_field and not answers_too:
        said = said.but(Act.ANSWER)
    stated = said.but(*QUESTIONS)
    for part in [*(Reading([clause]) for clause in said), *[stated] * (len(stated) > 1)]:
        yield part, turn.business.skills.subjects.match(part)


def urgency(turn: Turn) -> bool:
    """Missing one costs more than a false alarm, so it need not be ahead of a segment."""
    if turn.queued_for is HandoffReason.URGENCIA:
        return False
    urgent, said = turn.business.instance.urgent, turn.reading
    for part, match in _matches(turn, answers_too=True) if urgent else ():
        calm = part.only(*QUESTIONS, Act.STORY, Act.PRAISE) >= SURE
        # A form's question makes any sentence sound somewhat like its answer.
        odd = [Act.ANSWER] * (part.chance(Act.ANSWER) < SURE)
        alarming = (Act.EMERGENCY, Act.COMPLAINT, *odd) if match.best >= LIKELY else (Act.EMERGENCY,)
        in_trouble = part.chance(*alarming) >= LIKELY and not said.of(Act.REQUEST)
        # Whoever calmly asks for a service beside it needs to be plainly in the owner's words.
        is_booking = said.chance(Act.REQUEST, Act.OFFER) >= SURE and said.chance(Act.EMERGENCY) < 1 - SURE
        plain = [o for o, chance in match.ranked if chance >= CERTAIN] if is_booking else match.good
        found = next((o for o in (match.likely[:1] if in_trouble else plain) if o.kind == "urgent"), None)
        if found and not calm:
            turn.apply(replies.for_urgency(urgent[int(found.key)], view_of(turn)))
            return True
    if said.chance(Act.EMERGENCY) < (CERTAIN if said.of(Act.REQUEST) else SURE):
        return False
    turn.apply(replies.handing_off(Decision(Action.HAND_OFF, reason=HandoffReason.URGENCIA), view_of(turn)))
    return True


def outage_notice(turn: Turn) -> bool:
    """It answers everyone who writes about an outage, once."""
    if not turn.business.notices or wants_person(turn) or wants_to_cancel(turn):
        return False
    is_shopping = turn.unserved.chance(Act.REQUEST, Act.PRICE) >= SURE
    for part, match in _matches(turn, answers_too=True):
        fault = part.chance(Act.FAULT, Act.STILL, Act.COMPLAINT)
        # During an outage most reports of a fault are about it, so they need less likeness.
        least = (1 - fault) * _MAY_REPORT if part.but(*QUESTIONS) else LIKELY
        noticed = _latest_word(turn, match, least)
        if (fault >= SURE or not is_shopping) and noticed and send_notice(turn, noticed):
            return True
    return False


def _latest_word(turn: Turn, match: Match[Option], least: float) -> int | None:
    """Of the notices that fit about as well as the best, the newest: the others are out of date."""
    live = {str(notice.id) for notice in turn.business.notices if notice.expires_at > turn.now}
    fits = {
        o: chance for o, chance in match.ranked if o.kind == "notice" and o.key in live and chance >= least
    }
    best = max((chance for option, chance in fits.items() if option in match.likely), default=None)
    return (
        None if best is None else max(int(o.key) for o, chance in fits.items() if chance >= best - _AS_GOOD)
    )


def send_notice(turn: Turn, notice_id: int) -> bool:
    notice = next((n for n in turn.business.notices if n.id == notice_id and n.expires_at > turn.now), None)
    if notice is None or notice.id in turn.memory.notices:
        return False
    turn.memory.notices, turn.notice_id = [*turn.memory.notices[-9:], notice.id], notice.id
    turn.say(notice.text)
    return True


def forecast(turn: Turn) -> bool:
    """To a customer who got a notice, "qual a previsão?" is about that."""
    said, sent = turn.unserved.but(*FILLER), notices_sent(turn)
    if (
        not sent
        or said.only(Act.TIME, Act.NUDGE, Act.STATUS, Act.ASK, Act.HOURS) < LIKELY
        or not said.but(Act.ASK, Act.HOURS)
    ):
        return False
    if subjects(said.text) - keys(f"{sent[0]} previsão normalizar"):
        return False
    turn.say(sent[0])
    return True


def known_topic(turn: Turn) -> bool:
    instance = turn.business.instance
    if not instance.topics:
        return False
    before, cancelling = len(turn.served), wants_to_cancel(turn)
    for part, match in (matches := list(_matches(turn))):
        topic = instance.topic(match.sure.key) if match.sure and match.sure.kind == "topic" else None
        if (cancelling and not cancels(topic)) or (
            topic and topic.call and (topic is turn.errand or answers_the_errand(turn, part))
        ):
            continue
        if topic and set(part).isdisjoint(turn.served) and not _outweighed(turn, topic, part, match):
            # What else says the same is served with it.
            turn.served += [
                *part,
                *(
                    c
                    for other, m in matches
                    if match.sure in m.likely[:1] and not (topic.call and len(other) > 1)
                    for c in other
                ),
            ]
            serve_topic(turn, topic)
    return len(turn.served) > before


def _outweighed(turn: Turn, topic: Topic, part: Reading, match: Match[Option]) -> bool:
    """By the knowledge, for a question; by a request beside it, for mere background."""
    if topic.call and turn.state is SessionState.TRIAGE and is_a_guess(match, view_of(turn)):
        return True
    if topic.call and topic.call.acts and _denies(part, topic):
        return True
    if topic.call and any(
        values_in(turn.reading.text, f, view_of(turn)) for f in topic.fields if is_exact(f)
    ):
        return False  # Whoever gives their own number wants more than the rules.
    if part.of(*QUESTIONS):
        return turn.business.skills.knowledge.match(part).best > match.best
    if (
        part.chance(Act.STATUS) >= CERTAIN
        and turn.business.skills.knowledge.match(part.of(Act.STATUS)).likely
    ):
        # "Já saiu?" asks after an order, and is no topic of which nobody asks that way.
        return read(topic.examples).chance(Act.STATUS) < SURE
    if (
        match.best < CERTAIN
        and part.chance(*TROUBLE) < LIKELY
        and turn.unserved.without(part).chance(Act.REQUEST) >= SURE
    ):
        return True
    return not part.but(Act.STORY) and bool(turn.unserved.of(Act.REQUEST, Act.FAULT, Act.COMPLAINT))


def _denies(part: Reading, topic: Topic) -> bool:
    """All that it shares with the topic's examples, it says no to: "sem urgência"."""
    own = {(term.key, term.denied) for example in topic.examples for term in terms(example)}
    shared = [term for term in terms(part.text) if term.is_subject and term.key in dict(own)]
    return bool(shared) and all(term.denied and (term.key, True) not in own for term in shared)


def serve_topic(turn: Turn, topic: Topic) -> None:
    turn.topic = topic.name
    company = strategic_company(turn)
    turn.finish(replies.for_topic(topic, view_of(turn)))
    if company:
        handoff = HandOff(HandoffReason.EMPRESA_ESTRATEGICA, company=company)
        turn.apply([handoff, Say("" if turn.queued_for else turn.texts.handoff)])
    if turn.business.has_desk(turn.contact.channel) and turn.handoff:
        # The conversation leaves us now, so nobody would read the answer to a question.
        turn.says, turn.memory.awaiting = [say for say in turn.says if not say.last], None
