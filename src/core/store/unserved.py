"""What the database holds of instances whose folder was renamed or removed."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from core.store import tables


class Unserved(NamedTuple):
    instance: str
    contacts: int
    waiting: int  # Of those, the ones with a message to answer or a reply to send.


def unserved(connection: sa.Connection, served: Collection[str]) -> list[Unserved]:
    c, m = tables.contacts.c, tables.messages.c
    known = connection.scalars(sa.select(tables.instances.c.id).order_by(tables.instances.c.id))
    is_waiting = c.due_at.is_not(None) | c.id.in_(sa.select(m.contact_id).where(m.due_at.is_not(None)))
    counts = sa.select(sa.func.count(), sa.func.count().filter(is_waiting)).select_from(tables.contacts)
    found = [
        Unserved(instance, *connection.execute(counts.where(c.instance == instance, ~c.simulated)).one())
        for instance in list(known)
        if instance not in served
    ]
    return [item for item in found if item.contacts]
