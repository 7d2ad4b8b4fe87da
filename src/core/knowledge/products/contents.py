"""What a column's cells show it to be, whatever its owner called it."""

from statistics import correlation

from core.knowledge.products.cells import availability, is_a_day, says_sold_out
from core.tables.cells import is_blank, readings, text_of
from core.tables.reading import Table

_SAMPLE = 500
_FEWEST_COSTS = 3
_LEAST_SHARE = 0.15  # Of the price. Weights and counts of rooms rise with it too, but far below it.
_MOSTLY = 0.8
_IN_STEP = 0.85
_FEWEST_NAMES = 10
_SHORTEST_KEY = 10**7  # Of a Pix: a phone or a document.


def is_numeric(table: Table, at: int) -> bool:
    filled = [cell for cell in table.cells(at)[:_SAMPLE] if not is_blank(cell)]
    return 2 * sum(bool(readings(cell)) for cell in filled) > len(filled)


def holds_days(table: Table, at: int) -> bool:
    return any(map(is_a_day, table.cells(at)[:_SAMPLE]))


def tells_rows_apart(table: Table, at: int) -> bool:
    """Words in most rows, and seldom the same ones."""
    texts = [text_of(cell) for cell in table.cells(at)[:_SAMPLE]]
    worded = {text for text in texts if any(word.isalpha() for word in text.split())}
    return len(worded) >= max(_FEWEST_NAMES, _MOSTLY * len(texts))


def is_a_flag(table: Table, at: int) -> bool:
    """Ones and zeros, as systems write yes and no."""
    return {_value(cell) for cell in set(table.cells(at))} <= {None, 0, 1}


def holds_amounts(table: Table, at: int) -> bool:
    values = (_value(cell) for cell in set(table.cells(at)) if any(map(str.isdigit, text_of(cell))))
    return is_numeric(table, at) and all(value is not None and value < _SHORTEST_KEY for value in values)


def is_like_price(table: Table, at: int, price: int) -> bool:
    """The same thing paid for in another way, and not a discount or a count of instalments."""
    pairs = _pairs(table, at, price)
    return bool(pairs) and all(asked / 2 < own < asked * 2 for own, asked in pairs)


def runs_out(table: Table, at: int) -> bool:
    """Whole numbers with a zero among them, which the size of a pack never has."""
    values = [value for cell in set(table.cells(at)) if (value := _value(cell)) is not None]
    return is_numeric(table, at) and 0 in values and all(value.is_integer() for value in values)


def tells_availability(table: Table, at: int) -> bool:
    filled = [cell for cell in table.cells(at) if not is_blank(cell)]
    if not any(map(says_sold_out, set(filled))):
        return False
    return sum(availability(cell) is not None for cell in filled) >= _MOSTLY * len(filled)


def is_cost_of(table: Table, at: int, price: int) -> bool:
    """Figures that stay under the price, and rise and fall with it: a cost, or the profit."""
    pairs = _pairs(table, at, price)
    under = [(own, asked) for own, asked in pairs if _LEAST_SHARE * asked <= own < asked]
    if len(under) < max(_FEWEST_COSTS, _MOSTLY * len(pairs)):
        return False
    owns, prices = zip(*under, strict=True)
    return len(set(owns)) > 1 and len(set(prices)) > 1 and correlation(owns, prices) >= _IN_STEP


def _pairs(table: Table, at: int, price: int) -> list[tuple[float, float]]:
    both = ((_value(row.cells[at]), _value(row.cells[price])) for row in table.rows[:_SAMPLE])
    return [(own, asked) for own, asked in both if own and asked]


def _value(cell: object) -> float | None:
    found = readings(cell)
    return found.get(",", found.get("."))
