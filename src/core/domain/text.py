"""Text as it is stored and as it is compared."""

import re
import unicodedata
from collections.abc import Sequence

MAX_TEXT = 10_000

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def storable(text: str) -> str:
    """Replaces NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 cannot hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def unaccented(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def fold(text: str) -> str:
    """Lower case and no accents."""
    return unaccented(text).lower()


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def shorten(text: str, limit: int) -> str:
    """One line of at most `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def numbered(text: str, options: Sequence[str]) -> str:
    """A question with its options, for a channel that has no buttons."""
    return "\n".join([text, *(f"{number}. {option}" for number, option in enumerate(options, 1))])


def spoken(name: str) -> str:
    """An identifier such as BEM_ESTAR, as "Bem estar"."""
    return name.replace("_", " ").capitalize()
