"""`balcao operators`."""

import sys
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import typer

from core.cli.running import run, start
from core.domain.accounts import Role
from core.domain.errors import InvalidInput

app = typer.Typer(help="The console's accounts.", no_args_is_help=True)

_T = TypeVar("_T")


@app.command()
def add(
    name: str,
    role: Role = Role.OPERATOR,
    instance: Annotated[list[str] | None, typer.Option(help="Repeat it for more. Default: all.")] = None,
) -> None:
    """Create an account. The password is asked for, or read from standard input."""
    from core.adapters.instance_files import instance_paths
    from core.application.access import accounts

    known = [path.name for path in instance_paths(start(quiet=True).home / "instances")]
    if unknown := [given for given in instance or [] if given not in known]:
        raise InvalidInput(f"no instance is named '{unknown[0]}'; there are: {', '.join(known)}")
    account = _write(accounts.add, None, name, _password_hash(), role, instance or None)
    typer.echo(f"Added {account.username} as {account.role}. Sign in at /console.")


@app.command()
def password(name: str) -> None:
    """Set a new password, and sign the account out everywhere."""
    from core.application.access import accounts

    _write(accounts.set_password, None, name, _password_hash())
    typer.echo("The password was changed.")


@app.command()
def remove(name: str) -> None:
    """Delete an account. Its name stays on what it did."""
    from core.application.access import accounts

    _write(accounts.remove, None, name)
    typer.echo("The account was removed.")


@app.command("list")
def list_accounts() -> None:
    """Print each account with its role and instances."""
    from core.store import accounts

    for account in _write(accounts.everyone):
        reach = ", ".join(account.instances or ["all instances"])
        typer.echo(f"{account.username}\t{account.role}\t{reach}" + ("" if account.active else "\tsuspended"))


def _password_hash() -> str:
    from core.application.access.sign_in import hashed

    # Never an option, which would stay in the shell's history.
    if sys.stdin.isatty():
        return hashed(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return hashed(sys.stdin.readline().rstrip("\r\n"))


def _write(work: Callable[..., _T], *arguments: Any) -> _T:
    from core import bootstrap

    settings = start(quiet=True)
    # An account made in the wrong folder would go to a database that no server reads.
    if not settings.database_url and not (settings.home / "instances").is_dir():
        raise InvalidInput(f"{settings.home} is not a home folder; go to yours, or set BALCAO_HOME")
    database = bootstrap.open_database(settings)
    try:
        return run(database.write(work, *arguments))
    finally:
        database.close()
