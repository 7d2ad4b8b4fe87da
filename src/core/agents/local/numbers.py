"""Quantities as people type them."""

import re
from dataclasses import dataclass

from text_to_num import alpha2digit

from core.agents.local.language import clipped
from core.domain.text import fold

_IDIOMS = {
    "meio cento": "50",
    "um cento e meio": "150",
    "cento e meio": "150",
    "um cento": "100",
    "meia duzia": "6",
    "um milheiro": "1000",
    "meio milheiro": "500",
    "um par": "2",
    "um casal": "2",
    "uma duzia": "12",
    "uma dezena": "10",
}
_IDIOM = re.compile(rf"\b(?:{'|'.join(_IDIOMS)})\b")
_SCALES = {
    "mil": 1000,
    "k": 1000,
    "milhao": 10**6,
    "milhoes": 10**6,
    "duzias": 12,
    "cento": 100,
    "centos": 100,
    "milheiro": 1000,
    "milheiros": 1000,
}
_SCALED = re.compile(rf"\b(\d{{1,9}}(?:[.,]\d{{1,2}})?) ?({'|'.join(_SCALES)})\b(?: e (\d{{1,3}})\b)?")
_NOT_A_QUANTITY = re.compile(r"\S{1,64}@\S+|\d+(?:[.,]\d+)*[/:\-]\d{2,}[\d/:.\-]*(?<!\b\d\d-\d\d)")
_NOT_A_COUNT = re.compile(
    r"(?<!\be )\buma?\b(?! mil)|\b(?:umas|uns)\b"
    r"|\b(?:primeir|segund|terceir|quart|quint|sext|setim|oitav|non|decim)[oa]s?\b"
)
_SHIELD = "xqx"  # Makes a word unknown to the converter.
_ARTICLE = re.compile(r"\b(uma?)\b")
_NUMBER = re.compile(r"(?<![\w.,])(\d{1,3}(?:\.\d{3})+|\d{1,14})(?:[.,](\d{1,2}))?(?!\d)")
_RANGE = re.compile(r"\s*(?:a|ou|e|ate|-|,)?\s*")
_WORD = re.compile(r"[a-z]\w*")


@dataclass(frozen=True, slots=True)
class Quantity:
    value: int | float
    before: tuple[str, ...]  # The words on each side, which say what is being counted.
    after: tuple[str, ...]


def in_digits(text: str) -> str:
    """Folded text with its number words as digits. Articles stay, and ordinals, which may be weekdays."""
    text = _IDIOM.sub(lambda match: _IDIOMS[match[0]], fold(clipped(text)))
    text = _SCALED.sub(_scaled, text)
    converted = str(alpha2digit(_NOT_A_COUNT.sub(rf"\g<0>{_SHIELD}", text), "pt", threshold=0))
    return _SCALED.sub(_scaled, converted.replace(_SHIELD, ""))


def _scaled(match: re.Match[str]) -> str:
    return str(round(float(match[1].replace(",", ".")) * _SCALES[match[2]]) + int(match[3] or 0))


def quantities(text: str, *, articles: bool = False) -> list[Quantity]:
    """A range such as "20 a 30" counts once, as its top. `articles` reads "um" and "uma" as 1."""
    digits = _NOT_A_QUANTITY.sub(" ", in_digits(text))
    if articles:
        digits = _ARTICLE.sub("1", digits)
    found: list[Quantity] = []
    previous_end = 0
    for match in _NUMBER.finditer(digits):
        value = float(f"{match[1].replace('.', '')}.{match[2] or 0}")
        before = tuple(_WORD.findall(digits[max(0, match.start() - 40) : match.start()])[-3:])
        following = re.split(r"[,.;!?\n]|\b\d", digits[match.end() : match.end() + 40], maxsplit=1)[0]
        if found and found[-1].value < value and _RANGE.fullmatch(digits[previous_end : match.start()]):
            before = found.pop().before
        whole = int(value) if value.is_integer() else value
        found.append(Quantity(whole, before, tuple(_WORD.findall(following)[:3])))
        previous_end = match.end()
    return found
