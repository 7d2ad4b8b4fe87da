"""Lines and tables as Markdown in which a document's own text stays text."""

import re
from collections.abc import Iterable
from itertools import groupby

from core.documents.blocks import Line
from core.documents.grids import Table
from core.documents.headings import words_of

_MARK = re.compile(r"[\\`*|]|~(?=~)|(?<![^\W_])_|_(?![^\W_])")
# A backslash would not do: comments and tags are found before Markdown is parsed.
_OPENER = re.compile(r"<(?=\S)|&(?=#?\w+;)|(?<=[%{])%|(?<=\])[(:]")
_BLOCK_MARK = re.compile(r"^(?=[#>]|[-+] |-+$|=+$)")
_RAISED_CENTS = re.compile(r"(\$ ?\d+(?:\.\d{3})*),?<sup>,?(\d\d)</sup>")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


def markdown(parts: Iterable[Line | Table]) -> str:
    blocks = []
    for is_list, run in groupby(parts, key=lambda part: isinstance(part, Line) and _is_item(part)):
        texts = [_table(part) if isinstance(part, Table) else _line(part) for part in run]
        blocks.append(("\n" if is_list else "\n\n").join(filter(None, texts)))
    return "\n\n".join(filter(None, blocks))


def _is_item(line: Line) -> bool:
    return bool(line.bullet) and not line.level


def _line(line: Line) -> str:
    if line.level:
        return f"{'#' * line.level} {_inline(words_of(line))}"
    return "" if line.struck else f"{line.bullet} {_opening(line)}".strip()


def _table(table: Table) -> str:
    if not table.names:
        return "\n".join(_listed(*row) for row in table.rows)
    used = [at for at in range(len(table.names)) if any(row[at].text for row in table.rows)]
    # A merged name over columns that hold one merged value each is one column.
    used = [at for at in used if not at or any(r[at] != r[at - 1] for r in (table.names, *table.rows))]
    rows = [[_inline(row[at]) for at in used] for row in (table.names, *table.rows)]
    rows.insert(1, ["---"] * len(used))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows) if used else ""


def _listed(name: Line, *values: Line) -> str:
    return f"- {_opening(name).removesuffix(':')}: {'; '.join(map(_inline, values))}".removesuffix(": ")


def _opening(line: Line) -> str:
    return _BLOCK_MARK.sub(r"\\", _inline(line))


def _inline(line: Line) -> str:
    parts = []
    for (struck, raised), run in groupby(line.spans, key=lambda span: (span.struck, span.raised)):
        text = _MARK.sub(r"\\\g<0>", _UNSEEN.sub("", "".join(span.text for span in run)))
        text = _OPENER.sub(lambda found: f"&#{ord(found[0])};", text)
        if words := text.strip():
            marked = f"<sup>{words}</sup>" if raised and words.lstrip(",").isdecimal() else words
            text = text.replace(words, f"<del>{marked}</del>" if struck else marked, 1)
        parts.append(text)
    text = " ".join("".join(parts).replace("</del><del>", "").replace("</del> <del>", " ").split())
    text = _RAISED_CENTS.sub(r"\1,\2", text)
    # Markdown's own marks read better, but hold only between spaces.
    return re.sub(r"(?<!\S)<del>([^<~]*[^<~\\])</del>(?!\S)", r"~~\1~~", text)
