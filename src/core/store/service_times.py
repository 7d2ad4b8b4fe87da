"""How the team served the queue. Each figure is worked out from one pick of cases, which can be listed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from statistics import fmean, median
from typing import NamedTuple

import sqlalchemy as sa

from core.domain.states import HandoffReason, HandoffStatus
from core.store import tables
from core.store.database import Tx
from core.store.scope import WHO, Scope

_h = tables.handoffs.c


class Case(NamedTuple):
    """A handoff. A conversation that was handed back to the bot may have several."""

    session_id: int
    protocol: str
    reason: HandoffReason
    status: HandoffStatus
    team: str
    operator: str | None
    created_at: datetime
    sla_due_at: datetime
    answered_at: datetime | None
    answered_by: str | None
    closed_at: datetime | None
    closed_by: str | None
    aside_seconds: float | None
    name: str | None
    company: str | None
    phone: str | None
    rating: int | None
    now: datetime

    @property
    def was_queued(self) -> bool:
        """Nobody waited for a conversation that a person took unasked."""
        return self.reason is not HandoffReason.ATENDIMENTO_DIRETO

    @property
    def first_reply(self) -> float | None:
        """In seconds, as are the other times."""
        waited = self.was_queued and self.answered_at
        return (waited - self.created_at).total_seconds() if waited else None

    @property
    def on_time(self) -> bool | None:
        """None while it may still be answered in time, and when it ended in time with no reply."""
        if self.was_queued and (self.answered_at or self.closed_at or self.now) > self.sla_due_at:
            return False
        return None if self.first_reply is None else True

    @property
    def resolution(self) -> float | None:
        if self.status is not HandoffStatus.RESOLVED or self.closed_at is None:
            return None
        return (self.closed_at - self.created_at).total_seconds() - (self.aside_seconds or 0)

    @property
    def score(self) -> int | None:
        """The survey follows a resolution, so it is not about an earlier case of the same conversation."""
        return self.rating if self.status is HandoffStatus.RESOLVED else None


def load(tx: Tx, scope: Scope) -> list[Case]:
    """Those that were open at any time in the period, newest first."""
    own = (_h[name] for name in Case._fields[: Case._fields.index("name")])
    query = (
        sa.select(*own, *WHO, tables.sessions.c.rating)
        .join_from(tables.handoffs, tables.sessions)
        .join(tables.contacts, _h.contact_id == tables.contacts.c.id)
        .where(scope.owns(tables.handoffs), _h.created_at < scope.end)
        .where(_h.closed_at.is_(None) | (_h.closed_at >= scope.start))
    )
    found = tx.execute(query.order_by(_h.created_at.desc(), _h.id.desc()))
    return [Case._make((*row, tx.now)) for row in found]


class Pick(NamedTuple):
    holds: Callable[[Case, Scope], bool]
    whose: str  # The column that names the operator to whom it counts.


def _entered(case: Case, scope: Scope) -> bool:
    return case.was_queued and scope.holds(case.created_at)


def _resolved(case: Case, scope: Scope) -> bool:
    return case.resolution is not None and scope.holds(case.closed_at)


PICKS = {
    "abertos": Pick(lambda case, scope: scope.holds(case.created_at), "operator"),
    "fila": Pick(_entered, "answered_by"),
    "respondidos": Pick(lambda case, scope: _entered(case, scope) and bool(case.answered_at), "answered_by"),
    "no_prazo": Pick(lambda case, scope: _entered(case, scope) and case.on_time is True, "answered_by"),
    "atrasados": Pick(lambda case, scope: _entered(case, scope) and case.on_time is False, "answered_by"),
    "resolvidos": Pick(_resolved, "closed_by"),
    "avaliados": Pick(lambda case, scope: _resolved(case, scope) and bool(case.score), "closed_by"),
    "em_aberto": Pick(lambda case, scope: case.closed_at is None, "operator"),
}


def picked(cases: Iterable[Case], scope: Scope, name: str, operator: str = "") -> list[Case]:
    holds, whose = PICKS[name]
    return [
        case for case in cases if (not operator or getattr(case, whose) == operator) and holds(case, scope)
    ]


@dataclass(frozen=True)
class Summary:
    counts: dict[str, int]  # By pick.
    first_reply: float | None  # The median.
    slow_reply: float | None  # Nine in ten had theirs by then: by nearest rank, a wait that somebody had.
    resolution: float | None  # The median.
    score: float | None  # The mean.

    @property
    def due(self) -> int:
        """Those that were answered, or should have been by now."""
        return self.counts["no_prazo"] + self.counts["atrasados"]


def summary(cases: Sequence[Case], scope: Scope, operator: str = "") -> Summary:
    picks = {name: picked(cases, scope, name, operator) for name in PICKS}
    waits = sorted(case.first_reply or 0 for case in picks["respondidos"])
    times = [case.resolution or 0 for case in picks["resolvidos"]]
    scores = [case.score or 0 for case in picks["avaliados"]]
    return Summary(
        {name: len(found) for name, found in picks.items()},
        median(waits) if waits else None,
        waits[ceil(len(waits) * 9 / 10) - 1] if waits else None,
        median(times) if times else None,
        fmean(scores) if scores else None,
    )


def by_team(cases: Sequence[Case], scope: Scope) -> dict[str, Summary]:
    teams = sorted({case.team for case in cases})
    return {team: summary([case for case in cases if case.team == team], scope) for team in teams}


def by_operator(cases: Sequence[Case], scope: Scope, others: Iterable[str]) -> dict[str, Summary]:
    """Whoever has a figure, and `others`, who may only have replied in between."""
    theirs: dict[str, list[Case]] = {name: [] for name in others}
    known = set(theirs)
    for case in cases:
        for name in filter(None, {case.operator, case.answered_by, case.closed_by}):
            theirs.setdefault(name, []).append(case)
    found = {name: summary(theirs[name], scope, name) for name in sorted(theirs, key=str.casefold)}
    return {name: own for name, own in found.items() if name in known or any(own.counts.values())}
