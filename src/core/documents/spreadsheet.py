"""A workbook's visible sheets, or a CSV, as grids of what their cells show."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import get_column_letter

from core.documents.blocks import Block, Cell, Grid, Line, Span, broken, plain
from core.documents.findings import Cause, Note, Notes, Unreadable
from core.domain.errors import InvalidInput
from core.domain.knowledge import MAX_PACKAGE
from core.tables.cells import text_of
from core.tables.formats import displayed
from core.tables.reading import MAX_COLUMNS
from core.tables.sheets import every_line
from core.tables.workbooks import Uncomputed, Workbook, open_workbook

_MOST_CELLS = MAX_PACKAGE // 4  # Each takes a letter and its separator.
_WHITES = (("theme", 0, 0), ("rgb", "FFFFFFFF", 0), ("rgb", "00FFFFFF", 0))
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/[AD]")
_YES = ("1", "true")

_Places = dict[tuple[int, int], Cell]


def read(path: Path, suffix: str, notes: Notes) -> list[Block]:
    try:
        return list(_sheets(path, notes)) if suffix in (".xlsx", ".xlsm") else [_delimited(path, notes)]
    except Unreadable:
        raise
    except InvalidInput as error:
        raise Unreadable(Cause.TABLE, str(error).removeprefix(f"{path}: ")) from None


def _delimited(path: Path, notes: Notes) -> Grid:
    places: _Places = {}
    for row, (_, cells) in enumerate(every_line(path)):
        for column, text in enumerate(map(text_of, cells)):
            if _ERROR.fullmatch(text):
                notes.add(Note.ERRORS, f"{get_column_letter(column + 1)}{row + 1}")
            elif text:
                _place(places, row, column, Cell((plain(text),)))
    return _grid(places, set(), set())


def _place(places: _Places, row: int, column: int, cell: Cell) -> None:
    places[row, column] = cell
    if len(places) > _MOST_CELLS:
        raise Unreadable(Cause.LONG_TABLE)


def _grid(places: _Places, hidden_rows: set[int], hidden_columns: set[int]) -> Grid:
    """A run of blank rows or columns is kept as one, since it parts two tables."""
    rows = sorted({n for row, _ in places for n in (row, row + 1)} - hidden_rows)
    columns = sorted({n for _, column in places for n in (column, column + 1)} - hidden_columns)
    if len(columns) > MAX_COLUMNS:
        raise Unreadable(Cause.LONG_TABLE)
    blank = Cell()
    return Grid([[places.get((row, column), blank) for column in columns] for row in rows], is_sheet=True)


def _sheets(path: Path, notes: Notes) -> Iterator[Block]:
    grids = {}
    with open_workbook(path, rich_text=True) as book:
        for title, is_visible in book.is_visible.items():
            if not is_visible:
                notes.add(Note.HIDDEN_SHEET, title)
            elif (grid := _sheet(book, title, notes)).rows:
                grids[title] = grid
    for title, grid in grids.items():
        if len(grids) > 1:
            yield plain(title, level=2)
        yield grid


def _sheet(book: Workbook, title: str, notes: Notes) -> Grid:
    places: _Places = {}
    uncomputed: dict[tuple[int, int], str] = {}
    white: list[tuple[int, int]] = []
    style_of = cache(partial(book.style, title))
    with book.parser(title, rich_text=True) as parser:
        for row, cells in parser.parse():
            for cell in (cell for cell in cells if cell["value"] is not None):
                value, column = cell["value"], cell["column"]
                if isinstance(value, Uncomputed):
                    uncomputed[row, column] = f"{title}!{value.cell}"
                elif cell["data_type"] == "e":
                    notes.add(Note.ERRORS, f"{title}!{get_column_letter(column)}{row}")
                elif (style := style_of(cell["style_id"])).number_format == ";;;":
                    notes.add(Note.HIDDEN)
                elif (shown := Cell(tuple(broken(_line(value, style))))).text:
                    _place(places, row, column, shown)
                    white += [(row, column)] if _is_white_on_white(style) else []
        # A table's own style colours cells that have no fill.
        for unseen in () if parser.tables.tablePart else white:
            notes.add(Note.HIDDEN)
            del places[unseen]
        rows, columns = _hidden(parser)
        for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
            _merge(places, area)
        if parser.legacy_drawing:
            notes.add(Note.COMMENTS)
    for (row, column), place in uncomputed.items():
        if row not in rows and column not in columns:
            raise Unreadable(Cause.UNCALCULATED, place)
    if any(row in rows or column in columns for row, column in places):
        notes.add(Note.HIDDEN)
    return _grid(places, rows, columns)


def _hidden(parser: Any) -> tuple[set[int], set[int]]:
    def hides(dimension: dict[str, str], extent: str) -> bool:
        return dimension.get("hidden") in _YES or float(dimension.get(extent, 1)) == 0

    rows = {int(number) for number, row in parser.row_dimensions.items() if hides(row, "ht")}
    runs = (run for run in parser.column_dimensions.values() if hides(run, "width"))
    return rows, {n for run in runs for n in range(int(run["min"]), min(int(run["max"]), 2**14) + 1)}


def _merge(places: _Places, area: Any) -> None:
    """What was typed in the cells that it covers is still in the file, and is not shown."""
    cell = places.get((area.min_row, area.min_col), Cell())
    for row in range(area.min_row, area.max_row + 1):
        for column in range(area.min_col, min(area.max_col, area.min_col + MAX_COLUMNS // 4) + 1):
            if cell.text:
                _place(places, row, column, cell)
            else:
                places.pop((row, column), None)


def _is_white_on_white(style: Any) -> bool:
    colour = style.font.color
    is_white = colour is not None and (colour.type, colour.value, colour.tint) in _WHITES
    return is_white and getattr(style.fill, "patternType", "gradient") is None


def _line(value: object, style: Any) -> Line:
    look = _look(style.font)
    if isinstance(value, CellRichText):
        runs = (replace(look, text=run) if isinstance(run, str) else _run(run, look) for run in value)
        return Line(tuple(runs))
    text = value if isinstance(value, str) else displayed(value, style.number_format)
    return Line((replace(look, text=text),))


def _run(run: Any, look: Span) -> Span:
    return replace(_look(run.font), text=run.text, size=look.size)


def _look(font: Any) -> Span:
    return Span("", bool(font.b), bool(font.strike), font.vertAlign == "superscript", font.sz or 0)
