"""How the team served the queue. Each figure is worked out from one pick of cases, which can be listed."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from statistics import fmean, median
from typing import NamedTuple, TypeAlias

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
    first_team: str | None
    answered_unasked: bool | None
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
        """Nobody waited for a conversation that a person took unasked, even if it was later left idle."""
        return self.reason is not HandoffReason.ATENDIMENTO_DIRETO and not self.answered_unasked

    @property
    def owed_by(self) -> str:
        """The team that its first reply counts to."""
        return self.first_team or self.team

    @property
    def was_resolved(self) -> bool:
        return self.status is HandoffStatus.RESOLVED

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
        return True if self.was_queued and self.answered_at else None

    @property
    def resolution(self) -> float | None:
        if not self.was_resolved or self.closed_at is None:
            return None
        return (self.closed_at - self.created_at).total_seconds() - (self.aside_seconds or 0)

    @property
    def score(self) -> int | None:
        """The survey follows a resolution, so it is not about an earlier case of the same conversation."""
        return self.rating if self.was_resolved else None


def _load(tx: Tx, scope: Scope) -> list[Case]:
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
    among: str | None  # An earlier pick, which it narrows.
    holds: Callable[[Case, Scope], object]
    whose: str  # The column that names the operator to whom it counts.
    team: str = "team"  # And the one that names the team.


PICKS = {
    "abertos": Pick(None, lambda case, scope: scope.holds(case.created_at), "operator"),
    "fila": Pick("abertos", lambda case, _: case.was_queued, "answered_by", "owed_by"),
    "respondidos": Pick("fila", lambda case, _: case.answered_at, "answered_by", "owed_by"),
    "no_prazo": Pick("respondidos", lambda case, _: case.on_time, "answered_by", "owed_by"),
    "atrasados": Pick("fila", lambda case, _: case.on_time is False, "answered_by", "owed_by"),
    "resolvidos": Pick(
        None, lambda case, scope: case.was_resolved and scope.holds(case.closed_at), "closed_by"
    ),
    "avaliados": Pick("resolvidos", lambda case, _: case.score, "closed_by"),
    "em_aberto": Pick(None, lambda case, _: case.closed_at is None, "operator"),
}
Picks: TypeAlias = dict[str, list[Case]]


def picks(tx: Tx, scope: Scope) -> Picks:
    cases = _load(tx, scope)
    found: Picks = {}
    for name, pick in PICKS.items():
        found[name] = [
            case for case in (found[pick.among] if pick.among else cases) if pick.holds(case, scope)
        ]
    return found


def by_team(found: Picks, others: Iterable[str] = ()) -> dict[str, Picks]:
    return _split(found, lambda name: PICKS[name].team, others)


def by_operator(found: Picks, others: Iterable[str] = ()) -> dict[str, Picks]:
    """`others` may only have replied in between, and get a row all the same."""
    return _split(found, lambda name: PICKS[name].whose, others)


def _split(found: Picks, column_of: Callable[[str], str], always: Iterable[str] = ()) -> dict[str, Picks]:
    groups: defaultdict[str, Picks] = defaultdict(lambda: {name: [] for name in PICKS})
    for name, cases in found.items():
        column = column_of(name)
        for case in cases:
            if key := getattr(case, column):
                groups[key][name].append(case)
    return {key: groups[key] for key in sorted({*groups, *always}, key=str.casefold)}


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


def summary(found: Picks) -> Summary:
    waits = sorted(case.first_reply or 0 for case in found["respondidos"])
    times = [case.resolution or 0 for case in found["resolvidos"]]
    scores = [case.score or 0 for case in found["avaliados"]]
    return Summary(
        {name: len(cases) for name, cases in found.items()},
        median(waits) if waits else None,
        waits[ceil(len(waits) * 9 / 10) - 1] if waits else None,
        median(times) if times else None,
        fmean(scores) if scores else None,
    )
