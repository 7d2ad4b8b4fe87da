"""Portuguese as it is typed on a phone, reduced to one spelling, and patterns over that spelling.

`plain("Qro FALAAAR c/ atendete!!")` is `" quero falar com atendente . "`. Every word stands between
spaces and is cut to a fixed length, and patterns skip only a bounded number of words, so a search is linear.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from core.domain.text import fold
from core.language.lexicon import groups

_LONGEST_WORD = 24
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_TOKEN = re.compile(r"[a-z0-9]+|[.!?;\n]+|[,:]")
_REPEATED = re.compile(r"([a-z])\1+")
_REPEATED_IN_PATTERN = re.compile(r"(\\.)|([a-z])\2+")
_SLASHED = re.compile(r"\b([cps])/")
_SLASHED_WORDS = {"c": "com ", "p": "para ", "s": "sem "}
_DIGITS_AS_LETTERS = str.maketrans("0134", "oiea")
_DISGUISED = re.compile(r"[a-z]+[0134][a-z]{2,}[0134]?|[a-z]{4,}[04]")

_USUAL = {typed: word for word, spellings in groups("spellings.txt") for typed in spellings}
_STANDARD = {_REPEATED.sub(r"\1", typed): _REPEATED.sub(r"\1", word) for typed, word in _USUAL.items()}
_STRETCHED = re.compile(r"([a-z])\1{2,}|([aeiou])\2$")
# Long words that decide a verdict, so that one slip of the thumb is forgiven.
_KEYWORDS = (
    "atendente", "atendimento", "transferir", "transfere", "conversar", "palhacada", "incompetente",
    "instrucoes", "absurdo", "cancelamento", "porcaria",
)  # fmt: skip
_REAL_NEIGHBOURS = frozenset(
    {"tendente", "atendeste", "transferi", "conversa", "conversas", "conversao", "conservar", "conversor"}
    | {"absurda", "portaria", "parcaria", "porcarias", "transfer", "incompetentes", "absurdos"}
)


@lru_cache(maxsize=20_000)
def usual(word: str) -> str:
    """One word with no case, accents, stretched letters or abbreviation."""
    word = _STRETCHED.sub(r"\1\2", fold(word[:_LONGEST_WORD]))
    return _USUAL.get(word, word)


@lru_cache(maxsize=20_000)
def _standard(token: str) -> str:
    if not token[0].isalnum():
        return "?" if "?" in token else "," if token in ",:" else "."
    if _DISGUISED.fullmatch(token):
        token = token.translate(_DIGITS_AS_LETTERS)
    if token in _STANDARD:
        return _STANDARD[token]
    if len(token) >= 6 and token not in _REAL_NEIGHBOURS:
        for keyword in _KEYWORDS:
            if OSA.distance(token, keyword, score_cutoff=1) <= 1:
                return keyword
    return token


@lru_cache(maxsize=64)  # The guard and each policy read the same few messages.
def plain(text: str) -> str:
    """Folded words with no doubled letter, and `.`, `,` or `?` between clauses, all between spaces."""
    folded = _SLASHED.sub(lambda short: _SLASHED_WORDS[short[1]], fold(_INVISIBLE.sub("", text)))
    tokens = _TOKEN.findall(_REPEATED.sub(r"\1", folded))
    return " ".join(["", *[_standard(token[:_LONGEST_WORD]) for token in tokens], ""])


def bare(text: str) -> str:
    """`plain` without its punctuation."""
    return " ".join(["", *(word for word in plain(text).split() if word not in ".,?"), ""])


def _source(alternatives: Iterable[str]) -> str:
    joined = "|".join(alternatives).replace("~", r"(?:\w+ ){0,3}")
    return _REPEATED_IN_PATTERN.sub(lambda match: match[1] or match[2], joined)


def phrases(*alternatives: str) -> re.Pattern[str]:
    """Finds whole words in `plain` text. `~` skips up to three words; `^` is the start of a clause."""
    return re.compile(f" (?:{_source(alternatives).replace('^', '(?<![a-z0-9] )')})(?= )")


def ending(*alternatives: str) -> re.Pattern[str]:
    """Like `phrases`, but only at the end of the text, which is what `before` gives."""
    return re.compile(phrases(*alternatives).pattern + " $")


def made_of(*alternatives: str) -> re.Pattern[str]:
    """To `fullmatch` a short `bare` text that holds these phrases and nothing else.

    Each phrase is taken for good, so list a longer one before a shorter one that starts it.
    """
    return re.compile(f"(?> (?:{_source(alternatives)})(?= )){{1,14}} ")


def literal(terms: Iterable[str]) -> re.Pattern[str]:
    """Finds a business's own words and phrases in `plain` text."""
    spelled = sorted({plain(term).strip(" .,?") for term in terms} - {""}, key=len, reverse=True)
    return re.compile(f" (?:{'|'.join(map(re.escape, spelled)) or '(?!)'})(?= )")


def before(match: re.Match[str], reach: int = 70) -> str:
    return match.string[max(0, match.start() - reach) : match.start() + 1]


def after(match: re.Match[str], reach: int = 70) -> str:
    return match.string[match.end() : match.end() + reach]
