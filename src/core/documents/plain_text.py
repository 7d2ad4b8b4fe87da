"""A text file, whose only marks are capitals, rules and the way its lines are broken."""

import re

from core.documents.blocks import Block, Line, Span, plain

_FRAMED = re.compile(r"(#{1,6}) +(.+)|[-=*_#]{2,}+ *+(\w.{0,80}?) *[-=*_#]{2,}|\*([^*]{1,80})\*:?")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_STRUCK = re.compile(r"(?<![\w~])~~?([^\s~](?:[^~]{0,200}[^\s~])?)~~?(?![\w~])")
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
    return [_line(text) for text in texts]


def _line(text: str) -> Line:
    framed = _FRAMED.fullmatch(text.strip())
    if framed and framed[1]:
        return plain(framed[2], level=len(framed[1]))
    pieces = _STRUCK.split(framed[3] or framed[4] if framed else text)
    return Line(tuple(Span(piece, bool(framed), struck=at % 2 == 1) for at, piece in enumerate(pieces)))
