"""`balcao kb add`."""

from collections.abc import Sequence
from pathlib import Path

import typer

from core.adapters.instance_files import instance_paths, package_files, write_package
from core.adapters.settings import Settings
from core.documents import apart
from core.documents.conversion import Converted, package_id_of
from core.documents.findings import Unreadable
from core.domain.errors import InvalidInput
from core.domain.knowledge import Package
from core.domain.text import shorten
from core.knowledge.passages import passages_of

_HEADINGS_SHOWN = 8


async def add(files: Sequence[Path], instance: str | None, settings: Settings, *, force: bool) -> None:
    targets = _targets(files, _folder(settings, instance) / "knowledge", force=force)
    found, problems = {}, []
    for target, file in targets.items():
        try:
            found[target] = await apart.converted(file, file.name)
        except Unreadable as error:
            problems.append(f"{file}: {error}")
    if problems:
        raise InvalidInput("\n".join([*problems, "Nothing was written."]))
    for target, converted in found.items():
        write_package(target, converted.markdown)
        _report(targets[target], target, converted)
    typer.echo("Read what was written. `balcao kb import` then makes it live beside a running server.")


def _folder(settings: Settings, instance: str | None) -> Path:
    folders = {path.name: path for path in instance_paths(settings.home / "instances")}
    if not folders:
        raise InvalidInput(f"{settings.home} has no instances/ folder; write one with: balcao init .")
    if instance is None and len(folders) > 1:
        raise InvalidInput(f"choose one with --instance: {', '.join(folders)}")
    if instance is not None and instance not in folders:
        raise InvalidInput(f"no instance is named '{instance}'; there are: {', '.join(folders)}")
    return folders[instance or next(iter(folders))]


def _targets(files: Sequence[Path], knowledge: Path, *, force: bool) -> dict[Path, Path]:
    """A package is the same one whatever its case and accents, or old prices would stay beside the new."""
    present = {package_id_of(path.name): path for path in package_files(knowledge).values()}
    targets: dict[Path, Path] = {}
    for file in files:
        if file.name.startswith("~$") and len(files) > 1:
            typer.echo(f"{file}: skipped, as the lock of a document that is open")
            continue
        if not file.is_file():
            raise InvalidInput(
                f"{file}: {'is a folder; name its files' if file.is_dir() else 'no such file'}"
            )
        key = package_id_of(file.name)
        target = present.get(key, knowledge / f"{key}.md")
        if key in present and not force:
            raise InvalidInput(f"{target}: already exists, so nothing was written; --force replaces it")
        if targets.setdefault(target, file) != file:
            raise InvalidInput(f"{targets[target]} and {file} would both be {target.name}; rename one")
    return targets


def _report(file: Path, target: Path, converted: Converted) -> None:
    passages = passages_of(Package(target.stem, converted.markdown))
    headings = list(dict.fromkeys(shorten(passage.heading, 40) for passage in passages))
    counts = ((len(passages), "passage"), (converted.tables, "table"), (len(converted.markdown), "character"))
    typer.echo(f"{file} -> {target}: {', '.join(f'{n:,} {noun}' + 's' * (n != 1) for n, noun in counts)}")
    more = f", and {len(headings) - _HEADINGS_SHOWN} more" if len(headings) > _HEADINGS_SHOWN else ""
    typer.echo(f"  headings: {'; '.join(headings[:_HEADINGS_SHOWN])}{more}")
    for note, details in converted.notes.items():
        typer.echo(f"  {note.english('; '.join(details))}")
