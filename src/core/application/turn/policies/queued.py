"""What a customer hears while waiting for a person. No model is called."""

from datetime import timedelta

from core.agents.local.language import clipped
from core.agents.local.people import read_person
from core.agents.local.search import quote
from core.agents.local.texts import INVITE_NAME
from core.application.turn.compose import closed_notice
from core.application.turn.draft import Turn
from core.application.turn.policies import settled_by
from core.application.turn.policies.consent import opt_out
from core.application.turn.policies.outage import outage_notice
from core.application.turn.policies.preemption import wants_person, wants_to_cancel
from core.application.turn.policies.silence import reason_for_silence
from core.application.turn.policies.topics import matching_topic, topic_field
from core.domain import phrases
from core.domain.states import HandoffReason
from core.domain.text import words
from core.guardrails.cues import is_courtesy, is_withdrawal

_REMIND_EVERY = timedelta(minutes=30)
_MUTED = (HandoffReason.BOT_DESLIGADO, HandoffReason.EXCESSO_MENSAGENS)


def while_queued(turn: Turn) -> None:
    if turn.queued is None or turn.queued.reason in _MUTED or reason_for_silence(turn):
        return
    # In the gateway's own inbox the conversation is already open, and a person may be typing.
    if not turn.business.has_desk(turn.contact.channel):
        settled_by(
            turn, opt_out, withdrawal, outage_notice, topic_field, late_name, known_answer, still_queued
        )


def withdrawal(turn: Turn) -> bool:
    meant = [text for text in turn.texts if is_withdrawal(text) or not is_courtesy(text)]
    if not meant or not is_withdrawal(meant[-1]) or wants_to_cancel(turn):
        return False
    turn.withdrawn = True
    turn.say(phrases.WITHDRAWN)
    return True


def late_name(turn: Turn) -> bool:
    """The reply that closes a form may invite the name, which then arrives with no agent to read it."""
    if turn.customer_name or not turn.texts:
        return False
    invited = bool(turn.history) and INVITE_NAME.rstrip(".") in turn.history[-1].text
    person = read_person(
        clipped(turn.said),
        asked="nome" if invited else "",
        strict=not invited,
        is_business_word=turn.business.skills.search.knows,
    )
    told = {"nome": person.name, "empresa": person.company}
    turn.data |= {name: value for name, value in told.items() if value}
    if not person.name or (words(person.rest) and not is_courtesy(person.rest)):
        return False
    turn.say(f"{phrases.NOTED} {phrases.STILL_QUEUED}")
    return True


def known_answer(turn: Turn) -> bool:
    if not turn.texts or wants_person(turn) or wants_to_cancel(turn):
        return False
    if topic := matching_topic(turn):
        answer = topic.answer
    else:
        passage = turn.business.skills.search.answer(turn.said)
        answer = quote(passage) if passage else None
    if not answer or (turn.history and answer in turn.history[-1].text):
        return False
    turn.say(answer)
    turn.afterword = phrases.STILL_QUEUED
    return True


def still_queued(turn: Turn) -> bool:
    assert turn.queued is not None
    if turn.texts and len(turn.texts) == len(turn.waiting) and all(map(is_courtesy, turn.texts)):
        return False
    schedule = turn.business.instance.schedule(turn.queued.team)
    opening = schedule.next_opening(turn.now)
    memory = turn.memory
    if opening == turn.now:
        if memory.told_queued_at and turn.now - memory.told_queued_at < _REMIND_EVERY:
            return False
        turn.say(f"{phrases.STILL_QUEUED} {phrases.PROTOCOL.format(protocol=turn.queued.protocol)}")
    else:
        if memory.told_queued_at and memory.told_opening == opening:
            return False
        memory.told_opening = opening
        turn.say(f"{phrases.STILL_QUEUED} {closed_notice(schedule, turn.now)}")
    memory.told_queued_at = turn.now
    return True
