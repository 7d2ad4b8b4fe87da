"""Numbers as Brazilians write them, in digits or in folded words."""

import re
from decimal import Decimal
from typing import NamedTuple

from core.domain.text import fold

_UNITS = {"um": 1, "uma": 1, "dois": 2, "duas": 2, "tres": 3, "quatro": 4, "cinco": 5, "seis": 6, "sete": 7}
_UNITS |= {"oito": 8, "nove": 9}
_TEENS = {"dez": 10, "onze": 11, "doze": 12, "treze": 13, "catorze": 14, "quatorze": 14, "quinze": 15}
_TEENS |= {"dezesseis": 16, "dezessete": 17, "dezoito": 18, "dezenove": 19, "zero": 0}
_TENS = {"vinte": 20, "trinta": 30, "quarenta": 40, "cinquenta": 50, "sessenta": 60, "setenta": 70}
_TENS |= {"oitenta": 80, "noventa": 90}
_STEMS = ("duzent", "trezent", "quatrocent", "quinhent", "seiscent", "setecent", "oitocent", "novecent")
_HUNDREDS = {"cem": 100, "cento": 100}
_HUNDREDS |= {stem + end: 100 * n for n, stem in enumerate(_STEMS, 2) for end in ("os", "as")}
_ORDINALS = {"primeiro": 1, "segundo": 2, "terceiro": 3, "quarto": 4, "quinto": 5, "setimo": 7, "decimo": 10}
_VALUES = _UNITS | _TEENS | _TENS | _HUNDREDS | _ORDINALS
_SCALES = {"mil": 1000, "k": 1000, "milhao": 10**6, "milhoes": 10**6}


def _any(names: dict[str, int]) -> str:
    return rf"(?:{'|'.join(names)})\b"


_BELOW_100 = rf"(?:{_any(_TENS)}(?: e {_any(_UNITS)})?|{_any(_TEENS)}|{_any(_UNITS)})"
_BELOW_1000 = rf"(?:(?!(?<=por )cento\b(?! e )){_any(_HUNDREDS)}(?: e {_BELOW_100})?|{_BELOW_100})"
_DIGITS = (
    r"(?:\d{1,3}(?:\.\d{3}){1,4}(?:,\d{1,2})?|\d{1,3}(?:,\d{3}){1,4}\.\d{2}|\d{1,15}(?:[.,]\d{1,4})?)(?!\d)"
)
NUMBER = (
    rf"(?:(?:(?<![a-z\d])|(?<=\dx)){_DIGITS}(?: ?(?:mil|milhao|milhoes)\b(?: e {_BELOW_1000})?|k\b)?"
    rf"|\b(?:(?:{_BELOW_1000} )?(?:mil|milhao|milhoes)\b(?:,?(?: e)? {_BELOW_1000})?|{_BELOW_1000}"
    rf"|mei[oa]\b|{_any(_ORDINALS)}(?= dia util)))"
)
_PART = re.compile(r"\d[\d.,]*|[a-z]+")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


def value_of(number: str) -> Decimal:
    """The value of text that matched `NUMBER`."""
    total = Decimal(0)
    for part in _PART.findall(number):
        if part[0].isdigit():
            total += _from_digits(part)
        elif part in _SCALES:
            total = (total or Decimal(1)) * _SCALES[part]
        elif part in ("meio", "meia"):
            total += Decimal("0.5")
        else:
            total += _VALUES.get(part, 0)
    return total


def _from_digits(digits: str) -> Decimal:
    if digits.rfind(",") > digits.rfind(".") or digits.count(".") > 1 or _GROUPED.fullmatch(digits):
        return Decimal(digits.replace(".", "").replace(",", "."))
    return Decimal(digits.replace(",", ""))


_IDIOMS = {"meia duzia": "6", "meio cento": "50", "cento e meio": "150", "um casal": "2", "um par": "2"}
_IDIOM = re.compile(rf"\b(?:{'|'.join(_IDIOMS)})\b")
_BUNDLES = {"duzia": 12, "duzias": 12, "dezena": 10, "cento": 100, "centos": 100, "milheiro": 1000}
_NOT_A_COUNT = re.compile(r"\S{1,64}@\S+|\b\d{1,4}[/:][\d/:.-]+|\b\d[\d.-]{7,20}-\d+|\b\d{1,2}h(?:\d\d)?\b")
_COUNT = re.compile(NUMBER)
_RANGE = re.compile(r"\s*(?:a|ou|ate|-)\s*")
_WORD = re.compile(r"[a-z]\w*")


class Count(NamedTuple):
    value: int | float
    before: tuple[str, ...]  # The words on each side, which say what is being counted.
    after: tuple[str, ...]
    is_article: bool  # "Um" and "uma" are seldom counts.


def counts(text: str) -> list[Count]:
    """The quantities that a customer gives. A range such as "20 a 30" counts once, as its top."""
    text = _IDIOM.sub(lambda idiom: _IDIOMS[idiom[0]], _NOT_A_COUNT.sub(" ", fold(text)))
    found: list[Count] = []
    previous_end = 0
    for number in _COUNT.finditer(text):
        if number[0] in ("meio", "meia") or (number[0] == "cento" and found):
            continue
        before = tuple(_WORD.findall(text[max(0, number.start() - 40) : number.start()])[-3:])
        following = re.split(r"[,.;!?\n]|\b\d", text[number.end() : number.end() + 40], maxsplit=1)[0]
        after = tuple(_WORD.findall(following)[:3])
        bundle = _BUNDLES.get(after[0], 1) if after else 1
        value = float(value_of(number[0]) * bundle)
        if found and found[-1].value < value and _RANGE.fullmatch(text[previous_end : number.start()]):
            before = found.pop().before
        is_article = number[0] in ("um", "uma") and bundle == 1
        found.append(
            Count(int(value) if value.is_integer() else value, before, after[bundle > 1 :], is_article)
        )
        previous_end = number.end()
    return found
