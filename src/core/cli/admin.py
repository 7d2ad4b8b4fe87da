"""`balcao db`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.cli.running import start
from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from sqlalchemy import Engine

db = typer.Typer(help="The database.", no_args_is_help=True)

_REAPPLIED = {
    "erased": "Contacts erased again",
    "opted_out": "Contacts opted out again",
    "opted_in": "Contacts opted in again",
    "never_bot": "Contacts kept from the bot again",
    "bot_allowed": "Contacts given back to the bot again",
    "removed": "Accounts removed again",
    "restricted": "Accounts that lost access since, now suspended (see balcao operators access)",
    "new_password": "Accounts whose password changed since, now locked (see balcao operators password)",
}


@db.command()
def upgrade() -> None:
    """Bring the schema up to date. `serve` and `worker` do this as they start."""
    from core import bootstrap

    settings = start(quiet=True)
    if not settings.database_url and not (settings.home / "instances").is_dir():
        raise InvalidInput(
            f"{settings.home} has no instances/ folder; run this in the home, or set BALCAO_HOME"
        )
    bootstrap.open_database(settings).close()
    typer.echo("The database is up to date.")


@db.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Save the whole database in one file. Balcão may be running."""
    from core.bootstrap import ledger_of
    from core.store.backup import back_up

    settings = start(quiet=True)
    with _engine(settings.database, must_exist=True) as source:
        back_up(source, file)
    ledger_of(settings).catch_up(None, [])
    typer.echo(f"Saved {file} ({file.stat().st_size / 1e6:.1f} MB).")


@db.command()
def restore(file: Annotated[Path, typer.Argument(help="A file that `db backup` wrote.")]) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup. Later erasures and opt-outs still hold."""
    from core.bootstrap import ledger_of
    from core.store import backup
    from core.store.database import utc_now

    settings = start(quiet=True)
    ledger = ledger_of(settings)
    with _engine(settings.database) as target:
        copied, amends = backup.restore(file, target, ledger, utc_now())
    typer.echo(f"Restored {sum(copied.values())} rows in {len(copied)} tables. Everyone is signed out.")
    typer.echo(f"Left to a person: {amends.unanswered} unanswered messages and {amends.unsent} unsent ones.")
    for fact, count in amends.reapplied.items():
        typer.echo(f"{_REAPPLIED[fact]}: {count}")
    if not amends.ledger_found:
        typer.echo(
            f"warning: this database's ledger is missing from {ledger.folder}, so erasures, opt-outs, "
            "never_bot changes and removed accounts that came after the backup were not reapplied. "
            "Copy that folder from the old server and restore again, or repeat them by hand.",
            err=True,
        )


@db.command()
def copy(
    url: Annotated[
        str | None, typer.Argument(help="An empty PostgreSQL database. Default: BALCAO_DATABASE_URL.")
    ] = None,
) -> None:
    """Copy the SQLite database to PostgreSQL. Stop Balcão first."""
    from core.store import migrate
    from core.store.copy import no_server, transfer

    settings = start(quiet=True)
    url = url or settings.database
    if not url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        raise InvalidInput("name the target: balcao db copy postgresql://user@host/database")
    local = settings.model_copy(update={"database_url": None}) if settings.distributed else settings
    with _engine(local.database, must_exist=True) as source, _engine(url) as target, no_server(source):
        migrate.upgrade(source)
        copied = transfer(source, target)
    typer.echo(f"Copied {sum(copied.values())} rows in {len(copied)} tables.")
    typer.echo("Start Balcão with BALCAO_DATABASE_URL set to the new database.")


@contextmanager
def _engine(url: str, *, must_exist: bool = False) -> "Iterator[Engine]":
    from sqlalchemy.exc import ArgumentError, DBAPIError

    from core.store.database import create_engine

    try:
        engine = create_engine(url)
    except (ArgumentError, ValueError):
        raise InvalidInput("the database's address should be like postgresql://user@host:5432/name") from None
    if must_exist and engine.name == "sqlite" and not Path(engine.url.database or "").is_file():
        raise InvalidInput(f"there is no database at {engine.url.database}")
    try:
        yield engine
    except DBAPIError as error:
        # Only the first line: PostgreSQL's details may quote a row.
        raise InvalidInput(f"the database failed: {str(error.orig).splitlines()[0]}") from None
    finally:
        engine.dispose()
