"""The working that a reply shows for a total: its quantities, rates, shares and subtractions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from core.guardrails.figure import MONEY, SPANS, Figure, Kind
from core.guardrails.naming import Names, names_in
from core.guardrails.statements import Stated, Statement

PERIODS = {"hora": 60, "dia": 24 * 60, "semana": 7 * 24 * 60, "mes": 30 * 24 * 60}  # In minutes.
_MOST_QUANTITIES = 5
_IN_WORDS = {
    r"dobro|amb[oa]s|(?:um|o) par|ida e volta|casal(?=.*pessoa)|(?<=pessoa).*casal": 2,
    r"triplo": 3,
    r"(?:por|no|ao|em um) ano|anual": 12,
}
_NOUN = re.compile(r"(?: ?[^\W\d]+){0,3}")
_THOUSANDTHS = re.compile(r" ?(?:g|gramas|ml)\b")
_AND_A_HALF = re.compile(r" ?\w+ e mei[oa]\b")
_COMPARES = re.compile(
    r"\b(?:diferenca|economi|a menos|a mais|poupa|mais (?:barat|car|em conta)|aument|reduc|falt)"
)
_TAKES_OFF = re.compile(
    r"\b(?:descont|abat|menos|rest[ao]|saldo|sobr[ae]m?\b|troco|tira|credit|devolv|entrada|sinal"
    r"|cai |baixa|reembols|alem d|acrescimo|sobe|muda|outros)| - r\$"
)
_HALF = re.compile(r"\b(?:metade|meio a meio)\b")
_DISCOUNT = re.compile(r"descont|off\b|a menos|abat|economi")
_SHARE_LEAD = re.compile(
    r"(?:\dx|em \d+|vezes|parcelas?|prestac\w+|mensalidades|pagamentos)(?: \w+){0,3} +de +$"
)
_SHARE = re.compile(
    r"\b(?:cada|por (?!r\$)[a-z]|parcela|mensais|media|dividi|unidade|[ao] (?:aula|mes|dia))|/"
)
_OF_ALL = re.compile(r"\b(?:total|ao todo|tudo|somando|junt[oa]s)")
_NOT_ADDED = re.compile(
    r"\b(?:ou|em vez|ao inves|contra|acima|abaixo|a partir|minimo|passa|superior|nao|ate|seria|sairia|ficaria"
    r"|avuls|separad|caucao|se |cai|para r\$|e sim)"
)


@dataclass(frozen=True)
class Quantity:
    figure: Figure | None  # None for one that a word implies, such as "dobro".
    amount: float
    names: Names  # What it counts.
    is_in_thousandths: bool = False  # Grams, for a price by the kilo.

    @property
    def minutes(self) -> float | None:
        last = self.figure.readings[-1] if self.figure else None
        return float(last.value) if last and last.kind in SPANS and isinstance(last.value, Decimal) else None


@dataclass(frozen=True)
class Working:
    quantities: Sequence[Quantity]
    rates: Sequence[tuple[float, ...]]  # For each percentage, what it may multiply by.
    divisors: Sequence[float]
    subtracts: bool
    due: set[Decimal]  # The prices that the total may not leave out.


def working_of(
    total: Statement, reply: Stated, prices: Sequence[Statement], percents: Sequence[Statement]
) -> Working:
    """`prices` and `percents` are the reply's figures that already stand."""
    quantities = list(islice(_quantities(total, reply), _MOST_QUANTITIES))
    rates = [_rates(percent) for percent in percents[:2]]
    return Working(
        quantities,
        rates or [(0.5,)] * bool(_HALF.search(reply.folded)),
        _divisors(total, reply, quantities),
        bool(_COMPARES.search(reply.folded) or (prices and _TAKES_OFF.search(reply.folded))),
        _due(total, reply, prices),
    )


def _quantities(total: Statement, reply: Stated) -> Iterator[Quantity]:
    """Those of the total's own sentence come first."""
    seen = set()
    for sentence in sorted(reply.sentences, key=lambda s: abs(s.start - total.sentence.start)):
        for figure in sentence.figures:
            counts = figure.kind in (Kind.COUNT, Kind.INSTALMENTS) or figure.readings[-1].kind in SPANS
            amount = float(figure.amount) + 0.5 * bool(_AND_A_HALF.match(reply.folded, figure.end))
            noun = _NOUN.match(reply.folded, figure.end, sentence.end)
            names = names_in(reply.folded, (), figure.end, noun.end() if noun else figure.end)
            # What a later sentence counts, with no price in it, is another matter: "Atendemos 5 cidades."
            if sentence.start > total.figure.start and not any(f.kind in MONEY for f in sentence.figures):
                counts = counts and not names.isdisjoint(total.sentence.names)
            if counts and figure is not total.figure and amount not in (0, 1) and (amount, names) not in seen:
                seen.add((amount, names))
                yield Quantity(figure, amount, names, bool(_THOUSANDTHS.match(reply.folded, figure.end)))
    for words, amount in _IN_WORDS.items():
        if re.search(rf"(?:{words})\b", reply.folded):
            yield Quantity(None, amount, Names())


def _rates(percent: Statement) -> tuple[float, ...]:
    share = float(percent.figure.amount) / 100
    return (1 - share, share) if _DISCOUNT.search(percent.clause) else (share, 1 + share, 1 - share)


def _divisors(total: Statement, reply: Stated, quantities: Sequence[Quantity]) -> list[float]:
    start = total.figure.start
    near = {q.figure.start: q.amount for q in quantities if q.figure and 0 < start - q.figure.start < 40}
    if near and _SHARE_LEAD.search(reply.folded[total.sentence.start : start]):
        return [near[max(near)]]
    if not _SHARE.search(total.clause):
        return [1]
    periods = [q.minutes / size for q in quantities if q.minutes for size in PERIODS.values()]
    return [1, *(q.amount for q in quantities), *(n for n in periods if n > 1 and n.is_integer())]


def _due(total: Statement, reply: Stated, prices: Sequence[Statement]) -> set[Decimal]:
    """A total of everything has all the prices of its sentence, or of the last one that gave any."""
    listed = [price for price in prices if price.figure.start < total.figure.start]
    adds = reply.folded[total.sentence.start : total.figure.start].lstrip().startswith("somando")
    if not listed or not (adds or _OF_ALL.search(reply.before(total)[-40:] + reply.after(total)[:12])):
        return set()
    sentence = max((price.sentence for price in listed), key=lambda sentence: sentence.start)
    words = reply.folded[sentence.start : total.figure.start]
    # In "A instalação custa R$ 450, e 12 visitas de R$ 130 totalizam…", a new thought starts at the comma.
    start = sentence.start + max(words.rfind(", e "), 0)
    return set() if _NOT_ADDED.search(words) else {p.figure.amount for p in listed if p.figure.start >= start}
