"""What one cell means, however a person or a spreadsheet spelled it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias

from core.domain.text import fold, shorten, words

DecimalMark: TypeAlias = Literal[",", "."]

YES, NO = "yes", "no"
_LARGEST = 1e100  # Scaling squares a number, which must not overflow.
_ANSWERS = {
    **dict.fromkeys(("sim", "s", "yes", "y", "true", "verdadeiro", "1", "1.0", "1,0", "1.00", "1,00"), YES),
    **dict.fromkeys(("nao", "n", "no", "false", "falso", "0", "0.0", "0,0", "0.00", "0,00"), NO),
}
_BLANKS = frozenset(("", "-", "–", "—", "na", "n/a", "n/d", "nan", "null", "\\n", "#n/a", "#n/d"))
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_KEPT_AS_TEXT = re.compile(r"'[\d+=@-]")
_CURRENCY = re.compile(r"R\$|US\$|[$€£]|BRL|USD", re.IGNORECASE)
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_SPELLINGS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(?=\.?\d)(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?([eE][+-]?\d+)?", re.ASCII),
    ",": re.compile(r"(?=,?\d)(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?([eE][+-]?\d+)?", re.ASCII),
}


def text_of(cell: object) -> str:
    """On one line, without padding or the wrappers that keep a spreadsheet from converting a value."""
    if cell is None:
        return ""
    if isinstance(cell, str) and cell.isalnum():  # Most cells, and much cheaper.
        return cell
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", str(cell))).split())
    if len(text) > 2 and text.startswith('="') and text.endswith('"'):
        return text[2:-1]
    return text[1:] if _KEPT_AS_TEXT.match(text) else text


def quoted(cell: object) -> str:
    return repr(shorten(text_of(cell), 40))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """'Monthly Charges', 'monthly_charges' and 'MonthlyCharges' are one column."""
    return "".join(words(name)) or name.strip()


def name_words(name: str) -> list[str]:
    return words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))


def category_key(cell: object) -> str:
    """Empty for a blank. Case, accents, a full stop and the language of a yes or no make no difference."""
    text = fold(text_of(cell)).removesuffix(".")
    return "" if text in _BLANKS else _ANSWERS.get(text, text)


def is_blank(cell: object) -> bool:
    return not isinstance(cell, int | float) and not category_key(cell)


def readings(cell: object) -> dict[DecimalMark, float]:
    """The number that a cell holds under each decimal mark that can spell it."""
    if isinstance(cell, bool):
        return {}
    if isinstance(cell, int | float):
        return dict.fromkeys(_SPELLINGS, float(cell)) if abs(cell) < _LARGEST else {}
    if not isinstance(cell, str) or len(cell) > 60:
        return {}
    text = _CURRENCY.sub("", text_of(cell)).replace("−", "-").strip()
    if text == "-" and _CURRENCY.search(cell):
        text = "0"  # Excel's accounting format.
    negative = text.startswith("-") or text.endswith("-") or (text.startswith("(") and text.endswith(")"))
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1]
    elif text.startswith(("-", "+")):
        text = text[1:]
    else:
        text = text.removesuffix("-")
    divisor = (100 if text.endswith("%") else 1) * (-1 if negative else 1)
    text = _SPACED_THOUSANDS.sub("", text.removesuffix("%").strip())
    found: dict[DecimalMark, float] = {}
    for mark, spelling in _SPELLINGS.items():
        if spelling.fullmatch(text):
            number = float(text.replace("." if mark == "," else ",", "").replace(",", ".")) / divisor
            if abs(number) < _LARGEST:
                found[mark] = number
    if len(set(found.values())) == 2 and _CURRENCY.search(cell):
        # Money has two decimals, so three digits after the mark are thousands.
        return {mark: number for mark, number in found.items() if mark not in text}
    return found


def decimal_mark(cells: Iterable[object]) -> DecimalMark | None:
    """The mark that these cells prove, if they prove one and only one."""
    proven = {next(iter(found)) for cell in set(cells) if len(found := readings(cell)) == 1}
    return proven.pop() if len(proven) == 1 else None


def parse_number(cell: object, mark: DecimalMark | None = None) -> float:
    """Raises ValueError with the cause. `mark` only settles cells such as 1.234, which read both ways."""
    found = readings(cell)
    if not found:
        raise ValueError(f"{quoted(cell)} is not a number")
    if mark and mark in found:
        return found[mark]
    if len(set(found.values())) > 1:
        low, high = sorted(found.values(), key=abs)
        raise ValueError(
            f"{quoted(cell)} is ambiguous: it may be {high:g} or {low:g}; "
            "write it with two decimals or no thousands mark"
        )
    return next(iter(found.values()))
