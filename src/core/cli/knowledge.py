"""`balcao kb`."""

from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from core.cli.running import run, start
from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from core.adapters.instance_files import InstanceFolder
    from core.store.database import Database

app = typer.Typer(help="Knowledge packages.", no_args_is_help=True)

_Instance = Annotated[str | None, typer.Option(help="Default: every instance.")]


@app.command("import")
def import_packages(
    instance: _Instance = None,
    force: Annotated[bool, typer.Option("--force", help="Let the files replace console edits.")] = False,
) -> None:
    """Take in new, changed and deleted knowledge files. A running server picks them up within a second."""
    from core.adapters.instance_files import unread_files
    from core.application.business.current import Installed
    from core.application.business.editing import import_knowledge

    conflicts = False
    for database, folder in _each(instance):
        installed = Installed(folder.id, folder.instance, folder.packages)
        report = run(database.write(import_knowledge, installed, force))
        typer.echo(f"{folder.id}: {len(report.imported)} imported, {len(report.removed)} removed")
        for package in report.conflicts:
            conflicts = True
            typer.echo(f"{folder.id}: {package} was edited in the console, and was kept; --force replaces it")
        for name in unread_files(folder.path / "knowledge"):
            typer.echo(f"{folder.id}: {name} was skipped; only .md files directly in knowledge/ are read")
    raise typer.Exit(1 if conflicts else 0)


@app.command("export")
def export_packages(
    instance: _Instance = None,
    force: Annotated[bool, typer.Option("--force", help="Also replace files that have changed.")] = False,
) -> None:
    """Write the console's edits into the knowledge files, which `chat` and `replay` read."""
    from core.adapters.instance_files import package_files
    from core.application.business.current import digest
    from core.application.business.editing import unsaved_edits
    from core.store.configuration import note_file, package_rows

    left_out = False
    for database, folder in _each(instance):
        knowledge, written = folder.path / "knowledge", 0
        packages = {package.id: package for package in folder.packages}
        paths = {path.stem: path for path in package_files(knowledge)}
        rows = run(database.read(package_rows, folder.id))
        for row in unsaved_edits(rows, folder.packages):
            if not row.active:
                problem = "is switched off in the console; delete its file"
            elif row.id in packages and digest(packages[row.id].content) != row.file_digest and not force:
                problem = "has changed in its file too, which was kept; --force replaces it"
            else:
                knowledge.mkdir(exist_ok=True)
                paths.get(row.id, knowledge / f"{row.id}.md").write_text(row.content + "\n", encoding="utf-8")
                run(database.write(note_file, folder.id, row.id, digest(row.content)))
                written += 1
                continue
            left_out = True
            typer.echo(f"{folder.id}: {row.id} {problem}")
        typer.echo(f"{folder.id}: {written} written")
    raise typer.Exit(1 if left_out else 0)


def _each(instance: str | None) -> Iterator[tuple["Database", "InstanceFolder"]]:
    from core import bootstrap

    settings = start(quiet=True)
    folders = [f for f in bootstrap.home_instances(settings, offline=True) if instance in (None, f.id)]
    if not folders:
        raise InvalidInput(f"no instance is named '{instance}'")
    with closing(bootstrap.open_database(settings)) as database:
        for folder in folders:
            yield database, folder
