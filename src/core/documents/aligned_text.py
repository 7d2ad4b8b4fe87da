"""Prices lined up in a text file, where only its place says which column a price is in."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.documents.blocks import is_value

_WIDEST = 30
_CELL = re.compile(r"\S+(?:(?: |(?<=\$) +(?=\d))\S+)*")


class _Cell(NamedTuple):
    text: str
    start: int  # In tabs, or else in characters.
    end: int


def cells_in(row: str) -> list[_Cell]:
    if "\t" in row:
        return [_Cell(text, at, at + 1) for at, text in enumerate(row.split("\t")) if text.strip()]
    return [_Cell(found[0], *found.span()) for found in _CELL.finditer(row)]


def lined_up(rows: Sequence[str]) -> list[list[str]] | None:
    """With a blank for each cell that was left out. None unless every cell stands under one column."""
    found = [cells_in(row) for row in rows]
    columns = max(found, key=len)
    values = [is_value(cell.text.strip()) for cells in found[1:] for cell in cells[1:]]
    if not 3 <= len(columns) <= _WIDEST or 2 * sum(values) <= len(values):
        return None
    table = []
    for cells in found:
        texts = [""] * len(columns)
        for cell in cells:
            under = [at for at, over in enumerate(columns) if over.start < cell.end and cell.start < over.end]
            if len(under) != 1 or texts[under[0]]:
                return None
            texts[under[0]] = cell.text
        table.append(texts)
    return table
