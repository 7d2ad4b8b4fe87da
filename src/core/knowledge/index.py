"""Ranks a business's passages against a question."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile

import numpy as np

from core.domain.knowledge import WHOLE_KNOWLEDGE, Package
from core.domain.text import shorten
from core.knowledge.passages import Passage, outline, readable
from core.language.acts import SURE, Reading
from core.language.headings import HeadingLikeness, is_question
from core.language.likeness import Entry
from core.language.matching import Match, Matcher
from core.language.terms import keys, subjects
from core.language.tokens import clipped

MAX_QUOTE = 700
_LONGEST_NAME = 80
_SOMEWHAT_ALIKE = 0.25
_MOST_QUESTIONS = 5  # They are too long for buttons, so WhatsApp shows a list anyway.
_CHANCE = 0.5  # What the matcher's certainty adds to a score of the search.
_MOST_RANKED = 200
_ALTERNATIVES = re.compile(r",|/| e | ou ")
_ROW_OR_END = re.compile(r"(?P<row>(?<![^\n])- .{0,500}(?![^\n]))|(?<=[.!?;])\s+(?=[^\Wa-zà-ú\d]|$)|\n")


def entries_of(passages: Sequence[Passage]) -> list[Entry]:
    """Each under a name that tells it from the others, which is its first head."""
    paths = {(passage.package_id, passage.path) for passage in passages}
    namesakes, everywhere = Counter(path[-1] for _, path in paths), {path[0] for _, path in paths}
    entries, seen = [], set()
    for passage in passages:
        name, over = passage.heading, passage.above[len(everywhere) == 1 :]
        if (passage.package_id, passage.path) in seen and passage.text:
            # The rest of a long text. A question about its heading gets its start.
            name, over = shorten(lines_of(passage)[0], _LONGEST_NAME), (*over, name)
        elif namesakes[name] > 1 and passage.above:
            name = f"{passage.above[-1]}: {name}"
        seen.add((passage.package_id, passage.path))
        # "Entrega e frete" names two subjects.
        parts = [] if is_question(name) else [p for p in _ALTERNATIVES.split(name) if len(p.strip()) > 2]
        entries.append(Entry(tuple(dict.fromkeys([name, *parts])), "\n".join([*over, passage.text])))
    return entries


def reference(passage: Passage) -> str:
    """Names a passage in a session's memory, which outlives an edit of the knowledge."""
    return f"{passage.package_id}#{passage.heading}" + f"#{passage.repeat}" * bool(passage.repeat)


