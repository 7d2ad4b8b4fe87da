"""One column's rows as paragraphs, and as tables that have no borders."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from core.documents.blocks import (
    PRICE,
    Block,
    Cell,
    Grid,
    Line,
    Span,
    described,
    is_price,
    is_value,
    with_bullet,
)
from core.documents.pdf.ink import Box
from core.documents.pdf.rows import Piece, Row, around, box_of_row

_LEFT_OPEN = re.compile(r"(?: (?:d[aeo]s?|e|ou|com|sem|para|por|em|n[ao]s?|[aoà]|\+)|,)$")
_LEADING = 0.65  # Of the type's size: a wider gap parts two paragraphs.


@dataclass
class _Stack:
    """The pieces of one cell or paragraph, from the top down."""

    pieces: list[Piece]

    @property
    def box(self) -> Box:
        return around(piece.box for piece in self.pieces)


def flow(rows: list[Row], last_columns: list[Box], right: float | None = None) -> Iterator[Block]:
    """`last_columns` is kept as the last table's. `right` is where lines wrap, if none may reach it."""
    edge = right or max((row[-1].box.x1 for row in rows), default=0)
    records: list[list[_Stack]] = []
    spacing = 0.0  # Between a table's last two rows.
    for above, row in zip([None, *rows], rows, strict=False):
        gap = box_of_row(row).top - box_of_row(above).bottom if above else 0
        if records and _continues(records[-1], row, gap, edge, is_closer=gap < spacing - 1.5):
            _extend(records[-1], row)
        else:
            spacing = gap if records and len(records[-1]) > 1 and len(row) > 1 else 0
            records.append([_Stack([piece]) for piece in row])
    for is_table, run in groupby(records, key=lambda record: len(record) > 1):
        if is_table:
            yield from _tables(list(run), last_columns)
        else:
            yield from (stack.pieces[0].table or _paragraph(stack.pieces) for (stack,) in run)


def _overlap(one: Box, other: Box) -> bool:
    return one.x0 < other.x1 and other.x0 < one.x1


def _extend(record: list[_Stack], row: Row) -> None:
    for piece in row:
        if stack := next((stack for stack in record if _overlap(stack.box, piece.box)), None):
            stack.pieces.append(piece)
        else:
            record.append(_Stack([piece]))
    record.sort(key=lambda stack: stack.box.x0)


def _continues(record: list[_Stack], row: Row, gap: float, edge: float, *, is_closer: bool) -> bool:
    first, last = row[0], record[0].pieces[-1]
    if first.table or last.table or gap > _LEADING * first.line.size or with_bullet(first.line).bullet:
        return False
    has_price = any(is_price(stack.pieces[0].line.text) for stack in record)
    if has_price and any(is_price(piece.line.text) for piece in row):
        return len(row) == 1 and not _overlap(first.box, last.box)
    if first.box.x0 > record[0].box.x1:
        return len(record) > 1 or is_value(row[-1].line.text)
    if len(record) == 1:
        return _continues_text(last, row, edge)
    if any(is_value(piece.line.text) for piece in row):
        return False
    if _look(first) == _look(last) and first.box.x1 < record[1].box.x0:
        is_full = _is_full(last, first, record[1].box.x0 - last.line.size)
        is_alone = len(row) == 1 or has_price
        if is_closer or _LEFT_OPEN.search(last.line.text) or (is_alone and (is_full or _runs_on(first))):
            return True
    is_lighter = first.line.size < last.line.size or first.words[0].slanted or last.line.bold
    return len(row) == 1 and not first.line.bold and (_runs_on(first) or (has_price and is_lighter))


