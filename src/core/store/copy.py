"""Moves every row from one database into an empty one, of either kind."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa
from alembic.migration import MigrationContext
from filelock import FileLock, Timeout

from core.domain.errors import InvalidInput
from core.store.column_types import Json
from core.store.migrate import run_to

_BATCH = 1000
_FILES_BATCH = 4  # A row of an older schema may hold 16 MB.
_COUNTERS = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


def transfer(source: sa.Engine, target: sa.Engine) -> dict[str, int]:
    """Rows by table. It reads one snapshot and writes one transaction, so it does all or nothing.

    One of the two is SQLite, whose tables are all ours. They are read from the database, not from
    `tables.py`, so that a backup taken before an upgrade keeps the older schema.
    """
    with _transaction(source, writing=False) as reader, _transaction(target, writing=True) as writer:
        run_to(writer, revision_of(reader))
        names = sa.inspect(reader if source.name == "sqlite" else writer).get_table_names()
        names.remove("alembic_version")
        old, new = _reflected(reader, names), _reflected(writer, names)
        if target.name != "sqlite":
            writer.exec_driver_sql(f"LOCK TABLE {', '.join(names)}")
        if used := [name for name in names if _count(writer, new.tables[name])]:
            raise InvalidInput(f"{shown(target)} is not empty: it has rows in {', '.join(used)}")
        copied = {}
        for table in new.sorted_tables:
            copied[table.name] = _copy_rows(reader, old.tables[table.name], writer, table)
            if last := last_id(reader, old.tables[table.name]):
                set_last_id(writer, table, last)
        writer.commit()
        return copied


def revision_of(connection: sa.Connection) -> str:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None:
        raise InvalidInput(f"{shown(connection.engine)} is not a Balcão database")
    return revision


def shown(engine: sa.Engine) -> str:
    url = engine.url
    return str(url.database if engine.name == "sqlite" else url.set(drivername="postgresql", query={}))


@contextmanager
def no_server(engine: sa.Engine) -> Iterator[None]:
    """Holds the lock that the server of a SQLite file holds, so that none starts meanwhile either."""
    if engine.name != "sqlite":
        yield
        return
    try:
        held = FileLock(f"{engine.url.database}.lock").acquire(blocking=False)
    except Timeout:
        raise InvalidInput(f"Balcão is running on {shown(engine)}; stop it first") from None
    with held:
        yield


@contextmanager
def _transaction(engine: sa.Engine, *, writing: bool) -> Iterator[sa.Connection]:
    with engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
        else:
            if not writing:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        yield connection


def _reflected(connection: sa.Connection, names: list[str]) -> sa.MetaData:
    metadata = sa.MetaData()

    @sa.event.listens_for(metadata, "column_reflect")
    def keep_nulls(_: object, __: object, column: dict[str, Any]) -> None:
        if isinstance(column["type"], sa.JSON):
            column["type"] = Json

    metadata.reflect(connection, only=names)
    return metadata


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def _copy_rows(reader: sa.Connection, old: sa.Table, writer: sa.Connection, new: sa.Table) -> int:
    batch = _FILES_BATCH if any(column.type.python_type is bytes for column in old.c) else _BATCH
    query = old.select().order_by(*old.primary_key).execution_options(yield_per=batch)
    for rows in reader.execute(query).partitions():
        writer.execute(new.insert(), [row._asdict() for row in rows])
    return _count(writer, new)


def last_id(connection: sa.Connection, table: sa.Table) -> int:
    """The highest ever given, not the highest left: an erased contact's id must not be given again."""
    if connection.dialect.name == "sqlite":
        query = sa.select(_COUNTERS.c.seq).where(_COUNTERS.c.name == table.name)
    elif "id" in table.c:
        query = sa.select(sa.func.pg_sequence_last_value(sa.func.pg_get_serial_sequence(table.name, "id")))
    else:
        return 0
    return int(connection.scalar(query) or 0)


def set_last_id(connection: sa.Connection, table: sa.Table, last: int) -> None:
    if connection.dialect.name == "sqlite":
        connection.execute(_COUNTERS.delete().where(_COUNTERS.c.name == table.name))
        connection.execute(_COUNTERS.insert().values(name=table.name, seq=last))
    else:
        sequence = sa.func.pg_get_serial_sequence(table.name, "id")
        connection.execute(sa.select(sa.func.setval(sequence, last)))
