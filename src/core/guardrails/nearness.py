"""How near each of a business's figures is to the words around a reply's, as numbers that a model weighs."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.guardrails.figure import Fact, family
from core.guardrails.naming import Name, Names, Size, shared_by
from core.guardrails.sources import Entry, Place
from core.guardrails.statements import Stated, Statement


class Said(NamedTuple):
    """The names around a reply's figure, the closest first."""

    own: Names
    lead: Names
    before: Names  # The reply's earlier sentences.
    asked: Names
    last: Names  # The previous exchange.
    rest: Names  # The other clauses, the later sentences and the older messages.


def said_around(statement: Statement, reply: Stated, conversation: Sequence[Names]) -> Said:
    """`conversation` starts with the message that is being answered, and goes back."""
    before = (s.names for s in reply.sentences if s.start < statement.sentence.start)
    layers = (
        statement.own | statement.shared,
        statement.lead,
        Names().union(*before),
        Names().union(*conversation[:1]),
        Names().union(*conversation[1:3]),
        reply.names.union(*conversation[3:]),
    )
    # The figure itself is no evidence of what it is about.
    kind = family(statement.figure)
    return Said(
        *(Names(n for n in names if not (isinstance(n, Fact) and n.kind is kind)) for names in layers)
    )


_REACHES = {"clause": 1, "reply": 3, "asked": 4, "exchange": 5}
MATCHES = tuple(f"{said} in {place}" for said in Said._fields for place in Place._fields)
MISSES = (
    *(
        f"{what}, by {reach}"
        for reach in _REACHES
        for what in ("unsaid", "other size", "behind its like", "behind")
    ),
    "unlinked",
)


def nearness(said: Said, entries: Sequence[Entry]) -> NDArray[np.float64]:
    """A row of `MATCHES` and `MISSES` for each entry. More is always nearer."""
    names = [entry.place.own | entry.place.heading for entry in entries]
    counts, most = Counter(name for own in names for name in own), math.log(len(entries) + 2)

    @cache
    def rarity(name: Name) -> float:
        return math.log((len(entries) + 2) / (counts[name] + 1)) / most

    layers = [layer - Names().union(*said[:depth]) for depth, layer in enumerate(said)]
    rows = [_matches(layers, entry.place, rarity) for entry in entries]
    unlinked = [not any(row) for row in rows]
    for depth in _REACHES.values():
        reach = Names().union(*said[:depth])
        misses = zip(_unsaid(reach, entries, rarity), _behind(reach, entries, names), strict=True)
        for row, (unsaid, behind) in zip(rows, misses, strict=True):
            row += [-value for value in (*unsaid, *behind)]
    return np.array([[*row, -alone] for row, alone in zip(rows, unlinked, strict=True)])


def _matches(layers: Sequence[Names], place: Place, rarity: Callable[[Name], float]) -> list[float]:
    """Each name counts once, where it is closest on both sides."""
    values = []
    for left in layers:
        taken = Names()
        for names in place:
            found = shared_by(left, names) - taken if left and names else Names()
            values.append(math.log1p(math.fsum(map(rarity, found))) if found else 0.0)
            taken |= found
    return values


def _unsaid(
    said: Names, entries: Sequence[Entry], rarity: Callable[[Name], float]
) -> Iterator[tuple[float, bool]]:
    """The share of each entry's name that was not said, and whether another size was said for its own."""
    units = {name.unit for name in said if isinstance(name, Size)}
    for own in (entry.place.own for entry in entries):
        unsaid = [
            n for n in own - said if not (units and isinstance(n, Size) and shared_by(said, Names([n])))
        ]
        share = math.fsum(map(rarity, unsaid)) / (math.fsum(map(rarity, own)) or 1)
        yield share, any(isinstance(name, Size) and name.unit in units for name in unsaid)


def _behind(said: Names, entries: Sequence[Entry], names: Sequence[Names]) -> Iterator[tuple[bool, bool]]:
    """Whether another entry has all that was said of this one, and more: under its heading, or anywhere."""
    met = [shared_by(said, own) for own in names]
    rivals = {(entry.section, found) for entry, found in zip(entries, met, strict=True) if found}

    @cache
    def ahead_of(found: Names, implied: Names) -> set[int]:
        return {section for section, theirs in rivals if found <= theirs and not theirs <= implied}

    for entry, found in zip(entries, met, strict=True):
        ahead = ahead_of(found, found | shared_by(said, entry.place.lead))
        yield entry.section in ahead, bool(ahead)
