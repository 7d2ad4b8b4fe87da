"""A customer's rights under the LGPD: a copy of their data, its erasure, and a limit on keeping it."""

from base64 import b64encode
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from core.application.business.current import Business
from core.application.services import Services
from core.ports import Change
from core.store import journal, rows, tables
from core.store.database import Tx

_BATCH = 200


def export_contact(tx: Tx, contact_id: int, actor: str) -> dict[str, Any]:
    """Every row that is about the contact, as JSON. Files are in base64."""
    contact = rows.contacts.get(tx, contact_id, lock=True)
    journal.audit(tx, contact.instance, actor, "export_contact", f"contact:{contact_id}")
    owners = {"contact_id": [contact_id]} | {
        f"{name}_id": sa.select(table.c.id).where(table.c.contact_id == contact_id)
        for name, table in (("session", tables.sessions), ("message", tables.messages))
    }
    export: dict[str, Any] = {"contact": _dump(tx, tables.contacts, tables.contacts.c.id == contact_id)[0]}
    # Driven by the foreign keys, as erasure is, so that a new table cannot be left out of either.
    for table in tables.metadata.sorted_tables:
        link = next((name for name in owners if name in table.c and table.c[name].foreign_keys), None)
        if link:
            export[table.name] = _dump(tx, table, table.c[link].in_(owners[link]))
    return export


def _dump(tx: Tx, table: sa.Table, condition: sa.ColumnElement[bool]) -> list[dict[str, Any]]:
    found = tx.execute(table.select().where(condition).order_by(*table.primary_key)).mappings()
    return [{name: _plain(value) for name, value in row.items()} for row in found]


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, datetime) else value


async def erase_contact(services: Services, contact_id: int, actor: str) -> None:
    await services.database.write(_erase, contact_id, actor)
    await services.database.flush_log()


def _erase(tx: Tx, contact_id: int, actor: str) -> None:
    contact = rows.contacts.get(tx, contact_id, lock=True)
    rows.contacts.delete(tx, contact_id)
    journal.audit(tx, contact.instance, actor, "erase_contact", f"contact:{contact_id}")
    tx.changes.append(Change(contact.instance, "queue", contact_id))


async def apply_retention(services: Services, business: Business) -> None:
    days = business.instance.retention_days
    if days is None:
        return
    cutoff = services.database.clock() - timedelta(days=days)
    while await services.database.write_behind(_forget_batch, business.id, cutoff):
        pass


def _forget_batch(tx: Tx, instance: str, cutoff: datetime) -> bool:
    """Ended sessions go, and so does a contact left with none, unless it holds a choice or a profile."""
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
    unneeded = (c.profile.is_(None), ~c.opted_out, ~c.never_bot, ~sa.exists().where(s.contact_id == c.id))
    tx.execute(tables.contacts.delete().where(c.id.in_([row.contact_id for row in batch]), *unneeded))
    for table in (tables.events, tables.analyses):
        tx.execute(table.delete().where(table.c.instance == instance, table.c.created_at < cutoff))
    return len(batch) == _BATCH
