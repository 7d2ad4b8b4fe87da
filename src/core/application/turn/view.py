"""What the customer's messages mean, and what an agent is shown of the draft."""

import re

from core.agents.form.known import read_confirmation
from core.agents.view import Line, View
from core.application.turn.draft import Turn
from core.application.turn.untyped import fills_no_field, is_attached
from core.domain.contact_fields import declared
from core.domain.labels import described, pointed_at
from core.domain.memory import AwaitingConfirm, AwaitingField
from core.domain.messages import Author
from core.domain.products import FIND_PRODUCTS
from core.domain.records import Message, last_versions
from core.domain.text import MAX_TEXT
from core.knowledge.hints import informed
from core.language.acts import Reading, Setting
from core.language.reader import read

HISTORY_MESSAGES = 30
_LINE_CHARACTERS = 2_000
_EARLIER_MESSAGES = 6
_MOST_ABOUT = 3
_QUESTION = re.compile(r"[^.!?\n]{3,200}\?")


def reading_of(turn: Turn) -> Reading:
    skills = turn.business.skills
    return informed(_read_as_awaited(turn), skills.knowledge, skills.subjects)


def _read_as_awaited(turn: Turn) -> Reading:
    """What the bot was waiting for is part of the input."""
    awaited, fields = turn.awaited, turn.business.instance.fields_of(turn.memory.form)
    if turn.state.is_final:
        return read(turn.messages, Setting.CLOSED)
    if isinstance(awaited, AwaitingField):
        if field := next((field for field in fields if field.name == awaited.name), None):
            if awaited.offered is not None:
                return read_confirmation(turn.messages, field)
            return read(turn.messages, Setting.FIELD, field.question)
    elif awaited and turn.history:
        return read(
            turn.messages, Setting.CONFIRM, "".join(_QUESTION.findall(turn.history[-1].text)[-1:]).strip()
        )
    return read(turn.messages, Setting.OPEN if turn.state.is_bot else Setting.QUEUE)


def notices_sent(turn: Turn) -> list[str]:
    return [n.text for n in turn.business.notices if n.id in turn.memory.notices and n.expires_at > turn.now]


def view_of(turn: Turn) -> View:
    business, messages = turn.business, turn.messages
    history = [Line(m.author, _with_context(m), m.detail("header") or {}) for m in turn.history]
    typed = [m for m in last_versions(turn.history) if m.author is Author.CUSTOMER and not is_attached(m)]
    earlier = [m.text for m in typed if m.id > turn.memory.since]
    if turn.left_form and isinstance(turn.awaited, AwaitingConfirm):
        earlier = [turn.awaited.said]
    dropped = _first_that_fits(messages, 2 * MAX_TEXT)
    return View(
        instance=business.instance,
        knowledge=business.skills.knowledge,
        subjects=business.skills.subjects,
        now=turn.now,
        messages=tuple("…" if number < dropped else text for number, text in enumerate(messages)),
        reading=turn.unserved,
        memory=turn.memory.model_copy(update={"awaiting": turn.awaited}),
        history=tuple(history),
        earlier=tuple(earlier[-_EARLIER_MESSAGES:]),
        untyped=frozenset(n for n, message in enumerate(turn.worded) if fills_no_field(turn, message)),
        attached=any(map(is_attached, turn.worded)),
        about=tuple(f"[{line}]" for message in turn.waiting for line in pointed_at(message))[-_MOST_ABOUT:],
        data=dict(turn.data),
        customer_name=turn.told("nome") or turn.contact.name,
        customer_company=turn.told("empresa") or turn.contact.company,
        customer_phone=turn.contact.phone,
        recent_misses=len(turn.misses),
        customer_fields=declared(business.instance.contact_fields, turn.contact.fields),
        queued_for=turn.queued_for,
        already_said=tuple(say.text for say in turn.says),
        notices=tuple(notices_sent(turn)),
        left_form=turn.left_form,
        opens_form=turn.opens_form,
        passages=business.skills.knowledge.whole,
        tools=tuple(use for use in turn.tools if use.name != FIND_PRODUCTS),
        found=turn.found,
        products=turn.found.rows,
    )


def _with_context(message: Message) -> str:
    said = described(message.kind, message.text[:_LINE_CHARACTERS])
    return "\n".join([*(f"[{line}]" for line in pointed_at(message)), said])


def _first_that_fits(texts: list[str], budget: int) -> int:
    for index in reversed(range(len(texts))):
        budget -= len(texts[index])
        if budget < 0:
            return index + 1
    return 0
