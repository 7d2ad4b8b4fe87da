"""The queries behind a turn and a send."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.messages import WINDOW, Author, Direction, Kind, Status
from core.domain.records import Contact, Handoff, Lead, Message, Session
from core.store import tables
from core.store.database import Row, Tx
from core.store.prepared import Prepared
from core.store.rows import contacts, handoffs, leads, messages

_alias = tables.aliases.c
_of_contact = messages.c.contact_id == sa.bindparam("contact")

# What the customer never saw is no part of the conversation.
_UNSEEN = (Status.SUPERSEDED, Status.CANCELLED, Status.HELD, Status.FAILED)

_OF_A_CONTACT = (
    tables.actions,
    tables.aliases,
    tables.analyses,
    tables.sessions,
    tables.messages,
    tables.handoffs,
    tables.events,
    tables.parked,
    tables.outbound,
)
_OF_A_SESSION = (tables.actions, tables.messages, tables.turns, tables.demands, tables.leads)

_ALIASED = contacts.select.join(tables.aliases).where(
    _alias.instance == sa.bindparam("instance"), _alias.alias == sa.bindparam("alias")
)
_BY_ALIAS = Prepared(_ALIASED)
_BY_ALIAS_LOCKED = Prepared(_ALIASED.with_for_update(of=tables.contacts, key_share=True))
_BY_EXTERNAL_ID = Prepared(
    messages.select.where(
        *(messages.c[name] == sa.bindparam(name) for name in ("instance", "channel", "external_id"))
    )
)
# No ORDER BY on these two: it would tempt the planner away from the (contact, status) index.
_WITH_STATUS = Prepared(messages.select.where(_of_contact, messages.c.status == sa.bindparam("status")))
_OUTBOX = Prepared(
    messages.select.where(
        _of_contact,
        messages.c.status.in_([sa.literal(Status.PENDING.value), sa.literal(Status.SENDING.value)]),
    )
)
_HISTORY = Prepared(
    messages.select.where(
        messages.c.session_id == sa.bindparam("session"),
        messages.c.direction != Direction.INTERNAL,
        messages.c.kind != Kind.REACTION,
        *(messages.c.status != status for status in _UNSEEN),
    )
    .order_by(messages.c.id.desc())
    .limit(sa.bindparam("most"))
)
_OPEN_HANDOFF = Prepared(
    handoffs.select.where(handoffs.c.session_id == sa.bindparam("session"), handoffs.c.closed_at.is_(None))
)
_OF_TURN = Prepared(
    messages.select.where(
        messages.c.session_id == sa.bindparam("session"), messages.c.turn_id == sa.bindparam("turn")
    ).order_by(messages.c.id)
)
_ADD_TURN = Prepared(tables.turns.insert())
_ADD_ALIAS = tables.aliases.insert()


def contact_by_alias(tx: Tx, instance: str, alias: str, *, lock: bool = False) -> Contact | None:
    return contacts.first(tx, _BY_ALIAS_LOCKED if lock else _BY_ALIAS, instance=instance, alias=alias)


def add_alias(tx: Tx, contact: Contact, alias: str) -> None:
    tx.execute(_ADD_ALIAS, instance=contact.instance, alias=alias, contact_id=contact.id)


def message_by_external_id(tx: Tx, instance: str, channel: str, external_id: str) -> Message | None:
    return messages.first(tx, _BY_EXTERNAL_ID, instance=instance, channel=channel, external_id=external_id)


def message_by_ref(tx: Tx, ref: str) -> Message | None:
    """A ref is the message's id and a random part, so another installation's refs match nothing here."""
    number, _, token = ref.partition(".")
    found = (
        messages.find(tx, int(number)) if number.isascii() and number.isdigit() and len(number) < 19 else None
    )
    return found if found and found.ref == token else None


def with_status(tx: Tx, contact_id: int, status: Status) -> list[Message]:
    """In the order they were written, which is not always the order they arrived in."""
    found = messages.all(tx, _WITH_STATUS, contact=contact_id, status=status)
    return sorted(found, key=lambda message: (message.sent_at, message.id))


def outbox(tx: Tx, contact_id: int) -> list[Message]:
    """The send in flight, if any, and then the pending ones in order. Scheduled ones let replies by."""
    found = messages.all(tx, _OUTBOX, contact=contact_id)
    return sorted(found, key=lambda m: (m.status is not Status.SENDING, m.is_scheduled, m.id))


def history(tx: Tx, session_id: int, most: int) -> list[Message]:
    """The last messages that the customer wrote or was sent, oldest first."""
    return messages.all(tx, _HISTORY, session=session_id, most=most)[::-1]


def edits_after(tx: Tx, message: Message) -> list[Message]:
    m = messages.c
    later = (m.contact_id == message.contact_id, m.id > message.id, m.kind == Kind.EDIT)
    return messages.all(tx, messages.select.where(*later))


def last_inbound_id(tx: Tx, session_id: int) -> int:
    """Or 0. A reaction asks for no answer."""
    m = messages.c
    written = (m.session_id == session_id, m.direction == Direction.INBOUND, m.kind != Kind.REACTION)
    return tx.execute(sa.select(m.id).where(*written).order_by(m.id.desc()).limit(1)).scalar() or 0


def a_person_wrote_since(tx: Tx, session_id: int, moment: datetime) -> bool:
    """To the customer, whether or not it has left yet."""
    m = messages.c
    theirs = (m.direction == Direction.OUTBOUND, m.author.in_([Author.OPERATOR, Author.PHONE]))
    standing = (m.session_id == session_id, m.created_at >= moment, m.status != Status.CANCELLED)
    return bool(tx.execute(sa.select(sa.exists().where(*theirs, *standing))).scalar())


def open_handoff(tx: Tx, session_id: int) -> Handoff | None:
    return handoffs.first(tx, _OPEN_HANDOFF, session=session_id)


def latest_lead(tx: Tx, session_id: int) -> Lead | None:
    return leads.first(
        tx, leads.select.where(leads.c.session_id == session_id).order_by(leads.c.id.desc()).limit(1)
    )


def add_demand(tx: Tx, session: Session, service: str) -> None:
    about = {"instance": session.instance, "session_id": session.id, "simulated": session.simulated}
    tx.execute(tables.demands.insert(), service=service, created_at=tx.now, **about)


def add_turn(tx: Tx, **values: Any) -> int:
    return int(tx.run(_ADD_TURN, **values)[0][0])


def turn(tx: Tx, turn_id: int) -> Row:
    return tx.execute(tables.turns.select().where(tables.turns.c.id == turn_id)).one()


def of_turn(tx: Tx, session_id: int, turn_id: int) -> list[Message]:
    """What the turn read, and what it wrote."""
    return messages.all(tx, _OF_TURN, session=session_id, turn=turn_id)


def values_noted(tx: Tx, session_id: int, turn_id: int) -> list[str]:
    """The names in the session's data that this turn filled or changed."""
    t = tables.turns.c
    query = sa.select(t.trace).where(t.session_id == session_id, t.id <= turn_id, ~t.superseded)
    traces = tx.execute(query.order_by(t.id.desc()).limit(2)).scalars().all()
    before = traces[1] if len(traces) > 1 else traces[0].start if traces else None
    known = before.data if before else {}
    return [name for trace in traces[:1] for name, value in trace.data.items() if known.get(name) != value]


