"""A PDF's pages as lines and grids, in reading order."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.utils.exceptions import PdfminerException

from core.documents.blocks import Block, Cell, Grid, Line, joined
from core.documents.findings import MAX_PAGES, Cause, Note, Notes, Unreadable
from core.documents.pdf.columns import columns_of
from core.documents.pdf.flow import flow
from core.documents.pdf.footnotes import with_footnotes
from core.documents.pdf.ink import Box, Word, kind_of, words_on
from core.documents.pdf.margins import Page, without_margins
from core.documents.pdf.rows import Piece, rows_of
from core.domain.knowledge import MAX_PACKAGE

_FEW_WORDS = 12  # As in the stamp that a scanning app leaves.
_A_SCAN = 0.5  # Of the page's area.
_GARBLED = 0.1  # Of the words.


def read(path: Path, notes: Notes) -> list[Block]:
    try:
        document = pdfplumber.open(path)
    except PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise Unreadable(Cause.ENCRYPTED) from None
        raise
    with document:
        if len(document.pages) > MAX_PAGES:
            raise Unreadable(Cause.PAGES, len(document.pages))
        pages = list(_pages(document, notes))
    if not any(page.rows for page in pages):
        raise Unreadable(Cause.SCANNED if Note.SCANNED_PAGES in notes else Cause.EMPTY)
    blocks: list[Block] = []
    last_columns: list[Box] = []
    for page in map(with_footnotes, without_margins(pages, notes)):
        for column in columns_of(page.rows, page.height):
            first, *rest = flow(column, last_columns)
            if (
                blocks
                and isinstance(last := blocks[-1], Line)
                and isinstance(first, Line)
                and _runs_on(last, first)
            ):
                blocks[-1:] = [joined([last, first]), *rest]
            else:
                blocks += [first, *rest]
    return blocks


def _runs_on(last: Line, first: Line) -> bool:
    return first.text[0].islower() and last.text[-1] not in ".!?:" and first.size == last.size


def _pages(document: Any, notes: Notes) -> Iterator[Page]:
    length = 0
    for page in document.pages:
        words = words_on(page, notes)
        if (length := length + sum(len(word.text) for word in words)) > 2 * MAX_PACKAGE:
            raise Unreadable(Cause.LONG)
        if sum("(cid:" in word.text or "\ufffd" in word.text for word in words) > _GARBLED * len(words):
            raise Unreadable(Cause.GARBLED)
        pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
        if (len(words) < _FEW_WORDS and pictured > _A_SCAN) or (not words and (pictured or page.curves)):
            notes.add(Note.SCANNED_PAGES, str(page.page_number))
            words = []
        elif pictured:
            notes.add(Note.PICTURES)
        if any(note["contents"] and kind_of(note) != "Link" for note in page.annots):
            notes.add(Note.COMMENTS)
        tables = list(_ruled_tables(page, words)) if words else []
        loose = [word for word in words if not any(table.box.holds(word.box) for table in tables)]
        yield Page(rows_of(loose, tables), page.height)
        page.close()


def _ruled_tables(page: Any, words: list[Word]) -> Iterator[Piece]:
    def is_rule(shape: dict[str, Any]) -> bool:
        """A line through a word, or a highlight behind it, is no border."""
        if shape["object_type"] not in ("line", "rect", "curve"):
            return False
        middle = (shape["top"] + shape["bottom"]) / 2
        return shape["height"] > 3 or not any(
            box.top < middle < box.bottom and box.x0 < shape["x1"] and shape["x0"] < box.x1 for box in struck
        )

    struck = [word.box for word in words if word.struck]
    taken: list[Box] = []
    for table in sorted(page.filter(is_rule).find_tables(), key=lambda table: -len(table.cells)):
        box, cells = Box(*table.bbox), [Box(*cell) for cell in table.cells]
        inside = [word for word in words if box.holds(word.box)]
        if any(box.holds(other) or other.holds(box) for other in taken):
            continue
        if all(any(cell.holds(word.box) for cell in cells) for word in inside) and (
            grid := _grid(cells, inside)
        ):
            taken.append(box)
            yield Piece(box, table=grid)


def _grid(boxes: list[Box], words: list[Word]) -> Grid | None:
    """None for a frame or a shaded band, whose rules part no columns."""
    xs = sorted({x for box in boxes for x in (box.x0, box.x1)})
    ys = sorted({y for box in boxes for y in (box.top, box.bottom)})
    cells = {box: Cell(_content(box, [word for word in words if box.holds(word.box)])) for box in boxes}
    rows = []
    for top, bottom in pairwise(ys):
        level = [box for box in boxes if box.top <= top < box.bottom]
        places = (Box(x0, top, x1, bottom) for x0, x1 in pairwise(xs))
        rows.append([next((cells[box] for box in level if box.holds(place)), Cell()) for place in places])
    is_table = len(rows) > 1 and any(len({cell for cell in row if cell.blocks}) > 1 for row in rows)
    return Grid(rows) if is_table else None


def _content(cell: Box, words: list[Word]) -> tuple[Block, ...]:
    rows = rows_of(words)
    if sum(len(row) > 1 for row in rows) < 2:
        rows = [[Piece(row[0].box, tuple(word for piece in row for word in piece.words))] for row in rows]
    return tuple(flow(rows, [], cell.x1))
