"""Live knowledge, overrides and notices."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from core.domain.knowledge import Package
from core.domain.records import Notice
from core.ports import Change
from core.store import tables
from core.store.database import Row, Tx
from core.store.prepared import Prepared
from core.store.rows import notices

# In `instances.overrides`, beside the settings: when each was set, and what the file said of it then.
_ORIGINS = "_origins"

_instance = tables.instances.c
_package = tables.packages.c
_REVISIONS = Prepared(sa.select(_instance.id, _instance.revision))


@dataclass(frozen=True)
class Configuration:
    revision: int
    overrides: dict[str, Any]
    packages: tuple[Package, ...]
    notices: list[Notice]
    origins: dict[str, Any]


def revisions(tx: Tx) -> dict[str, int]:
    return {row[0]: row[1] for row in tx.run(_REVISIONS)}


def load(tx: Tx, instance: str) -> Configuration:
    # The revision is read first: if an edit lands in between, the next refresh sees a newer one.
    revision, overrides = tx.execute(
        sa.select(_instance.revision, _instance.overrides).where(_instance.id == instance)
    ).one()
    active = sa.select(_package.id, _package.content).where(_package.instance == instance, _package.active)
    current = notices.select.where(notices.c.instance == instance, notices.c.expires_at > tx.now)
    return Configuration(
        revision,
        {key: value for key, value in overrides.items() if key != _ORIGINS},
        tuple(Package(*row) for row in sorted(map(tuple, tx.execute(active)))),
        notices.all(tx, current.order_by(notices.c.id.desc())),
        overrides.get(_ORIGINS, {}),
    )


def lock(tx: Tx, instance: str) -> None:
    """Serialises edits to an instance, creating its row if need be."""
    query = sa.select(_instance.id).where(_instance.id == instance).with_for_update()
    if tx.execute(query).scalar() is None:
        tx.execute(tables.instances.insert(), id=instance, overrides={})


def save_overrides(tx: Tx, instance: str, overrides: dict[str, Any], origins: dict[str, Any]) -> None:
    changed(tx, instance, overrides={**overrides, _ORIGINS: origins} if overrides else {})


def changed(tx: Tx, instance: str, **values: Any) -> None:
    """Tells every process to rebuild its view of the instance."""
    update = tables.instances.update().where(_instance.id == instance)
    tx.execute(update.values(revision=_instance.revision + 1, **values))
    tx.changes.append(Change(instance, "settings"))


def package_row(tx: Tx, instance: str, package_id: str) -> Row | None:
    query = tables.packages.select().where(_package.instance == instance, _package.id == package_id)
    return tx.execute(query).first()


def note_file(tx: Tx, instance: str, package_id: str, file_digest: str) -> None:
    """What its file now holds, so that the next change there is not taken for a clash with the console."""
    own = tables.packages.update().where(_package.instance == instance, _package.id == package_id)
    tx.execute(own.values(file_digest=file_digest))


def package_rows(tx: Tx, instance: str) -> list[Row]:
    return list(
        tx.execute(tables.packages.select().where(_package.instance == instance).order_by(_package.id))
    )


def save_package(tx: Tx, instance: str, package: Package, author: str, *, active: bool, **extra: Any) -> None:
    values = {"content": package.content, "active": active}
    this = (_package.instance == instance, _package.id == package.id)
    if not tx.execute(tables.packages.update().where(*this), updated_at=tx.now, **values, **extra).rowcount:
        tx.execute(
            tables.packages.insert(), instance=instance, id=package.id, updated_at=tx.now, **values, **extra
        )
    revision = {"instance": instance, "package_id": package.id, "author": author, "created_at": tx.now}
    tx.execute(tables.package_revisions.insert(), **revision, **values)
    changed(tx, instance)