def _continues_text(last: Piece, row: Row, edge: float) -> bool:
    line, runs_on = row[0].line, _runs_on(row[0])
    if any(abs(piece.box.x0 - last.box.x0) < 1 for piece in row[1:]):
        return not last.line.bold  # A tall cell starts above its row, whose other cells are centred.
    if line.size != last.line.size or (last.line.bold and not line.bold and not runs_on):
        return False
    is_open = runs_on or bool(_LEFT_OPEN.search(last.line.text))
    if len(row) > 1:
        return is_open and last.line.bold == line.bold and not PRICE.search(last.line.text)
    is_full = _is_full(last, row[0], edge) and len(last.words) > 3
    ends = last.line.text[-1] in ".!?:" or last.line.text[-1].isdecimal() or line.bold != last.line.bold
    return (runs_on and is_full) or ((is_open or is_full) and not ends)


def _runs_on(piece: Piece) -> bool:
    return piece.line.text[0].islower() or piece.line.text[0] == "("


def _is_full(piece: Piece, following: Piece, edge: float) -> bool:
    word = following.words[0].box
    return piece.box.x1 + (word.x1 - word.x0) + piece.line.size / 2 > edge


def _paragraph(pieces: list[Piece]) -> Line:
    spans: list[Span] = []
    for piece in pieces:
        # A hyphen at the line's end stays, since "sexta-feira" has its own.
        spans += [Span(" ")] if spans and not (len(spans[-1].text) > 1 and spans[-1].text[-1] == "-") else []
        spans += piece.line.spans
    return Line(tuple(spans))


def _tables(records: list[list[_Stack]], last_columns: list[Box]) -> Iterator[Grid]:
    """A row that fits no columns with those before it, or a header far below them, starts another table."""
    start = 0
    for end in range(1, len(records) + 1):
        if (
            end == len(records)
            or _is_far(records[end - 1], records[end])
            or not _columns(records[start : end + 1])
        ):
            columns = _columns(records[start:end])
            if len(columns) >= len(last_columns) or not all(
                _is_under(r, last_columns) for r in records[start:end]
            ):
                last_columns[:] = columns
            yield Grid([_cells(record, last_columns) for record in records[start:end]])
            start = end


def _is_under(record: list[_Stack], columns: list[Box]) -> bool:
    """As the rows after a category or a page's end are, even when they leave a column blank."""
    under = [[n for n, column in enumerate(columns) if _overlap(stack.box, column)] for stack in record]
    return all(len(found) == 1 for found in under) and len({found[0] for found in under}) == len(record)


def _is_far(above: list[_Stack], record: list[_Stack]) -> bool:
    gap = min(stack.box.top for stack in record) - max(stack.box.bottom for stack in above)
    lines = [stack.pieces[0].line for stack in record]
    return gap > lines[0].size and all(line.bold and not is_price(line.text) for line in lines)


def _columns(records: list[list[_Stack]]) -> list[Box]:
    """None, if two cells of a row would share one."""
    if len({len(record) for record in records}) == 1:
        # A centred name need not overlap the figures that are aligned under it.
        return [around(stack.box for stack in column) for column in zip(*records, strict=True)]
    most = max(map(len, records))
    columns = _columns([record for record in records if len(record) == most])
    fits = all(len({_nearest(stack, columns) for stack in record}) == len(record) for record in records)
    return columns if fits else []


def _nearest(stack: _Stack, columns: list[Box]) -> int:
    box = stack.box
    return max(range(len(columns)), key=lambda n: min(box.x1, columns[n].x1) - max(box.x0, columns[n].x0))


def _cells(record: list[_Stack], columns: list[Box]) -> list[Cell]:
    cells = [Cell() for _ in columns]
    for at, stack in enumerate(record):
        place = at if len(record) == len(columns) else _nearest(stack, columns)
        cells[place] = Cell((_cell_text(stack.pieces),))
    return cells


def _cell_text(pieces: list[Piece]) -> Line:
    """A dish's description, set unlike its name, goes in brackets after it."""
    name, *rest = pieces
    if not rest or _look(rest[0]) == _look(name) or rest[0].line.text[0] == "(":
        return replace(with_bullet(_paragraph(pieces)), bullet="")
    return described(name.line, _paragraph(rest))


def _look(piece: Piece) -> tuple[float, bool, bool]:
    return piece.line.size, piece.line.bold, piece.words[0].slanted
