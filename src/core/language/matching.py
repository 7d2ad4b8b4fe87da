"""The one matcher: a message against a business's own texts, with three outcomes: sure, unsure and none."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.language.acts import FILLER, Act, Reading
from core.language.likeness import Entry, Likeness
from core.language.reader import read
from core.language.terms import spelled_out, terms
from core.language.tokens import clipped
from core.language.weights import network

_T = TypeVar("_T")
MOST_OPTIONS = 3
_SURE = 0.6
_AHEAD = 0.25
_CLEAR = 0.7  # For a step that is hard to undo.
_WORTH_OFFERING = 0.12


@dataclass(frozen=True)
class Match(Generic[_T]):
    ranked: tuple[tuple[_T, float], ...] = ()  # Each with its chance, best first.

    @property
    def sure(self) -> _T | None:
        first, second = [*(chance for _, chance in self.ranked[:2]), 0, 0][:2]
        return self.ranked[0][0] if first >= _SURE and first - second >= _AHEAD else None

    @property
    def clear(self) -> _T | None:
        return self.sure if self.best >= _CLEAR else None

    @property
    def best(self) -> float:
        return self.ranked[0][1] if self.ranked else 0

    @property
    def likely(self) -> list[_T]:
        """What is worth a button."""
        return [item for item, chance in self.ranked[:MOST_OPTIONS] if chance >= _WORTH_OFFERING]

    @property
    def good(self) -> list[_T]:
        """Those that would each be sure alone."""
        return [item for item, chance in self.ranked if chance >= _SURE]


class Matcher(Generic[_T]):
    def __init__(self, entries: Iterable[tuple[_T, Entry]], weights: str) -> None:
        listed = list(entries)
        self.items = [item for item, _ in listed]
        self.likeness = Likeness([entry for _, entry in listed])
        self._weights = weights
        self._verbatim: dict[Hashable, set[int]] = {}
        for number, (_, entry) in enumerate(listed):
            for head in entry.heads:
                self._verbatim.setdefault(_gist(head), set()).add(number)

    def match(self, said: Reading, context: str = "") -> Match[_T]:
        if not self.items or not said:
            return Match()
        # The owner's own words need no guess.
        if own := self._verbatim.get(_gist(said.text)):
            return Match(tuple((self.items[number], 1 / len(own)) for number in sorted(own)))
        listed, rows = self.likeness.measure(clipped(f"{said.text} {context}"), acts_of(said))
        ranked = sorted(zip(listed, network(self._weights).chances(rows), strict=True), key=lambda x: -x[1])
        return Match(tuple((self.items[number], chance) for number, chance in ranked))


def _gist(text: str) -> Hashable:
    """Three terms say the same in any order and among any small words. Fewer must be said to the letter."""
    found = frozenset((term.key, term.denied) for term in terms(text) if not term.everyday)
    return found if len(found) > 2 else tuple(spelled_out(text))


def acts_of(said: Reading) -> Mapping[Act, float]:
    """Those of its longest clause that is more than background."""
    return max(said.but(Act.STORY, *FILLER) or said, key=lambda clause: len(clause.text)).chances


def subject_entry(kind: str, examples: Sequence[str]) -> Entry:
    readings = (read([example]) for example in examples)
    return Entry(tuple(examples), kind=kind, acts=tuple(acts_of(said) for said in readings if said))
