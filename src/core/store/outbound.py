"""The queries behind scheduled messages."""

from datetime import datetime

import sqlalchemy as sa

from core.domain.messages import Author, Status
from core.domain.outbound import Outbound, Purpose
from core.domain.records import Session
from core.domain.states import Outcome
from core.store import tables
from core.store.database import Tx
from core.store.prepared import Prepared
from core.store.rows import outbound, sessions

_o, _m = tables.outbound.c, tables.messages.c
_OF_LANE = (_o.instance == sa.bindparam("instance"), _o.channel == sa.bindparam("channel"))
_LANES = Prepared(sa.select(_o.instance, _o.channel).where(_o.due_at <= sa.bindparam("now")).distinct())
_LOCK_PACE = Prepared(
    sa.select(tables.instances.c.id)
    .where(tables.instances.c.id == sa.bindparam("instance"))
    .with_for_update(key_share=True)
)
_LAST_SLOT = Prepared(
    sa.select(_o.slot_at)
    .where(*_OF_LANE, _o.slot_at <= sa.bindparam("latest"))
    .order_by(_o.slot_at.desc())
    .limit(1)
)


def by_key(tx: Tx, instance: str, key: str) -> Outbound | None:
    return outbound.first(tx, outbound.select.where(_o.instance == instance, _o.key == key))


def of_contact(tx: Tx, contact_id: int, most: int) -> list[Outbound]:
    query = outbound.select.where(_o.contact_id == contact_id)
    return outbound.all(tx, query.order_by(_o.send_at.desc(), _o.id.desc()).limit(most))


def lanes_due(tx: Tx) -> list[tuple[str, str]]:
    """Each instance and channel that has a message due."""
    return [(instance, channel) for instance, channel in tx.run(_LANES, now=tx.now)]


def next_due(tx: Tx, instance: str, channel: str, most: int) -> list[int]:
    """A campaign waits for everything else, so that it delays no reminder."""
    due = sa.select(_o.id).where(_o.due_at <= tx.now, _o.instance == instance, _o.channel == channel)
    found: list[int] = []
    for wanted in (_o.purpose != Purpose.MARKETING, _o.purpose == Purpose.MARKETING):
        found += tx.execute(due.where(wanted).order_by(_o.due_at, _o.id).limit(most - len(found))).scalars()
    return found


def on_their_way(tx: Tx, instance: str, channel: str) -> int:
    query = sa.select(_m.instance, _m.channel, _m.author, _m.status).where(_m.due_at.is_not(None))
    # Counted here, because an instance test in SQL would draw the planner away from the due index.
    ours = {(instance, channel, Author.SYSTEM, status) for status in (Status.PENDING, Status.SENDING)}
    return sum(tuple(row) in ours for row in tx.execute(query))


def lock_pace(tx: Tx, instance: str, channel: str, latest: datetime) -> datetime | None:
    """The last slot given out. One past `latest` was given before the clock was set back."""
    tx.run(_LOCK_PACE, instance=instance)
    return next(
        (row[0] for row in tx.run(_LAST_SLOT, instance=instance, channel=channel, latest=latest)), None
    )


def drop_follow_up(tx: Tx, contact_id: int) -> None:
    waiting = (_o.contact_id == contact_id, _o.purpose == Purpose.FOLLOW_UP, _o.due_at.is_not(None))
    tx.execute(tables.outbound.delete().where(*waiting))


def last_conversation(tx: Tx, contact_id: int) -> Session | None:
    """The last session that was more than our own messages."""
    s = sessions.c
    real = s.outcome.not_in([Outcome.OUTREACH, Outcome.MERGED])
    return sessions.first(tx, sessions.select.where(s.contact_id == contact_id, real).order_by(s.id.desc()))
