"""A package of the business's own knowledge."""

import re
from dataclasses import dataclass
from functools import cached_property

PACKAGE_ID = re.compile(r"\w[\w\-]{0,79}")
MAX_PACKAGE = 200_000

_HEADING = re.compile(r"^ {0,3}#{1,6}[ \t]+(\S.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Passage:
    package_id: str
    heading: str
    text: str


@dataclass(frozen=True)
class Package:
    id: str
    content: str  # Markdown. The first heading is the title; the others divide it into passages.

    @cached_property
    def title(self) -> str:
        heading = _HEADING.search(self.content)
        return heading[1].strip("# \t") if heading else self.id

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        parts = [self.title, *_HEADING.split(self.content)]
        return tuple(
            Passage(self.id, heading.strip("# \t"), text.strip())
            for heading, text in zip(parts[::2], parts[1::2], strict=True)
            if text.strip()
        )
