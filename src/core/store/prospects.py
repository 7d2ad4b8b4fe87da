"""What sales wants from the conversations of a period: leads, and demands that the business turned away."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.records import LeadStatus
from core.domain.text import fold
from core.store import tables
from core.store.database import Row, Tx

_s, _c, _d = tables.sessions.c, tables.contacts.c, tables.demands.c
_WHO = (sa.func.coalesce(_c.name, _c.profile_name).label("name"), _c.company, _c.phone)


@dataclass(frozen=True)
class Scope:
    instance: str
    start: datetime
    end: datetime

    def covers(self, table: sa.Table) -> sa.ColumnElement[bool]:
        c = table.c
        return sa.and_(
            c.instance == self.instance, c.created_at >= self.start, c.created_at < self.end, ~c.simulated
        )


def leads(tx: Tx, scope: Scope, kind: LeadStatus | None, skip: int = 0, most: int | None = None) -> list[Row]:
    lead = tables.leads.c
    query = (
        sa.select(lead.session_id, lead.created_at, lead.status, lead.segment, lead.data, _s.outcome, *_WHO)
        .join_from(tables.leads, tables.sessions)
        .join(tables.contacts)
        .where(scope.covers(tables.leads))
    )
    return _newest(tx, query.where(lead.status == kind) if kind else query, tables.leads, skip, most)


def demands(tx: Tx, scope: Scope, skip: int = 0, most: int | None = None) -> list[Row]:
    query = (
        sa.select(_d.session_id, _d.created_at, _d.service, *_WHO)
        .join_from(tables.demands, tables.sessions)
        .join(tables.contacts)
        .where(scope.covers(tables.demands))
    )
    return _newest(tx, query, tables.demands, skip, most)


def demanded(tx: Tx, scope: Scope) -> Counter[str]:
    """Spellings that differ only in case or accents count as one, under the commonest."""
    query = sa.select(_d.service, sa.func.count()).where(scope.covers(tables.demands)).group_by(_d.service)
    names: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for service, count in sorted(tx.execute(query), key=lambda row: (-row[1], row[0])):
        totals[names.setdefault(fold(service).strip(), service)] += count
    return totals


def _newest(
    tx: Tx, query: sa.Select[*tuple[Any, ...]], table: sa.Table, skip: int, most: int | None
) -> list[Row]:
    return list(
        tx.execute(query.order_by(table.c.created_at.desc(), table.c.id.desc()).offset(skip).limit(most))
    )
