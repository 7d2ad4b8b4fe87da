"""A package of the business's own knowledge."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from core.domain.text import storable

PACKAGE_ID = re.compile(r"\w[\w\-]{0,79}")
MAX_PACKAGE = 200_000
WHOLE_KNOWLEDGE = 12_000  # Characters of it in a prompt. Up to here, a model is shown all of it.

_LATEST = datetime.max.replace(tzinfo=UTC)
_UNSPACED_HEADING = re.compile(r"^(#{2,6})(?=[^\W\d_])", re.MULTILINE)
# A line that ends like a sentence is text above a rule, whatever Markdown would make of it.
_UNDERLINED_HEADING = re.compile(r"(?:\A|(?<=\n\n))(\w.{0,120}[^.!:\n])\n(?:(={3,})|-{3,})$", re.MULTILINE)


def tidied(markdown: str) -> str:
    """One spelling for what editors, word processors and people write in several ways."""
    text = unicodedata.normalize("NFC", storable(markdown)).replace("\xa0", " ")
    text = "\n".join(line.rstrip() for line in text.splitlines()).strip()
    text = _UNDERLINED_HEADING.sub(lambda found: f"{'#' if found[2] else '##'} {found[1]}", text)
    return _UNSPACED_HEADING.sub(r"\1 ", text)


@dataclass(frozen=True)
class Package:
    id: str
    content: str  # Markdown as it was written, private comments included. `core.knowledge` reads it.

    @property
    def is_blank(self) -> bool:
        """As a crash or a full disk leaves a file: with no bytes, or only zeros."""
        return not self.content.strip("\ufffd \t\n")


@dataclass(frozen=True)
class SavedAt:
    """When an instance's files were last written. What was never on a disk is later than any edit."""

    settings: datetime = _LATEST
    folder: datetime = _LATEST  # No file was deleted after this.
    packages: Mapping[str, datetime] = field(default_factory=dict)

    def of(self, package_id: str) -> datetime:
        return self.packages.get(package_id, self.folder)
