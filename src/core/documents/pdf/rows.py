"""Words gathered into the rows of a page, and each row into the pieces that wide gaps part."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from core.documents.blocks import Grid, Line, Span, is_price
from core.documents.pdf.ink import Box, Word
from core.documents.tabbed import LEADER

_GAP = 0.9  # Of the type's size, as are the next.
_NARROW_GAP = 0.36
_TOUCHING = 0.12
_SMALLER = 0.8
_LEADER = re.compile(LEADER)
_PREFIX = re.compile(r"R\$|[•●○◦▪■➢✓·\ue000-\uf8ff–-]|\d{1,2}[.)]")


@dataclass(frozen=True)
class Piece:
    box: Box
    words: tuple[Word, ...] = ()
    table: Grid | None = None  # A ruled one, which stands on the page as one piece.

    @cached_property
    def line(self) -> Line:
        spans: list[Span] = []
        for before, word in zip((None, *self.words), self.words, strict=False):
            apart = before is not None and word.box.x0 - before.box.x1 > _TOUCHING * before.size
            raised = before is not None and is_raised(word, before)
            spans += [Span(" ")] if apart else []
            spans.append(Span(word.text, word.bold, word.struck, raised, word.size))
        return Line(tuple(spans))


Row: TypeAlias = list[Piece]


def is_raised(word: Word, before: Word) -> bool:
    return word.size < _SMALLER * before.size and word.box.x0 - before.box.x1 <= _TOUCHING * before.size


def around(boxes: Iterable[Box]) -> Box:
    x0, top, x1, bottom = zip(*((box.x0, box.top, box.x1, box.bottom) for box in boxes), strict=True)
    return Box(min(x0), min(top), max(x1), max(bottom))


def box_of_row(row: Row) -> Box:
    return around(piece.box for piece in row)


def rows_of(words: Iterable[Word], tables: Sequence[Piece] = ()) -> list[Row]:
    lines: list[list[Word]] = []
    anchor: Box | None = None
    for word in sorted((part for w in words for part in _without_leader(w)), key=lambda w: w.box.middle):
        if anchor and (word.box.middle < anchor.bottom or word.box.top < anchor.middle):
            lines[-1].append(word)
        else:
            lines.append([word])
            anchor = word.box
    lines = [sorted(line, key=lambda word: word.box.x0) for line in lines]
    later = [piece.box for line in lines for piece in _pieces(line)[1:]]
    starts, ends = _shared(box.x0 for box in later), _shared(box.x1 for box in later)
    rows = [_pieces(line, starts, ends) for line in lines]
    return sorted([*filter(None, rows), *([table] for table in tables)], key=lambda row: box_of_row(row).top)


def _shared(edges: Iterable[float]) -> set[int]:
    return {edge for edge, count in Counter(map(round, edges)).items() if count > 1}


def regrouped(pieces: Sequence[Piece]) -> list[Row]:
    """A column's own rows, which the other column's lines no longer disturb."""
    return rows_of([word for piece in pieces for word in piece.words], [p for p in pieces if p.table])


def _without_leader(word: Word) -> list[Word]:
    """The dots that lead to a price are a gap."""
    found = _LEADER.search(word.text)
    if not found:
        return [word]
    step = (word.box.x1 - word.box.x0) / len(word.text)
    left = replace(word.box, x1=word.box.x0 + step * found.start())
    right = replace(word.box, x0=word.box.x0 + step * found.end())
    parts = (
        replace(word, box=left, text=word.text[: found.start()]),
        replace(word, box=right, text=word.text[found.end() :]),
    )
    return [part for part in parts if part.text]


def _pieces(words: list[Word], starts: Container[int] = (), ends: Container[int] = ()) -> Row:
    """A full cell comes close to the next, which is known by lining up with those of other rows."""
    runs: list[list[Word]] = []
    for word in words:
        last = runs[-1][-1] if runs else None
        is_aligned = round(word.box.x0) in starts or (word.text == "R$" and round(words[-1].box.x1) in ends)
        gap = _NARROW_GAP if is_aligned else _GAP
        if last and (word.box.x0 - last.box.x1 < gap * max(last.size, word.size) or _leads(runs[-1], word)):
            runs[-1].append(word)
        else:
            runs.append([word])
    pieces = [Piece(around(word.box for word in run), tuple(run)) for run in runs]
    if _is_justified(pieces):
        return [Piece(box_of_row(pieces), tuple(words))]
    return pieces


def _leads(run: list[Word], word: Word) -> bool:
    """A bullet stands well before its text, and so does the R$ of an accountant's price."""
    if len(run) > 1 or not _PREFIX.fullmatch(run[0].text):
        return False
    return run[0].text == "R$" or (word.box.x0 - run[0].box.x1 < 3 * word.size and not is_price(word.text))


def _is_justified(pieces: Row) -> bool:
    """A stretched line of prose has the same gap after every word."""
    gaps = [after.box.x0 - before.box.x1 for before, after in pairwise(pieces)]
    return (
        len(gaps) > 1
        and max(gaps) - min(gaps) < 0.5
        and all(" " not in p.line.text for p in pieces)
        and pieces[1].line.text[0].islower()
    )
