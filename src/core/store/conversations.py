"""The queries behind a turn and a send."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Direction, Kind, MediaFile, Status
from core.domain.records import Contact, Handoff, Message
from core.store import tables
from core.store.database import Tx
from core.store.prepared import Prepared
from core.store.rows import contacts, handoffs, messages

_alias = tables.aliases.c
_of_contact = messages.c.contact_id == sa.bindparam("contact")

# What the customer never saw is no part of the conversation.
_UNSEEN = (Status.SUPERSEDED, Status.CANCELLED, Status.HELD, Status.FAILED)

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
    """The send in flight, if any, and then the pending ones in order."""
    found = messages.all(tx, _OUTBOX, contact=contact_id)
    return sorted(found, key=lambda message: (message.status is not Status.SENDING, message.id))


def history(tx: Tx, session_id: int, most: int) -> list[Message]:
    """The last messages that the customer wrote or was sent, oldest first."""
    return messages.all(tx, _HISTORY, session=session_id, most=most)[::-1]


def open_handoff(tx: Tx, session_id: int) -> Handoff | None:
    return handoffs.first(tx, _OPEN_HANDOFF, session=session_id)


def add_turn(tx: Tx, **values: Any) -> int:
    return int(tx.run(_ADD_TURN, **values)[0][0])


def last_turns_fell_back(tx: Tx, instance: str, count: int) -> bool:
    """Of the turns that called an agent."""
    turn = tables.turns.c
    query = sa.select(turn.fallback).where(turn.instance == instance, turn.engine.is_not(None))
    last = tx.execute(query.order_by(turn.created_at.desc(), turn.id.desc()).limit(count)).scalars()
    return sum(last) == count


def reassign(tx: Tx, owned: Sequence[sa.Table], column: str, old: int, new: int) -> None:
    for table in owned:
        tx.execute(table.update().where(table.c[column] == old).values({column: new}))


def save_file(tx: Tx, message_id: int, file: MediaFile) -> None:
    if load_file(tx, message_id) is None:
        values = {"mime": file.mime, "filename": file.filename, "content": file.content}
        tx.execute(tables.media.insert(), message_id=message_id, **values)


def load_file(tx: Tx, message_id: int) -> MediaFile | None:
    media = tables.media.c
    query = sa.select(media.content, media.mime, media.filename).where(media.message_id == message_id)
    row = tx.execute(query).first()
    return None if row is None else MediaFile(*row)
