"""`balcao operators`."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Concatenate, ParamSpec, TypeVar

import typer

from core.cli.running import run, start
from core.domain.accounts import Role
from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from core.store.database import Tx

app = typer.Typer(help="The console's accounts.", no_args_is_help=True)

_T = TypeVar("_T")
_P = ParamSpec("_P")
_Instances = Annotated[
    list[str] | None, typer.Option(help="Repeat it for more. Default: those there are now.")
]
_All = Annotated[bool, typer.Option("--all-instances", help="Also those that are added later.")]


@app.command()
def add(
    name: str, role: Role = Role.OPERATOR, instance: _Instances = None, all_instances: _All = False
) -> None:
    """Create an account. The password is asked for, or read from standard input."""
    from core.application.access import accounts

    instances = _chosen(instance, all_instances)
    account = _write(accounts.add, None, name, _password_hash(), role, instances)
    typer.echo(f"Added {account.username} as {account.role} of {_reach(instances)}. Sign in at /console.")


@app.command()
def access(name: str, instance: _Instances = None, all_instances: _All = False) -> None:
    """Set the instances that an account reaches, and lift its suspension."""
    from core.application.access import accounts

    instances = _chosen(instance, all_instances)
    account = _write(accounts.get, None, name)
    _write(accounts.change, None, name, account.role, instances, True)
    typer.echo(f"{account.username} now reaches {_reach(instances)}.")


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
        reach = _reach(account.instances)
        typer.echo(f"{account.username}\t{account.role}\t{reach}" + ("" if account.active else "\tsuspended"))


def _chosen(given: list[str] | None, all_instances: bool) -> list[str] | None:
    from core.adapters.instance_files import instance_paths

    if all_instances:
        if given:
            raise InvalidInput("give either --instance or --all-instances")
        return None
    home = start(quiet=True).home
    known = [path.name for path in instance_paths(home / "instances")]
    if not known:
        raise InvalidInput(f"{home} is not a home folder; go to yours, or set BALCAO_HOME")
    if unknown := [name for name in given or [] if name not in known]:
        raise InvalidInput(f"no instance is named '{unknown[0]}'; there are: {', '.join(known)}")
    return given or known


def _reach(instances: list[str] | None) -> str:
    return ", ".join(instances or ["all instances"])


def _password_hash() -> str:
    from core.application.access.sign_in import hashed

    # Never an option, which would stay in the shell's history.
    if sys.stdin.isatty():
        return hashed(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return hashed(sys.stdin.readline().rstrip("\r\n"))


def _write(work: "Callable[Concatenate[Tx, _P], _T]", /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
    from core import bootstrap

    settings = start(quiet=True)
    # An account made in the wrong folder would go to a database that no server reads.
    if not settings.database_url and not (settings.home / "instances").is_dir():
        raise InvalidInput(f"{settings.home} is not a home folder; go to yours, or set BALCAO_HOME")
    database = bootstrap.open_database(settings)
    try:
        return run(database.write(work, *args, **kwargs))
    finally:
        database.close()
