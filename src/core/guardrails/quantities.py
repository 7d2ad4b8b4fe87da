"""Money, percentages, durations and times of day: numbers whose kind comes from the words around them."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from core.guardrails.figure import Fact, Figure, Kind
from core.language.numbers import NUMBER, value_of

_DAY = 24 * 60
_EARLIEST_OPENING = 6  # "9h-17h" are opening hours; "2h-4h" may be how long something takes.
_MINUTES: dict[str, Decimal | int] = {
    "seg": Decimal(1) / 60,
    "min": 1,
    "h": 60,
    "d": _DAY,
    "semana": 7 * _DAY,
    "quinzena": 15 * _DAY,
}
_MINUTES |= {"mes": 30 * _DAY, "trimestre": 90 * _DAY, "semestre": 180 * _DAY, "ano": 360 * _DAY}
_CURRENCIES = {
    "r": Kind.REAIS,
    "brl": Kind.REAIS,
    "conto": Kind.REAIS,
    "pila": Kind.REAIS,
    "$": Kind.REAIS,
    "centavo": Kind.REAIS,
}
_CURRENCIES |= {"u": Kind.DOLLARS, "dolar": Kind.DOLLARS, "€": Kind.EUROS, "eur": Kind.EUROS}

_QUANTITY = re.compile(
    r"(?:(?P<sign>r ?\$:?|us?\$|\$|€|\b(?:brl|usd|eur) ) {0,4})?"
    rf"(?:(?P<noon>\bmeio[ -]dia\b|\bmeia[ -]noite\b)|(?P<number>{NUMBER}))(?: {{0,3}}\([a-z ]{{2,60}}\)"
    r"(?= {0,3}(?:dia|hora|mes|ano|rea|semana)))?(?:(?::|h ?(?=\d\d ?min)|h)(?P<minutes>[0-5]\d)(?!\d)"
    r"(?::00)?(?: ?(?:min|hs?)\b)?|(?P<ordinal>o)?(?(ordinal)(?= dia util)) {0,4}(?:de (?=reais))?"
    r"(?P<unit>%|r\$(?! {0,4}\d)|(?:por ?cento|reais|real|contos?|duzias?|pilas?|centavos?|dolar(?:es)?"
    r"|euros?|segundos?|minutos?|minutinhos?|mins?|horas?|horinhas?|hrs?|hs?|dias?|semanas?|quinzenas?"
    r"|mes(?:es)?|trimestres?|semestres?|anos?|(?<=\d)[ap]m|(?<=(?:em|te) \d)d"
    r"|(?P<working>d\.?u))\b))?(?P<half> e mei[oa]\b)?"
    rf"(?: e (?P<rest>{NUMBER}) (?P<small>centavos?|minutos?)\b)?(?: {{1,4}}(?P<days>uteis|util|corridos?)\b"
    r"| d[ae] (?P<period>manha|tarde|noite|madrugada)\b)?"
)
_RANGE = re.compile(r" {0,3}(?:a|as|ate|ate as|e|e as|ou|-|/) {0,3}")
_CLOCK_LEAD = re.compile(r"\b(?:as|das|pelas|ao|abre|abrimos|fecha|fechamos) {1,3}$")
_SPAN_LEAD = re.compile(
    r"\b(?:em|em ate|dentro de|prazo(?: e)?(?: de)?|leva|levam|demora|demoram|dura|duram|por|cada|apos|ha"
    r"|faz|cerca de|jejum de|antecedencia de|garantia de|validade de|fidelidade de|mais de|menos de|daqui a"
    r"|maximo|minimo|duracao|tempo|jejum)[ :]{1,3}$"
)
_COLUMN_OF_SPANS = re.compile(r"\b(?:duracao|tempo)\b[^:;.\d]{0,20}: {1,3}$")  # A spreadsheet's "01:30".
_ABOUT = r"(?: (?:apenas|so|somente|uns|cerca de|em torno de|a partir de))?[ :]{1,4}$"
_PRICE_LEAD = re.compile(
    r"\b(?:custam?|custara|(?:sai|saem|fica|ficam|esta) (?:por|a)|(?:preco|valor|taxa|mensalidade|total"
    r"|multa|frete|diaria|investimento)(?: d[aeo] \w+)?(?: (?:e|de|fica|sera|em|total)){0,2}"
    r"|\d+ ?x(?: de)?|(?:vezes|parcelas) de|cobramos)" + _ABOUT
)
# "O banho é 60" may be a price, a count or a house number, so any such figure in a source supports it.
_VAGUE_LEAD = re.compile(r"\b(?:[oa] \w+ e|(?:fica|ficam|sai|saem|da)(?: em)?)" + _ABOUT)
_PRICE_TAIL = re.compile(
    r" {0,3}(?:$|[^\w °-]|(?:por|pel[oa]s?|cada|ao|no|na|a vista|mensais|e|mais|com|para|ou)\b)"
)
_CENTS = re.compile(r"[\d.]+,\d\d")
_MEASURE_TAIL = re.compile(
    r" {0,2}(?:[kmnuμc]?[glm]|[kmg]b|[mg]hz|mbps|metros?|litros?|graus|°|x|ha|hectares?)\b"
)


@dataclass
class _Quantity:
    match: re.Match[str]
    unit: str
    days: str | None
    period: str | None
    lead: str


def quantities(text: str) -> Iterator[Figure]:
    """`text` is folded."""
    found = [
        _Quantity(
            match,
            match["sign"]
            or ("dias" if match["working"] else match["unit"])
            or ("h" if match["minutes"] or match["noon"] or match["period"] else ""),
            "uteis" if match["working"] else match["days"],
            match["period"],
            text[max(0, match.start() - 40) : match.start()],
        )
        for match in _QUANTITY.finditer(text)
    ]
    ranges = [
        (low, high)
        for low, high in itertools.pairwise(found)
        if _RANGE.fullmatch(text, low.match.end(), high.match.start())
    ]
    # The ends of a range share a unit: "de 5 a 10 dias", "R$ 100 a 200".
    for low, high in reversed(ranges):
        if not low.unit and (high.match["sign"] is None or _ascends(low, high, within=20)):
            low.unit, low.days = high.unit, high.days
    for low, high in ranges:
        # "R$ 180 ou 150 no Pix" is a second price, and no range.
        is_cheaper = "ou" in text[low.match.end() : high.match.start()] and _ascends(high, low, within=3)
        is_a_price = low.match["sign"] and (is_cheaper or _ascends(low, high, within=100))
        if not high.unit and is_a_price and _ends_price(high.match):
            high.unit = low.unit
        if low.unit.startswith("h") and high.unit.startswith("h") and _SPAN_LEAD.search(low.lead):
            high.lead = low.lead
        elif low.unit.startswith("h") and _CLOCK_LEAD.search(high.lead):
            low.lead = high.lead
        elif low.unit == high.unit == "h" and value_of(low.match["number"] or "") >= _EARLIEST_OPENING:
            low.lead = high.lead = "as "
    for quantity in found:
        yield Figure(*quantity.match.span(), _readings(quantity))


def _ascends(low: _Quantity, high: _Quantity, *, within: int) -> bool:
    start, end = (value_of(each.match["number"] or "") for each in (low, high))
    return start < end <= start * within


def _ends_price(match: re.Match[str]) -> bool:
    return bool(_PRICE_TAIL.match(match.string, match.end()))


def _readings(quantity: _Quantity) -> tuple[Fact, ...]:
    match, unit = quantity.match, quantity.unit
    half = Decimal("0.5") if match["half"] else 0
    if match["noon"]:
        return (Fact(Kind.CLOCK, (12 * 60 if "dia" in match["noon"] else 0) + half * 60),)
    value, rest = value_of(match["number"]), value_of(match["rest"] or match["minutes"] or "")
    article = match["number"] in ("um", "uma", "meio", "meia")
    if not unit:
        if value >= 10 and _VAGUE_LEAD.search(quantity.lead) and _ends_price(match):
            return (Fact(Kind.REAIS, value), Fact(Kind.COUNT, value))
        return (_bare(quantity, value) if not article else Fact(Kind.COUNT, value),)
    if unit.startswith("duzia"):
        return (Fact(Kind.COUNT, value * 12),)
    if unit in ("am", "pm"):
        return (Fact(Kind.CLOCK, (value % 12 + (12 if unit == "pm" else 0)) * 60),)
    if unit == "%" or unit.startswith("por"):
        return (Fact(Kind.PERCENT, value),)
    if currency := next((kind for start, kind in _CURRENCIES.items() if unit.startswith(start)), None):
        return (Fact(currency, value / 100 if unit.startswith("centavo") else value + rest / 100),)
    # "Só um minuto" and "escolha um dia" give no deadline.
    idiom = match["number"] in ("um", "uma") and unit.startswith(("seg", "min", "dia", "hora"))
    if idiom and not (quantity.days or quantity.period or half or rest or _SPAN_LEAD.search(quantity.lead)):
        return (Fact(Kind.COUNT, value),)
    minutes = (value + half) * next(size for start, size in _MINUTES.items() if unit.startswith(start)) + rest
    kind = (
        Kind.DURATION
        if not quantity.days
        else Kind.WORKING_TIME
        if "ut" in quantity.days
        else Kind.CALENDAR_TIME
    )
    span = Fact(kind, minutes)
    if not unit.startswith("h") or value >= 24 or quantity.days:
        return (span,)
    clock = Fact(
        Kind.CLOCK, minutes + (12 * 60 if quantity.period in ("tarde", "noite") and value < 12 else 0)
    )
    if unit == "horas" and re.search(r"\b(?:d|pel)?as $", quantity.lead) and not quantity.period:
        return (clock, span)  # With no accent, "as 3 horas" may also be those that were booked.
    if ":" in match[0] and _COLUMN_OF_SPANS.search(quantity.lead):
        return (span,)
    if quantity.period or _CLOCK_LEAD.search(quantity.lead) or ":" in match[0]:
        return (clock,)
    return (span,) if _SPAN_LEAD.search(quantity.lead) or unit.startswith("hora") else (clock, span)


def _bare(quantity: _Quantity, value: Decimal) -> Fact:
    """A number with no unit is a price after "custa" or with cents, and a time after "às"."""
    match = quantity.match
    if _CENTS.fullmatch(match["number"]) and not _MEASURE_TAIL.match(match.string, match.end()):
        return Fact(Kind.REAIS, value)
    if _PRICE_LEAD.search(quantity.lead) and _ends_price(match):
        return Fact(Kind.REAIS, value)
    ends_time = re.match(r" ?(?:$|[.,!?\n]|as |e mei)", match.string[match.end() : match.end() + 6])
    # "As três" and "das duas" usually count things.
    timed = match["number"].isdigit() or match["half"] or re.search(r"\b(?:abr|fech)\w+ as $", quantity.lead)
    if value <= 24 and _CLOCK_LEAD.search(quantity.lead) and ends_time and timed:
        return Fact(Kind.CLOCK, value * 60 + (30 if match["half"] else 0))
    return Fact(Kind.COUNT, value)
