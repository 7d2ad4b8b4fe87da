"""Which lines are headings, for the many owners who set them by hand: larger, in bold or in capitals."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from core.documents.blocks import PRICE, Line, Span, is_value, joined, plain
from core.documents.grids import Table

_LONGEST, _LONGEST_QUESTION = 80, 200
_LARGER = 1.12
_MOSTLY = 0.6
_DEEPEST = 6
# A label with its value, a phone or a postcode, an hour, an address.
_A_FACT = re.compile(r":\s*\d|\d{4}-\d{3}|\d{5}|\d ?[hH]\b|\d[hH:]\d\d|, ?\d|@|://|www\.")
_FORBIDS = re.compile(r"(?:n[ãa]o|(?:[ée] )?proibid[oa]) ", re.IGNORECASE)
_LABELLED = re.compile(r"\w: \w")


class _Rank(NamedTuple):
    """The lower stands over the higher."""

    declared: int
    smallness: float = 0
    is_question: bool = False
    in_table: bool = False
    in_lower_case: bool = False


@dataclass(frozen=True)
class _Body:
    size: float
    bold: bool
    capitals: bool


def outlined(parts: list[Line | Table], title: str) -> list[Line | Table]:
    """With a level on every heading, under one title: the file's own, or else `title`."""
    body = _body(parts)
    ranked = _with_text_under(
        [(part, _rank(part, body, after)) for part, after in pairwise([*parts, Line()])]
    )
    first, rank = ranked[0] if ranked else (None, None)
    rest = [other for _, other in ranked[1:]]
    if isinstance(first, Line) and rank and not rank.is_question and (rank not in rest or rest[0] == rank):
        found: list[Line | Table] = [replace(first, level=1)]
        ranked = ranked[1:]
    else:
        found = [plain(title, level=1)]
    over: list[_Rank] = []
    for part, rank in ranked:
        if isinstance(part, Line) and rank:
            over = [*(other for other in over if other < rank), rank]
            found.append(replace(part, level=min(len(over) + 1, _DEEPEST)))
        else:
            found.append(replace(part, level=0) if isinstance(part, Line) else part)
    return found


def _body(parts: list[Line | Table]) -> _Body:
    """How most of the text is set. Lines that might be headings count little, or a short file has none."""
    lines = [part for part in parts if isinstance(part, Line) and not (part.level or is_value(part.text))]
    weighed = [(line, 1 if _could_head(line) else len(line.text)) for line in lines]
    weighed += [(c, len(c.text)) for part in parts if isinstance(part, Table) for r in part.rows for c in r]
    sizes: Counter[float] = Counter()
    for line, weight in weighed:
        sizes[line.size] += weight
    most = _MOSTLY * sizes.total()
    return _Body(
        max(sizes, key=sizes.__getitem__, default=0),
        sum(weight for line, weight in weighed if line.bold) > most,
        sum(weight for line, weight in weighed if line.text.isupper()) > most,
    )


def _could_head(line: Line) -> bool:
    text = line.text
    if line.bullet == "-" or not re.search(r"[^\W\d_]{2}", text) or is_value(text):
        return False
    if text.endswith("?"):
        return len(text) <= _LONGEST_QUESTION
    return len(text) <= _LONGEST and not (text[-1] in ".,;" or PRICE.search(text) or _A_FACT.search(text))


def _rank(part: Line | Table, body: _Body, after: Line | Table) -> _Rank | None:
    if isinstance(part, Table):
        return None
    if part.level:
        return _Rank(part.level)
    if not _could_head(part):
        return None
    larger, capitals, asks = part.size > _LARGER * body.size, part.text.isupper(), part.text.endswith("?")
    stands_out = (part.bold and not body.bold) or (capitals and not _LABELLED.search(part.text))
    stands_out = larger or (stands_out and part.size >= body.size - 1)
    names_a_table = (
        isinstance(after, Table) and bool(after.names) and not part.in_table and len(part.text) < 30
    )
    if not (stands_out or asks or names_a_table):
        return None
    return _Rank(
        _DEEPEST + 1, -part.size if larger else 0, asks and not stands_out, part.in_table, not capitals
    )


def _with_text_under(
    ranked: list[tuple[Line | Table, _Rank | None]],
) -> list[tuple[Line | Table, _Rank | None]]:
    """A heading over nothing is a statement, as "NÃO ACEITAMOS CHEQUE" is, or an item of a list."""
    runs = [(rank, [part for part, _ in run]) for rank, run in groupby(ranked, key=lambda pair: pair[1])]
    found: list[tuple[Line | Table, _Rank | None]] = []
    for (rank, run), (following, _) in zip(runs, [*runs[1:], (_Rank(0), [])], strict=False):
        lines = [part for part in run if isinstance(part, Line)]
        if rank is None or rank.declared <= _DEEPEST:
            found += [(part, rank) for part in run]
            continue
        opens = following is None or (following > rank and not _FORBIDS.match(lines[-1].text))
        last = [lines.pop()] if opens else []
        if lines and (not found or len(lines) > 1 or (last and last[0].text.endswith("?"))):
            found.append((lines.pop(0), rank))
        elif lines and last and len(lines[0].text.split()) < 3 and not lines[0].text.endswith("!"):
            last = [joined([lines.pop(), *last], ": ")]
        found += [*((line, None) for line in lines), *((line, rank) for line in last)]
    return found


def words_of(heading: Line) -> Line:
    """With its number, and no colon at the end."""
    text = "".join(span.text for span in heading.spans).rstrip().removesuffix(":")
    number = (Span(f"{heading.bullet} "),) if heading.bullet[:1].isdecimal() else ()
    return Line((*number, *heading.between(0, len(text)).spans))
