"""Stores what a gateway tells us. The work that follows is only scheduled here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, fields, is_dataclass, replace
from datetime import datetime, timedelta
from enum import Enum
from hashlib import sha256
from typing import Any, TypeVar, assert_never

import structlog

from core.application.business.current import Business
from core.application.desk import aside, handoffs, identities, lifecycle
from core.application.messaging import echoes, health, outbox, receipts, references, revisions
from core.application.services import Services
from core.domain import messages as m
from core.domain.identity import Identity
from core.domain.records import Contact, Message, Session
from core.domain.states import Outcome, SessionState
from core.domain.text import MAX_TEXT, storable
from core.guardrails.cues import is_greeting
from core.guardrails.secrets import mask_secrets
from core.ports import JobKind
from core.store import conversations, marks, parking
from core.store.clock_steps import SKEW
from core.store.database import Tx
from core.store.ledger import Fact
from core.store.rows import contacts

log = structlog.get_logger(__name__)

_T = TypeVar("_T")

# A batch can hold a thousand updates; other writers get a turn between these.
_EVENTS_PER_TRANSACTION = 50
_GREETING_FACTOR = 3
_LONGEST_ID = 400
# These can mean that customers go unheard, most often for a wrong id in the settings.
_WORTH_A_WARNING = ("other_number", "other_account", "other_instance", "malformed")


async def receive(services: Services, instance: str, channel: str, events: Sequence[m.GatewayEvent]) -> None:
    """Once it returns, the events are durable and the gateway may be acknowledged."""
    business = services.catalog[instance]
    for reason, count in Counter(event.reason for event in events if isinstance(event, m.Ignored)).items():
        report = log.warning if reason in _WORTH_A_WARNING else log.debug
        report("ignored", instance=instance, channel=channel, reason=reason, count=count)
    kept = [cleaned(event) for event in events if not isinstance(event, m.Ignored)]
    for start in range(0, len(kept), _EVENTS_PER_TRANSACTION):
        await services.database.write(
            _store, business, channel, kept[start : start + _EVENTS_PER_TRANSACTION]
        )


def cleaned(value: _T, name: str = "") -> _T:
    """An event with every string fit to be stored, and every id short enough to be indexed."""
    result: Any = value
    if isinstance(value, str) and not isinstance(value, Enum):
        result = storable(value)
        if name in ("external_id", "target_id", "ids", "phone") and len(result) > _LONGEST_ID:
            result = sha256(result.encode()).hexdigest()
        elif name in ("profile_name", "author_name", "filename"):
            result = result[:200]
    elif isinstance(value, tuple):
        result = tuple(cleaned(item, name) for item in value)
    elif is_dataclass(value) and not isinstance(value, type):
        result = replace(value, **{f.name: cleaned(getattr(value, f.name), f.name) for f in fields(value)})
    return result  # type: ignore[no-any-return]


def _store(tx: Tx, business: Business, channel: str, events: Sequence[m.GatewayEvent]) -> None:
    for event in events:
        if isinstance(event, m.Echo) and _was_erased(tx, business, channel, event.external_id):
            continue
        match event:
            case m.InboundMessage():
                store_message(tx, business, channel, event)
            case m.Revision():
                store_revision(tx, business, channel, event)
            case m.ChannelState():
                health.apply_state(tx, business, channel, event)
            case m.Receipt():
                receipts.apply_receipt(tx, business, channel, event)
            case m.Echo():
                echoes.apply_echo(tx, business, channel, event, tx.now)
            case m.IdentityChange():
                identities.apply_identity_change(tx, business, channel, event)
            case m.DeskChange():
                echoes.apply_desk_change(tx, business, channel, event)
            case m.MarketingChoice():
                marks.note_marketing(tx, business.id, event)
            case m.Ignored():
                pass
            case _:
                assert_never(event)


def store_message(
    tx: Tx,
    business: Business,
    channel: str,
    inbound: m.InboundMessage,
    simulated: bool = False,
    at_once: bool = False,
) -> Message | None:
    """The stored message, which for a repeat is the first one.

    None for a reaction with no conversation, a change to a stored message, and the repeat of an erased one.
    """
    if inbound.kind in (m.Kind.EDIT, m.Kind.REVOKE) and inbound.target_id:
        change = m.Revision(inbound.target_id, inbound.kind, inbound.text, inbound.sent_at)
        if store_revision(tx, business, channel, change):
            return None
        # The original may never come. Under its id, this makes it a repeat if it does.
        inbound = replace(inbound, external_id=inbound.target_id)
    if _was_erased(tx, business, channel, inbound.external_id):
        return None
    contact = identities.resolve(tx, business, inbound.sender, simulated=simulated)
    if first := conversations.message_by_external_id(tx, business.id, channel, inbound.external_id):
        if (real := revisions.in_place_of(tx, contact, first, inbound)) is None:
            return first
        contact, inbound = contacts.get(tx, contact.id), real
    extra = references.details(tx, contact, channel, inbound)
    extra |= {"media": asdict(inbound.media)} if inbound.media else {}
    is_signal = inbound.kind in (m.Kind.REACTION, m.Kind.REVOKE) or (
        inbound.kind is m.Kind.EDIT and not inbound.text
    )
    message = _keep(tx, business, contact, channel, inbound, extra, needs_turn=not is_signal, at_once=at_once)
    for change in parking.take_revisions(tx, message) if message else ():
        store_revision(tx, business, channel, change)
    return message


def store_revision(tx: Tx, business: Business, channel: str, change: m.Revision) -> bool:
    """False when the message that it changes is not here. Webhooks cross, so it then waits for it."""
    found = conversations.message_by_external_id(tx, business.id, channel, change.target_id)
    contact, original = (found and receipts.locked(tx, found)) or (None, None)
    if contact is None or original is None:
        if not _was_erased(tx, business, channel, change.target_id):
            change = replace(change, text=mask_secrets(change.text[:MAX_TEXT]))
            parking.park(tx, business.id, channel, change, None, tx.now)
        return False
    if original.author is not m.Author.CUSTOMER or original.kind is m.Kind.REACTION:
        return True
    address = original.address or ""
    inbound = m.InboundMessage(
        change.target_id, Identity(), address, text=change.text, sent_at=change.sent_at
    )
    extra, needs_turn = {}, True
    if original.kind is m.Kind.UNSUPPORTED and change.text:
        if not revisions.in_place_of(tx, contact, original, inbound):
            return True
    elif sequel := revisions.revise(tx, contact, original, change):
        inbound = replace(inbound, external_id="", kind=change.kind, text=sequel.text)
        extra, needs_turn = sequel.extra, sequel.needs_turn
    else:
        return True
    _keep(tx, business, contacts.get(tx, contact.id), channel, inbound, extra, needs_turn=needs_turn)
    return True


def _keep(
    tx: Tx,
    business: Business,
    contact: Contact,
    channel: str,
    inbound: m.InboundMessage,
    extra: dict[str, Any],
    *,
    needs_turn: bool,
    at_once: bool = False,
) -> Message | None:
    if len(inbound.text) > MAX_TEXT:
        inbound = replace(inbound, kind=m.Kind.OVERSIZED, text=inbound.text[:MAX_TEXT])
    contact, session = lifecycle.latest_session(tx, business, contact)
    if session is None and not needs_turn:
        return None
    # Whether a message after the end opens a new session is for its turn to read.
    if session is None or (needs_turn and _begins_another(tx, session, inbound)):
        contact, session = lifecycle.open_session(tx, business, contact, session)
    if inbound.with_person and session.state.is_bot:
        name = echoes.outsider(business, channel)
        contact, session, _ = lifecycle.give_to_person(tx, business, contact, session, name)
    message = outbox.record(
        tx,
        contact,
        session.id,
        direction=m.Direction.INBOUND,
        author=m.Author.CUSTOMER,
        kind=inbound.kind,
        text=mask_secrets(inbound.text),
        status=m.Status.WAITING if needs_turn else m.Status.RECEIVED,
        channel=channel,
        address=inbound.address,
        external_id=inbound.external_id or None,
        sent_at=_written_at(tx, contact, inbound.sent_at),
        extra=extra or None,
    )
    if needs_turn:
        before = (contact.channel, contact.address)
        at_once = at_once or session.state is SessionState.HUMAN_ACTIVE
        contact = _schedule(tx, business, contact, message, at_once)
        moved = (contact.channel, contact.address) != before
        # A desk gives a new conversation to the bot, where the team would never see it.
        unseen = moved and business.has_desk(channel) and not inbound.with_person
        if unseen and (handoff := conversations.open_handoff(tx, session.id)):
            handoffs.mirror_opening(tx, business, contact, handoff)
        if session.state is SessionState.HUMAN_ACTIVE:
            echoes.queue_if_overtaken(tx, business, contact, message)
            aside.customer_wrote(tx, business, contact, session.id)
    return message


def _begins_another(tx: Tx, session: Session, inbound: m.InboundMessage) -> bool:
    """A bare "sim" is no last word when it answers a scheduled message."""
    return session.state.is_final and bool(
        inbound.with_person
        or session.outcome is Outcome.OUTREACH
        or lifecycle.unanswered_outreach(tx, session)
    )


def _was_erased(tx: Tx, business: Business, channel: str, external_id: str) -> bool:
    mark = marks.latest(tx, [Fact.ERASED_MESSAGE], [(business.id, channel, external_id)])
    # A gateway never gives an id twice, but a caller of the API may number a new conversation from 1.
    return mark is not None and (channel in business.gateways or tx.now - mark.created_at < m.WINDOW)


def _written_at(tx: Tx, contact: Contact, given: datetime | None) -> datetime:
    """It orders a burst, so it must not fall behind messages stored before the clock was set back."""
    moment = min(given or tx.now, tx.now)
    # A gateway's own time is believed over the order of arrival, which concurrent webhooks do not keep.
    ahead = tx.now + SKEW if moment == given else tx.now
    waiting = conversations.with_status(tx, contact.id, m.Status.WAITING) if contact.due_at else ()
    return max([moment, *(message.sent_at for message in waiting if message.created_at > ahead)])


def _schedule(tx: Tx, business: Business, contact: Contact, message: Message, at_once: bool) -> Contact:
    since = min(contact.waiting_since or tx.now, tx.now)
    due_at = tx.now if at_once else _due_time(business, message, since)
    contact = contacts.update(
        tx, contact, due_at=due_at, waiting_since=since, **_route(business, contact, message)
    )
    if outbox.window_is_open(business, contact, tx.now):
        outbox.release_held(tx, contact)
    tx.wake(JobKind.TURN, contact.id, due_at)
    return contact


def _route(business: Business, contact: Contact, message: Message) -> dict[str, Any]:
    """Where operators' replies go from now on, and when their window opened."""
    on_whatsapp, from_whatsapp = contact.channel in business.gateways, message.channel in business.gateways
    if (on_whatsapp and not from_whatsapp) or message.detail("revises"):
        return {}
    heard = contact.last_inbound_at if on_whatsapp == from_whatsapp else None
    heard = heard and min(heard, message.created_at + SKEW)  # In case the clock was set back.
    # A late redelivery says nothing about where the customer is now.
    if heard and message.sent_at + timedelta(minutes=1) < heard:
        return {}
    last = max(message.sent_at, heard or message.sent_at)
    return {"channel": message.channel, "address": message.address, "last_inbound_at": last}


def _due_time(business: Business, message: Message, since: datetime) -> datetime:
    instance = business.instance
    quiet = instance.quiet_seconds * (_GREETING_FACTOR if is_greeting(message.text) else 1)
    longest = max(instance.max_wait_seconds, instance.quiet_seconds)
    return min(message.created_at + timedelta(seconds=quiet), since + timedelta(seconds=longest))
