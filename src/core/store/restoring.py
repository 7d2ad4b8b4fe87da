"""A backup is the past. This keeps it from undoing, or repeating, what has happened since."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import sqlalchemy as sa

from core.domain.memory import AwaitingConfirm, Memory
from core.domain.messages import Direction, Status
from core.domain.outbound import OutboundStatus
from core.domain.records import ActionStatus
from core.store import accounts, journal, marks, rows, tables
from core.store.copy import last_id, set_last_id
from core.store.database import Tx
from core.store.ledger import Fact, Ledger, Mark

MAY_HAVE_LEFT = "Um backup foi restaurado. Esta mensagem pode ter sido enviada ou não."

_ACTOR = "restore"
_SWITCHES = {"opted_out": (Fact.OPTED_OUT, Fact.OPTED_IN), "never_bot": (Fact.NEVER_BOT, Fact.BOT_ALLOWED)}
_LONG_AGO = "2000-01-01T00:00:00Z"
_IDS_AHEAD = 10_000
_SECONDS_A_DAY = 86_400


@dataclass
class Amends:
    ledger_found: bool
    reapplied: Counter[Fact] = field(default_factory=Counter)
    unanswered: int = 0
    unsent: int = 0


def amend(tx: Tx, ledger: Ledger) -> Amends:
    own, known = marks.everything(tx)
    keys = ledger.keys()
    amends = Amends(own in keys if own else ledger.folder.is_dir())
    if keys and not own:
        own = marks.set_key(tx, keys[0])
    earlier = set(known)
    for key in keys:
        later = [mark for mark in ledger.marks(key) if mark not in earlier]
        amends.reapplied.update(_reapply_to_contacts(tx, key, later) + _reapply_to_accounts(tx, key, later))
        if key == own:
            marks.insert(tx, later)
    tx.execute(tables.logins.delete())
    _settle_errands(tx)
    amends.unanswered, amends.unsent = _set_work_aside(tx)
    _skip_ids(tx)
    return amends


def _reapply_to_contacts(tx: Tx, key: str, later: list[Mark]) -> list[Fact]:
    aliases = tx.execute(tables.aliases.select())
    owners = {marks.digest(key, (row.instance, row.alias)): row.contact_id for row in aliases}
    by_contact = defaultdict(list)
    for mark in later:
        by_contact[owners.get(mark.digest)].append(mark)
    done = []
    for contact_id, own in by_contact.items():
        contact = rows.contacts.find(tx, contact_id)
        if contact is None:
            continue
        facts = [mark.fact for mark in own if mark.created_at >= contact.created_at]
        if Fact.ERASED in facts:
            rows.contacts.delete(tx, contact.id)
            journal.audit(tx, contact.instance, _ACTOR, "erase_contact", f"contact:{contact.id}")
            done.append(Fact.ERASED)
            continue
        for column, (on, off) in _SWITCHES.items():
            if choices := [fact for fact in facts if fact in (on, off)]:
                contact = rows.contacts.update(tx, contact, **{column: choices[-1] is on})
                done.append(choices[-1])
    return done


def _reapply_to_accounts(tx: Tx, key: str, later: list[Mark]) -> list[Fact]:
    """A mark does not say what an account's password or access became, so the old one is only shut."""
    done: list[Fact] = []
    for account in accounts.everyone(tx):
        digest = marks.digest(key, (account.username,))
        facts = {
            mark.fact for mark in later if mark.digest == digest and mark.created_at >= account.created_at
        }
        if Fact.REMOVED in facts:
            accounts.delete(tx, account)
            facts = {Fact.REMOVED}
        if Fact.RESTRICTED in facts:
            accounts.update(tx, account, active=False)
        if Fact.NEW_PASSWORD in facts:
            accounts.update(tx, account, password_hash="")
        done += facts
    return done


def _settle_errands(tx: Tx) -> None:
    """A read-back may have had its yes since, so it lapses. An outcome not yet told goes to the briefing."""
    asking = rows.sessions.select.where(sa.cast(rows.sessions.c.memory, sa.Text).like('%"action"%'))
    for session in rows.sessions.all(tx, asking):
        memory = Memory.model_validate(session.memory)
        if isinstance(memory.awaiting, AwaitingConfirm) and memory.awaiting.action:
            awaiting = session.memory["awaiting"]
            lapsed = awaiting | {"action": awaiting["action"] | {"at": _LONG_AGO}}
            rows.sessions.update(tx, session, memory=session.memory | {"awaiting": lapsed})
    untold = rows.messages.select.where(
        rows.messages.c.status == Status.WAITING, rows.messages.c.direction == Direction.INTERNAL
    )
    for line in rows.messages.all(tx, untold):
        if line.session_id and (outcome := (line.extra or {}).get("outcome")):
            session = rows.sessions.get(tx, line.session_id)
            known = {"acting": False, "lookups": [*session.memory.get("lookups", ()), outcome]}
            rows.sessions.update(tx, session, memory=session.memory | known)


def _set_work_aside(tx: Tx) -> tuple[int, int]:
    """Nobody knows which of it was done after the backup. The sweep queues an inbound message that is due."""
    status, update = tables.messages.c.status, tables.messages.update()
    unanswered = tx.execute(
        update.where(status == Status.WAITING).values(status=Status.RECEIVED, due_at=tx.now)
    )
    unsent = tx.execute(
        update.where(status.in_([Status.PENDING, Status.SENDING, Status.HELD])).values(
            status=Status.UNKNOWN, due_at=None, error=MAY_HAVE_LEFT
        )
    )
    unfinished = tables.actions.update().where(tables.actions.c.due_at.is_not(None))
    tx.execute(unfinished.values(status=ActionStatus.RUNNING, due_at=tx.now))  # So its outcome is unknown.
    # Those still ahead cannot have left, and go at their time.
    fell_due = tables.outbound.update().where(tables.outbound.c.due_at <= tx.now)
    scheduled = tx.execute(fell_due.values(status=OutboundStatus.UNKNOWN, due_at=None, reason=MAY_HAVE_LEFT))
    waiting = tables.contacts.update().where(tables.contacts.c.due_at.is_not(None))
    tx.execute(waiting.values(due_at=None, waiting_since=None, attempts=0, supersedes=0))
    return unanswered.rowcount, unsent.rowcount + scheduled.rowcount


def _skip_ids(tx: Tx) -> None:
    """Customers hold protocols, which end in a handoff's id, and CRMs hold the other ids."""
    # A protocol starts with its date, so the time of day keeps two restores of one backup apart.
    ahead = _IDS_AHEAD + int(tx.now.timestamp()) % _SECONDS_A_DAY
    for table in (tables.handoffs, tables.contacts, tables.sessions, tables.messages, tables.outbound):
        set_last_id(tx.connection, table, last_id(tx.connection, table) + ahead)
