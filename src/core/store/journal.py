"""What the people who run the bot are told: alerts and the audit trail."""

from datetime import timedelta

import sqlalchemy as sa
import structlog

from core.domain.accounts import Account
from core.ports import Change
from core.store import tables
from core.store.database import Row, Tx

log = structlog.get_logger(__name__)

_alert = tables.alerts.c
_REPEAT_AFTER = timedelta(minutes=5)
_SHOWN_FOR = timedelta(hours=24)
# An alert whose key ends in this is shown until it is dismissed: nothing would raise it again.
STANDING = ":state"


def audit(tx: Tx, instance: str | None, actor: str, action: str, target: str) -> None:
    tx.execute(
        tables.audit.insert(), instance=instance, actor=actor, action=action, target=target, created_at=tx.now
    )


def trail(
    tx: Tx, reader: Account, managed: list[Account] | None, actor: str, before: int | None, most: int
) -> list[Row]:
    """Newest first. Lines about accounts have no instance, so `managed` says whose. None is all."""
    line = tables.audit.c
    query = tables.audit.select().order_by(line.id.desc()).limit(most)
    if reader.instances is not None:
        # Since each was made, because a removed account's name may be given to someone else.
        theirs = [
            (line.target == f"operator:{a.username}") & (line.created_at >= a.created_at)
            for a in managed or ()
        ]
        own = (line.actor == reader.username) & (line.created_at >= reader.created_at)
        visible = sa.true() if managed is None else sa.or_(own, *theirs)
        query = query.where(line.instance.in_(reader.instances) | (line.instance.is_(None) & visible))
    query = query.where(line.actor == actor) if actor else query
    return list(tx.execute(query.where(line.id < before) if before else query))


def alert(tx: Tx, instance: str, key: str, message: str, *, repeat_after: timedelta = _REPEAT_AFTER) -> bool:
    """False when the same alert was raised too recently to be news."""
    this = (_alert.instance == instance, _alert.key == key)
    raised_at = tx.execute(sa.select(_alert.raised_at).where(*this)).scalar()
    if raised_at is None:
        tx.execute(tables.alerts.insert(), instance=instance, key=key, message=message, raised_at=tx.now)
    elif tx.now - raised_at >= repeat_after:
        tx.execute(tables.alerts.update().where(*this), message=message, raised_at=tx.now)
    else:
        return False
    log.error("alert", instance=instance, key=key, alert=message)
    tx.changes.append(Change(instance, "alert"))
    return True


def current_alerts(tx: Tx, instances: list[str]) -> list[Row]:
    shown = (_alert.raised_at > tx.now - _SHOWN_FOR) | _alert.key.endswith(STANDING)
    query = tables.alerts.select().where(_alert.instance.in_(instances), shown)
    return list(tx.execute(query.order_by(_alert.raised_at.desc())))


def dismiss_alert(tx: Tx, instance: str, key: str) -> None:
    tx.execute(tables.alerts.delete().where(_alert.instance == instance, _alert.key == key))
    tx.changes.append(Change(instance, "alert"))
