"""Tables, read as people save them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low

from core.domain.errors import InvalidInput
from core.tables.cells import DecimalMark, decimal_mark, name_key, text_of
from core.tables.sheets import open_sheet

MAX_ROWS = 500_000
MAX_COLUMNS = 300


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
    path: Path, *, expected: Iterable[str], encoding: str | None = None, sheet: str | None = None
) -> Table:
    """`expected` names columns that the caller looks for, which tells the header from a title above it."""
    with open_sheet(path, {name_key(name) for name in expected}, encoding, sheet) as source:
        header_line, header = next(source.lines, (1, ()))
        names = [text_of(cell) for cell in header]
        if not any(names):
            raise InvalidInput(f"{path}: empty; it needs a header line and a row for each customer")
        if sum(map(bool, names)) > MAX_COLUMNS:
            raise InvalidInput(f"{path}: more than the limit of {MAX_COLUMNS} columns")
        names = names[: MAX_COLUMNS * 2]
        rows: list[Row] = []
        widths: list[int] = []
        for line, cells in source.lines:
            filled = _trimmed(cells)
            if filled and not _repeats(filled, names):
                padding = ("",) * (len(names) - len(filled))
                rows.append(Row(line, filled[: len(names)] + padding, filled[len(names) :]))
                widths.append(len(cells))
            if len(rows) > MAX_ROWS:
                raise InvalidInput(f"{path}: more than the limit of {MAX_ROWS:,} rows; split it")
    if not rows:
        raise InvalidInput(f"{path}: no rows under the header on line {header_line}")
    if source.delimiter:
        # A stray separator also shifts a row whose last cell is blank; only its length gives it away.
        usual = max(len(header), median_low(widths))
        rows = [
            Row(row.line, row.cells, ("",) * (width - usual)) if width > usual and not row.surplus else row
            for row, width in zip(rows, widths, strict=True)
        ]
    return _named(path, names, rows, source.delimiter)


def _trimmed(cells: Sequence[object]) -> tuple[object, ...]:
    end = len(cells)
    while end and not text_of(cells[end - 1]):
        end -= 1
    return tuple(cells[:end])


def _repeats(cells: Sequence[object], names: Sequence[str]) -> bool:
    """Exports that were joined, or printed page by page, hold their header many times."""
    return all(text_of(cell) == name for cell, name in zip(cells, names, strict=False)) and not any(
        names[len(cells) :]
    )


def _named(path: Path, names: list[str], rows: list[Row], delimiter: str | None) -> Table:
    """Drops columns that have neither a name nor a value, and refuses two of one name."""
    kept = [at for at, name in enumerate(names) if name or any(text_of(row.cells[at]) for row in rows)]
    if len(kept) < len(names):
        rows = [Row(row.line, tuple(row.cells[at] for at in kept), row.surplus) for row in rows]
    columns = tuple(names[at] or f"column {at + 1}" for at in kept)
    seen: dict[str, str] = {}
    for column in columns:
        if (key := name_key(column)) in seen:
            raise InvalidInput(
                f"{path}: the columns '{seen[key]}' and '{column}' have the same name; rename one"
            )
        seen[key] = column
    return Table(path, columns, tuple(rows), delimiter)


def listed(problems: Sequence[Problem], limit: int = 20) -> str:
    more = [f"and {len(problems) - limit:,} more"] if len(problems) > limit else []
    return "\n".join([*map(str, problems[:limit]), *more])
