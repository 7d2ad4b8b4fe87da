"""What every reader makes of its format: lines of text and grids of cells, with how they look."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from core.domain.text import fold

PRICE = re.compile(r"\$\s*\d|\d,\d\d(?!\d)|\d reais")

_AMOUNT = re.compile(
    r"(?:(?:de|por|a partir de|apenas)?\s*(?:(?:r|us)?\$\s*)?\d[\d.,]*+\s*(?:reais|/\s?\w+|\*+)?\s*){1,2}"
)
_INSTEAD_OF_AMOUNT = re.compile(
    r"gratis|gratuit[oa]|cortesia|inclus[oa]|isent[oa]|fechado|esgotado"
    r"|sob \w+|a combinar|consult[ea]\w*|[-–—]"
)
_BULLET = re.compile(r"\s*(?:[•●○◦▪■□➢►▸✓✔·\ue000-\uf8ff]\s*|[-–*]\s+|(\d{1,2}[.)])\s+)(?=\S)")


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    bold: bool = False
    struck: bool = False
    raised: bool = False
    size: float = 0  # In points, where the format has them.


@dataclass(frozen=True)
class Line:
    spans: tuple[Span, ...] = ()
    level: int = 0  # Of a heading that the file itself declares.
    bullet: str = ""
    in_table: bool = False  # A row that names the rows under it.

    @cached_property
    def text(self) -> str:
        return " ".join("".join(span.text for span in self.spans).split())

    @cached_property
    def _inked(self) -> list[Span]:
        return [span for span in self.spans if any(map(str.isalnum, span.text))]

    @property
    def bold(self) -> bool:
        return bool(self._inked) and all(span.bold for span in self._inked)

    @property
    def struck(self) -> bool:
        return bool(self._inked) and all(span.struck for span in self._inked)

    @property
    def size(self) -> float:
        return max(self._inked, key=lambda span: len(span.text)).size if self._inked else 0

    def between(self, start: int, end: int | None = None) -> "Line":
        """By positions in its spans' own text."""
        spans, at = [], 0
        for span in self.spans:
            if text := span.text[max(start - at, 0) : None if end is None else max(end - at, 0)]:
                spans.append(replace(span, text=text))
            at += len(span.text)
        return replace(self, spans=tuple(spans))


@dataclass(frozen=True, eq=False)
class Cell:
    """A merged one is the same object in every place that it spans."""

    blocks: tuple["Block", ...] = ()
    heads: bool = False  # The file marks it as a column's name.

    @cached_property
    def lines(self) -> list[Line]:
        return [block for block in self.blocks if isinstance(block, Line) and block.text]

    @cached_property
    def line(self) -> Line:
        return joined(self.lines)

    @property
    def text(self) -> str:
        return self.line.text


@dataclass(frozen=True)
class Grid:
    rows: list[list[Cell]]
    is_sheet: bool = False


Block: TypeAlias = Line | Grid


def lines_in(blocks: Iterable[Block]) -> Iterator[Line]:
    for block in blocks:
        if isinstance(block, Line):
            yield block
        else:
            for cell in dict.fromkeys(cell for row in block.rows for cell in row):
                yield from lines_in(cell.blocks)


def plain(text: str, *, level: int = 0) -> Line:
    return Line((Span(text),), level)


def joined(lines: Iterable[Line], between: str = " ") -> Line:
    spans = [span for line in lines if line.text for span in (Span(between), *line.spans)]
    return Line(tuple(spans[1:]))


def emboldened(line: Line) -> Line:
    """For what is a title by its place."""
    return replace(line, spans=tuple(replace(span, bold=True) for span in line.spans))


def described(name: Line, description: Line) -> Line:
    ends = (Span(mark, struck=description.struck) for mark in "()")
    return joined([name, Line((next(ends), *description.spans, next(ends)))])


def broken(line: Line) -> Iterator[Line]:
    """At its line breaks. A heading is one line however it was broken."""
    start, text = 0, "".join(span.text for span in line.spans)
    for part in [text] if line.level else text.split("\n"):
        yield replace(line.between(start, start + len(part)), bullet="" if start else line.bullet)
        start += len(part) + 1


def with_bullet(line: Line) -> Line:
    """Takes a typed bullet or number off its text."""
    found = _BULLET.match("".join(span.text for span in line.spans))
    return replace(line.between(found.end()), bullet=found[1] or "-") if found and not line.level else line


def is_value(text: str) -> bool:
    """A price, a number, or what a price list says in their place."""
    said = fold(text)
    return len(said) < 60 and bool(_AMOUNT.fullmatch(said) or _INSTEAD_OF_AMOUNT.fullmatch(said))


def is_price(text: str) -> bool:
    return is_value(text) and bool(PRICE.search(text))


def linked(spans: list[Span], address: str) -> list[Span]:
    """A chat has no links under words, so the address follows them."""
    label = "".join(span.text for span in spans).strip()
    if not label or not re.match(r"https?://", address) or ("." in label and label in address):
        return spans
    return [*spans, replace(spans[-1], text=f" ({address})", raised=False)]
