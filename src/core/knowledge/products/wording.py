"""A product's text and a customer's, cut into the same words and numbers.

Nothing is stemmed as passages are, since on a shelf "bolo" is no "bola", nor "cano" a "caneta".
"""

import re
from functools import lru_cache

from core.domain.text import fold
from core.language.lexicon import groups
from core.language.numbers import value_of
from core.language.terms import singular

_LISTS = dict(groups("product_words.txt"))
ASKING, LEADS, ORDERS, CONTAINERS, COUNTED, COLOURS, SIZES = (
    frozenset(_LISTS[name])
    for name in ("asking", "leads", "orders", "containers", "counted", "colours", "sizes")
)
EDITIONS, PAYMENTS = frozenset(_LISTS["editions"]), frozenset(_LISTS["payments"])
SETS, PETS, LIKE_GRAMMAR = (frozenset(_LISTS[name]) for name in ("sets", "pets", "like grammar"))
ALSO_THINGS = frozenset(_LISTS["colours that are things"])
ORDER_FIELDS = frozenset(_LISTS["order fields"])
UNITS = {word: name[5:] for name, members in _LISTS.items() if name.startswith("unit ") for word in members}
_SAME = {word: name[5:] for name, members in _LISTS.items() if name.startswith("same ") for word in members}
_SAME |= {f"{word[:-1]}a": word for word in _LISTS["agreeing"]}
_SAME |= {word: str(value_of(word)) for word in _LISTS["numbers"]}
_SAME |= {"azui": "azul", "pae": "pao", "lencoi": "lencol", "anzoi": "anzol", "faroi": "farol"}
_IN_BASE_UNITS = {"kg": ("g", 1000), "mg": ("g", 0.001), "l": ("ml", 1000)}
_TOKEN = re.compile(
    r"\d{1,4}/\d{1,4}(?![\d.,]*\d)|[1-9]\d{0,2}(?:\.\d{3}){1,3}(?:,\d\d?)?(?!\d)|\d{1,15}(?:[.,]\d{1,4})?"
    r"|m[23](?![a-z\d])|[a-z]{1,30}|[,;+?!]"
)
_REWRITTEN = (
    (re.compile(r"\b([cps])/ ?(?![mg]\b)"), lambda found: {"c": "com ", "p": "para ", "s": "sem "}[found[1]]),
    (re.compile(r"\d+(?:,\d+){2,}"), lambda found: found[0].replace(",", ", ")),
    (re.compile(r"(?<=\d) ?x ?(?=\d)"), lambda found: " "),
    (re.compile(r'(?<=\d) ?(?:"|”|\'\')'), lambda found: " pol "),
    (re.compile(r"(?<=\d) ?metros? quadrados?"), lambda found: " m2"),
    (re.compile(r"\b(1[12]\d)v?/(220)v?\b|\bbivolt\b"), lambda found: " bivolt 110v 220v"),
    (re.compile(r"\b127(?= ?v)"), lambda found: "110"),  # One voltage, by two names.
    (re.compile(r"\b(\d{4})/(\d{4})\b"), lambda found: f"{found[1]} a {found[2]}"),
)
_SOUNDS = (
    (r"ee$", "i"), (r"oo$", "u"),
    (r"(.)\1", r"\1"), (r"s?ch|sh", "x"), (r"ph", "f"), (r"(?<![ln])h", ""), (r"[sx]?c(?=[eiy])|z", "s"),
    (r"qu|k", "c"), (r"g(?=[ei])", "j"), (r"y", "i"), (r"w", "v"), (r"m(?![aeiou])", "n"),
    (r"l(?![aeiouh])", "u"), (r"([ao])[iu]|(e)i", r"\1\2"),
)  # fmt: skip


def pieces(text: str) -> list[str]:
    """Folded words, numbers and the marks that part a list."""
    text = fold(text)
    if not text.replace(" ", "").isalpha() or "bivolt" in text:
        for pattern, written in _REWRITTEN:
            text = pattern.sub(written, text)
    return _TOKEN.findall(text)


@lru_cache(maxsize=100_000)
def key_of(piece: str) -> str:
    """One spelling for a word's plural, gender and other names, and for a number."""
    if piece[0].isdigit():
        return piece if "/" in piece else f"{value_of(piece).normalize():f}"
    word = _SAME.get(piece) or singular(piece)
    return _SAME.get(word, word)


def number_in(key: str) -> float | None:
    if not key[:1].isdigit():
        return None
    above, _, below = key.partition("/")
    return float(above) / (float(below or 1) or 1)


def measure(value: float, unit: str) -> tuple[str, float]:
    """So that 2 l meets 2000 ml."""
    base, factor = _IN_BASE_UNITS.get(unit, (unit, 1))
    return base, round(value * factor, 6)


def compact(code: str) -> str:
    """A code, however it is punctuated."""
    return re.sub(r"[^a-z0-9]", "", fold(code)).lstrip("0")


@lru_cache(maxsize=100_000)
def sound_of(word: str) -> str:
    """The same for the spellings that a Brazilian would read alike: "xave" and "chave"."""
    for pattern, written in _SOUNDS:
        word = re.sub(pattern, written, word)
    return word
