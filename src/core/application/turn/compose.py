"""Joins what the turn says, and adds the introduction, the protocol and the opening time."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from core.application.turn.draft import Turn
from core.domain.effects import Say
from core.domain.hours import Schedule
from core.domain.records import Handoff
from core.domain.text import words
from core.domain.texts import Texts
from core.guardrails.cues import discloses_automation, mentions_person_available

_GREETING = re.compile(r"(?i:ol[aá]|oi+|bom dia|boa tarde|boa noite)\b(?:,? [A-ZÀ-Ú]\w+){0,3}[!.]+\s*")


def compose(turn: Turn, opened: Handoff | None) -> list[Say]:
    """The turn's messages, in order. It is one, unless something has to go alone."""
    if not turn.says:
        return []
    instance, texts = turn.business.instance, turn.texts
    parts = [say for say in turn.says if not say.last]
    if opened:
        protocol = texts.protocol.format(protocol=opened.protocol) * instance.show_protocol
        notice = closed_notice(instance.schedule(opened.team), turn.now, texts)
        parts.append(Say(f"{protocol} {notice}".strip()))
    # Buttons belong to the question that ends the message.
    parts += [say for say in sorted(turn.says, key=lambda say: bool(say.options)) if say.last]
    # The empty one gives the introduction a message, should the first go alone.
    first, *others = _joined([Say(""), *parts])
    if turn.session.state.is_bot:
        first = replace(first, text=_opened(turn, first.text).strip())
    return [say for say in (first, *others) if say.text]


def _joined(parts: list[Say]) -> Iterator[Say]:
    for alone, run in groupby(parts, key=lambda say: say.alone):
        says = list(run)
        if alone:
            yield from says
        else:
            options = next((say.options for say in reversed(says) if say.options), ())
            yield Say("\n\n".join(say.text for say in says if say.text), options)


def closed_notice(schedule: Schedule, now: datetime, texts: Texts) -> str:
    opening = schedule.next_opening(now)
    if opening is None:
        return texts.closed
    return "" if opening == now else texts.closed_until.format(when=schedule.describe_moment(opening, now))


def _opened(turn: Turn, text: str) -> str:
    memory, instance, texts = turn.memory, turn.business.instance, turn.texts
    if memory.introduced:
        return f"{texts.resumed}\n\n{text}" if memory.resumed and turn.next_field else text
    name = next(iter((turn.told("nome") or turn.contact.name or "").split()), "")
    own, reworded = _GREETING.match(text), texts.model_dump(exclude_defaults=True)
    body = text[own.end() :] if own else text
    greeting = own[0].strip() if own and "greeting" not in reworded else texts.greeting
    lacks_name = name and not set(words(name)) <= set(words(f"{greeting} {body}"))
    if lacks_name and ("greeting" not in reworded or "greeting_by_name" in reworded):
        greeting = texts.greeting_by_name.format(name=name)
    opening = [greeting]
    if not discloses_automation(f"{greeting} {body}"):
        agent = f"{instance.agent_name}, " if instance.agent_name else ""
        opening.append(texts.introduction.format(agent=agent, business=instance.name))
    if not turn.handoff and not mentions_person_available(f"{greeting} {body}"):
        opening.append(texts.person_available)
    if memory.resumed and turn.next_field:
        opening.append(texts.resumed)
    return f"{' '.join(opening)}\n\n{body}".strip()
