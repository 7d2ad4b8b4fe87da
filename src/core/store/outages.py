"""Outage notices, and the customers who got each one."""

from collections.abc import Sequence

import sqlalchemy as sa

from core.domain.records import Contact, Notice, Session
from core.store import rows, tables
from core.store.database import Tx


def latest(tx: Tx, instance: str, most: int = 20) -> list[Notice]:
    n = rows.notices.c
    return rows.notices.all(
        tx, rows.notices.select.where(n.instance == instance).order_by(n.id.desc()).limit(most)
    )


def tagged_sessions(tx: Tx, notice_id: int) -> list[int]:
    """One session for each customer who got the notice."""
    s, told = rows.sessions.c, tables.notified.c
    query = sa.select(sa.func.max(s.id)).where(
        told.notice_id == notice_id, told.session_id == s.id, ~s.simulated
    )
    return sorted(tx.execute(query.group_by(s.contact_id)).scalars())


def note_sent(tx: Tx, notice_id: int, session_id: int) -> None:
    told = tables.notified.c
    if not tx.execute(
        sa.select(sa.exists().where(told.notice_id == notice_id, told.session_id == session_id))
    ).scalar():
        tx.execute(tables.notified.insert(), notice_id=notice_id, session_id=session_id)


def tagged_customers(tx: Tx, session_ids: Sequence[int]) -> list[tuple[Contact, Session]]:
    query = rows.sessions.select.where(rows.sessions.c.id.in_(session_ids)).order_by(
        rows.sessions.c.id.desc()
    )
    return [(rows.contacts.get(tx, found.contact_id), found) for found in rows.sessions.all(tx, query)]
