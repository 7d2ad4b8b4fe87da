"""Every row about one person, and the rows that retention lets go."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Kind
from core.domain.outbound import OutboundStatus
from core.domain.records import Message
from core.domain.trace import Trace
from core.store import rows, tables
from core.store.database import Tx

_BATCH = 200
_message = tables.messages.c


def dump(tx: Tx, contact_id: int) -> dict[str, Any]:
    """By table, as JSON. Files are listed without their bytes."""
    owners = {"contact_id": [contact_id]} | {
        f"{name}_id": sa.select(table.c.id).where(table.c.contact_id == contact_id)
        for name, table in (("session", tables.sessions), ("message", tables.messages))
    }
    found: dict[str, Any] = {"contact": _dump(tx, tables.contacts, tables.contacts.c.id == contact_id)[0]}
    # Driven by the foreign keys, as erasure is, so that a new table cannot be left out of either.
    for table in tables.metadata.sorted_tables:
        link = next((name for name in owners if name in table.c and table.c[name].foreign_keys), None)
        if link and table is not tables.media_parts:
            found[table.name] = _dump(tx, table, table.c[link].in_(owners[link]))
    return found


def _dump(tx: Tx, table: sa.Table, condition: sa.ColumnElement[bool]) -> list[dict[str, Any]]:
    found = tx.execute(table.select().where(condition).order_by(*table.primary_key)).mappings()
    return [{name: _plain(value) for name, value in row.items()} for row in found]


def _plain(value: Any) -> Any:
    if isinstance(value, Trace):
        return value.stored()
    return value.isoformat() if isinstance(value, datetime) else value


def notes(tx: Tx, contact_id: int) -> list[Message]:
    query = rows.messages.select.where(_message.contact_id == contact_id, _message.kind == Kind.NOTE)
    return rows.messages.all(tx, query.order_by(_message.id))


def message_ids(tx: Tx, contact_id: int) -> list[tuple[str, ...]]:
    """As gateways know them."""
    query = sa.select(_message.instance, _message.channel, _message.external_id).where(
        _message.contact_id == contact_id, _message.external_id.is_not(None)
    )
    return list(map(tuple, tx.execute(query)))


def forget_batch(tx: Tx, instance: str, cutoff: datetime) -> bool:
    """Ended sessions go, and so does a contact left with none, unless it has a choice, file or message."""
    s, c, m = tables.sessions.c, tables.contacts.c, tables.messages.c
    written_since = sa.exists().where(m.session_id == s.id, m.created_at >= cutoff)
    old = sa.select(s.id, s.contact_id).where(
        s.instance == instance, s.created_at < cutoff, s.closed_at < cutoff, ~written_since
    )
    batch = tx.execute(old.limit(_BATCH)).all()
    for session_id, contact_id in batch:
        contact = rows.contacts.find(tx, contact_id, lock=True)
        # Asked again under the lock: a message may just have joined it.
        if contact and tx.execute(old.where(s.id == session_id)).first():
            rows.sessions.delete(tx, session_id)
            if contact.session_id == session_id:
                rows.contacts.update(tx, contact, session_id=None)
    o = tables.outbound.c
    # A cancelled one keeps the time that it was meant for.
    is_past = (o.send_at < cutoff) | (o.status == OutboundStatus.CANCELLED)
    settled = sa.select(o.id, o.contact_id).where(
        o.instance == instance, o.due_at.is_(None), o.created_at < cutoff, is_past
    )
    scheduled = tx.execute(settled.limit(_BATCH)).all()
    tx.execute(tables.outbound.delete().where(o.id.in_([row.id for row in scheduled])))
    no_file = (c.profile.is_(None), c.fields.is_(None))
    unneeded = (
        *no_file,
        ~c.opted_out,
        ~c.never_bot,
        *(~sa.exists().where(t.contact_id == c.id) for t in (s, o)),
    )
    tx.execute(
        tables.contacts.delete().where(c.id.in_([row.contact_id for row in (*batch, *scheduled)]), *unneeded)
    )
    for table in (tables.events, tables.analyses):
        tx.execute(table.delete().where(table.c.instance == instance, table.c.created_at < cutoff))
    return _BATCH in (len(batch), len(scheduled))
