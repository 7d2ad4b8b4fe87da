"""Tables, read as people save them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low
from typing import TypeAlias

from core.domain.errors import InvalidInput
from core.tables.cells import DecimalMark, decimal_mark, name_key, text_of
from core.tables.sheets import MAX_ROWS, Line, open_sheet, too_many_rows

MAX_COLUMNS = 300
MAX_CELLS = 30_000_000

_LAST_LINE = 2**20  # Excel's, down to which it may save blank rows.

_Filled: TypeAlias = tuple[int, tuple[object, ...], int]  # A line, its trimmed cells and its width.


@dataclass(frozen=True, slots=True)
class Problem:
    line: int
    column: str
    message: str

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: tuple[object, ...]  # As the file has them, one for each column.
    surplus: tuple[object, ...] = ()  # Cells past the header's end, which mean that the row has slipped.


@dataclass(frozen=True)
class Table:
    path: Path
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    delimiter: str | None  # None for a workbook.

    def find(self, name: str) -> int | None:
        key = name_key(name)
        return next((at for at, column in enumerate(self.columns) if name_key(column) == key), None)

    def cells(self, at: int) -> list[object]:
        return [row.cells[at] for row in self.rows if not row.surplus]

    def slip(self, row: Row) -> Problem:
        width = len(self.columns)
        cause = f"{width + len(row.surplus)} cells under a header of {width}"
        return Problem(
            row.line, self.columns[-1], f"{cause}; put quotes around a value that holds the separator"
        )

    def decimal_marks(
        self, numeric: Collection[int], stated: DecimalMark | None = None
    ) -> dict[int, DecimalMark | None]:
        """For each numeric column: the stated mark, the one it proves, or the one the others agree on."""
        proven = {at: stated or decimal_mark(self.cells(at)) for at in numeric}
        agreed = {mark for mark in proven.values() if mark}
        return {at: mark or (next(iter(agreed)) if len(agreed) == 1 else None) for at, mark in proven.items()}


def read_table(
    path: Path,
    *,
    expected: Iterable[str],
    encoding: str | None = None,
    sheet: str | None = None,
    merged: bool = False,
) -> Table:
    """`expected` names columns that the caller looks for, which tells the header from a title above it.

    With `merged`, a cell that is merged down a column is in each of its rows.
    """
    with open_sheet(path, {name_key(name) for name in expected}, encoding, sheet, merged=merged) as source:
        header_line, header = next(source.lines, (1, ()))
        names = [text_of(cell) for cell in header]
        if not any(names):
            raise InvalidInput(f"{path}: empty; it needs a header line, and rows under it")
        if sum(map(bool, names)) > MAX_COLUMNS or any(names[MAX_COLUMNS * 2 :]):
            raise InvalidInput(f"{path}: more than the limit of {MAX_COLUMNS} columns")
        names = names[: MAX_COLUMNS * 2]
        found = _filled(path, source.lines, names)
    if not found:
        raise InvalidInput(f"{path}: no rows under the header on line {header_line}")
    kept, size = _in_use(names, found), len(names)
    if len(kept) * len(found) > MAX_CELLS:
        raise _too_many_cells(path)
    # A stray separator also shifts a row whose last cell is blank; only its length gives it away.
    usual = max(len(header), median_low(width for _, _, width in found)) if source.delimiter else None
    end, has_gaps = kept[-1] + 1, kept[-1] >= len(kept)
    rows = []
    for line, filled, width in found:
        cells = filled[:end] + ("",) * (end - len(filled))
        surplus = filled[size:] or ("",) * (width - usual if usual else 0)
        rows.append(Row(line, tuple(map(cells.__getitem__, kept)) if has_gaps else cells, surplus))
    return Table(path, _columns(path, names, kept), tuple(rows), source.delimiter)


def _filled(path: Path, lines: Iterator[Line], names: Sequence[str]) -> list[_Filled]:
    found: list[_Filled] = []
    seen, named = 0, _trimmed(names)
    for line, cells in lines:
        if (filled := _trimmed(cells)) and not _repeats(filled, named):
            found.append((line, filled, len(cells)))
        if len(found) > MAX_ROWS or line > _LAST_LINE + 1:
            raise too_many_rows(path)
        if (seen := seen + len(cells)) > MAX_CELLS:
            raise _too_many_cells(path)
    return found


def _too_many_cells(path: Path) -> InvalidInput:
    return InvalidInput(f"{path}: more than the limit of {MAX_CELLS:,} cells; delete what is not needed")


def _trimmed(cells: Sequence[object]) -> tuple[object, ...]:
    end = len(cells)
    while end and ((cell := cells[end - 1]) == "" or cell is None or not text_of(cell)):
        end -= 1
    return tuple(cells[:end])


def _repeats(cells: Sequence[object], names: Sequence[object]) -> bool:
    """Exports that were joined, or printed page by page, hold their header many times."""
    return len(cells) >= len(names) and all(text_of(c) == name for c, name in zip(cells, names, strict=False))


def _in_use(names: Sequence[str], found: Sequence[_Filled]) -> list[int]:
    """The columns that have a name or a value."""
    unused = {at for at, name in enumerate(names) if not name}
    first = min(unused, default=len(names))
    for _, cells, _ in found:
        if len(cells) > first:
            rest = enumerate(cells[first:], first)
            unused -= {at for at, cell in rest if at in unused and cell != "" and text_of(cell)}
    return [at for at in range(len(names)) if at not in unused]


def _columns(path: Path, names: Sequence[str], kept: Sequence[int]) -> tuple[str, ...]:
    columns = tuple(names[at] or f"column {at + 1}" for at in kept)
    seen: dict[str, str] = {}
    for column in columns:
        if (key := name_key(column)) in seen:
            raise InvalidInput(
                f"{path}: the columns '{seen[key]}' and '{column}' have the same name; rename one"
            )
        seen[key] = column
    return columns


def listed(problems: Sequence[Problem], limit: int = 20) -> str:
    more = [f"and {len(problems) - limit:,} more"] if len(problems) > limit else []
    return "\n".join([*map(str, problems[:limit]), *more])
