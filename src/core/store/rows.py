"""A table read and written as frozen records."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from core.domain.errors import NotFound
from core.domain.outbound import Outbound
from core.domain.records import Contact, Deed, Handoff, Lead, Message, Notice, Session
from core.store import tables
from core.store.database import Tx
from core.store.prepared import Prepared

_R = TypeVar("_R", Contact, Deed, Session, Message, Handoff, Notice, Lead, Outbound)


class Rows(Generic[_R]):
    """Its statements are built once, because building one costs more than running it."""

    def __init__(self, table: sa.Table, record: type[_R]) -> None:
        self.table = table
        self.c = table.c
        self.select = sa.select(*(table.c[column.name] for column in fields(record)))
        self._record: type[_R] = record
        self._columns = [column.name for column in fields(record)]
        self._name = record.__name__.lower()
        this_row = table.c.id == sa.bindparam("row_id")
        self._get = Prepared(self.select.where(this_row))
        self._lock = Prepared(self.select.where(this_row).with_for_update(key_share=True))
        self._insert = Prepared(table.insert())
        self._update = Prepared(table.update().where(this_row))
        self._delete = table.delete().where(this_row)

    def all(self, tx: Tx, query: sa.Executable | Prepared, /, **parameters: Any) -> list[_R]:
        rows = tx.run(query, **parameters) if isinstance(query, Prepared) else tx.execute(query, **parameters)
        return [self._from_row(row) for row in rows]

    def first(self, tx: Tx, query: sa.Executable | Prepared, /, **parameters: Any) -> _R | None:
        if isinstance(query, Prepared):
            return next(iter(self.all(tx, query, **parameters)), None)
        row = tx.execute(query, **parameters).first()
        return None if row is None else self._from_row(row)

    def find(self, tx: Tx, row_id: int | None, *, lock: bool = False) -> _R | None:
        if row_id is None or not 0 < row_id < 2**63:
            return None
        return self.first(tx, self._lock if lock else self._get, row_id=row_id)

    def get(self, tx: Tx, row_id: int | None, *, lock: bool = False) -> _R:
        found = self.find(tx, row_id, lock=lock)
        if found is None:
            raise NotFound(f"no {self._name} has the id {row_id}")
        return found

    def add(self, tx: Tx, **values: Any) -> _R:
        return self._record(id=tx.run(self._insert, **values)[0][0], **values)

    def update(self, tx: Tx, record: _R, **changes: Any) -> _R:
        """Writes only what differs from `record`, which must have been read under the contact's lock."""
        changes = {name: value for name, value in changes.items() if getattr(record, name) != value}
        if not changes:
            return record
        tx.run(self._update, row_id=record.id, **changes)
        return self._holding((vars(record) | changes).items())

    def delete(self, tx: Tx, row_id: int) -> None:
        tx.execute(self._delete, row_id=row_id)

    def _from_row(self, row: Iterable[Any]) -> _R:
        return self._holding(zip(self._columns, row, strict=True))

    def _holding(self, values: Iterable[tuple[str, Any]]) -> _R:
        """A frozen class's own constructor takes longer than the query that found the row."""
        record = object.__new__(self._record)
        vars(record).update(values)
        return record


def inserted_id(result: sa.CursorResult[*tuple[Any, ...]]) -> int:
    key = result.inserted_primary_key
    assert key is not None
    return int(key[0])


contacts = Rows(tables.contacts, Contact)
sessions = Rows(tables.sessions, Session)
messages = Rows(tables.messages, Message)
handoffs = Rows(tables.handoffs, Handoff)
notices = Rows(tables.notices, Notice)
leads = Rows(tables.leads, Lead)
actions = Rows(tables.actions, Deed)
outbound = Rows(tables.outbound, Outbound)
