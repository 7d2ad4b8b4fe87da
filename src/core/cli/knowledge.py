"""`balcao kb`."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.cli.running import run, start
from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from core.adapters.instance_files import InstanceFolder
    from core.store.database import Database

app = typer.Typer(help="Knowledge packages.", no_args_is_help=True)

_Instance = Annotated[str | None, typer.Option(help="Default: every instance.")]
_CLASHES = {
    "replaces_edit": "replaced an earlier console edit, which stays in the history",
    "loses_to_edit": "was edited in the console after its file changed, and was kept; --force replaces it",
}


@app.command("add")
def add_documents(
    files: Annotated[list[Path], typer.Argument(help="PDF, DOCX, XLSX, CSV, HTML or TXT.")],
    instance: Annotated[str | None, typer.Option(help="Default: the only one.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a package of the same name.")] = False,
) -> None:
    """Write the business's own files as Markdown in knowledge/. If one cannot be read, none is written."""
    from core.cli.documents import add

    run(add(files, instance, start(quiet=True), force=force))


@app.command("import")
def import_packages(
    instance: _Instance = None,
    force: Annotated[bool, typer.Option("--force", help="Replace later console edits too.")] = False,
) -> None:
    """Take in new, changed and deleted knowledge files, and the products. A running server picks them up."""
    from core.adapters.instance_files import unread_files
    from core.application.business.importing import import_knowledge
    from core.application.business.product_lists import import_products
    from core.bootstrap import files_of
    from core.cli.products import import_report

    lost = False
    for database, folder in _each(instance, refuse_blank=True):
        changes = run(database.write(import_knowledge, files_of(folder), force))
        deleted = [change.deleted for change in changes if change.wins]
        typer.echo(f"{folder.id}: {deleted.count(False)} imported, {deleted.count(True)} removed")
        for change in changes:
            lost |= not change.wins
            if change.outcome in _CLASHES:
                typer.echo(f"{folder.id}: {change.package.id} {_CLASHES[change.outcome]}")
        outcome = run(database.write(import_products, folder.id, folder.products, force))
        lost |= outcome == "loses_to_edit"
        for line in import_report(folder.products, outcome):
            typer.echo(f"{folder.id}: {line}")
        for name in unread_files(folder.path / "knowledge"):
            typer.echo(
                f"{folder.id}: {name} was skipped; only .md files directly in knowledge/ are read, "
                "which `kb add` makes from other kinds"
            )
    raise typer.Exit(1 if lost else 0)


@app.command("export")
def export_packages(
    instance: _Instance = None,
    force: Annotated[bool, typer.Option("--force", help="Also replace files that have changed.")] = False,
) -> None:
    """Write the console's edits into the knowledge files, which `replay` reads."""
    from core.adapters.instance_files import package_files, write_package
    from core.application.business.current import digest
    from core.application.business.importing import unsaved_edits
    from core.store.configuration import note_file, package_rows

    left_out = False
    for database, folder in _each(instance):
        knowledge, written = folder.path / "knowledge", 0
        packages = {package.id: package for package in folder.packages}
        paths = package_files(knowledge)
        rows = run(database.read(package_rows, folder.id))
        for row in unsaved_edits(rows, folder.packages):
            if not row.active:
                problem = "is switched off in the console; delete its file"
            elif row.id in packages and digest(packages[row.id].content) != row.file_digest and not force:
                problem = "has changed in its file too, which was kept; --force replaces it"
            else:
                write_package(paths.get(row.id, knowledge / f"{row.id}.md"), row.content)
                run(database.write(note_file, folder.id, row.id, digest(row.content)))
                written += 1
                continue
            left_out = True
            typer.echo(f"{folder.id}: {row.id} {problem}")
        typer.echo(f"{folder.id}: {written} written")
    raise typer.Exit(1 if left_out else 0)


def _each(
    instance: str | None, *, refuse_blank: bool = False
) -> Iterator[tuple["Database", "InstanceFolder"]]:
    from core import bootstrap

    settings = start(quiet=True)
    folders = [f for f in bootstrap.home_instances(settings, offline=True) if instance in (None, f.id)]
    if not folders:
        raise InvalidInput(f"no instance is named '{instance}'")
    blank = [f.path / "knowledge" / f"{p.id}.md" for f in folders for p in f.packages if p.is_blank]
    if refuse_blank and blank:
        raise InvalidInput(f"{blank[0]}: is empty, so nothing was imported; save it again, or delete it")
    with closing(bootstrap.open_database(settings)) as database:
        for folder in folders:
            yield database, folder
