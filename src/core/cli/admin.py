"""`balcao kb` and `balcao db`."""

from typing import Annotated

import typer

from core.cli.running import run, start
from core.domain.errors import InvalidInput

kb = typer.Typer(help="Knowledge packages.", no_args_is_help=True)
db = typer.Typer(help="The database.", no_args_is_help=True)


@kb.command("import")
def import_packages(
    instance: Annotated[str | None, typer.Option(help="Default: every instance.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let the files replace console edits.")] = False,
) -> None:
    """Take in new, changed and deleted knowledge files. A running server picks them up within a second."""
    from core import bootstrap
    from core.application.business import Installed
    from core.application.editing import import_knowledge

    settings = start(quiet=True)
    folders = [f for f in bootstrap.home_instances(settings, offline=True) if instance in (None, f.id)]
    if not folders:
        raise InvalidInput(f"no instance is named '{instance}'")
    database, conflicts = bootstrap.open_database(settings), False
    for folder in folders:
        report = run(
            database.write(import_knowledge, Installed(folder.id, folder.instance, folder.packages), force)
        )
        typer.echo(f"{folder.id}: {len(report.imported)} imported, {len(report.removed)} removed")
        for package in report.conflicts:
            conflicts = True
            typer.echo(f"{folder.id}: {package} was edited in the console, and was kept; --force replaces it")
    database.close()
    raise typer.Exit(1 if conflicts else 0)


@db.command()
def upgrade() -> None:
    """Bring the schema up to date. `serve` and `worker` do this as they start."""
    from core import bootstrap

    bootstrap.open_database(start(quiet=True)).close()
    typer.echo("The database is up to date.")
