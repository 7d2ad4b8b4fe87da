"""The console's forms that were sent, and what each was answered."""

from datetime import timedelta
from typing import Any

from core.store import tables
from core.store.database import Row, Tx

_table = tables.submissions
_KEPT_FOR = timedelta(days=1)


def find(tx: Tx, digest: str) -> Row | None:
    return tx.execute(_table.select().where(_table.c.digest == digest)).first()


def begin(tx: Tx, digest: str) -> bool:
    """False for a repeat. Of two at once, one breaks the key, and its transaction runs again."""
    if find(tx, digest):
        return False
    tx.execute(_table.insert(), digest=digest, created_at=tx.now)
    return True


def finish(tx: Tx, digest: str, answer: dict[str, Any] | None) -> None:
    """With no answer it is forgotten, and may be sent again."""
    this = _table.c.digest == digest
    tx.execute(_table.update().where(this).values(answer=answer) if answer else _table.delete().where(this))


def forget_old(tx: Tx) -> None:
    tx.execute(_table.delete().where(_table.c.created_at < tx.now - _KEPT_FOR))
