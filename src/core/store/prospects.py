"""What sales wants from the conversations of a period: leads, and demands that the business turned away."""

from collections import Counter
from typing import Any

import sqlalchemy as sa

from core.domain.records import LeadStatus
from core.domain.text import fold
from core.store import tables
from core.store.database import Row, Tx
from core.store.scope import WHO, Scope

_lead, _d = tables.leads.c, tables.demands.c


def leads(tx: Tx, scope: Scope, kind: LeadStatus | None) -> list[Row]:
    columns = (_lead.status, _lead.segment, _lead.data)
    return _newest(tx, scope, tables.leads, columns, *([_lead.status == kind] if kind else []))


def lead_counts(tx: Tx, scope: Scope) -> Counter[LeadStatus]:
    query = sa.select(_lead.status, sa.func.count()).where(scope.covers(tables.leads)).group_by(_lead.status)
    return Counter(dict(tx.execute(query).all()))


def demands(tx: Tx, scope: Scope, service: str = "") -> list[Row]:
    found = _newest(tx, scope, tables.demands, (_d.service,))
    return [row for row in found if not service or _key(row.service) == _key(service)]


def demanded(tx: Tx, scope: Scope) -> Counter[str]:
    """Spellings that differ only in case or accents count as one, under the commonest."""
    query = sa.select(_d.service, sa.func.count()).where(scope.covers(tables.demands)).group_by(_d.service)
    names: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for service, count in sorted(tx.execute(query), key=lambda row: (-row[1], row[0])):
        totals[names.setdefault(_key(service), service)] += count
    return totals


def _key(service: str) -> str:
    return fold(service).strip()


def _newest(tx: Tx, scope: Scope, table: sa.Table, columns: tuple[Any, ...], *conditions: Any) -> list[Row]:
    query = (
        sa.select(table.c.session_id, table.c.created_at, *columns, *WHO)
        .join_from(table, tables.sessions)
        .join(tables.contacts)
        .where(scope.covers(table), *conditions)
    )
    return list(tx.execute(query.order_by(table.c.created_at.desc(), table.c.id.desc())))
