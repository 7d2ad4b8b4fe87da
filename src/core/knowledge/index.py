"""Ranks a business's passages against a question."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from core.domain.knowledge import WHOLE_KNOWLEDGE, Package
from core.knowledge.passages import Passage, outline, readable
from core.language.acts import SURE, Reading
from core.language.likeness import Entry
from core.language.matching import Match, Matcher
from core.language.search import Search
from core.language.terms import keys
from core.language.tokens import clipped

MAX_QUOTE = 700
_BODY = 0.4  # Of a heading's weight.
_MOST_RANKED = 200
_ALTERNATIVES = re.compile(r",|/| e | ou ")
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+(?=[^\Wa-zà-ú\d]|$)|\n")


def passage_entry(passage: Passage) -> Entry:
    """The heading "Entrega e frete" names two subjects."""
    parts = [part for part in _ALTERNATIVES.split(passage.heading) if len(part.strip()) > 2]
    return Entry(tuple(dict.fromkeys([passage.heading, *parts])), passage.text)


def reference(passage: Passage) -> str:
    """Names a passage in a session's memory, which outlives an edit of the knowledge."""
    return f"{passage.package_id}#{passage.heading}" + f"#{passage.repeat}" * bool(passage.repeat)


class KnowledgeIndex:
    def __init__(self, packages: Sequence[Package]) -> None:
        self.packages = {package.id: package for package in sorted(packages, key=lambda p: p.id)}
        self.passages = tuple(passage for package in self.packages.values() for passage in outline(package))
        self.fits_whole = sum(len(readable(package)) for package in packages) <= WHOLE_KNOWLEDGE
        self._places = {passage: place for place, passage in enumerate(self.passages)}
        self._owners = np.array([passage.package_id for passage in self.passages], object)
        self._headings = Search(passage.heading for passage in self.passages)
        self._bodies = Search("\n".join([*passage.above, passage.text]) for passage in self.passages)
        quotable = [passage for passage in self.passages if passage.text]
        self._matcher = Matcher(((p, passage_entry(p)) for p in quotable), "passages")
        self._numbers = {passage: number for number, passage in enumerate(quotable)}
        self._by_reference = {reference(passage): passage for passage in quotable}

    @property
    def whole(self) -> tuple[Passage, ...]:
        """What every prompt holds: all of it, or nothing."""
        return self.passages if self.fits_whole else ()

    def match(self, said: Reading, context: str = "") -> Match[Passage]:
        return self._matcher.match(said, context)

    def search(self, text: str, package: str | None = None) -> list[Passage]:
        """More than a prompt holds, nearest first. Of all the packages, none for a text like none of them."""
        text = clipped(text)
        scores = self._headings.cosines(text) + _BODY * self._bodies.cosines(text)
        if package is None and not scores.any():
            return []
        places = np.arange(len(scores)) if package is None else np.flatnonzero(self._owners == package)
        return [self.passages[n] for n in places[np.argsort(-scores[places], kind="stable")[:_MOST_RANKED]]]

    def ranked(self, said: Reading) -> list[Passage]:
        """The matcher knows what a question asks for, and the search reaches further."""
        return list(dict.fromkeys([*self.match(said).likely, *self.search(said.text)]))

    def in_order(self, passages: Iterable[Passage]) -> tuple[Passage, ...]:
        return tuple(sorted(passages, key=self._places.__getitem__))

    def find(self, named: str | None) -> Passage | None:
        return self._by_reference.get(named or "")

    def holds(self, passage: Passage, key: str) -> bool:
        return self._matcher.likeness.holds(self._numbers[passage], key)

    def lacks(self, passage: Passage, text: str) -> bool:
        """Whether a text names something that the passage does not."""
        return any(
            term.is_subject and not self.holds(passage, term.key)
            for term in self._matcher.likeness.known(text)
        )

    def is_strange(self, text: str, found: Match[Passage]) -> bool:
        """Whether a text names several things, of which the likely passages have a stray word at most."""
        named = {term.key for term in self._matcher.likeness.known(text) if term.is_subject}
        return len(named) > 1 and not any(
            named & keys(passage.heading) or 2 * sum(self.holds(passage, key) for key in named) >= len(named)
            for passage, chance in found.ranked
            if chance >= 1 - SURE
        )

    def packages_for(self, said: Reading) -> list[str]:
        """The ones most likely to help with a message, best first."""
        return list(dict.fromkeys(passage.package_id for passage in self.search(said.text)))


def lines_of(passage: Passage) -> list[str]:
    return [line.strip() for line in _SENTENCE_END.split(passage.text) if line.strip()]


def quote(passage: Passage, text: str | None = None) -> str:
    """A passage, or part of it, under its heading. A long one is cut at the end of a sentence."""
    heading = "" if passage.heading.endswith("?") else f"**{passage.heading[:80].strip('*')}**\n"
    text, room = text or passage.text, MAX_QUOTE - len(heading)
    if len(text) > room:
        ends = [end.start() for end in _SENTENCE_END.finditer(text, 0, room) if end.end() < room]
        text = text[: ends[-1]] if ends else text[: room - 1].rsplit(" ", 1)[0] + "…"
    return heading + text.strip()
