"""Events on their way to a receiver."""

from datetime import datetime, timedelta
from uuid import uuid4

from core.ports import JobKind
from core.store import tables
from core.store.database import Row, Tx
from core.store.rows import inserted_id

_LEASE = timedelta(seconds=60)
_event = tables.events.c


def add(tx: Tx, instance: str, contact_id: int | None, url: str, body: str) -> None:
    values = {"instance": instance, "contact_id": contact_id, "url": url, "body": body}
    added = tx.execute(
        tables.events.insert(), ref=f"msg_{uuid4().hex}", created_at=tx.now, due_at=tx.now, **values
    )
    tx.wake(JobKind.EVENT, inserted_id(added))


def lease(tx: Tx, event_id: int) -> Row | None:
    due = tables.events.update().where(_event.id == event_id, _event.due_at <= tx.now)
    leased = due.values(due_at=tx.now + _LEASE, attempts=_event.attempts + 1)
    return tx.execute(leased.returning(tables.events)).first()


def delivered(tx: Tx, event_id: int) -> None:
    tx.execute(tables.events.delete().where(_event.id == event_id))


def failed(tx: Tx, event_id: int, error: str, next_try: datetime | None) -> None:
    tx.execute(tables.events.update().where(_event.id == event_id), due_at=next_try, error=error)
