"""Lists, newest or most urgent first. Simulated conversations are never in them."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Direction
from core.domain.records import Handoff, Lead, LeadStatus, Message, Session
from core.domain.states import HandoffStatus, SessionState
from core.store import rows, tables
from core.store.database import Row, Tx

_lead = rows.leads.c
_LEAD_STATUS = (
    sa.select(_lead.status).where(_lead.session_id == rows.sessions.c.id).order_by(_lead.id.desc()).limit(1)
).scalar_subquery()


def _newest(query: sa.Select[*tuple[Any, ...]], table: sa.Table, before: int | None, most: int) -> Any:
    query = query.where(table.c.id < before) if before else query
    return query.order_by(table.c.id.desc()).limit(most)


def sessions(
    tx: Tx,
    instances: Sequence[str],
    before: int | None,
    most: int,
    aliases: Sequence[str] = (),
    state: SessionState | None = None,
    lead: LeadStatus | None = None,
) -> list[Session]:
    s, a = rows.sessions.c, tables.aliases.c
    query = rows.sessions.select.where(~s.simulated)
    if aliases:
        known_as = sa.select(a.contact_id).where(a.instance.in_(instances), a.alias.in_(aliases))
        query = query.where(s.contact_id.in_(known_as))
    else:
        query = query.where(s.instance.in_(instances))
    for column, value in ((s.state, state), (_LEAD_STATUS, lead)):
        if value:
            query = query.where(column == value)
    return rows.sessions.all(tx, _newest(query, tables.sessions, before, most))


def lead_statuses(tx: Tx, session_ids: Sequence[int]) -> dict[int, LeadStatus | None]:
    """Of each session's latest lead."""
    s = rows.sessions.c
    return dict(tx.execute(sa.select(s.id, _LEAD_STATUS).where(s.id.in_(session_ids))).all())


def leads(
    tx: Tx, instances: Sequence[str], before: int | None, most: int, status: LeadStatus | None
) -> list[Lead]:
    query = rows.leads.select.where(_lead.instance.in_(instances), ~_lead.simulated)
    query = query.where(_lead.status == status) if status else query
    return rows.leads.all(tx, _newest(query, tables.leads, before, most))


def transcript(tx: Tx, session_id: int, *, internal: bool = False) -> list[Message]:
    m = rows.messages.c
    query = rows.messages.select.where(m.session_id == session_id).order_by(m.id)
    return rows.messages.all(tx, query if internal else query.where(m.direction != Direction.INTERNAL))


def handoffs(
    tx: Tx,
    instances: Sequence[str],
    status: HandoffStatus | None,
    after: tuple[float, int] | None,
    most: int,
    team: str | None = None,
) -> list[Handoff]:
    h = rows.handoffs.c
    query = rows.handoffs.select.where(h.instance.in_(instances), ~h.simulated)
    for column, value in ((h.status, status), (h.team, team)):
        if value:
            query = query.where(column == value)
    if after:
        query = query.where(sa.tuple_(h.rank, h.id) > after)
    return rows.handoffs.all(tx, query.order_by(h.rank, h.id).limit(most))


def demands(tx: Tx, instances: Sequence[str], before: int | None, most: int) -> list[Row]:
    d = tables.demands
    query = d.select().where(d.c.instance.in_(instances), ~d.c.simulated)
    return list(tx.execute(_newest(query, d, before, most)))


def undelivered(tx: Tx, instances: Sequence[str], before: int | None, most: int) -> list[Message]:
    """Failed, unknown and held sends that nobody has dealt with."""
    m = rows.messages.c
    query = rows.messages.select.where(m.error.is_not(None), m.instance.in_(instances))
    return rows.messages.all(tx, _newest(query, tables.messages, before, most))
