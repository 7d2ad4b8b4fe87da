"""A text file, whose only marks are capitals, rules and the way its lines are broken."""

import re
from collections.abc import Iterator
from itertools import groupby

from core.documents.aligned_text import cells_in, lined_up
from core.documents.blocks import Block, Cell, Grid, Line, Span, plain, with_bullet
from core.documents.tabbed import LEADER

_FRAMED = re.compile(r"(#{1,6}) +(.+)|[-=*_#]{2,}+ *+(\w.{0,80}?) *[-=*_#]{2,}|\*([^*]{1,80})\*:?")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_STRUCK = re.compile(r"(?<![\w~])~~?([^\s~](?:[^~]{0,200}[^\s~])?)~~?(?![\w~])")
_RULE = re.compile(r"[-= ]{3,}")
_WRAPPED_AT = 50


def read(text: str) -> list[Block]:
    rows = [row.rstrip() for row in text.splitlines()]
    texts: list[str] = []
    for before, row in zip(["", *rows], rows, strict=False):
        if len(before) > _WRAPPED_AT and row[:1].islower() and before[-1] not in ".!?:" and "\t" not in row:
            texts[-1] += f" {row}"
        elif _UNDERLINE.fullmatch(row) and re.fullmatch(r"(?:\S ?){1,80}", before.strip()):
            texts[-1] = f"== {before.strip()} ==" if before.strip()[0].isalnum() else before
        else:
            texts.append(row)
    return list(_blocks([text for text in texts if not _RULE.fullmatch(text)]))


def _blocks(texts: list[str]) -> Iterator[Block]:
    for has_gaps, run in groupby(texts, key=_has_only_gaps):
        rows = list(run)
        if has_gaps and (table := lined_up(rows)):
            yield Grid([[Cell((with_bullet(_line(text)),)) for text in row] for row in table])
        else:
            yield from map(_line, rows)


def _has_only_gaps(text: str) -> bool:
    """Bars and rows of dots part columns wherever they stand."""
    return len(cells_in(text)) > 1 and not re.search(rf"\||{LEADER}", text)


def _line(text: str) -> Line:
    framed = _FRAMED.fullmatch(text.strip())
    if framed and framed[1]:
        return plain(framed[2], level=len(framed[1]))
    pieces = _STRUCK.split(framed[3] or framed[4] if framed else text)
    return Line(tuple(Span(piece, bool(framed), struck=at % 2 == 1) for at, piece in enumerate(pieces)))
