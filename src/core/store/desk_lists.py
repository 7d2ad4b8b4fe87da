"""The lists of conversations that an operator works from. Simulated ones are never in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Author, Direction, Kind, Status
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.states import HandoffReason, HandoffStatus, Outcome, SessionState
from core.store import rows, tables, tags
from core.store.database import Tx

_s, _h, _m = tables.sessions.c, tables.handoffs.c, tables.messages.c


@dataclass(frozen=True)
class Scope:
    instances: Sequence[str]
    team: str = ""
    reason: HandoffReason | None = None
    tag: str = ""

    def handoffs(self, status: HandoffStatus, *columns: Any) -> sa.Select[*tuple[Any, ...]]:
        query = sa.select(*columns).where(_h.instance.in_(self.instances), _h.status == status, ~_h.simulated)
        return query.where(*self.narrowed, *self.tagged(_h.session_id))

    def tagged(self, session_id: sa.ColumnElement[int]) -> list[sa.ColumnElement[bool]]:
        return [session_id.in_(tags.sessions_with(self.instances, self.tag))] if self.tag else []

    @property
    def narrowed(self) -> list[sa.ColumnElement[bool]]:
        return [
            column == value for column, value in ((_h.team, self.team), (_h.reason, self.reason)) if value
        ]


@dataclass(frozen=True)
class Entry:
    contact: Contact
    session: Session
    handoff: Handoff | None  # The latest one, open or not.
    last: Message | None
    asked: Message | None  # The customer's own last one.
    tags: list[str]

    @property
    def customer_spoke_last(self) -> bool:
        return self.last is not None and self.last.author is Author.CUSTOMER

    @property
    def awaits_reply(self) -> bool:
        handoff = self.handoff
        if handoff is None or handoff.closed_at or handoff.aside_until:
            return False
        return self.customer_spoke_last or handoff.reply_due_at is not None


@dataclass(frozen=True)
class Counts:
    pending: int
    late: int
    claimed: int
    mine: int
    aside: int
    undelivered: int


def pending(tx: Tx, scope: Scope, most: int) -> list[int]:
    query = scope.handoffs(HandoffStatus.PENDING, _h.session_id)
    return _ids(tx, query.order_by(_h.rank, _h.id).limit(most))


def claimed(tx: Tx, scope: Scope, most: int, operator: str | None = None) -> list[int]:
    query = scope.handoffs(HandoffStatus.CLAIMED, _h.session_id)
    query = query.where(_h.operator == operator) if operator else query
    return _ids(tx, query.order_by(_h.rank, _h.id).limit(most))


def aside(tx: Tx, scope: Scope, most: int) -> list[int]:
    """The first to come back is the first."""
    query = scope.handoffs(HandoffStatus.WAITING, _h.session_id)
    return _ids(tx, query.order_by(_h.aside_until, _h.id).limit(most))


def alerting(tx: Tx, instances: Sequence[str], operator: str, most: int) -> list[int]:
    """Theirs that they have not opened since it reached them."""
    query = Scope(instances).handoffs(HandoffStatus.CLAIMED, _h.session_id)
    return _ids(tx, query.where(_h.operator == operator, _h.alert.is_not(None)).order_by(_h.rank).limit(most))


def with_the_bot(tx: Tx, scope: Scope, most: int) -> list[int]:
    # Only open sessions expire, so this reads the small index of those, and no instance's whole history.
    query = sa.select(_s.id).where(
        _s.expires_at.is_not(None),
        unindexed(_s.instance).in_(scope.instances),
        _s.state.in_([SessionState.TRIAGE, SessionState.QUALIFYING]),
        ~_s.simulated,
        *scope.tagged(_s.id),
    )
    return _ids(tx, query.order_by(_s.expires_at.desc()).limit(most))


def ended(tx: Tx, scope: Scope, most: int) -> list[int]:
    """Newest first. A query for each instance can walk its index backwards and stop early."""
    table, key = (tables.handoffs, _h.session_id) if scope.narrowed else (tables.sessions, _s.id)
    c = table.c
    query = sa.select(c.created_at, key).where(c.closed_at.is_not(None), ~c.simulated, *scope.narrowed)
    if not scope.narrowed:
        query = query.where(_s.outcome.is_distinct_from(Outcome.OUTREACH))
    newest = query.where(*scope.tagged(key)).order_by(c.created_at.desc()).limit(most)
    found = [tuple(row) for name in scope.instances for row in tx.execute(newest.where(c.instance == name))]
    return list(dict.fromkeys(session_id for _, session_id in sorted(found, reverse=True)))[:most]


def undelivered(tx: Tx, scope: Scope, most: int) -> list[int]:
    found = _undelivered(scope)
    return _ids(tx, sa.select(found.c.session_id).order_by(found.c.session_id.desc()).limit(most))


def counts(tx: Tx, scope: Scope, operator: str) -> Counts:
    count = sa.func.count
    waiting = scope.handoffs(HandoffStatus.PENDING, count(), count(_h.escalated_at))
    taken = scope.handoffs(HandoffStatus.CLAIMED, count(), count().filter(_h.operator == operator))
    set_aside = scope.handoffs(HandoffStatus.WAITING, count())
    failed = sa.select(count()).select_from(_undelivered(scope))
    return Counts(
        *(value for query in (waiting, taken, set_aside, failed) for value in tx.execute(query).one())
    )


def newest_pending(tx: Tx, scope: Scope) -> int | None:
    return tx.execute(scope.handoffs(HandoffStatus.PENDING, sa.func.max(_h.id))).scalar()


def entries(tx: Tx, session_ids: Sequence[int]) -> list[Entry]:
    """In the order given."""
    sessions = {
        row.id: row for row in rows.sessions.all(tx, rows.sessions.select.where(_s.id.in_(session_ids)))
    }
    owners = rows.contacts.select.where(rows.contacts.c.id.in_({row.contact_id for row in sessions.values()}))
    contacts = {row.id: row for row in rows.contacts.all(tx, owners)}
    theirs = rows.handoffs.select.where(_h.session_id.in_(session_ids)).order_by(_h.id)
    handoffs = {row.session_id: row for row in rows.handoffs.all(tx, theirs)}
    spoken = (_m.direction != Direction.INTERNAL, _m.status.not_in([Status.SUPERSEDED, Status.CANCELLED]))
    last, asked = _latest(tx, session_ids, *spoken), _latest(tx, session_ids, _m.author == Author.CUSTOMER)
    tagged = tags.of_sessions(tx, session_ids)
    return [
        Entry(
            contacts[session.contact_id],
            session,
            handoffs.get(key),
            last.get(key),
            asked.get(key),
            tagged[key],
        )
        for key in session_ids
        # PostgreSQL reads each query afresh, and a contact may be erased between two of them.
        if (session := sessions.get(key)) and session.contact_id in contacts
    ]


def of_contact(tx: Tx, contact_id: int, most: int) -> list[int]:
    return _ids(tx, sa.select(_s.id).where(_s.contact_id == contact_id).order_by(_s.id.desc()).limit(most))


def thread(tx: Tx, session_id: int, most: int) -> list[Message]:
    """The last messages, notes and timeline lines, oldest first."""
    query = rows.messages.select.where(_m.session_id == session_id).order_by(_m.id.desc()).limit(most)
    return rows.messages.all(tx, query)[::-1]


def stored_mimes(tx: Tx, session_id: int) -> dict[int, str]:
    """Of the files that we hold, by message."""
    media = tables.media.c
    return dict(
        tx.execute(
            sa.select(media.message_id, media.mime).where(
                media.message_id == _m.id, _m.session_id == session_id
            )
        ).all()
    )


def carried_over(tx: Tx, session: Session) -> list[Message]:
    """Replies that were still held when the conversation before this one ended."""
    before = sa.select(sa.func.max(_s.id)).where(_s.contact_id == session.contact_id, _s.id < session.id)
    held = (_m.extra["outlived"].as_integer() == before.scalar_subquery(), _m.status != Status.CANCELLED)
    return rows.messages.all(
        tx, rows.messages.select.where(_m.contact_id == session.contact_id, *held).order_by(_m.id)
    )


def unindexed(column: sa.Column[Any]) -> sa.ColumnElement[str]:
    """The same text, in a form that keeps the planner off that column's indexes."""
    return column.concat("")


