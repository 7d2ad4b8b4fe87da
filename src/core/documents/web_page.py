"""A saved web page's own content, as lines and grids."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString

from core.documents.blocks import Block, Cell, Grid, Line, Span, broken, linked
from core.documents.findings import Notes
from core.documents.web_chrome import strip_to_content, tag_of

_BLOCK = re.compile(
    r"p|div|section|article|main|header|footer|aside|[oud]l|li|d[td]|h[1-6r]|pre|blockquote|address|details"
    r"|summary|figure|figcaption|form|fieldset|center|caption|button|t[rdh]"
)
_BOLD = re.compile(r"b|strong|summary|dt|button|caption")
_HEAVY = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)")
_STARTS_APART = re.compile(r"R\$|[A-ZÀ-Ý][a-zà-ÿ]|\d")
_MAX_ROWS, _MAX_COLUMNS = 1000, 50


def read(html: str, notes: Notes) -> list[Block]:
    soup = BeautifulSoup(html, "lxml", multi_valued_attributes=None)
    strip_to_content(soup, notes)
    return _Flow().of(soup, Span(""))


class _Flow:
    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._spans: list[Span] = []
        self._bullet, self._level = "", 0

    def of(self, element: Tag, look: Span) -> list[Block]:
        self._inside(element, look)
        self._end_line()
        return self._blocks

    def _inside(self, element: Tag, look: Span) -> None:
        for child in element.children:
            if isinstance(child, Tag):
                self._element(child, _look_of(child, look))
            elif isinstance(child, NavigableString) and not isinstance(child, PreformattedString):
                self._write(str(child) if element.name == "pre" else re.sub(r"\s+", " ", child), look)

    def _write(self, text: str, look: Span) -> None:
        """A page parts a name from its price, or one figure from another, with a style and no space."""
        cents = look.raised and re.fullmatch(r",?\d\d?\s*", text)
        if not cents and self._spans and self._spans[-1].text[-1:].isalnum() and _STARTS_APART.match(text):
            text = f" {text}"
        self._spans.append(replace(look, text=text, raised=bool(cents)))

    def _element(self, element: Tag, look: Span) -> None:
        name = element.name
        if name == "br":
            self._spans.append(Span("\n"))
        elif name == "table":
            self._end_line()
            for caption in element.find_all("caption", recursive=False):
                self._element(caption, _look_of(caption, look))
            self._blocks.append(_table(element, look))
        elif _BLOCK.fullmatch(name) and not self._level:
            self._end_line()
            self._level = int(name[1]) if re.fullmatch(r"h\d", name) else 0
            if name == "li":
                is_numbered = element.parent is not None and element.parent.name == "ol"
                self._bullet = f"{len(element.find_previous_siblings('li')) + 1}." if is_numbered else "-"
            self._inside(element, look)
            self._end_line()
            self._level, self._bullet = 0, "" if name == "li" else self._bullet
        else:
            line, start = self._spans, len(self._spans)
            self._inside(element, look)
            if name == "a" and line is self._spans and not self._level:
                line[start:] = linked(line[start:], str(element.get("href", "")))

    def _end_line(self) -> None:
        line, self._spans = Line(tuple(self._spans), self._level, self._bullet), []
        if line.text:
            self._blocks += broken(line)
            self._bullet = ""


def _look_of(element: Tag, outer: Span) -> Span:
    tag = tag_of(element)
    bold = _BOLD.fullmatch(tag.name) or _HEAVY.search(tag.attributes.get("style", ""))
    raised = tag.shrinks and not _BLOCK.fullmatch(tag.name)
    return Span("", outer.bold or bool(bold), outer.struck or tag.strikes, raised)


def _rows(parent: Tag, look: Span) -> Iterator[tuple[Tag, Span]]:
    for child in parent.find_all(["thead", "tbody", "tfoot", "tr"], recursive=False):
        own = _look_of(child, look)
        yield from [(child, own)] if child.name == "tr" else _rows(child, own)


def _table(table: Tag, look: Span) -> Grid:
    rows = list(_rows(table, look))
    grid: list[dict[int, Cell]] = [{} for _ in rows]
    for top, (row, row_look) in enumerate(rows):
        left = 0
        for element in row.find_all(["td", "th"], recursive=False):
            tag, in_head = tag_of(element), row.parent is not None and row.parent.name == "thead"
            cell = Cell(tuple(_Flow().of(element, _look_of(element, row_look))), in_head or tag.name == "th")
            while left in grid[top]:
                left += 1
            for places in grid[top : top + tag.span("rowspan", _MAX_ROWS)]:
                places.update(dict.fromkeys(range(left, left + tag.span("colspan", _MAX_COLUMNS)), cell))
    cells = [[places.get(at) or Cell() for at in range(max(places, default=-1) + 1)] for places in grid]
    return Grid([row for row in cells if any(cell.blocks for cell in row)])
