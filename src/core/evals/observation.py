"""What a step did, read back from the database as an operator or a customer would find it."""

from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Author, Direction, Kind, Status
from core.domain.records import Message
from core.store import conversations, rows, tables, tags
from core.store.database import Row, Tx

_ARRIVED = (Status.SENT, Status.DELIVERED, Status.READ, Status.PLAYED)


@dataclass(frozen=True)
class Line:
    author: Author
    kind: Kind
    text: str
    status: Status


@dataclass(frozen=True)
class Observed:
    facts: dict[str, Any]  # Keyed like a fixture's `expect`.
    lines: list[Line]
    calls: list[dict[str, Any]]  # As the trace keeps them.
    checks: dict[str, Any]
    tokens: int = 0

    @property
    def replies(self) -> list[Line]:
        return [line for line in self.lines if line.status in _ARRIVED]


@dataclass
class Observer:
    """Each look reports what has changed for one contact since the last."""

    contact_id: int
    session_id: int | None = None
    protocol: str | None = None
    turn_id: int = 0
    demand_id: int = 0
    statuses: dict[int, Status] = field(default_factory=dict)

    def look(self, tx: Tx) -> Observed:
        session = rows.sessions.find(tx, rows.contacts.get(tx, self.contact_id).session_id)
        handoff = conversations.open_handoff(tx, session.id) if session else None
        lead = conversations.latest_lead(tx, session.id) if session else None
        changed = self._changed_messages(tx)
        drafts = self._new(tx, tables.turns, self.turn_id)
        demands = self._new(tx, tables.demands, self.demand_id)
        turns = [turn for turn in drafts if not turn.superseded]
        facts = {
            **{name: getattr(session, name, None) for name in ("state", "segment", "intent", "data")},
            **{name: getattr(session, name, None) for name in ("outcome", "rating")},
            "lead": lead and lead.status,
            "tagged": bool(session and session.notice_id),
            "new_session": bool(session and session.id != self.session_id),
            "handoff_reason": handoff and handoff.reason,
            "team": handoff and handoff.team,
            "handoff_status": handoff and handoff.status,
            "new_protocol": bool(handoff and handoff.protocol != self.protocol),
            **{name: getattr(handoff, name, None) for name in ("operator", "alert")},
            "tags": tags.of_sessions(tx, [session.id])[session.id] if session else [],
            "guard": turns[-1].verdict if turns else None,
            "action": turns[-1].trace.action if turns else None,
            "engine": turns[-1].engine if turns else None,
            "policy": turns[-1].trace.policy if turns else None,
            "tools": [tool for turn in turns for tool in turn.trace.stored().get("tools", ())],
            "flags": sorted({flag for turn in turns for flag in (turn.flags or "").split()}),
            "demand": demands[-1].service if demands else None,
            "superseded": len(drafts) - len(turns),
            "replies": sum(message.status in _ARRIVED for message in changed),
            "held": sum(status is Status.HELD for status in self.statuses.values()),
        }
        self.session_id = session.id if session else None
        self.protocol = handoff.protocol if handoff else self.protocol
        self.turn_id = drafts[-1].id if drafts else self.turn_id
        self.demand_id = demands[-1].id if demands else self.demand_id
        return Observed(
            facts,
            [Line(message.author, message.kind, message.text, message.status) for message in changed],
            [call for turn in drafts for call in turn.trace.stored().get("calls", ())],
            {name: value for turn in turns for name, value in turn.trace.stored().get("checks", {}).items()},
            sum(turn.input_tokens + turn.output_tokens for turn in drafts),
        )

    def _changed_messages(self, tx: Tx) -> list[Message]:
        """New ones, and older sends that have moved on, such as a held reply that has left."""
        m = rows.messages.c
        visible = rows.messages.select.where(
            m.contact_id == self.contact_id, m.direction != Direction.INTERNAL
        )
        changed = [
            message
            for message in rows.messages.all(tx, visible.order_by(m.id))
            if message.id not in self.statuses
            or (message.direction is Direction.OUTBOUND and message.status is not self.statuses[message.id])
        ]
        # A released reply was written before the message that released it, and arrives after it.
        first_new = min((message.id for message in changed if message.id not in self.statuses), default=0)
        changed.sort(key=lambda message: max(message.id, first_new + 0.5 * (message.id in self.statuses)))
        self.statuses |= {message.id: message.status for message in changed}
        return changed

    def _new(self, tx: Tx, table: sa.Table, after: int) -> list[Row]:
        own = sa.select(rows.sessions.c.id).where(rows.sessions.c.contact_id == self.contact_id)
        query = table.select().where(table.c.session_id.in_(own), table.c.id > after)
        return list(tx.execute(query.order_by(table.c.id)))