def _latest(tx: Tx, session_ids: Sequence[int], *conditions: Any) -> dict[int, Message]:
    conditions = (_m.session_id == _s.id, _m.kind != Kind.REACTION, *conditions)
    latest = sa.select(_m.id).where(*conditions).order_by(_m.id.desc()).limit(1)
    ids = _ids(tx, sa.select(latest.scalar_subquery()).where(_s.id.in_(session_ids)))
    return {row.session_id: row for row in rows.messages.all(tx, rows.messages.select.where(_m.id.in_(ids)))}


def _undelivered(scope: Scope) -> sa.Subquery:
    """Sessions with a send that failed, or that the gateway keeps refusing. Each half has its own index."""
    own = sa.select(_m.session_id).where(*scope.tagged(_m.session_id))
    tried = ((_m.status == Status.PENDING) & (_m.attempts > 0)) | (
        (_m.status == Status.SENDING) & (_m.attempts > 1)
    )
    return sa.union(
        own.where(_m.error.is_not(None), _m.instance.in_(scope.instances)),
        own.where(_m.due_at.is_not(None), tried, unindexed(_m.instance).in_(scope.instances)),
    ).subquery()


def _ids(tx: Tx, query: sa.Select[*tuple[Any, ...]]) -> list[int]:
    return list(tx.execute(query).scalars())
