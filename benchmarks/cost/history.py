"""Fills a database with past conversations: a few real ones, copied many times over in SQL."""

import asyncio
from typing import Any

import sqlalchemy as sa

from benchmarks.cost.customers import World
from benchmarks.cost.systems import Place, balcao
from core.store import tables
from core.store.column_types import Moment
from tests.support.live import eventually

_COPIED = (
    tables.contacts,
    tables.aliases,
    tables.sessions,
    tables.leads,
    tables.turns,
    tables.messages,
    tables.handoffs,
)
_UNIQUE = ("alias", "external_id", "protocol")
_YEAR = 365 * 86_400


async def fill(world: World, place: Place, messages: int) -> None:
    async with balcao(world, place) as system:
        await eventually(lambda: not place.column("SELECT id FROM messages WHERE due_at IS NOT NULL"))
        for handoff in place.column("SELECT id FROM handoffs"):
            await system.servers[0].api("POST", f"/handoffs/{handoff}/claim", {"operator": "ana"})
            await system.servers[0].api("POST", f"/handoffs/{handoff}/resolve")
    await asyncio.to_thread(_multiply, place, messages // place.column("SELECT count(*) FROM messages")[0])


def _multiply(place: Place, copies: int) -> None:
    """The copies are spread over the past year, oldest first."""
    steps = {
        f"{t.name[:-1]}_id": place.column(f"SELECT max(id) FROM {t.name}")[0] for t in _COPIED if "id" in t.c
    }
    numbers = sa.select(sa.literal(1).label("n")).cte(recursive=True)
    numbers = numbers.union_all(sa.select(numbers.c.n + 1).where(numbers.c.n < copies))
    n = numbers.c.n

    def copied(column: sa.Column[Any]) -> sa.ColumnElement[Any]:
        key = f"{column.table.name[:-1]}_id" if column.name == "id" else column.name
        if key in steps:
            return column + n * steps[key]
        if isinstance(column.type, Moment):
            return sa.type_coerce(column, sa.Double) - (copies - n + 1) * (_YEAR / copies)
        return column + "." + sa.cast(n, sa.Text) if column.name in _UNIQUE else column

    with place.engine.connect() as connection:
        if place.postgres:
            # The copies are consistent already, and checking each key would take most of the time.
            connection.exec_driver_sql("SET LOCAL session_replication_role = replica")
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        else:
            connection.exec_driver_sql("PRAGMA cache_size = -500000")
        for table in _COPIED:
            rows = sa.select(*map(copied, table.c)).select_from(numbers.join(table, sa.true()))
            connection.execute(table.insert().from_select(list(table.c), rows))
            if place.postgres and "id" in table.c:
                sequence = sa.func.pg_get_serial_sequence(table.name, "id")
                connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(table.c.id))))
        # PostgreSQL analyses a growing table by itself, sooner or later. SQLite is left as Balcão leaves it.
        connection.exec_driver_sql("ANALYZE" if place.postgres else "PRAGMA wal_checkpoint(TRUNCATE)")
        connection.commit()
