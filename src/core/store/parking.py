"""Receipts and echoes that arrived before the send call told us the message's id."""

from datetime import datetime, timedelta

import sqlalchemy as sa
from pydantic import TypeAdapter

from core.domain.messages import Echo, Receipt
from core.domain.records import Message
from core.store import tables
from core.store.database import Row, Tx
from core.store.prepared import Prepared

_KEPT_FOR = timedelta(hours=1)
_EVENT: TypeAdapter[Echo | Receipt] = TypeAdapter(Echo | Receipt)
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
    tx: Tx, instance: str, channel: str, event: Echo | Receipt, contact_id: int | None, arrived: datetime
) -> None:
    tx.execute(
        tables.parked.insert(),
        instance=instance,
        channel=channel,
        external_id=event.external_id,
        contact_id=contact_id,
        is_echo=isinstance(event, Echo),
        event=_EVENT.dump_python(event, mode="json"),
        created_at=arrived,
    )


def about(tx: Tx, message: Message) -> list[Row]:
    keys = {"external_id": message.external_id, "contact": message.contact_id}
    found = tx.execute(_ABOUT, **keys) if tx.run(_ANY_ABOUT, **keys) else ()
    return sorted((row for row in found if row.instance == message.instance), key=lambda row: row.id)


def overlooked(tx: Tx) -> list[Row]:
    """Those that no settling send picked up, because the two transactions crossed."""
    return list(tx.execute(_OVERLOOKED.order_by(_parked.id)))


def take(tx: Tx, row: Row) -> Echo | Receipt | None:
    """None when another transaction took it first."""
    if tx.execute(tables.parked.delete().where(_parked.id == row.id)).rowcount:
        return _EVENT.validate_python(row.event)
    return None


def forget_old(tx: Tx) -> None:
    """A receipt that no send has claimed by now is about a message that another program sent."""
    tx.execute(tables.parked.delete().where(~_parked.is_echo, _parked.created_at < tx.now - _KEPT_FOR))
