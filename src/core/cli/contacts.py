"""`balcao contacts`."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from core.cli.churn import DecimalOption, Encoding, Sheet, decimal_mark
from core.cli.running import run, start
from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from core.adapters.instance_files import InstanceFolder
    from core.application.services import Services
    from core.churn.contact_rows import ContactRow

app = typer.Typer(help="Customer records and LGPD requests.", no_args_is_help=True)

_ACTOR = "cli"
_BATCH = 200
_Instance = Annotated[str | None, typer.Option(help="Needed when the home has more than one.")]
_Contact = Annotated[str, typer.Argument(help="A phone in any spelling, a BSUID or a LID.")]


@asynccontextmanager
async def _opened(instance: str | None) -> AsyncIterator[tuple["Services", str]]:
    from core import bootstrap

    async with bootstrap.open_offline(start(quiet=True)) as services:
        ids = [instance] if instance else services.catalog.select(None)
        if len(ids) > 1:
            raise InvalidInput(f"choose one with --instance: {', '.join(ids)}")
        yield services, ids[0]


async def _store(services: "Services", instance: str, rows: Sequence["ContactRow"]) -> None:
    from core.application.desk.contacts import save_contacts

    # A blank cell keeps what is already known.
    changes = [
        (
            row.phone,
            {
                name: getattr(row, name)
                for name in ("name", "company", "profile", "fields")
                if getattr(row, name)
            },
        )
        for row in rows
    ]
    for first in range(0, len(changes), _BATCH):
        await services.database.write(
            save_contacts, services.catalog[instance], changes[first : first + _BATCH]
        )


async def load_sample_contacts(services: "Services", folder: "InstanceFolder") -> None:
    """For a throwaway database: the contacts.csv beside instance.yaml, if there is one."""
    from core.churn.contact_rows import read_contacts

    path = folder.path / "contacts.csv"
    if path.is_file():
        business = services.catalog[folder.id]
        table = read_contacts(path, predictor=business.churn, fields=business.instance.contact_fields)
        await _store(services, folder.id, table.rows)


@app.command("import")
def import_contacts(
    file: Annotated[Path, typer.Argument(help="A CSV or XLSX with a phone column.")],
    instance: _Instance = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    decimal: DecimalOption = None,
) -> None:
    """Load names, companies, fields and churn profiles. Bad rows are listed, and the exit code is then 1."""
    from core.churn.contact_rows import read_contacts

    async def load() -> int:
        async with _opened(instance) as (services, chosen):
            table = read_contacts(
                file,
                encoding=encoding,
                sheet=sheet,
                decimal=decimal_mark(decimal),
                predictor=services.catalog[chosen].churn,
                fields=services.catalog[chosen].instance.contact_fields,
            )
            await _store(services, chosen, table.rows)
        for problem in table.problems:
            typer.echo(f"{file}: {problem}", err=True)
        for line in table.totals:
            typer.echo(f"{file}: line {line} is a total, and was skipped", err=True)
        if table.unused_columns:
            typer.echo(f"{file}: columns not used: {', '.join(table.unused_columns)}", err=True)
        refused = len({problem.line for problem in table.problems})
        typer.echo(f"Imported {len(table.rows)} contacts into {chosen}; refused {refused} rows.")
        return refused

    raise typer.Exit(1 if run(load()) else 0)


@app.command()
def export(
    contact: _Contact,
    instance: _Instance = None,
    out: Annotated[Path | None, typer.Option(help="Default: standard output.")] = None,
    notes: Annotated[
        bool, typer.Option("--notes", help="Write the private notes instead, for review.")
    ] = False,
) -> None:
    """Write a customer's copy of their data, as JSON."""
    from core.application.access.privacy import as_json, export_contact, export_notes
    from core.application.access.stranded import stored_contact
    from core.tables.writing import replacing

    async def write(stream: BinaryIO) -> None:
        async with _opened(instance) as (services, chosen):
            found = await stored_contact(services, chosen, contact)
            data = await services.database.write(export_notes if notes else export_contact, found.id, _ACTOR)
            async for piece in as_json(services, data):
                stream.write(piece)
        if count := data.get("notes_to_review"):
            typer.echo(f"Private notes left out: {count}. Review them with --notes.", err=True)

    if out is None:
        run(write(typer.get_binary_stream("stdout")))
    else:
        with replacing(out) as draft, draft.open("wb") as stream:
            run(write(stream))


@app.command()
def erase(
    contact: _Contact,
    instance: _Instance = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Erase everything stored about one customer. It cannot be undone."""
    from core.application.access.privacy import erase_contact
    from core.application.access.stranded import contact_to_erase, require_none_left

    async def forget() -> None:
        async with _opened(instance) as (services, chosen):
            found = await contact_to_erase(services, chosen, contact)
            if not yes:
                typer.confirm(f"Erase {found.display_name} from {chosen} for good?", abort=True)
            if not await erase_contact(services, found.id, _ACTOR):
                typer.echo("A backup is running. The server clears the database's files once it ends.")
            await require_none_left(services, contact, f"the contact was erased from {chosen}")
        typer.echo("Erased. Backups made before now still hold the data.")

    run(forget())
