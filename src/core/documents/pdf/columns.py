"""Tells the columns of a page, which are read one after the other, from the columns of a table."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median

from core.documents.blocks import PRICE, is_value
from core.documents.pdf.rows import Piece, Row, around, box_of_row, regrouped

_GUTTER = 6  # Points.
_MOST_GUTTERS = 60
_WORDS_OF_PROSE = 4
_FULL_PAGE = 0.8


def columns_of(rows: list[Row], height: float) -> Iterator[list[Row]]:
    """Runs of rows, in reading order."""
    starts = sorted({int(piece.box.x0) for row in rows for piece in row})[1:]
    found = [run for x in starts[:: len(starts) // _MOST_GUTTERS + 1] for run in _beside(rows, x)]
    for _, x, start, end in sorted(found, key=lambda run: (-run[0], run[1])):
        if _are_apart(rows[start:end], x):
            end = start + _length(rows[start:end], x, height)
            left, right = _sides(rows[start:end], x)
            for part in (rows[:start], regrouped(left), regrouped(right), rows[end:]):
                yield from columns_of(part, height)
            return
    if rows:
        yield rows


def _sides(rows: list[Row], x: int) -> tuple[list[Piece], list[Piece]]:
    pieces = [piece for row in rows for piece in row]
    return [p for p in pieces if p.box.x0 < x], [p for p in pieces if p.box.x0 >= x]


def _beside(rows: list[Row], x: int) -> Iterator[tuple[int, int, int, int]]:
    """Each run of rows with a gutter before `x`, and its sections, with their smaller side's weight."""
    start, size = 0, _usual_size(rows)
    for crosses, run in groupby(rows, key=lambda row: any(p.box.x0 < x < p.box.x1 + _GUTTER for p in row)):
        end = start + len(list(run))
        titles = [n for n in range(start + 1, end) if _is_title(rows[n], size) and rows[n][0].box.x0 < x]
        for first, last in () if crosses else {(start, end), *pairwise([start, *titles, end])}:
            sides = _sides(rows[first:last], x)
            if (weight := min(sum(4 if piece.table else 1 for piece in side) for side in sides)) > 1:
                yield weight, x, first, last
        start = end


def _usual_size(rows: list[Row]) -> float:
    return median(piece.line.size for row in rows for piece in row)


def _is_title(row: Row, size: float) -> bool:
    return len(row) == 1 and row[0].line.size > size + 1 and not PRICE.search(row[0].line.text)


def _are_apart(rows: list[Row], x: int) -> bool:
    left, right = ([[p for p in row if (p.box.x0 >= x) == side] for row in rows] for side in (False, True))
    both = [(one, other) for one, other in zip(left, right, strict=True) if one and other]
    left, right = list(filter(None, left)), list(filter(None, right))
    one, other = (around(p.box for row in side for p in row) for side in (left, right))
    if one.bottom < other.top or other.bottom < one.top:
        return False
    if any(piece.table for row in rows for piece in row):
        return True
    if 2 * sum(is_value(row[0].line.text) for row in right) >= len(right):
        return False
    return (
        (_lists_prices(left) and _lists_prices(right)) or _are_prose(left, right) or _have_titles(both, rows)
    )


def _lists_prices(rows: list[Row]) -> bool:
    """Each under its own name, where a table's last column repeats "ou 3x de" or "A partir de"."""
    texts = [" ".join(piece.line.text for piece in row) for row in rows]
    priced = [re.sub(r"R\$|[\d.,]", "", text).strip(" -–•") for text in texts if PRICE.search(text)]
    names = {name for name in priced if name[:1].isupper()}
    return len(names) > max(1, len(priced) / 2)


def _are_prose(left: list[Row], right: list[Row]) -> bool:
    """Two columns of one width, each with lines that run on."""
    widths = [max(box_of_row(r).x1 for r in side) - min(r[0].box.x0 for r in side) for side in (left, right)]
    return min(widths) > 0.7 * max(widths) and all(
        median(len(row[0].words) for row in side) >= _WORDS_OF_PROSE
        and any(row[0].line.text[:1].islower() for row in side)
        and median(map(len, side)) == 1
        for side in (left, right)
    )


def _have_titles(both: list[tuple[Row, Row]], rows: list[Row]) -> bool:
    """A table's rows are set alike from side to side, and a page's columns each have their own headings."""
    size = _usual_size(rows)
    return any(_is_title(other, size) and (_is_title(one, size) or n) for n, (one, other) in enumerate(both))


def _length(rows: list[Row], x: int, height: float) -> int:
    """Columns that end in mid-page may stand over a section whose short lines leave the gutter too."""
    last = max(n for n, row in enumerate(rows) if row[-1].box.x0 >= x)
    if box_of_row(rows[-1]).bottom > _FULL_PAGE * height:
        return len(rows)
    size = _usual_size(rows)
    titles = (
        n for n, row in enumerate(rows) if len(row) == 1 and (row[0].line.bold or row[0].line.size > size)
    )
    return next((n for n in titles if n > last), len(rows))
