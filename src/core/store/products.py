"""Lists of products. Each is one row, so a reader has all of the old list or all of the new."""

from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from core.store import configuration, tables
from core.store.database import Row, Tx

KEPT_VERSIONS = 5
_PREVIEW_LASTS = timedelta(days=1)

_lists = tables.product_lists
_list = _lists.c
_ABOUT = [column for column in _list if column is not _list.content]


def versions(tx: Tx, instance: str) -> list[Row]:
    """The live one first, without their rows."""
    query = sa.select(*_ABOUT).where(_list.instance == instance, ~_list.is_preview)
    return list(tx.execute(query.order_by(_list.id.desc())))


def live(tx: Tx, instance: str) -> Row | None:
    return next(iter(versions(tx, instance)), None)


def whole(tx: Tx, instance: str, list_id: int | None = None) -> Row | None:
    """With its rows. No id means the live one."""
    which = ~_list.is_preview if list_id is None else _list.id == list_id
    query = _lists.select().where(_list.instance == instance, which)
    return tx.execute(query.order_by(_list.id.desc()).limit(1)).first()


def whole_if_migrated(tx: Tx, instance: str) -> Row | None:
    """For a command that only reads, and so may meet an earlier release's database."""
    return whole(tx, instance) if sa.inspect(tx.connection).has_table(_lists.name) else None


def add(tx: Tx, instance: str, *, is_preview: bool, **values: Any) -> int:
    own = _list.instance == instance
    is_spent = (_list.author == values["author"]) | (_list.created_at < tx.now - _PREVIEW_LASTS)
    tx.execute(_lists.delete().where(own, _list.is_preview, is_spent))
    insert = _lists.insert().returning(_list.id)
    added: int = tx.execute(
        insert, instance=instance, is_preview=is_preview, created_at=tx.now, **values
    ).scalar_one()
    if not is_preview:
        old = [row.id for row in versions(tx, instance)[KEPT_VERSIONS:]]
        tx.execute(_lists.delete().where(_list.id.in_(old)))
        configuration.changed(tx, instance)
    return added


def note_file(tx: Tx, list_id: int, file_digest: str) -> None:
    tx.execute(_lists.update().where(_list.id == list_id).values(file_digest=file_digest))
