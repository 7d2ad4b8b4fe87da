"""Who is at the desk, and how much each one has in hand."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from core.domain.accounts import Account
from core.domain.states import HandoffStatus
from core.store import accounts, tables
from core.store.database import Tx

# A browser lets a tab in the background ask only once a minute.
PRESENT_FOR = timedelta(seconds=150)

_NEVER = datetime.fromtimestamp(0, UTC)
_p, _h = tables.presence.c, tables.handoffs.c


@dataclass(frozen=True)
class Presence:
    present_until: datetime = _NEVER
    away: bool = False
    teams: list[str] | None = None

    def is_available(self, now: datetime) -> bool:
        return not self.away and now < self.present_until


@dataclass(frozen=True)
class Candidate:
    account: Account
    teams: list[str] | None
    assigned_at: datetime
    open: int
    unanswered: int  # Of those that were assigned to them.

    def serves(self, instance: str, team: str) -> bool:
        return self.account.reaches(instance) and (self.teams is None or team in self.teams)


def of(tx: Tx, account_id: int) -> Presence:
    row = tx.execute(
        sa.select(_p.present_until, _p.away, _p.teams).where(_p.operator_id == account_id)
    ).first()
    return Presence(*row) if row else Presence()


def save(tx: Tx, account_id: int, /, **values: Any) -> None:
    saved = tx.execute(tables.presence.update().where(_p.operator_id == account_id).values(values)).rowcount
    # A page may still be open when its account is removed.
    if not saved and tx.execute(sa.select(sa.exists().where(tables.operators.c.id == account_id))).scalar():
        tx.execute(tables.presence.insert(), operator_id=account_id, **{"present_until": _NEVER, **values})


def is_absent(tx: Tx, username: str) -> bool:
    """Nothing is known of a name with no account, such as one that the API gave, so it is never absent."""
    account = accounts.named(tx, username)
    return account is not None and not (account.active and of(tx, account.id).is_available(tx.now))


def available(tx: Tx, instances: list[str], *, lock: bool = False) -> list[Candidate]:
    """The lock makes two workers take turns, so that each counts what the other has just given."""
    query = tables.presence.select().where(~_p.away, _p.present_until > tx.now).order_by(_p.operator_id)
    present = {row.operator_id: row for row in tx.execute(query.with_for_update() if lock else query)}
    if not present:
        return []
    in_hand = sa.select(_h.operator, sa.func.count(), sa.func.count(_h.assigned_until)).where(
        _h.instance.in_(instances), _h.status == HandoffStatus.CLAIMED, ~_h.simulated
    )
    loads = {name: counts for name, *counts in tx.execute(in_hand.group_by(_h.operator))}
    return [
        Candidate(account, row.teams, row.assigned_at or _NEVER, *loads.get(account.username, (0, 0)))
        for account in accounts.everyone(tx)
        if account.active and (row := present.get(account.id))
    ]


def held_by(tx: Tx, username: str) -> list[int]:
    """Their open handoffs, in the order in which their contacts are to be locked."""
    query = sa.select(_h.id).where(_h.closed_at.is_(None), _h.operator == username)
    return list(tx.execute(query.order_by(_h.contact_id)).scalars())
