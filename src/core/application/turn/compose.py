"""Adds what only code may say: the introduction, the protocol and the opening time."""

import re
from datetime import datetime

from core.application.turn.draft import Turn
from core.domain import phrases
from core.domain.hours import Schedule
from core.domain.records import Handoff
from core.domain.text import words
from core.guardrails.cues import discloses_automation, mentions_person_available

_GREETING = re.compile(
    r"(?:ol[aá]|oi+|bom dia|boa tarde|boa noite)\b(?:,? [^\W\d]+){0,3}[!.]+\s*", re.IGNORECASE
)


def compose(turn: Turn, handoff: Handoff | None) -> str:
    """The turn's one message, or nothing."""
    if not turn.text:
        return ""
    if handoff:
        schedule = turn.business.instance.schedule(handoff.team)
        facts = f"{phrases.PROTOCOL.format(protocol=handoff.protocol)} {closed_notice(schedule, turn.now)}"
        parts = [turn.text, facts.strip()]
    else:
        parts = _opened(turn) if turn.session.state.is_bot else [turn.text]
    return "\n\n".join(part for part in [*parts, turn.afterword] if part)


def closed_notice(schedule: Schedule, now: datetime) -> str:
    opening = schedule.next_opening(now)
    if opening is None:
        return phrases.CLOSED
    return "" if opening == now else phrases.CLOSED_UNTIL.format(when=schedule.describe_moment(opening, now))


def _opened(turn: Turn) -> list[str]:
    text, memory, instance = turn.text, turn.memory, turn.business.instance
    additions = []
    if not memory.introduced:
        if not discloses_automation(text):
            agent = f"{instance.agent_name}, " if instance.agent_name else ""
            additions.append(phrases.INTRODUCTION.format(agent=agent, business=instance.name))
        if not mentions_person_available(text):
            additions.append(phrases.PERSON_AVAILABLE)
    if memory.resumed and turn.next_field:
        additions.append(phrases.RESUMED)
    name = next(iter((turn.contact.name or "").split()), "")
    lacks_name = bool(name) and not memory.introduced and not set(words(name)) <= set(words(text))
    if not additions and not lacks_name:
        return [text]
    own = _GREETING.match(text)
    if own and not lacks_name:
        greeting = own[0].strip()
    else:
        greeting = phrases.GREETING_BY_NAME.format(name=name) if lacks_name else phrases.GREETING
    return [" ".join([greeting, *additions]), text[own.end() :] if own else text]
