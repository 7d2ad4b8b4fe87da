"""Whether a total follows from the figures that a reply works with.

The more ways of combining them are tried, the more wrong totals pass by chance. So each operation needs its
words in the reply, and a quantity multiplies only what it counts.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, product
from typing import TypeAlias

from core.guardrails.figure import Kind
from core.guardrails.naming import Names
from core.guardrails.statements import Stated, Statement
from core.guardrails.working import PERIODS, Quantity, Working, working_of

_MOST_OPERANDS = 8
_MOST_TRIES = 10_000
_A_CENT = 0.00999  # Either rounding of a share will do.
_PER_PERIOD = re.compile(
    r"\b(?:(?P<hora>hora|h\b)|(?P<dia>dia|noite)|(?P<semana>semana)|(?P<mes>mes\b|mensal))"
)
_WORDS = re.compile(r"[a-z ,]{0,45}")
_AT = re.compile(r"[a-z\d ]{0,40}(?:,? +a| de) +")
_LOTS = {"cento": 100, "milheiro": 1000, "duzia": 12}

_Way: TypeAlias = dict[int, float]  # What some of the chosen operands are multiplied by, each by its place.


@dataclass(frozen=True)
class Operand:
    amount: float
    names: Names
    words: str  # Its clause, in the reply and in its source.
    sizes: tuple[float, ...] = ()  # The counts in its source's name for it, as in "100 unidades".
    statement: Statement | None = None  # None when this reply does not state it.
    parts: frozenset[Statement] = frozenset()  # What it was itself worked out from.


def worked_out(
    total: Statement, reply: Stated, operands: Sequence[Operand], percents: list[Statement]
) -> frozenset[Statement] | None:
    """The stated figures that give the total, or None if nothing does. Stated operands come first."""
    operands, wanted = operands[:_MOST_OPERANDS], float(total.figure.amount)
    working = working_of(total, reply, [o.statement for o in operands if o.statement], percents)
    for chosen, amount, by_rate in islice(_amounts(operands, working), _MOST_TRIES):
        # Another thing's figure, left as it is, has not been worked out.
        is_copied = len(chosen) == 1 and chosen[0].amount == wanted
        if not is_copied and any(abs(amount / divisor - wanted) < _A_CENT for divisor in working.divisors):
            used = frozenset(s for operand in chosen for s in (operand.statement, *operand.parts) if s)
            if working.due <= {statement.figure.amount for statement in used}:
                return used if not by_rate else used.union(percents) if percents else frozenset()
    return None


def _amounts(
    operands: Sequence[Operand], working: Working
) -> Iterator[tuple[Sequence[Operand], float, bool]]:
    """Each with the operands that it took, and whether a rate was applied."""
    for chosen in _choices(operands, least_stated=1 if working.subtracts else 2):
        places = range(len(chosen))
        signs = [{}, *({at: -1.0} for at in places if working.subtracts and len(chosen) > 1)]
        counted = [_ways(quantity, chosen, operands) for quantity in working.quantities]
        # A discount may leave one thing out, such as the delivery, or be for one thing alone.
        some = [part for at in places for part in ({at}, set(places) - {at})] * all(
            o.statement for o in chosen
        )
        scopes = {frozenset(scope) for scope in (places, *some) if scope}
        rated = [[{}, *(dict.fromkeys(s, rate) for s in scopes for rate in rates)] for rates in working.rates]
        for ways in product(signs, *counted, *rated):
            amounts = [operand.amount for operand in chosen]
            for way in ways:
                for at, times in way.items():
                    amounts[at] *= times
            yield chosen, abs(sum(amounts)), any(ways[1 + len(counted) :])


def _choices(operands: Sequence[Operand], least_stated: int) -> Iterator[Sequence[Operand]]:
    stated = sum(operand.statement is not None for operand in operands)
    for size in range(1, len(operands) + 1):
        for chosen in combinations(operands, size):
            unstated = sum(operand.statement is None for operand in chosen)
            strays = stated and unstated and (unstated > 2 or size - unstated < min(stated, least_stated))
            if not strays and not any(_holds(one, other) for one in chosen for other in chosen):
                yield chosen


def _holds(subtotal: Operand, part: Operand) -> bool:
    """A subtotal counts its parts already. A discount or a surcharge does not."""
    return part.statement in subtotal.parts and all(s.figure.kind is not Kind.PERCENT for s in subtotal.parts)


def _ways(quantity: Quantity, chosen: Sequence[Operand], every: Sequence[Operand]) -> list[_Way]:
    """A quantity multiplies what it stands beside or names, or everything, or nothing."""

    def is_beside(operand: Operand) -> bool:
        place, figure = operand.statement, quantity.figure
        return bool(place and figure and place.start <= figure.start < place.end)

    def counts(operand: Operand) -> bool:
        return is_beside(operand) or not quantity.names.isdisjoint(operand.names)

    is_bound = any(map(counts, every))
    places = [at for at, operand in enumerate(chosen) if counts(operand) or not is_bound]
    ways = [{at: times} for at in places for times in _times(quantity, chosen[at])]
    if len(chosen) > 1 and places:
        ways.append({at: _times(quantity, operand)[0] for at, operand in enumerate(chosen)})
    due = {
        at for at, o in enumerate(chosen) if len(chosen) > 1 and is_beside(o) and _prices_each(quantity, o)
    }
    return [way for way in ({}, *ways) if due <= way.keys()]


def _prices_each(quantity: Quantity, operand: Operand) -> bool:
    """ "3 aulas a R$ 90" cannot go into a sum as R$ 90, but "500 Mega a R$ 90" can."""
    place, figure = operand.statement, quantity.figure
    if not place or not figure or operand.parts or quantity.amount in operand.sizes:
        return False
    between = place.clause[figure.end - place.start : place.figure.start - place.start]
    is_each = place.clause[place.figure.end - place.start :].lstrip().startswith("cada")
    return figure.end < place.figure.start and bool((_WORDS if is_each else _AT).fullmatch(between))


def _times(quantity: Quantity, operand: Operand) -> list[float]:
    """A span counts the periods that the price is for, and a count its units or its lots."""
    if minutes := quantity.minutes:
        named = [PERIODS[found.lastgroup or ""] for found in _PER_PERIOD.finditer(operand.words)]
        whole = [size for size in PERIODS.values() if minutes % size == 0]
        likely = [*whole[-1:], *whole[1:2]] or [PERIODS["hora"]]
        return list(dict.fromkeys(minutes / size for size in named or likely))
    lots = [float(size) for word, size in _LOTS.items() if word in operand.words]
    lots += [size for size in operand.sizes if quantity.amount % size == 0 and size != quantity.amount]
    lots += [1000.0] * quantity.is_in_thousandths
    return [quantity.amount, *(quantity.amount / lot for lot in lots)]
