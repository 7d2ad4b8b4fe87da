"""What a product's cells say: a price, a stock, a last day, or text for a customer to read."""

import re
import unicodedata
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from core.domain.products import amount, reais
from core.domain.text import fold, shorten, storable
from core.tables import brazilian
from core.tables.cells import NO, YES, DecimalMark, category_key, is_blank, parse_number, readings, text_of

_LONGEST_CELL = 300
_LARGEST = 10**10
_CENT = Decimal("0.01")
_ON_REQUEST = re.compile(
    r"consult|combinar|orcamento|negoci|verificar|definir|sem preco|em breve|^s/ ?c$|^-+$"
    r"|encomend|^sob |cotar|cotacao|confirmar|pergunt|ligar|varia|depende|do dia"
)
_IN_WORDS = re.compile(r"(?:a partir de|desde|gratis|gratuit|cortesia|de .*\d.* (?:a|ate) .*\d|\d+ ?x )")
_PER = re.compile(
    r"(.*\d) ?(?:reais)? ?(?:(?:/|por |[oa] |(?=cada))\s*([^\W\d][\w². ]{0,14}))?", re.IGNORECASE
)
_GONE = re.compile(
    r"nao\b|sem (?:estoque|previsao)|esgot|indisp|(?:em )?falta|acabou|zerad"
    r"|alugad|locad|vendid|reservad|ocupad|inativ|suspens|pausad|descontinuad"
    r"|fora de |sold out|out of stock|unavailable"
)
_SOLD_OUT = re.compile(
    r"(?:.*[(–-] ?|\W{0,4})"
    r"(?:esgotad[oa]s?|esgotou|acabou|em falta|(?:sem|fora de) estoque|vendid[oa]|alugad[oa])\W*"
)
_THERE = re.compile(r"(?:disponivel|ativ[oa]|em estoque|tem|livre|vag[oa]|ok|x|available|in stock)$")
_COUNTED = re.compile(r"(-?\d[\d.,]*) ?[^\W\d][\w².]*")
_ERROR = re.compile(r"#[A-ZÚ/0]{3,8}[!?]")  # Of a formula.
_DAY = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?: .*)?")


class BadCell(ValueError):
    """Its arguments are what is wrong with the cell, in English and in Portuguese."""


def price_in(cell: object, mark: DecimalMark | None) -> tuple[Decimal | None, dict[str, str]]:
    """The price, and what else the cell says, such as "/kg". Zero is how systems write "no price"."""
    text, folded = text_of(cell), fold(text_of(cell))
    if is_blank(cell) or (not re.search(r"\d", text) and (_ON_REQUEST.search(folded) or is_gone(cell))):
        return None, {}
    if is_price_in_words(cell):
        return None, {"Valor": shown(cell)}
    per = _PER.fullmatch(text) if isinstance(cell, str) and not readings(cell) else None
    value = _number(per[1] if per else cell, mark)
    if value < 0 or "%" in text:
        raise BadCell("is not a price", "não é um preço")
    unit = {"Preço por": per[2]} if per and per[2] and fold(per[2]) != "cada" else {}
    return value.quantize(_CENT, ROUND_HALF_UP) or None, unit


def is_price_in_words(cell: object) -> bool:
    return isinstance(cell, str) and bool(_IN_WORDS.match(fold(text_of(cell))))


@lru_cache(maxsize=4096, typed=True)
def stock_in(cell: object, mark: DecimalMark | None) -> Decimal | None:
    """None when the cell holds no count."""
    counted = _COUNTED.fullmatch(text_of(cell))
    number = cell if readings(cell) else counted[1] if counted else None
    return None if number is None else _number(number, mark)


def availability(cell: object) -> bool | None:
    key = category_key(cell)
    return False if key == NO or is_gone(cell) else True if key == YES or _THERE.match(key) else None


def is_gone(cell: object) -> bool:
    return bool(_GONE.match(fold(text_of(cell))))


def says_sold_out(cell: object) -> bool:
    """In so many words, which mean the same in any column: "Acabou", "Vaso azul (esgotado)"."""
    return isinstance(cell, str) and bool(_SOLD_OUT.fullmatch(fold(cell[:_LONGEST_CELL])))


def is_a_day(cell: object) -> bool:
    return isinstance(cell, date) or bool(_DAY.fullmatch(text_of(cell)))


def day_in(cell: object) -> date | None:
    if is_blank(cell) or isinstance(cell, date):
        return cell.date() if isinstance(cell, datetime) else cell if isinstance(cell, date) else None
    try:
        if written := _DAY.fullmatch(text_of(cell)):
            return date(int(written[3]) % 2000 + 2000, int(written[2]), int(written[1]))
        return date.fromisoformat(text_of(cell)[:10])
    except ValueError:
        raise BadCell("is not a date such as 31/12/2026", "não é uma data como 31/12/2026") from None


@lru_cache(maxsize=4096, typed=True)
def shown(cell: object, *, money: bool = False, mark: DecimalMark | None = None) -> str:
    """The same from a workbook as from its CSV."""
    if isinstance(cell, bool):
        return "sim" if cell else "não"
    if isinstance(cell, date):
        return brazilian.day(cell)
    if money and (found := readings(cell)) and "%" not in text_of(cell):
        return reais(Decimal(str(found.get(mark or ",", next(iter(found.values()))))))
    if isinstance(cell, float) and not cell.is_integer():
        return amount(Decimal(str(round(cell, 4))))
    text = unicodedata.normalize("NFC", storable(text_of(cell)))
    return "" if is_blank(cell) or _ERROR.fullmatch(text) else shorten(text, _LONGEST_CELL)


def _number(cell: object, mark: DecimalMark | None) -> Decimal:
    # A Brazilian's 1.500 is never one and a half, so beside a 2.50 it is anyone's guess.
    if "." in text_of(cell):
        mark = None if mark == "." else ","
    try:
        value = parse_number(cell, mark)
    except ValueError:
        if readings(cell):
            raise BadCell(
                "is ambiguous; write it with two decimals", "é ambíguo; escreva com duas casas decimais"
            ) from None
        raise BadCell("is not a number", "não é um número") from None
    if abs(value) >= _LARGEST:
        raise BadCell("is too large", "é grande demais")
    return Decimal(str(round(value, 6))).normalize() + 0
