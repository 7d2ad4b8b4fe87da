"""Grids that arrange a page, told from grids that hold data."""

from collections.abc import Iterable, Iterator

from core.documents.blocks import PRICE, Block, Cell, Grid, Line, emboldened, is_price, is_value
from core.documents.headers import distinct
from core.documents.tabbed import tabulated


def unfolded(blocks: Iterable[Block]) -> Iterator[Block]:
    """In reading order, with only the grids that hold data."""
    for block in tabulated(blocks):
        if isinstance(block, Line):
            yield block
            continue
        width = max(map(len, block.rows), default=0)
        rows = [line for row in block.rows for line in _line_by_line([*row, *[Cell()] * (width - len(row))])]
        cells = list(dict.fromkeys(cell for row in rows for cell in row))
        if _is_of_cards(rows):
            for title, *rest in zip(*rows, strict=True):
                yield emboldened(title.line)
                yield from unfolded(block for cell in distinct(rest) for block in cell.blocks)
        elif not block.is_sheet and (width == 1 or any(map(_is_a_page, cells))):
            for cell in cells:
                yield from unfolded(cell.blocks)
        else:
            yield from (Grid(part, block.is_sheet) for part in _side_by_side(rows, trim=block.is_sheet))


def _line_by_line(row: list[Cell]) -> list[list[Cell]]:
    """A row whose one cell lists names, and whose next lists their prices."""
    filled = distinct(row)
    counts = {len(cell.lines) for cell in filled}
    prices = any(all(is_price(line.text) for line in cell.lines) for cell in filled)
    if len(filled) < 2 or len(counts) > 1 or counts == {1} or not prices:
        return [row]
    if any(line.struck for cell in filled for line in cell.lines) or filled[0].lines[1].text[0].islower():
        return [row]
    return [[Cell(tuple(cell.lines[at : at + 1])) for cell in row] for at in range(counts.pop())]


def _is_of_cards(rows: list[list[Cell]]) -> bool:
    """Plans side by side, each with its price under its name and no column to say what a row is."""
    if len(rows) < 2 or len(distinct(rows[0])) < max(len(rows[0]), 2):
        return False
    priced = [row for row in rows if any(is_price(cell.text) for cell in row)]
    return priced == [rows[1]] and all(is_price(cell.text) for cell in rows[1])


def _is_a_page(cell: Cell) -> bool:
    if any(isinstance(block, Grid) for block in cell.blocks):
        return True
    items = [line for line in cell.lines if PRICE.search(line.text) and not is_value(line.text)]
    titled = len(cell.lines) > 1 and bool(cell.lines[0].level)
    return titled or (len(items) > 1 and (len(cell.lines) > 2 and cell.lines[0].bold))


def _side_by_side(rows: list[list[Cell]], *, trim: bool = True) -> Iterator[list[list[Cell]]]:
    used = [at for at in range(len(rows[0]) if rows else 0) if any(row[at].text for row in rows)]
    if not used:
        return
    rows = [row[used[0] : used[-1] + 1] for row in rows] if trim else rows
    full = [row for row in rows if len(distinct(row)) > 1]
    cut = next((at for at in range(2, len(rows[0]) - 1) if _starts_another(full, at)), None) if full else None
    if cut is None:
        yield rows
        return
    title = next(n for n, row in enumerate(rows) if len(distinct(row)) > 1 or row[cut] not in row[:cut])
    yield from _side_by_side([row[:cut] for row in rows])
    yield from _side_by_side([row[cut:] for row in rows[title:]])


def _starts_another(rows: list[list[Cell]], at: int) -> bool:
    """A table beside another starts with names, after a blank column or with the first one's shape."""
    names = [row[at].text for row in rows if row[at].text]
    if not names or 2 * sum(map(is_value, names)) >= len(names):
        return False
    left, right = rows[0][:at], rows[0][at:]
    if at > 2 and not any(row[at - 1].text for row in rows):
        sides = (any(is_value(cell.text) for row in rows for cell in row[half]) for half in _halves(at))
        return all(sides) or not any(row[0].text and row[at].text for row in rows)
    if len(right) % at:
        return False
    repeats = left[-1].text and left[-1].text == right[at - 1].text and left[-1] is not right[at - 1]
    return bool(repeats and not is_value(left[-1].text)) or (
        is_price(left[-1].text) and is_price(right[at - 1].text)
    )


def _halves(at: int) -> tuple[slice, slice]:
    return slice(at), slice(at, None)
