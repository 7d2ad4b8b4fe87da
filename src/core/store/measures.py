"""What the metrics read: totals that every process adds to, and the work that is waiting now."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from core.domain.states import OPEN_HANDOFF
from core.store import journal, tables
from core.store.database import Row, Tx
from core.store.timers import OUTGOING


@dataclass(frozen=True)
class Backlog:
    """Rows of an instance, any further labels, a count and, where it has an age, the oldest moment."""

    inbox: list[Row]
    outbox: list[Row]
    undelivered: list[Row]
    handoffs: list[Row]
    overdue: list[Row]
    events: list[Row]
    abandoned_events: list[Row]
    alerts: list[Row]


def add_to_totals(tx: Tx, amounts: Mapping[tuple[str, str], float]) -> None:
    insert = (sqlite if tx.connection.dialect.name == "sqlite" else postgresql).insert(tables.totals)
    added = {"value": tables.totals.c.value + insert.excluded.value}
    # In one order, so that two processes cannot deadlock.
    rows = [{"name": key[0], "labels": key[1], "value": amounts[key]} for key in sorted(amounts)]
    tx.connection.execute(insert.on_conflict_do_update(index_elements=["name", "labels"], set_=added), rows)


def totals(tx: Tx) -> dict[tuple[str, str], float]:
    return {(row.name, row.labels): row.value for row in tx.execute(tables.totals.select())}


def backlog(tx: Tx, instances: list[str]) -> Backlog:
    def grouped(table: sa.Table, *conditions: Any, by: tuple[str, ...] = (), age: str = "") -> list[Row]:
        columns = [table.c[name] for name in ("instance", *by, *filter(None, [age]))]
        # Grouped outside, or the planner would walk an index on the instance instead of the partial one.
        found = sa.select(*columns).where(*conditions).cte().prefix_with("MATERIALIZED")
        labels = [found.c[name] for name in ("instance", *by)]
        oldest = [sa.func.min(found.c[age])] if age else []
        return list(tx.execute(sa.select(*labels, sa.func.count(), *oldest).group_by(*labels)))

    c, m, h, e = tables.contacts.c, tables.messages.c, tables.handoffs.c, tables.events.c
    is_open = (h.instance.in_(instances), h.status.in_(OPEN_HANDOFF), ~h.simulated)
    return Backlog(
        grouped(tables.contacts, c.due_at.is_not(None), age="waiting_since"),
        grouped(tables.messages, m.due_at.is_not(None), m.status.in_(OUTGOING), age="created_at"),
        grouped(tables.messages, m.error.is_not(None), by=("status",)),
        grouped(tables.handoffs, *is_open, by=("status",), age="created_at"),
        grouped(tables.handoffs, *is_open, h.answered_at.is_(None), h.sla_due_at < tx.now),
        grouped(tables.events, e.due_at.is_not(None), age="created_at"),
        grouped(tables.events, e.due_at.is_(None)),
        journal.current_alerts(tx, instances),
    )


def recent_success(tx: Tx, instance: str, window: timedelta) -> tuple[int, int]:
    t = tables.turns.c
    query = sa.select(sa.func.count(t.success), sa.func.count().filter(t.success)).where(
        t.instance == instance, t.created_at > tx.now - window, ~t.simulated
    )
    turns, successes = tx.execute(query).one()
    return turns, successes
