"""Keeps what `balcao init` invented, such as its price and its address, from real customers."""

import re
from collections.abc import Iterable

from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.knowledge.passages import passages_of

_PARTICULAR = re.compile(r"[\d@]")
_NOTHING = "(?!)"


class Starter:
    def __init__(self, sentences: Iterable[str]) -> None:
        patterns = {sentence: r"\s+".join(map(re.escape, sentence.split())) for sentence in sentences}
        every = "|".join(patterns.values()) or _NOTHING
        particular = (
            "|".join(p for sentence, p in patterns.items() if _PARTICULAR.search(sentence)) or _NOTHING
        )
        # Anyone might write "Aceitamos Pix.", so a sentence with no figure counts only on a line left alone.
        self._text = re.compile(rf"^(?:(?:{every}) *)+$|(?:{particular})(?!\S) *", re.MULTILINE)

    def found_in(self, text: str) -> list[str]:
        return [" ".join(found.split()) for found in self._text.findall(text)]

    def out_of_knowledge(self, packages: Iterable[Package]) -> tuple[Package, ...]:
        pairs = ((package, Package(package.id, self._text.sub("", package.content))) for package in packages)
        return tuple(own for package, own in pairs if own == package or passages_of(own))

    def out_of_settings(self, instance: Instance) -> Instance:
        """A topic that loses its answer goes to the team."""
        topics = (
            topic.model_copy(update={"answer": tuple(filter(None, map(self._without, topic.answer)))})
            for topic in instance.topics
        )
        return instance.model_copy(update={"topics": tuple(topics)})

    def _without(self, text: str) -> str:
        return self._text.sub("", text).strip()
