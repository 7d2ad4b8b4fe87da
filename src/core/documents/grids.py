"""A grid of data as tables with named columns, and the titles and remarks that stand between its rows."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile

from core.documents import headers
from core.documents.blocks import PRICE, Block, Cell, Grid, Line, emboldened, is_value
from core.documents.headers import distinct

_LOOK_AHEAD = 12
_QUESTION_LEVEL = 6


@dataclass
class Table:
    names: list[Line]  # Empty when nothing names the columns.
    rows: list[list[Line]] = field(default_factory=list)


def tabled(blocks: Iterable[Block]) -> list[Line | Table]:
    reading = _Reading()
    for block in blocks:
        if isinstance(block, Grid):
            reading.take_grid(block)
        else:
            reading.take_line(block)
    # What looked like a header and named nothing was a row of its own.
    named = [part.names for part in reading.parts if isinstance(part, Table) and part.rows]
    for part in reading.parts:
        if isinstance(part, Table) and not part.rows and part.names not in named:
            part.names, part.rows = [], [[name for name in part.names if name.text]]
    return [part for part in reading.parts if isinstance(part, Line) or part.rows]


class _Reading:
    def __init__(self) -> None:
        self.parts: list[Line | Table] = []
        self._names: list[Line] = []  # They last past a page's end and a category's row.
        self._shape: list[bool | None] | None = None  # Which cells of the last row held figures.
        self._size = 0.0

    def take_line(self, line: Line) -> None:
        if line.level or line.size > self._size + 0.5:
            self._names = self._names if self._shape is None and not line.level else []
        self.parts.append(line)

    def take_grid(self, grid: Grid) -> None:
        first = next((row for row in grid.rows if len(distinct(row)) > 1), [])
        if not self._goes_on(first):
            self._names = []
        header: list[list[Cell]] = []
        may_head, parted = True, False
        for at, row in enumerate(grid.rows):
            filled = distinct(row)
            if not filled:
                header, may_head, parted = [], True, True
            elif header and headers.refines(row, header[-1]):
                self.parts.pop()
                self._name(header := [*header, row])
            elif self._stands_alone(row, filled):
                self._remark(row, filled[0], titles=may_head or bool(header), parted=parted)
                header, may_head = [], True
            elif [cell.text for cell in row] == [name.text for name in self._names]:
                header, may_head = [], False
            elif may_head and headers.names_columns(
                row, _below(grid, at), presumed=grid.is_sheet and row is first
            ):
                self._name(header := [row])
                may_head = parted = False
            else:
                if parted and not self._goes_on(row):
                    self._names = []
                self._row(row, filled, beside=grid.rows[max(at - 1, 0) : at] + grid.rows[at + 1 : at + 2])
                header, may_head, parted = [], False, False

    def _goes_on(self, row: list[Cell]) -> bool:
        if len(row) != len(self._names) or self._shape is None:
            return len(row) == len(self._names)
        alike = (
            not cell.text or was in (None, _is_figure(cell))
            for cell, was in zip(row, self._shape, strict=True)
        )
        return all(alike)

    def _stands_alone(self, row: list[Cell], filled: list[Cell]) -> bool:
        return len(filled) == 1 and not (self._names and is_value(filled[0].text) and row[0] is not filled[0])

    def _name(self, header: list[list[Cell]]) -> None:
        self._names = [headers.name_of(column) for column in zip(*header, strict=True)]
        self._shape, self._size = None, max(cell.line.size for cell in header[-1])
        self.parts.append(Table(self._names))

    def _remark(self, row: list[Cell], cell: Cell, *, titles: bool, parted: bool) -> None:
        """A merged row, or one that opens a group, is set as a title is."""
        opens = row.count(cell) > 1 or cell.heads or (titles and row[0] is cell and len(row) > 1)
        for line in cell.lines:
            shown = emboldened(line) if opens else line
            self.parts.append(replace(shown, in_table=bool(self._names) and not parted))
            opens = False

    def _row(self, row: list[Cell], filled: list[Cell], beside: list[list[Cell]]) -> None:
        self._shape = [_is_figure(cell) if cell.text else None for cell in row]
        subject = next((cell for cell in filled if not any(cell in other for other in beside)), filled[0])
        if subject.line.struck and not is_value(subject.text):
            return
        if pair := headers.question_and_answer([name.text for name in self._names]):
            if isinstance(self.parts[-1], Table):
                self.parts.pop()
            self.parts += [replace(row[pair[0]].line, level=_QUESTION_LEVEL), *row[pair[1]].lines]
            return
        last = self.parts[-1] if self.parts else None
        if not isinstance(last, Table) or (last.names is not self._names and (last.names or self._names)):
            self.parts.append(last := Table(self._names))
        if self._names:
            last.rows.append([headers.priced(n.text, c.line) for n, c in zip(self._names, row, strict=True)])
        else:
            last.rows.append([cell.line for cell in filled])


def _is_figure(cell: Cell) -> bool:
    return is_value(cell.text) or bool(PRICE.search(cell.text))


def _below(grid: Grid, at: int) -> list[list[Cell]]:
    rows = takewhile(distinct, grid.rows[at + 1 : at + _LOOK_AHEAD])
    return [row for row in rows if len(distinct(row)) > 1]
