"""The one matcher: a message against a business's own texts, with three outcomes: sure, unsure and none."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from core.language.acts import FILLER, Act, Clause, Reading
from core.language.headings import is_question
from core.language.likeness import Entry, Likeness
from core.language.reader import read
from core.language.terms import spelled_out, terms
from core.language.tokens import clipped
from core.language.weights import network

_T = TypeVar("_T")
MOST_OPTIONS = 3
_MOST_NAMESAKES = 14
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
    def __init__(self, items: Sequence[_T], likeness: Likeness, weights: str) -> None:
        """`items` are what the likeness's entries stand for."""
        self.items, self._likeness, self._weights = items, likeness, weights
        self._verbatim: dict[Hashable, set[int]] = {}
        for number, entry in enumerate(likeness.entries):
            for head in entry.heads:
                # The questions of a FAQ may differ by one small word.
                gist = tuple(spelled_out(head)) if entry.body and is_question(head) else _gist(head)
                self._verbatim.setdefault(gist, set()).add(number)
        # Policies and engines ask about the same clauses, which are gone when their turn is.
        self._found: WeakKeyDictionary[Clause, dict[Hashable, Match[_T]]] = WeakKeyDictionary()

    def match(self, said: Reading, context: str = "") -> Match[_T]:
        if not self.items or not said:
            return Match()
        acts = acts_of(said)
        found, asked = self._found.setdefault(said[0], {}), (said.text, context, *acts.values())
        if asked not in found:
            found[asked] = Match(
                tuple((self.items[n], p) for n, p in self._chances(said.text, context, acts))
            )
        return found[asked]

    def _chances(self, text: str, context: str, acts: Mapping[Act, float]) -> list[tuple[int, float]]:
        # The owner's own words need no guess.
        if own := self._verbatim.get(tuple(spelled_out(text))) or self._verbatim.get(_gist(text)):
            return [(number, 1 / len(own)) for number in sorted(own)[:_MOST_NAMESAKES]]
        listed, rows = self._likeness.measure(clipped(f"{text} {context}"), acts)
        return sorted(zip(listed, network(self._weights).chances(rows), strict=True), key=lambda x: -x[1])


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
