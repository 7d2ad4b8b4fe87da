"""A message that comes with no gateway, from a caller who waits for the answer."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from uuid import uuid4

from core.application.messaging.inbox import cleaned, store_message
from core.application.services import Services
from core.domain.errors import Conflict
from core.domain.identity import Identity
from core.domain.labels import described
from core.domain.messages import API_CHANNEL, Direction, InboundMessage, Status
from core.domain.records import Message
from core.domain.states import Engine, SessionState, Verdict
from core.domain.trace import Trace
from core.store import conversations, deeds, rows
from core.store.database import Tx

# Another process's worker may have no way to tell us that it has answered.
_POLL_SECONDS = 0.25


@dataclass(frozen=True)
class TurnResult:
    session_id: int
    state: SessionState
    replies: list[str]
    guard: Verdict | None
    engine: Engine | None
    trace: Trace


async def submit(
    services: Services,
    instance: str,
    contact: str,
    text: str,
    message_id: str | None = None,
    *,
    channel: str = API_CHANNEL,
    simulated: bool = False,
    at_once: bool = True,
) -> Message:
    """`at_once` skips the quiet period."""
    identity = Identity.typed(contact)
    # Callers number their messages as they like, so an id only has to be unique for its contact.
    key = f"{identity.aliases[0]} {message_id or uuid4().hex}"
    inbound = cleaned(InboundMessage(key, identity, contact, text=text))
    business = services.catalog[instance]
    message = await services.database.write(store_message, business, channel, inbound, simulated, at_once)
    if message is None:
        raise Conflict("this message_id belongs to a message that was erased with its contact")
    return message


async def await_result(services: Services, message: Message, timeout: float) -> TurnResult | None:
    """None if no turn has consumed the message in time. It will still be answered."""
    with services.live.subscribe(message.contact_id) as changes, suppress(TimeoutError):
        async with asyncio.timeout(timeout):
            while True:
                if result := await services.database.read(result_of, message.id):
                    return result
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await changes.get()
    return None


def result_of(tx: Tx, message_id: int) -> TurnResult | None:
    message = rows.messages.get(tx, message_id)
    if message.status is Status.WAITING:
        return None
    if message.turn_id is None:  # A restore gave it to a person.
        return TurnResult(
            message.session_id, rows.sessions.get(tx, message.session_id).state, [], None, None, Trace()
        )
    turn = conversations.turn(tx, message.turn_id)
    sent = [
        row
        for row in conversations.of_turn(tx, turn.session_id, turn.id)
        if row.direction is Direction.OUTBOUND
    ]
    # Requests merged into one turn share one reply, and only the newest returns it.
    replies = [_as_text(row) for row in sent] if message.id == max(turn.trace.messages) else []
    if turn.trace.performs and (deed := deeds.confirmed_in(tx, message.session_id, turn.id)):
        told = result_of(tx, deed.outcome_id) if deed.outcome_id else None
        is_newest = message.id == max(turn.trace.messages)
        return told and replace(told, replies=[*replies, *told.replies] * is_newest)
    return TurnResult(turn.session_id, turn.state_after, replies, turn.verdict, turn.engine, turn.trace)


def _as_text(message: Message) -> str:
    media = message.detail("media")
    return described(message.kind, message.text or media["filename"]) if media else message.text
