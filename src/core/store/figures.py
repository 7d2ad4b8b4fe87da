"""The dashboard's counts. Each is one entry of COUNTS, which gives both its number and its conversations.

Each bar of a chart is one range of an index, between edges that the caller works out in the instance's
time zone. That needs no date functions, which differ between the databases, and no sort of a large table.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Author, Status
from core.domain.states import Engine, Flag, HandoffReason, Outcome, Verdict
from core.store import tables
from core.store.database import Row, Tx
from core.store.scope import WHO, Scope, session_of

_s, _t, _h, _m = tables.sessions.c, tables.turns.c, tables.handoffs.c, tables.messages.c
_LEFT = (Status.SENT, Status.DELIVERED, Status.READ, Status.PLAYED)
# A merged session goes on as another, which is counted. Scheduled messages count once they are answered.
_UNCOUNTED = (Outcome.MERGED, Outcome.OUTREACH)
_IS_ITS_OWN = sa.and_(*map(_s.outcome.is_distinct_from, _UNCOUNTED))
_IS_OUTREACH = sa.exists().where(_s.id == _m.session_id, _s.outcome == Outcome.OUTREACH)
_WAS_QUEUED = sa.exists().where(_h.session_id == _s.id, _h.reason != HandoffReason.ATENDIMENTO_DIRETO)
_WAS_SENT = sa.and_(sa.text(tables.OUTBOUND), _m.status.in_(_LEFT))
_OPERATOR = "operador"

SCORES = range(5, 0, -1)
STILL_OPEN = "aberta"


@dataclass(frozen=True, eq=False)
class Count:
    """The rows of `table` that meet `condition`, or the sum of their `amount`."""

    table: sa.Table
    condition: Any
    amount: Any = None

    @property
    def total(self) -> Any:
        return sa.func.count() if self.amount is None else sa.func.sum(self.amount)


def _sessions(condition: Any) -> Count:
    return Count(tables.sessions, sa.and_(condition, _IS_ITS_OWN))


def _turns(condition: Any) -> Count:
    return Count(tables.turns, sa.and_(condition, ~_t.superseded))


COUNTS = {
    "conversas": _sessions(sa.true()),
    "equipe": _sessions(_WAS_QUEUED),
    "resolvidas": _sessions(_s.outcome.in_([Outcome.SELF_SERVED, Outcome.RESOLVED])),
    f"desfecho.{STILL_OPEN}": _sessions(_s.outcome.is_(None)),
    **{f"desfecho.{one}": _sessions(_s.outcome == one) for one in Outcome if one not in _UNCOUNTED},
    **{f"nota.{score}": _sessions(_s.rating == score) for score in SCORES},
    "turnos": _turns(_t.success.is_not(None)),
    "certos": _turns(_t.success),
    "errados": _turns(~_t.success),
    **{f"falha.{flag}": _turns(_t.flags.is_not(None) & _t.flags.contains(flag.value)) for flag in Flag},
    **{f"protecao.{verdict}": _turns(_t.verdict == verdict) for verdict in Verdict},
    **{f"motor.{engine}": _turns(_t.engine == engine) for engine in Engine},
    "reserva": _turns(_t.fallback),
    # A superseded draft was paid for too.
    "entrada": Count(tables.turns, _t.input_tokens > 0, _t.input_tokens),
    "saida": Count(tables.turns, _t.output_tokens > 0, _t.output_tokens),
    **{
        f"mensagens.{by}": Count(tables.messages, _m.author == by)
        for by in Author
        if by not in (Author.CUSTOMER, Author.SYSTEM)
    },
    f"mensagens.{Author.SYSTEM}": Count(tables.messages, (_m.author == Author.SYSTEM) & ~_IS_OUTREACH),
}
_REPLIES = _m.author.in_([Author.OPERATOR, Author.PHONE])


def measure(tx: Tx, scope: Scope, edges: Sequence[datetime]) -> tuple[Counter[str], list[Counter[str]]]:
    """Every count over the scope, and those of sessions and turns between each pair of its `edges`."""
    charted = [_counting(scope, table) for table in (tables.sessions, tables.turns)]
    slices = [_counted(tx, charted, start=start, end=end) for start, end in pairwise(edges)]
    return sum(slices, _counted(tx, [_counting(scope, tables.messages)])), slices


def _rows_of(scope: Scope, table: sa.Table) -> sa.ColumnElement[bool]:
    return scope.covers(table) & _WAS_SENT if table is tables.messages else scope.covers(table)


def _counting(scope: Scope, table: sa.Table) -> sa.Select[*tuple[Any, ...]]:
    own = (one.total.filter(one.condition).label(name) for name, one in COUNTS.items() if one.table is table)
    return sa.select(*own).select_from(table).where(_rows_of(scope, table))


def _counted(tx: Tx, queries: Sequence[sa.Executable], **span: datetime) -> Counter[str]:
    found = (tx.execute(query, **span).mappings().one() for query in queries)
    return Counter({name: int(count) for row in found for name, count in row.items() if count})


def _worked_on(scope: Scope) -> sa.Subquery:
    """Each person with each conversation that they replied to, resolved or handed back in the period."""
    replied = sa.select(_m.author_name.label(_OPERATOR), _m.session_id).where(
        sa.text(tables.OUTBOUND), scope.covers(tables.messages), _REPLIES, _m.status != Status.CANCELLED
    )
    closed = sa.select(_h.closed_by, _h.session_id).where(
        scope.owns(tables.handoffs), _h.closed_at >= scope.start, _h.closed_at < scope.end
    )
    return sa.union(replied, closed).subquery()


def conversations_by_operator(tx: Tx, scope: Scope) -> Counter[str]:
    name = _worked_on(scope).c[_OPERATOR]
    return Counter(
        dict(tx.execute(sa.select(name, sa.func.count()).where(name.is_not(None)).group_by(name)).all())
    )


def behind(tx: Tx, scope: Scope, name: str, operator: str = "") -> list[Row]:
    """The conversations of one count, or of one operator, newest first. Their `share`s add up to it."""
    if operator:
        worked = _worked_on(scope).c
        shares = sa.select(worked.session_id, sa.literal(1).label("share")).where(
            worked[_OPERATOR] == operator
        )
    else:
        count, session_id = COUNTS[name], session_of(COUNTS[name].table)
        shares = sa.select(session_id.label("session_id"), count.total.label("share"))
        shares = shares.where(_rows_of(scope, count.table), count.condition).group_by(session_id)
    found = shares.subquery()
    query = (
        sa.select(found, _s.created_at, _s.outcome, _s.rating, _WAS_QUEUED.label("was_queued"), *WHO)
        .join_from(found, tables.sessions, found.c.session_id == _s.id)
        .join(tables.contacts, _s.contact_id == tables.contacts.c.id)
    )
    return list(tx.execute(query.order_by(_s.created_at.desc(), _s.id.desc())))