def latest_sends(tx: Tx, instance: str, channel: str | None, most: int) -> list[Row]:
    """The status and contact of the day's last messages that we tried to send, newest first."""
    m = messages.c
    query = sa.select(m.status, m.contact_id).where(
        sa.text(tables.OUTBOUND),
        m.instance == instance,
        m.created_at > tx.now - WINDOW,
        m.channel == channel,
        m.attempts > 0,
        m.due_at.is_(None),
    )
    return list(tx.execute(query.order_by(m.created_at.desc()).limit(most)))


def send_in_flight(tx: Tx, instance: str, channel: str, contact: Contact | None, arrived: datetime) -> bool:
    """An unknown customer may be one of ours under an id that we have not linked yet."""
    m = messages.c
    whose = m.contact_id == contact.id if contact else m.created_at <= arrived
    sending = (
        m.due_at.is_not(None),
        m.status == Status.SENDING,
        m.instance == instance,
        m.channel == channel,
    )
    return bool(tx.execute(sa.select(sa.exists().where(whose, *sending))).scalar())


def abandon_sends_in_flight(tx: Tx) -> None:
    """For the only runner of a database, at start-up: whoever was sending these is dead."""
    in_flight = (messages.c.due_at.is_not(None), messages.c.status == Status.SENDING)
    tx.execute(messages.table.update().where(*in_flight), due_at=tx.now)


def add_analysis(tx: Tx, **values: Any) -> None:
    tx.execute(tables.analyses.insert(), created_at=tx.now, **values)


def last_turns_fell_back(tx: Tx, instance: str, count: int) -> bool:
    """Of the turns that called an agent."""
    turn = tables.turns.c
    query = sa.select(turn.fallback).where(turn.instance == instance, turn.engine.is_not(None))
    last = tx.execute(query.order_by(turn.created_at.desc(), turn.id.desc()).limit(count)).scalars()
    return sum(last) == count


def move_contact(tx: Tx, old: int, new: int) -> None:
    for table in _OF_A_CONTACT:
        tx.execute(table.update().where(table.c.contact_id == old), contact_id=new)


def move_session(tx: Tx, old: int, new: int) -> None:
    for table in _OF_A_SESSION:
        tx.execute(table.update().where(table.c.session_id == old), session_id=new)
    for key in (tables.tags.c.name, tables.notified.c.notice_id):
        table, twin = key.table, key.table.alias()
        there = sa.select(twin.c[key.name]).where(twin.c.session_id == new)
        tx.execute(table.update().where(table.c.session_id == old, key.not_in(there)).values(session_id=new))
