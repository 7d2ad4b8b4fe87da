"""A backup is one SQLite file, whichever database it came from, and restores into either."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from core.domain.errors import InvalidInput
from core.store import migrate
from core.store.copy import no_server, revision_of, transfer
from core.store.database import Tx
from core.store.ledger import Ledger
from core.store.restoring import Amends, amend


def back_up(source: sa.Engine, file: Path) -> None:
    """One instant of a database that may be in use. The file appears whole or not at all."""
    if file.exists():
        raise InvalidInput(f"{file} already exists; a backup never replaces a file")
    if not file.parent.is_dir():
        raise InvalidInput(f"{file.parent} is not a folder")
    with TemporaryDirectory(prefix=".balcao-", dir=file.parent) as folder:
        draft = Path(folder) / file.name
        draft.touch(0o600)
        with _opened(draft) as backup:
            if source.name == "sqlite":
                with source.connect() as connection:
                    revision_of(connection)
                    connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            else:
                transfer(source, backup)
            _verify(backup, file)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.rename(file)


def restore(file: Path, target: sa.Engine, ledger: Ledger, now: datetime) -> tuple[dict[str, int], Amends]:
    """Into an empty database. The backup is migrated and amended on a copy, so the file is only read."""
    with (
        no_server(target),
        TemporaryDirectory(prefix="balcao-") as folder,
        _opened(shutil.copyfile(file, Path(folder) / "backup.db")) as backup,
    ):
        _verify(backup, file)
        migrate.upgrade(backup)
        with backup.connect() as connection, closing(connection.connection.cursor()) as cursor:
            connection.exec_driver_sql("PRAGMA foreign_keys=ON")
            connection.exec_driver_sql("BEGIN")
            amends = amend(Tx(connection, cursor, now), ledger)
            connection.commit()
        return transfer(backup, target), amends


@contextmanager
def _opened(path: Path) -> Iterator[sa.Engine]:
    # Not in WAL mode, which would keep part of the backup in a second file.
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"isolation_level": None})
    try:
        yield engine
    finally:
        engine.dispose()


def _verify(backup: sa.Engine, name: Path) -> None:
    try:
        with backup.connect() as connection:
            verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
            is_ours = sa.inspect(connection).has_table("alembic_version")
    except DBAPIError as error:
        raise InvalidInput(f"{name} is damaged, or is not a backup: {error.orig}") from None
    if verdict != "ok":
        raise InvalidInput(f"{name} is damaged: {verdict}")
    if not is_ours:
        raise InvalidInput(f"{name} is not a Balcão backup")
