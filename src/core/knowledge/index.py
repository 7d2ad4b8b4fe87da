"""Ranks a business's passages against a question."""

import re
from collections.abc import Sequence

from core.domain.knowledge import Package
from core.knowledge.passages import Passage, passages_of
from core.language.acts import SURE, Reading
from core.language.likeness import Entry
from core.language.matching import Match, Matcher
from core.language.terms import keys

MAX_QUOTE = 700
_ALTERNATIVES = re.compile(r",|/| e | ou ")
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+(?=[^\Wa-zà-ú\d]|$)|\n")


def passage_entry(passage: Passage) -> Entry:
    """The heading "Entrega e frete" names two subjects."""
    parts = [part for part in _ALTERNATIVES.split(passage.heading) if len(part.strip()) > 2]
    return Entry(tuple(dict.fromkeys([passage.heading, *parts])), passage.text)


def reference(passage: Passage) -> str:
    """Names a passage in a session's memory, which outlives an edit of the knowledge."""
    return f"{passage.package_id}#{passage.heading}"


class KnowledgeIndex:
    def __init__(self, packages: Sequence[Package]) -> None:
        self.passages = [passage for package in packages for passage in passages_of(package)]
        self._matcher = Matcher(((p, passage_entry(p)) for p in self.passages), "passages")
        self._numbers = {passage: number for number, passage in enumerate(self.passages)}
        self._by_reference = {reference(passage): passage for passage in reversed(self.passages)}

    def match(self, said: Reading, context: str = "") -> Match[Passage]:
        return self._matcher.match(said, context)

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

    def packages_for(self, said: Reading, most: int = 3) -> list[str]:
        """The ones most likely to help with a message, best first."""
        ranked = (pair for clause in said for pair in self.match(Reading([clause])).ranked)
        return list(dict.fromkeys(p.package_id for p, _ in sorted(ranked, key=lambda pair: -pair[1])))[:most]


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
