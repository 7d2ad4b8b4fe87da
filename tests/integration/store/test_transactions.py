"""Writes that share a commit, and statements that skip SQLAlchemy, behave as any other."""

import asyncio
import threading
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from core.domain.states import SessionState
from core.store import migrate
from core.store.database import Database, create_engine
from core.store.rows import contacts, sessions

NOW = datetime(2026, 3, 10, 13, 0, 0, 250000, UTC)


def opened(url):
    migrate.upgrade(engine := create_engine(url))
    return Database(engine)


@pytest.fixture
def database(database_url):
    yield (database := opened(database_url))
    database.close()


def add(tx, name):
    contact = contacts.add(tx, instance="oficina", created_at=NOW, name=name)
    if name == "ruim":
        raise ValueError(name)
    return contact


def names(tx):
    return [contact.name for contact in contacts.all(tx, contacts.select.order_by(contacts.c.id))]


@pytest.mark.parametrize(("given", "commits"), [(["a", "b", "c"], 2), (["a", "ruim", "c"], 3)])
async def test_waiting_writes_share_a_commit_and_one_that_raises_fails_alone(sqlite_url, given, commits):
    database, busy, free, seen = opened(sqlite_url), threading.Event(), threading.Event(), []
    sa.event.listen(database.engine, "commit", seen.append)
    first = asyncio.create_task(database.write(lambda _: (busy.set(), free.wait())))
    await asyncio.to_thread(busy.wait)
    writes = [asyncio.create_task(database.write(add, name)) for name in given]
    await asyncio.sleep(0)
    free.set()
    _, *results = await asyncio.gather(first, *writes, return_exceptions=True)
    assert len(seen) == commits
    assert [isinstance(result, ValueError) for result in results] == [name == "ruim" for name in given]
    assert await database.read(names) == [name for name in given if name != "ruim"]
    database.close()


async def test_a_prepared_statement_writes_and_reads_what_sqlalchemy_would(database):
    def write(tx):
        contact = contacts.update(tx, add(tx, "100% 'Zé'"), profile={"plano": ["é", 1.5]}, opted_out=True)
        values = {
            "state": SessionState.TRIAGE,
            "data": {},
            "memory": {},
            "created_at": NOW,
            "updated_at": NOW,
        }
        return contact, sessions.add(tx, instance="oficina", contact_id=contact.id, **values)

    for rows, record in zip((contacts, sessions), await database.write(write), strict=True):
        prepared = await database.read(rows.get, record.id)
        assert repr(prepared) == repr(await database.read(rows.first, rows.select)) == repr(record)


async def test_a_prepared_statement_fails_as_sqlalchemy_would_and_quotes_no_parameter(database):
    with pytest.raises(IntegrityError) as raised:
        await database.write(lambda tx: contacts.add(tx, instance=None, created_at=NOW))
    assert raised.value.params is None
    with pytest.raises(TypeError, match="nmae"):
        await database.write(lambda tx: contacts.add(tx, instance="a", created_at=NOW, nmae="Ana"))


async def test_connections_that_the_server_dropped_are_replaced(postgres_url):
    database, other = opened(postgres_url), create_engine(postgres_url)
    for connection in [database.engine.connect() for _ in range(8)]:
        connection.close()
    await database.write(add, "antes")
    with other.connect() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    await database.write(add, "depois")
    assert await database.read(names) == ["antes", "depois"]
    database.close()
    other.dispose()
