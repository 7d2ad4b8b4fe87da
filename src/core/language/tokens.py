"""A message as words, numbers and marks, each with its place in the text."""

import re
from typing import NamedTuple

from core.language.spelling import usual

MOST_READ = 1200  # Characters of one message.
_TOKEN = re.compile(
    r"(?P<email>[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5})|(?P<date>\d{1,2}/\d{1,2}(?:/\d{2,4})?)"
    r"|(?P<long>\d[\d./-]{6,}\d)|(?P<number>\d+(?:[.,]\d+)?(?![^\W_]))|(?P<word>[^\W_]+)"
    r"|(?P<mark>[?!.]+|[,;:*\n]|[\u2600-\u27bf\u2b50\U0001f000-\U0001f3fa\U0001f400-\U0001faff])"
)


class Token(NamedTuple):
    text: str
    word: str  # Its usual spelling, or its kind, such as "#date".
    start: int
    end: int

    @property
    def is_mark(self) -> bool:
        return self.text[0] in "?!.,;:*\n"


def clipped(text: str) -> str:
    """Both ends of a long text, which is where people say what they want."""
    return text if len(text) <= MOST_READ else f"{text[: MOST_READ // 2]}\n{text[-MOST_READ // 2 :]}"


def tokens(text: str) -> list[Token]:
    return [Token(found[0], _word(found), *found.span()) for found in _TOKEN.finditer(text)]


def _word(found: re.Match[str]) -> str:
    text = found[0]
    if found.lastgroup == "word":
        return usual(text) or text
    if found.lastgroup == "mark":
        return "?" if "?" in text else "." if text[0] in ".\n;" else text[0]
    return "#digit" if text in ("1", "2", "3", "4", "5") else f"#{found.lastgroup}"
