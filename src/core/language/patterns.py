"""The part of a message that fits a business's own pattern."""

import re
from collections.abc import Collection
from functools import lru_cache

import regex

from core.domain.text import fold
from core.language.terms import keys

_SECONDS = 0.05  # A pattern that backtracks must not stall a turn.
_MOST_READ = 2_000
_NEAR = 3  # Words.
# Not a piece of a longer number or word, nor of a date, an amount or a document.
_EDGE = r"(?!(?<=\d)\d|(?<=\p{L})\p{L}|(?<=\d[./-])\d|(?<=\d)[./-]\d|(?<=\d),\d\d\b)"
_DENIED = re.compile(r"\bnao (?:(?:e|eh|era) )?(?:[oa] )(?:\w+ )?$|\bnao (?:e|eh|era) $")


@lru_cache(maxsize=256)
def _bounded(pattern: str) -> regex.Pattern[str]:
    # A pattern written for a whole value must still find it in a sentence.
    inner = re.sub(r"^\^|(?<!\\)\$$", "", pattern)
    return regex.compile(f"{_EDGE}(?:{inner}){_EDGE}", regex.IGNORECASE)


def matches(pattern: str, text: str, about: Collection[str] = ()) -> list[str]:
    """In order, without what is denied. Those that follow one of the terms in `about` push the others out."""
    text = text[-_MOST_READ:]
    try:
        found = [
            (hit, fold(text[: hit.start()])) for hit in _bounded(pattern).finditer(text, timeout=_SECONDS)
        ]
        values = [
            (_cased(pattern, hit[0].strip()), before)
            for hit, before in found
            if hit[0].strip() and not _DENIED.search(f"{before.rstrip()[-40:]} ")
        ]
    except TimeoutError:
        return []
    corrects = bool(re.search(r"\b(?:nao|digo|ops|alias|errei|dizer)\b", fold(text)))
    named = [v for v, before in values if not keys(" ".join(before.split()[-_NEAR:])).isdisjoint(about)]
    return list(dict.fromkeys(named if named and not corrects else [value for value, _ in values]))


def _cased(pattern: str, value: str) -> str:
    """A plate typed as "abc1d23" is sent as the pattern spells it."""
    spellings = (value, value.upper(), value.lower())
    return next((text for text in spellings if regex.fullmatch(pattern, text, timeout=_SECONDS)), value)
