"""Running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from core.documents.blocks import PRICE
from core.documents.findings import Note, Notes
from core.documents.pdf.rows import Row, box_of_row
from core.domain.text import fold, shorten

_MARGIN = 0.13  # Of the page's height.
_MOST_ROWS = 3
_TITLE, _FAR = 1.2, 4  # Of the type's size.
_PAGE_NUMBER = re.compile(r"[-– ]*(?:(?:pagina|pag\.?|page|p\.) *)?\d{1,3}(?: *(?:/|de|of) *\d{1,3})?[-– ]*")
_NUMBERED = re.compile(r"\b(?:pagina|pag\.?|page) *\d")


@dataclass(frozen=True)
class Page:
    rows: list[Row]
    height: float


def without_margins(pages: list[Page], notes: Notes) -> Iterator[Page]:
    outer = [[*_outer(page, top=True), *_outer(page, top=False)] for page in pages]
    seen = Counter(key for rows in outer for key in {_key(row) for row in rows})
    for page, rows in zip(pages, outer, strict=True):
        dropped = []
        for row in rows:
            text = _text(row)
            if _PAGE_NUMBER.fullmatch(fold(text)):
                dropped.append(row)
            elif seen[_key(row)] >= max(2, len(pages) / 2) or _is_marginal(
                row, page, is_first=page is pages[0]
            ):
                dropped.append(row)
                notes.add(Note.MARGINS, shorten(re.sub(r"(?i)p[aá]g\w*\.? *\d+( de \d+)?", "", text), 80))
        yield Page([row for row in page.rows if row not in dropped], page.height)


def _outer(page: Page, *, top: bool) -> list[Row]:
    """The rows at one edge that a blank line parts from the rest."""
    rows = page.rows if top else page.rows[::-1]
    count = 0
    for n, row in enumerate(rows[:_MOST_ROWS], 1):
        box = box_of_row(row)
        if row[0].table or (box.bottom if top else page.height - box.top) > _MARGIN * page.height:
            break
        inner = box_of_row(rows[n]) if n < len(rows) else None
        gap = page.height if inner is None else inner.top - box.bottom if top else box.top - inner.bottom
        if gap > row[0].line.size or _is_artifact(row):
            count = n
    return rows[:count]


def _is_marginal(row: Row, page: Page, *, is_first: bool) -> bool:
    """With no page to compare: it stands over the title, or alone at the foot, and is no price or note."""
    if _is_artifact(row) or _NUMBERED.search(fold(_text(row))):
        return True
    at, size = page.rows.index(row), row[0].line.size
    if len(page.rows) < _MOST_ROWS or PRICE.search(_text(row)) or re.match(r"(?:\*+|\d )", _text(row)):
        return False
    if at == 0:
        return is_first and not row[0].line.bold and page.rows[1][0].line.size > _TITLE * size
    gap = box_of_row(row).top - box_of_row(page.rows[at - 1]).bottom
    return at == len(page.rows) - 1 and gap > _FAR * size


def _is_artifact(row: Row) -> bool:
    return all(word.is_artifact for piece in row for word in piece.words)


def _text(row: Row) -> str:
    return " ".join(piece.line.text for piece in row)


def _key(row: Row) -> tuple[str, int]:
    """The page's number changes from page to page. A row with a price is only itself."""
    text = _text(row)
    return text if PRICE.search(text) else re.sub(r"\d+", "#", text), round(box_of_row(row).top / 6)
