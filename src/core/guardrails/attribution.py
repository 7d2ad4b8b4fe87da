"""Whether a figure that the business has given belongs to the thing that a reply gives it to.

One linear model ranks the business's figures by nearness to the reply's words. A second weighs the best of
those with the reply's value against the best of the others. `python -m scripts.attribution` fits both.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from core.guardrails.figure import Figure, Kind, family
from core.guardrails.naming import Names, Size, shared_by
from core.guardrails.nearness import MATCHES, Said, nearness
from core.guardrails.sources import Entry
from core.guardrails.statements import Stated, Statement

WEIGHTS = Path(__file__).with_name("attribution.json")
# A date or an address is right or wrong whatever it is said of.
ATTRIBUTED = (Kind.REAIS, Kind.DOLLARS, Kind.EUROS, Kind.PERCENT, Kind.DURATION, Kind.INSTALMENTS)
Vector: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

_RESULT = re.compile(
    r"\b(?:tota|som|diferenc|economi|a mais|a menos|mais (?:car|barat)|restant|saldo|junt|ao todo|tudo|entao"
    r"|ou seja|que da|dao\b)|="
)
_SHARE = re.compile(r"(?:\dx|vezes|parcelas) de +$")


class Candidates:
    """The entries of a figure's kind, any of which the reply may be speaking of."""

    def __init__(
        self, statement: Statement, reply: Stated, said: Said, entries: Sequence[Entry], given: Names
    ) -> None:
        """`given` holds the figures of the previous exchange."""
        self._given = given
        self.entries, self.rows = entries, nearness(said, entries)
        self._said, self._is_free = said, not statement.figure.amount
        self.signs = _signs_of_a_total(statement, reply)
        known = (shared_by(said.own, Names().union(*entry.place)) for entry in entries)
        strays = min(len(said.own - Names().union(*known)), 3) / 3
        kinds = (family(statement.figure) is kind for kind in ATTRIBUTED)
        self._of_the_figure = [*self.signs, strays, *kinds]

    def comparison(self, holders: Mask, ranking: Vector) -> Vector:
        """The best of the holders, beside the best of the rest."""
        scores = self.rows @ ranking
        best, rival = (int(np.where(among, scores, -np.inf).argmax()) for among in (holders, ~holders))
        gap = float(scores[rival] - scores[best])
        odds = np.exp(scores - scores.max())
        is_its_like = self.entries[best].section == self.entries[rival].section
        is_repeated = not self.entries[best].facts.isdisjoint(self._given)
        own, other = _summed(self.rows[best]), _summed(self.rows[rival])
        return np.array(
            [
                *(np.array([np.clip(gap, -6, 12), max(gap, 0), scores[best], np.log(len(scores))]) / 4),
                np.log(odds[holders].sum() / odds.sum() + 1e-4) / 4,
                is_its_like and gap > 0,
                *(
                    value * scale
                    for value in self._contrast(best, rival)
                    for scale in (1, is_its_like, is_repeated)
                ),
                is_repeated,
                *own,
                *np.maximum(other - own, 0),
                *self._of_the_figure,
                *(self._is_free * value for value in (1, min(gap, 4) / 4, own[0], gap > 0)),
            ]
        )

    def _contrast(self, best: int, rival: int) -> list[float]:
        """Whether what tells the two apart was said of the rival alone, and how much else they share."""
        ours, theirs = (self.entries[at].place.own | self.entries[at].place.heading for at in (best, rival))
        said, alike = self._said, len(ours & theirs) / (len(ours | theirs) or 1)
        contrast = []
        for names in (said.own, Names().union(*said[:4]), Names().union(*said[:5])):
            for_it, against = shared_by(names, ours), shared_by(names, theirs)
            is_swapped = bool(for_it < against and ours - theirs)
            by_size = any(isinstance(name, Size) for name in against - for_it) and any(
                isinstance(name, Size) for name in ours
            )
            contrast += [is_swapped, is_swapped * alike, bool(for_it - against), by_size]
        return contrast

    def doubt(self, holders: Mask) -> float:
        """The log-odds that the reply does not speak of one of the holders."""
        ranking, weights = _weights()
        return float(self.comparison(holders, ranking) @ weights)

    def ranked(self) -> list[Entry]:
        return [self.entries[at] for at in np.argsort(-self.rows @ _weights()[0], kind="stable")]


def rivals(figure: Figure, entries: Sequence[Entry]) -> list[Entry]:
    """What a price includes is no rival of another price."""
    return [
        e for e in entries if e.kind is family(figure) and (e.amount or e.holds(figure) or not figure.amount)
    ]


def _summed(row: Vector) -> Vector:
    """Its matches, in its own clause or near it, and its misses."""
    matches = row[: len(MATCHES)].reshape(len(Said._fields), -1)
    return np.concatenate([matches[:, 0], matches[:, 1:3].sum(1), [matches[:, 3].sum()], row[len(MATCHES) :]])


def _signs_of_a_total(statement: Statement, reply: Stated) -> list[bool]:
    figure = statement.figure
    earlier = [s for s in reply.statements if s.figure.kind is figure.kind and s.figure.start < figure.start]
    lead = reply.folded[max([statement.start, *(s.figure.end for s in earlier)]) : figure.start]
    return [
        bool(_RESULT.search(f"{lead} {reply.after(statement)[:15]}")),
        bool(_SHARE.search(lead)),
        any(s.sentence is statement.sentence for s in earlier)
        and any(f.kind is Kind.PERCENT and f.start < figure.start for f in statement.sentence.figures),
        bool(earlier),
        any(s.start == statement.start for s in earlier),
    ]


@cache
def _weights() -> tuple[Vector, Vector]:
    fitted = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return np.array(list(fitted["ranking"].values())), np.array(fitted["doubt"])
