"""Brings a database up to date."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy.schema import CreateTable

from core.domain.errors import InvalidInput
from core.resources import MIGRATIONS

_ADVISORY_LOCK = 0xBA1CA0
_REBUILT = "_alembic_tmp_"
_IS_COUNTED = "SELECT 1 FROM sqlite_master WHERE name = ? AND sql LIKE '%AUTOINCREMENT%'"
_COPY_COUNTER = "INSERT INTO sqlite_sequence SELECT ?, seq FROM sqlite_sequence WHERE name = ?"


def alembic_config(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(engine: sa.Engine) -> None:
    """One transaction under a lock, so two processes that start together migrate once."""
    with engine.connect() as connection:
        if engine.name == "sqlite":
            _upgrade_sqlite(connection)
        else:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
            run_to(connection, "head")
            connection.commit()


def _upgrade_sqlite(connection: sa.Connection) -> None:
    # A rebuild drops the old table, which would cascade. Inside a transaction the pragma is ignored.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        if not is_current(connection):
            before = _orphans(connection)
            run_to(connection, "head")
            if broken := _orphans(connection) - before:
                raise InvalidInput(
                    f"the upgrade was undone: it left rows of {', '.join(broken)} without their owner"
                )
        connection.commit()
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")


def _orphans(connection: sa.Connection) -> Counter[str]:
    return Counter(connection.exec_driver_sql("PRAGMA foreign_key_check").scalars())


def run_to(connection: sa.Connection, revision: str) -> None:
    """Inside the caller's transaction."""
    try:
        with _keeping_counters(connection) if connection.dialect.name == "sqlite" else nullcontext():
            command.upgrade(alembic_config(connection), revision)
    except CommandError as error:
        raise InvalidInput(f"the database is from a newer Balcão; upgrade this one ({error})") from None


@contextmanager
def _keeping_counters(connection: sa.Connection) -> Iterator[None]:
    """Alembic's rebuild of a table drops AUTOINCREMENT and its counter, so erased ids would come back."""

    def before(_: object, statement: object, *__: object) -> None:
        if isinstance(statement, CreateTable) and statement.element.name.startswith(_REBUILT):
            table = statement.element
            old = table.name.removeprefix(_REBUILT)
            if connection.exec_driver_sql(_IS_COUNTED, (old,)).first():
                table.dialect_options["sqlite"]["autoincrement"] = True
                connection.exec_driver_sql(_COPY_COUNTER, (table.name, old))

    sa.event.listen(connection, "before_execute", before)
    try:
        yield
    finally:
        sa.event.remove(connection, "before_execute", before)


def is_current(connection: sa.Connection) -> bool:
    head = ScriptDirectory.from_config(alembic_config()).get_current_head()
    return MigrationContext.configure(connection).get_current_revision() == head
