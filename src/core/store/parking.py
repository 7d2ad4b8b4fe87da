"""Events that overtook their message: a receipt or an echo of a send, and an edit or a deletion."""

from datetime import datetime, timedelta
from typing import TypeAlias

import sqlalchemy as sa
from pydantic import TypeAdapter

from core.domain.messages import Echo, Receipt, Revision
from core.domain.records import Message
from core.store import tables
from core.store.database import Row, Tx
from core.store.prepared import Prepared

Early: TypeAlias = Echo | Receipt | Revision

_KEPT_FOR = timedelta(hours=1)
_EVENT: TypeAdapter[Early] = TypeAdapter(Early)
_parked, _message = tables.parked.c, tables.messages.c

_ABOUT = tables.parked.select().where(
    (_parked.external_id == sa.bindparam("external_id")) | (_parked.contact_id == sa.bindparam("contact"))
)
_ANY_ABOUT = Prepared(_ABOUT.with_only_columns(_parked.id))
_NOW_KNOWN = sa.exists().where(
    _message.instance == _parked.instance,
    _message.channel == _parked.channel,
    _message.external_id == _parked.external_id,
)
_OVERLOOKED = tables.parked.select().where(_parked.is_echo | _NOW_KNOWN)


def park(
    tx: Tx, instance: str, channel: str, event: Early, contact_id: int | None, arrived: datetime
) -> None:
    tx.execute(
        tables.parked.insert(),
        instance=instance,
        channel=channel,
        external_id=event.target_id if isinstance(event, Revision) else event.external_id,
        contact_id=contact_id,
        is_echo=isinstance(event, Echo),
        event=_EVENT.dump_python(event, mode="json"),
        created_at=arrived,
    )


def about(tx: Tx, message: Message) -> list[Row]:
    keys = {"external_id": message.external_id, "contact": message.contact_id}
    found = tx.execute(_ABOUT, **keys) if tx.run(_ANY_ABOUT, **keys) else ()
    return sorted((row for row in found if row.instance == message.instance), key=lambda row: row.id)


def take_revisions(tx: Tx, message: Message) -> list[Revision]:
    rows = (row for row in about(tx, message) if row.channel == message.channel and "target_id" in row.event)
    return [event for row in rows if isinstance(event := take(tx, row), Revision)]


def overlooked(tx: Tx) -> list[Row]:
    """Those that their message did not pick up, because the two transactions crossed."""
    return list(tx.execute(_OVERLOOKED.order_by(_parked.id)))


def take(tx: Tx, row: Row) -> Early | None:
    """None when another transaction took it first."""
    if tx.execute(tables.parked.delete().where(_parked.id == row.id)).rowcount:
        return _EVENT.validate_python(row.event)
    return None


def forget_old(tx: Tx) -> None:
    """What no message has claimed by now is about one that never passed through here."""
    tx.execute(tables.parked.delete().where(~_parked.is_echo, _parked.created_at < tx.now - _KEPT_FOR))
