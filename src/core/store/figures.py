"""The dashboard's counts. Simulated conversations are never in them.

Each bar of a chart is one range of an index, between edges that the caller works out in the instance's
time zone. That needs no date functions, which differ between the databases, and no sort of a large table.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from math import ceil
from typing import Any

import sqlalchemy as sa

from core.domain.messages import Author, Status
from core.domain.records import LeadStatus
from core.domain.states import Engine, Flag, HandoffReason, Outcome, Verdict
from core.store import tables
from core.store.column_types import Moment
from core.store.database import Tx

_s, _t, _h, _m = tables.sessions.c, tables.turns.c, tables.handoffs.c, tables.messages.c
_LEFT = (Status.SENT, Status.DELIVERED, Status.READ, Status.PLAYED)


@dataclass
class Slice:
    """One bar's worth of time."""

    outcomes: Counter[Outcome | None]  # None is a session that is still open.
    judged: int
    succeeded: int


@dataclass
class Waits:
    handoffs: int = 0
    on_time: int = 0
    late: int = 0
    seconds: list[float] = field(default_factory=list)  # Until the first answer, of those that got one.

    def percentile(self, share: float) -> float | None:
        """By nearest rank, so that it is a wait somebody really had."""
        return sorted(self.seconds)[ceil(share * len(self.seconds)) - 1] if self.seconds else None


@dataclass
class Figures:
    slices: list[Slice] = field(default_factory=list)
    leads: Counter[LeadStatus] = field(default_factory=Counter)
    ratings: Counter[int] = field(default_factory=Counter)
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    flags: Counter[Flag] = field(default_factory=Counter)
    reasons: Counter[HandoffReason] = field(default_factory=Counter)
    sent: Counter[Author] = field(default_factory=Counter)
    waits: Waits = field(default_factory=Waits)
    teams: defaultdict[str, Waits] = field(default_factory=lambda: defaultdict(Waits))
    agent_turns: int = 0
    local_turns: int = 0
    fallback_turns: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def outcomes(self) -> Counter[Outcome | None]:
        return sum((part.outcomes for part in self.slices), Counter())

    @property
    def judged(self) -> int:
        return sum(part.judged for part in self.slices)

    @property
    def succeeded(self) -> int:
        return sum(part.succeeded for part in self.slices)


def _within(table: sa.Table) -> sa.ColumnElement[bool]:
    c = table.c
    return sa.and_(
        c.instance == sa.bindparam("of"),
        c.created_at >= sa.bindparam("start"),
        c.created_at < sa.bindparam("end"),
    )


def _tally(table: sa.Table, *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*columns, sa.func.count()).where(_within(table), ~table.c.simulated).group_by(*columns)


_SESSIONS = _tally(tables.sessions, _s.outcome, _s.rating)
_LEADS = _tally(tables.leads, tables.leads.c.status)
_NOTABLE_TURNS = _tally(tables.turns, _t.verdict, _t.flags).where(
    _t.verdict.is_not(None) | _t.flags.is_not(None), ~_t.superseded
)
_BY_AN_AGENT = _t.engine.is_not(None) & ~_t.superseded
_TURNS = sa.select(
    sa.func.count(_t.success).label("judged"),
    sa.func.count().filter(_t.success).label("succeeded"),
    sa.func.count().filter(_BY_AN_AGENT).label("agent"),
    sa.func.count().filter(_t.engine == Engine.LOCAL, ~_t.superseded).label("local"),
    sa.func.count().filter(_t.fallback, ~_t.superseded).label("fallback"),
    # A superseded draft was paid for too.
    sa.func.coalesce(sa.func.sum(_t.input_tokens), 0).label("input"),
    sa.func.coalesce(sa.func.sum(_t.output_tokens), 0).label("output"),
).where(_within(tables.turns), ~_t.simulated)
_HANDOFFS = sa.select(
    _h.reason,
    _h.team,
    sa.type_coerce(_h.answered_at - _h.created_at, sa.Double),
    sa.func.coalesce(_h.answered_at, _h.closed_at, sa.bindparam("now", type_=Moment)) > _h.sla_due_at,
).where(_within(tables.handoffs), ~_h.simulated)
_SENDERS = (Author.BOT, Author.OPERATOR, Author.PHONE, Author.SYSTEM)
_SENT = sa.select(*(sa.func.count().filter(_m.author == author) for author in _SENDERS)).where(
    sa.text(tables.OUTBOUND),
    _within(tables.messages),
    _m.status.in_(_LEFT),
    _m.contact_id.not_in(sa.select(tables.contacts.c.id).where(tables.contacts.c.simulated)),
)


def measure(tx: Tx, instance: str, edges: Sequence[datetime]) -> Figures:
    """One slice for each pair of neighbouring `edges`."""
    figures = Figures()
    for start, end in pairwise(edges):
        _add_slice(tx, figures, {"of": instance, "start": start, "end": end})
    period = {"of": instance, "start": edges[0], "end": edges[-1]}
    for verdict, flags, count in tx.execute(_NOTABLE_TURNS, **period):
        figures.verdicts.update({verdict: count} if verdict else {})
        figures.flags.update({Flag(flag): count for flag in (flags or "").split()})
    figures.sent.update(dict(zip(_SENDERS, tx.execute(_SENT, **period).one(), strict=True)))
    figures.leads.update(dict(tx.execute(_LEADS, **period).all()))
    _add_handoffs(tx, figures, period)
    return figures


def _add_slice(tx: Tx, figures: Figures, span: dict[str, Any]) -> None:
    outcomes: Counter[Outcome | None] = Counter()
    for outcome, rating, count in tx.execute(_SESSIONS, **span):
        # A merged session goes on as another, which is counted.
        if outcome is not Outcome.MERGED:
            outcomes[outcome] += count
        if rating:
            figures.ratings[rating] += count
    turns = tx.execute(_TURNS, **span).one()
    figures.slices.append(Slice(outcomes, turns.judged, turns.succeeded))
    figures.agent_turns += turns.agent
    figures.local_turns += turns.local
    figures.fallback_turns += turns.fallback
    figures.input_tokens += turns.input
    figures.output_tokens += turns.output


def _add_handoffs(tx: Tx, figures: Figures, period: dict[str, Any]) -> None:
    for reason, team, waited, late in tx.execute(_HANDOFFS, now=tx.now, **period).all():
        figures.reasons[reason] += 1
        # Nobody waited for a conversation that a person took unasked.
        if reason is HandoffReason.ATENDIMENTO_DIRETO:
            continue
        for waits in (figures.waits, figures.teams[team]):
            waits.handoffs += 1
            if late:
                waits.late += 1
            if waited is not None:
                waits.seconds.append(waited)
                waits.on_time += not late
