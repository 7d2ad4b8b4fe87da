"""Tables that were typed: with tabs, runs of spaces or a row of dots up to the price."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from core.documents.blocks import (
    PRICE,
    Block,
    Cell,
    Grid,
    Line,
    described,
    is_price,
    is_value,
    joined,
    with_bullet,
)

LEADER = r"(?:[.·_] ?){4,}+|…{2,}+\.*+|-{4,}+"

_GAP = re.compile(rf"(?:\t|(?<!\$) {{3,}}+| \| |^\| | \|$|{LEADER})(?:\s|{LEADER})*+")
_RULE = re.compile(r"[-=_*~#+|:.─━═ ]*")


def tabulated(blocks: Iterable[Block]) -> Iterator[Block]:
    for width, run in groupby(_described(map(_parted, _with_prices(blocks))), key=_width):
        group = list(run)
        if not width:
            yield from (block for block in group if not isinstance(block, list))
            continue
        rows = [row for row in group if isinstance(row, list)]
        if len(rows) > 1 or width > 2 or _is_row(rows[0]):
            yield Grid([[Cell((part,)) for part in row] for row in rows])
        else:
            yield joined(rows[0])


def _described(blocks: Iterable[Block | list[Line]]) -> list[Block | list[Line]]:
    """What a menu says under a dish, in lighter type, stays with that dish."""
    kept: list[Block | list[Line]] = []
    above = None
    for block in blocks:
        is_priced = isinstance(above, list) and is_price(above[-1].text)
        if isinstance(above, list) and is_priced and isinstance(block, Line) and _is_lighter(block, above[0]):
            above[0] = described(above[0], block)
        else:
            kept.append(block)
        above = block
    return kept


def _is_lighter(line: Line, name: Line) -> bool:
    is_text = not (line.level or line.bold or line.bullet or line.text.startswith("*"))
    return is_text and (line.size < name.size or name.bold)


def _is_row(parts: list[Line]) -> bool:
    """A lone gap may be a slip in a sentence."""
    return is_value(parts[-1].text) or bool(PRICE.search(parts[-1].text)) or parts[0].bold


def _width(block: Block | list[Line]) -> int:
    return len(block) if isinstance(block, list) else 0


def _with_prices(blocks: Iterable[Block]) -> list[Block]:
    """A price on a line of its own belongs to the name above it."""
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Grid):
            kept.append(block)
        elif not _RULE.fullmatch(block.text):
            line, last = with_bullet(block), kept[-1] if kept else None
            if isinstance(last, Line) and is_price(line.text) and _is_name(last):
                kept[-1] = replace(joined([last, line], "\t"), bullet=last.bullet)
            else:
                kept.append(line)
    return kept


def _is_name(line: Line) -> bool:
    ends = line.text.endswith((".", "?", "!")) or PRICE.search(line.text)
    return len(line.text) < 60 and not (line.level or line.bold or ends)


def _parted(block: Block) -> Block | list[Line]:
    if isinstance(block, Grid) or block.level:
        return block
    gaps = _GAP.finditer("".join(span.text for span in block.spans))
    edges = [0, *(edge for gap in gaps for edge in gap.span()), 2**31]
    parts = [block.between(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    parts = [part for part in parts if part.text]
    return parts if len(parts) > 1 else parts[0] if parts else block