class KnowledgeIndex:
    def __init__(self, packages: Sequence[Package]) -> None:
        self.packages = {package.id: package for package in sorted(packages, key=lambda p: p.id)}
        self.passages = tuple(passage for package in self.packages.values() for passage in outline(package))
        self.fits_whole = sum(len(readable(package)) for package in packages) <= WHOLE_KNOWLEDGE
        self._places = {passage: place for place, passage in enumerate(self.passages)}
        self._by_reference = {reference(passage): passage for passage in self.passages if passage.text}
        # A copy would only be its original's rival.
        originals: dict[Entry, Passage] = {}
        entries = entries_of(self.passages)
        for entry, passage in zip(entries, self.passages, strict=True):
            originals.setdefault(entry, passage)
        numbers = {entry: number for number, entry in enumerate(originals)}
        self._numbers = {passage: numbers[e] for e, passage in zip(entries, self.passages, strict=True)}
        self._likeness = HeadingLikeness(list(originals))
        self._matcher = Matcher(list(originals.values()), self._likeness, "passages")
        self._of_package = {key: list(own) for key, own in groupby(self.passages, lambda p: p.package_id)}

    @property
    def whole(self) -> tuple[Passage, ...]:
        """What every prompt holds: all of it, or nothing."""
        return self.passages if self.fits_whole else ()

    def match(self, said: Reading, context: str = "") -> Match[Passage]:
        """Among those with something to quote."""
        return Match(tuple(pair for pair in self._matcher.match(said, context).ranked if pair[0].text))

    def search(self, text: str, package: str | None = None) -> list[Passage]:
        """More than a prompt holds, nearest first. Of all the packages, none for a text like none of them."""
        among, scores = self._matcher.items, self._likeness.scores(clipped(text))
        if package is not None:
            among = self._of_package.get(package, [])
            scores = scores[[self._numbers[passage] for passage in among]]
        elif not scores.any():
            return []
        return [among[n] for n in np.argsort(-scores, kind="stable")[:_MOST_RANKED].tolist()]

    def asked_before(self, text: str) -> float:
        """How alike a text is to the heading nearest to it, if that is a question."""
        cosines = self._likeness.of_headings(clipped(text))
        nearest = self._matcher.items[int(cosines.argmax())] if self.passages else None
        return float(cosines.max()) if nearest and nearest.text and is_question(nearest.heading) else 0

    def questions_like(self, said: Reading) -> list[Passage]:
        """A FAQ's nearest questions, when one of them is worded somewhat like this."""
        if self.asked_before(said.text) < _SOMEWHAT_ALIKE:
            return []
        scores = self._likeness.scores(clipped(said.text))
        for passage, chance in self.match(said).ranked:
            scores[self._numbers[passage]] += _CHANCE * chance
        nearest = (self._matcher.items[n] for n in np.argsort(-scores, kind="stable")[:_MOST_QUESTIONS])
        named = subjects(said.text)
        return [p for p in nearest if p.text and any(self.holds(p, key) for key in named)]

    def alone_in_naming(self, text: str) -> Passage | None:
        """The nearest, if it has half of what a text names, and something of it that no other passage has."""
        named = {term.key for term in self._likeness.known(text) if term.is_subject}
        for passage in self.search(text)[:1] if named else ():
            held = [key for key in named if self.holds(passage, key)]
            if passage.text and 2 * len(held) >= len(named) and any(map(self._likeness.is_rare, held)):
                return passage
        return None

    def name_of(self, passage: Passage) -> str:
        return self._likeness.entries[self._numbers[passage]].heads[0]

    def ranked(self, said: Reading) -> list[Passage]:
        """The matcher knows what a question asks for, and the search reaches further."""
        return list(dict.fromkeys([*self.match(said).likely, *self.search(said.text)]))

    def in_order(self, passages: Iterable[Passage]) -> tuple[Passage, ...]:
        return tuple(sorted(passages, key=self._places.__getitem__))

    def find(self, named: str | None) -> Passage | None:
        return self._by_reference.get(named or "")

    def holds(self, passage: Passage, key: str) -> bool:
        return self._likeness.holds(self._numbers[passage], key)

    def lacks(self, passage: Passage, text: str) -> bool:
        """Whether a text names something that the passage does not."""
        return any(
            term.is_subject and not self.holds(passage, term.key) for term in self._likeness.known(text)
        )

    def is_strange(self, text: str, found: Match[Passage]) -> bool:
        """Whether a text names several things, of which the likely passages have a stray word at most."""
        said = self._likeness.known(text)
        named = {term.key for term in said if term.is_subject}
        return len(named) > 1 and not any(
            named & keys(passage.heading)
            or 2 * sum(self.holds(passage, key) for key in named) >= len(named)
            or sum(self.holds(passage, term.key) for term in said if not term.key.startswith("?")) > 1
            for passage, chance in found.ranked
            if chance >= 1 - SURE
        )

    def packages_for(self, said: Reading) -> list[str]:
        """The ones most likely to help with a message, best first."""
        return list(dict.fromkeys(passage.package_id for passage in self.search(said.text)))


def lines_of(passage: Passage) -> list[str]:
    edges = [0, *_line_ends(passage.text), len(passage.text)]
    return [line for start, end in pairwise(edges) if (line := passage.text[start:end].strip())]


def _line_ends(text: str) -> Iterator[int]:
    """A table's row is one line, or its name would be quoted without its price."""
    return (found.start() for found in _ROW_OR_END.finditer(text) if not found["row"])


def quote(passage: Passage, text: str | None = None) -> str:
    """A passage, or part of it, under its heading. A long one is cut at the end of a sentence."""
    heading = "" if passage.heading.endswith("?") else f"**{passage.heading[:80].strip('*')}**\n"
    text, room = text or passage.text, MAX_QUOTE - len(heading)
    if len(text) > room:
        ends = list(takewhile(lambda end: end < room - 1, _line_ends(text)))
        text = text[: ends[-1]] if ends else text[: room - 1].rsplit(" ", 1)[0] + "…"
    return heading + text.strip()
