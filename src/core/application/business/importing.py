"""Makes an instance's files live. Where the console changed the same thing, the later change wins."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from core.application.business.current import Installed, digest, overridden
from core.application.business.overrides import Settled, in_force, settle
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.store import configuration, history, journal, products
from core.store.configuration import Configuration
from core.store.database import Row, Tx

FILE_AUTHOR = "arquivo"
_DELETED = "deleted"  # Stands for the digest of a file that is gone.


@dataclass(frozen=True)
class FileChange:
    package: Package
    outcome: Literal["taken", "replaces_edit", "loses_to_edit", "blank"]
    deleted: bool = False

    @property
    def wins(self) -> bool:
        return self.outcome in ("taken", "replaces_edit")


@dataclass(frozen=True)
class Stored:
    """What the database holds of an instance, and what the next start will make of it."""

    configuration: Configuration
    rows: list[Row]
    read_at: datetime
    products: Row | None = None  # The live list.

    def settled(self, installed: Installed) -> Settled:
        return settle(installed, self.configuration.overrides, self.configuration.origins, self.read_at)

    def instance(self, installed: Installed) -> Instance:
        return overridden(installed.instance, in_force(installed.instance, self.settled(installed).overrides))

    def packages(self, installed: Installed) -> tuple[Package, ...]:
        live = {package.id: package for package in self.configuration.packages}
        for change in file_changes(self.rows, installed):
            if change.wins and change.deleted:
                del live[change.package.id]
            elif change.wins:
                live[change.package.id] = change.package
        return tuple(live[key] for key in sorted(live))


def stored_instances(tx: Tx) -> dict[str, Stored]:
    return {
        key: Stored(
            configuration.load(tx, key),
            configuration.package_rows(tx, key),
            tx.now,
            products.whole_if_migrated(tx, key),
        )
        for key in configuration.revisions(tx)
    }


def file_changes(rows: Sequence[Row], installed: Installed, force: bool = False) -> Iterator[FileChange]:
    """`force` lets every file win, even one that has not changed."""

    def against(row: Row | None, package: Package, *, deleted: bool = False) -> FileChange:
        if not row or not _was_edited(row) or (not deleted and row.active and row.content == package.content):
            return FileChange(package, "taken", deleted)
        is_later = force or installed.saved_at.of(package.id) >= row.updated_at
        return FileChange(package, "replaces_edit" if is_later else "loses_to_edit", deleted)

    stored = {row.id: row for row in rows}
    for package in installed.packages:
        row = stored.pop(package.id, None)
        if package.is_blank:
            yield FileChange(package, "blank")
        elif not row or row.file_digest != digest(package.content) or (force and _was_edited(row)):
            yield against(row, package)
    for row in stored.values():
        if row.file_digest and row.active and (force or row.file_digest != _DELETED):
            yield against(row, Package(row.id, row.content), deleted=True)


def import_knowledge(tx: Tx, installed: Installed, force: bool = False) -> list[FileChange]:
    """A change that loses is still written to the history, under the edit that beat it."""
    configuration.lock(tx, installed.id)
    changes = list(file_changes(configuration.package_rows(tx, installed.id), installed, force))
    for change in changes:
        if change.outcome == "blank":
            continue
        package = change.package
        edit = None if change.wins else history.latest(tx, installed.id, package.id)
        version = _DELETED if change.deleted else digest(package.content)
        configuration.save_package(
            tx, installed.id, package, FILE_AUTHOR, active=not change.deleted, file_digest=version
        )
        if edit:
            kept = Package(package.id, edit.content)
            configuration.save_package(tx, installed.id, kept, edit.author, active=edit.active)
    return changes


def import_settings(tx: Tx, installed: Installed) -> list[str]:
    """The live settings that the file has replaced. Their values stay in the audit trail."""
    configuration.lock(tx, installed.id)
    stored = configuration.load(tx, installed.id)
    settled = settle(installed, stored.overrides, stored.origins, tx.now)
    if (settled.overrides, settled.origins) != (stored.overrides, stored.origins):
        configuration.save_overrides(tx, installed.id, settled.overrides, settled.origins)
    for key, value in settled.replaced.items():
        was = json.dumps(value, ensure_ascii=False)
        journal.audit(tx, installed.id, FILE_AUTHOR, "change_settings", f"{key}: era {was}")
    return list(settled.replaced)


def unsaved_edits(rows: Iterable[Row], files: Iterable[Package]) -> list[Row]:
    """The packages that the console changed, and whose files do not show it."""
    on_file = {package.id: package.content for package in files}
    return [r for r in rows if _was_edited(r) and on_file.get(r.id) != (r.content if r.active else None)]


def _was_edited(row: Row) -> bool:
    if row.file_digest == _DELETED:
        return bool(row.active)
    return not row.active or row.file_digest != digest(row.content)
