"""How near each of a business's figures is to the words around a reply's, as numbers that a model weighs."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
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

    def rarity(name: Name) -> float:
        return math.log((len(entries) + 2) / (counts[name] + 1)) / most

    layers = [layer - Names().union(*said[:depth]) for depth, layer in enumerate(said)]
    rows = [_matches(layers, entry.place, rarity) for entry in entries]
    unlinked = [not any(row) for row in rows]
    for depth in _REACHES.values():
        reach = Names().union(*said[:depth])
        for row, entry, behind in zip(rows, entries, _behind(reach, entries, names), strict=True):
            row += [-value for value in (*_unsaid(reach, entry.place.own, rarity), *behind)]
    return np.array([[*row, -alone] for row, alone in zip(rows, unlinked, strict=True)])


def _matches(layers: Sequence[Names], place: Place, rarity: Callable[[Name], float]) -> list[float]:
    """Each name counts once, where it is closest on both sides."""
    values = []
    for left in layers:
        for names in place:
            found = shared_by(left, names) if left and names else left & names
            values.append(math.log1p(math.fsum(map(rarity, found))) if found else 0.0)
            left -= found
    return values


def _unsaid(said: Names, own: Names, rarity: Callable[[Name], float]) -> tuple[float, bool]:
    """The share of an entry's name that was not said, and whether another size was said for its own."""
    sizes = [name for name in said if isinstance(name, Size)]
    unsaid = [n for n in own if not (any(map(n.takes, sizes)) if isinstance(n, Size) else n in said)]
    units = {name.unit for name in unsaid if isinstance(name, Size)}
    return math.fsum(map(rarity, unsaid)) / (math.fsum(map(rarity, own)) or 1), any(
        size.unit in units for size in sizes
    )


def _behind(said: Names, entries: Sequence[Entry], names: Sequence[Names]) -> Iterator[tuple[bool, bool]]:
    """Whether another entry has all that was said of this one, and more: under its heading, or anywhere."""
    met = [shared_by(said, own) for own in names]
    rivals = {(entry.section, found) for entry, found in zip(entries, met, strict=True) if found}
    for entry, found in zip(entries, met, strict=True):
        implied = found | shared_by(said, entry.place.lead)
        ahead = {section for section, theirs in rivals if found <= theirs and not theirs <= implied}
        yield entry.section in ahead, bool(ahead)
