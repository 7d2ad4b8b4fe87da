"""Work that a clock which was set back has left in the future."""

from datetime import timedelta

import sqlalchemy as sa

from core.domain.messages import Status
from core.store import tables
from core.store.column_types import Moment
from core.store.database import Tx

SKEW = timedelta(seconds=5)  # Two machines' clocks, or two transactions' times, may differ by this much.

_ahead = sa.bindparam("ahead", type_=Moment)
_now = sa.bindparam("now", type_=Moment)
_c, _m, _e = tables.contacts.c, tables.messages.c, tables.events.c
# Each with the column that says when it was made, which only a step can put in the future.
_STRANDED = [
    (tables.contacts, _c.waiting_since, sa.and_(_c.due_at > _ahead, _c.waiting_since > _ahead)),
    (tables.events, _e.created_at, sa.and_(_e.due_at > _ahead, _e.created_at > _ahead)),
    (
        tables.messages,
        _m.created_at,
        sa.and_(_m.due_at > _ahead, _m.created_at > _ahead, _m.status == Status.PENDING),
    ),
]
_ANY = sa.select(sa.or_(*(sa.exists().where(condition) for _, _, condition in _STRANDED)))


def any_stranded(tx: Tx) -> bool:
    return bool(tx.execute(_ANY, ahead=tx.now + SKEW).scalar())


def bring_back(tx: Tx) -> None:
    """As if it had been made now, so that it keeps its own wait and the gauges count its age."""
    for table, made, condition in _STRANDED:
        moved = {table.c.due_at: table.c.due_at - made + _now, made: _now}
        tx.execute(table.update().where(condition).values(moved), ahead=tx.now + SKEW, now=tx.now)
