"""Whether a column is known to be for customers. No list of private names could be complete."""

import re
from collections.abc import Sequence

from core.domain.text import fold
from core.knowledge.products.cells import is_price_in_words
from core.knowledge.products.contents import is_numeric
from core.knowledge.products.wording import CONTAINERS, UNITS
from core.language.lexicon import groups
from core.language.terms import singular
from core.tables.cells import NO, YES, category_key, is_blank, text_of
from core.tables.reading import Table

_LISTS = dict(groups("product_public_columns.txt"))
_WHOLE_NAMES = frozenset(_LISTS.pop("whole names"))
_WORDS = {kind: frozenset(map(singular, members)) for kind, members in _LISTS.items()}
_BESIDE, _MONEY, _CHARGES = _WORDS.pop("beside"), _WORDS.pop("money"), _WORDS["charges"]
_ASKED_ABOUT = frozenset().union(*_WORDS.values())
_KNOWN = _ASKED_ABOUT | _BESIDE | _MONEY
_SHORT_FOR_MONEY = ("p", "pc", "v")  # Before another word: "V. Un."
# No days, pieces or percentages, which may be a supplier's terms, sales or a margin.
_UNITS = {*UNITS, "km", "cv", "hp", "cc", "rpm", "hz", "mah", "kw", "kva", "tb", "mb", "psi", "bar", "kcal"}
_SOLD_BY = {*UNITS, *CONTAINERS, "duzia", "cento", "milheiro"}
_FIGURE = re.compile(r"\d+x?|x")  # "Cartão 12x".
_MEASURE = re.compile(r"\d[\d.,/]*(?: ?[xa-] ?\d[\d.,/]*){0,2} ?([a-z]+[23]?)\.?")


def is_public(table: Table, at: int, key: str) -> bool:
    """`key` is the words of the column's name."""
    filled = [cell for cell in set(table.cells(at)) if not is_blank(cell)]
    said = [singular(word) for word in key.split() if not _FIGURE.fullmatch(word)]
    is_money = _names_money(said) or "R$" in table.columns[at]
    if is_money and is_numeric(table, at):
        return _KNOWN.issuperset(said) and not _CHARGES.isdisjoint(said)
    return (
        key in _WHOLE_NAMES
        or (_KNOWN.issuperset(said) and not _ASKED_ABOUT.isdisjoint(said))
        or all(_is_harmless(cell) or (is_money and is_price_in_words(cell)) for cell in filled)
    )


def _names_money(said: Sequence[str]) -> bool:
    return not _MONEY.isdisjoint(said) or (len(said) > 1 and said[0] in _SHORT_FOR_MONEY)


def _is_harmless(cell: object) -> bool:
    """A yes, a no or a tick, a measure with its unit, or what a thing is sold by: "metro", "pct 500g"."""
    text = fold(text_of(cell))
    first, _, rest = text.partition(" ")
    is_sold_by = singular(first.rstrip(".")) in _SOLD_BY
    if category_key(cell) in (YES, NO, "x") or (is_sold_by and not rest):
        return True
    measure = _MEASURE.fullmatch(rest if is_sold_by else text)
    return bool(measure and singular(measure[1]) in _UNITS)
