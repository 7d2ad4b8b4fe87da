"""The rows whose due time has come."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Author, Status
from core.domain.records import Handoff
from core.ports import Job, JobKind
from core.store import configuration, outbound, parking, presence, rows, tables
from core.store.database import Row, Tx

OUTGOING = (Status.PENDING, Status.SENDING)
_BATCH = 200


@dataclass(frozen=True)
class Due:
    jobs: list[Job]
    stale_messages: list[int]  # Held for too long, or set aside by a restore.
    idle_contacts: list[int]
    late_handoffs: list[int]
    woken_handoffs: list[int]
    unanswered_assignments: list[int]
    assignable: list[Handoff]  # Most urgent first, and none while nobody is at the desk.
    available: list[presence.Candidate]
    parked: list[Row]
    revisions: dict[str, int]
    lanes: list[tuple[str, str]]  # Each instance and channel with a scheduled message to let out.


def find_due(tx: Tx, instances: list[str]) -> Due:
    def keys(table: sa.Table, key: str, due: str, *conditions: Any, most: int | None = None) -> list[int]:
        query = sa.select(table.c[key], table.c.instance).where(table.c[due] <= tx.now, *conditions)
        # Filtered here, because an instance test in SQL would draw the planner away from the due index.
        found = tx.execute(query.order_by(table.c[due]))
        return list(dict.fromkeys(value for value, instance in found if instance in instances))[:most]

    h = tables.handoffs.c
    unanswered = (h.reply_due_at.is_not(None), h.escalated_at.is_(None))
    outgoing = tables.messages.c.status.in_(OUTGOING)
    automatic = tables.messages.c.author == Author.SYSTEM
    jobs = {
        JobKind.SEND: keys(tables.messages, "contact_id", "due_at", outgoing, ~automatic),
        JobKind.PACED: keys(tables.messages, "contact_id", "due_at", outgoing, automatic),
        JobKind.ACTION: keys(tables.actions, "contact_id", "due_at"),
        JobKind.TURN: keys(tables.contacts, "id", "due_at"),
        JobKind.EVENT: keys(tables.events, "id", "due_at"),
    }
    assignable, available = _to_assign(tx, instances)
    return Due(
        [Job(kind, key, tx.now) for kind, found in jobs.items() for key in found],
        keys(tables.messages, "id", "due_at", ~outgoing, most=_BATCH),
        keys(tables.sessions, "contact_id", "expires_at", most=_BATCH),
        keys(tables.handoffs, "id", "reply_due_at", *unanswered, most=_BATCH),
        keys(tables.handoffs, "id", "aside_until", most=_BATCH),
        keys(tables.handoffs, "id", "assigned_until", most=_BATCH),
        assignable,
        available,
        parking.overlooked(tx),
        configuration.revisions(tx),
        [lane for lane in outbound.lanes_due(tx) if lane[0] in instances],
    )


def _to_assign(tx: Tx, instances: list[str]) -> tuple[list[Handoff], list[presence.Candidate]]:
    new = tables.handoffs.c.assignable_at <= tx.now
    available = (
        presence.available(tx, instances) if tx.execute(sa.select(sa.exists().where(new))).scalar() else []
    )
    found = rows.handoffs.all(tx, rows.handoffs.select.where(new)) if available else []
    own = (handoff for handoff in found if handoff.instance in instances)
    return sorted(own, key=lambda handoff: (handoff.rank, handoff.id)), available
