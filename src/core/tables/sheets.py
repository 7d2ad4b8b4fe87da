"""A CSV or XLSX file as numbered lines of cells, from its header on."""

import csv
import io
import re
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from core.domain.errors import InvalidInput
from core.files.text import MEGABYTE, decoded, read_bytes
from core.tables.cells import name_key, text_of

MAX_BYTES = 100 * MEGABYTE
MAX_ROWS = 500_000
MAX_LINE = MEGABYTE
HEADER_WITHIN = 30  # Lines.

_HEADER_CELLS = 1000
_SEPARATOR = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
# What a file that is no table begins with, whatever its name says.
_OTHER_FORMATS = {
    re.compile(rb"PK\x03\x04"): "a workbook or a ZIP archive; a workbook's name must end in .xlsx",
    re.compile(rb"\xd0\xcf\x11\xe0"): "an old .xls workbook; save it as .xlsx or .csv",
    re.compile(rb"%PDF-"): "a PDF, not a table; export the table as .xlsx or .csv",
    re.compile(
        rb'(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[\[{\]])'
    ): "JSON, not a table; export it as .xlsx or .csv",
    re.compile(rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)"): (
        "HTML or XML, not a table; open it in a spreadsheet and save it as .xlsx or .csv"
    ),
}

Line: TypeAlias = tuple[int, Sequence[object]]


@dataclass(frozen=True)
class Sheet:
    lines: Iterator[Line]  # The header comes first.
    delimiter: str | None  # None for a workbook.


@contextmanager
def open_sheet(
    path: Path, expected: Collection[str], encoding: str | None, sheet: str | None, *, merged: bool = False
) -> Iterator[Sheet]:
    """`expected` holds name keys; the line that has most of them is the header."""
    suffix = path.suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
        raise InvalidInput(f"{path}: {suffix} files cannot be read; save it as .xlsx or .csv")
    content = read_bytes(path, MAX_BYTES)
    if suffix in (".xlsx", ".xlsm"):
        with _best_sheet(path, expected, sheet, merged) as best:
            yield best
    else:
        yield _delimited(path, _text(path, content, encoding), expected)


def every_line(path: Path) -> Iterator[Line]:
    """Of a CSV whose columns nobody expects: its titles too. Its separator is the one on most lines."""
    text = _text(path, read_bytes(path, MAX_BYTES), None)
    if declared := _SEPARATOR.match(text):
        return islice(_records(path, text, declared[1], strict=True), 1, None)
    # A comma comes last, since every price has one.
    delimiter = max("\t;|,", key=lambda mark: sum(len(cells) > 1 for _, cells in _head(path, text, mark)))
    return _records(path, text, delimiter, strict=True)


def too_many_rows(path: Path) -> InvalidInput:
    return InvalidInput(f"{path}: more than the limit of {MAX_ROWS:,} rows; split it")


def _header(lines: Sequence[Line], expected: Collection[str]) -> tuple[tuple[int, int], int]:
    """How well the best of these lines fits as a header, and its position."""
    names = [[name_key(text) for c in cells[:_HEADER_CELLS] if (text := text_of(c))] for _, cells in lines]
    hits = [len({name for name in line if name in expected}) for line in names]
    if not any(names):
        return (0, 0), 0
    # A title may be one of the expected names, but it does not fill half a line as a header does.
    half = max(map(len, names)) / 2
    best = max(range(len(lines)), key=lambda at: (hits[at], len(names[at]) > half))
    return (hits[best], len(names[best])), best


def _text(path: Path, content: bytes, encoding: str | None) -> str:
    for start, what in _OTHER_FORMATS.items():
        if start.match(content[:200]):
            raise InvalidInput(f"{path}: this is {what}")
    try:
        text = content.decode(encoding).lstrip("\ufeff") if encoding else decoded(path, content)
    except LookupError:
        raise InvalidInput(f"'{encoding}' is not a text encoding; try utf-8, cp1252 or utf-16") from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise InvalidInput(f"{path}: not {encoding} text; leave out --encoding, or save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _delimited(path: Path, text: str, expected: Collection[str]) -> Sheet:
    declared = _SEPARATOR.match(text)
    fits = {
        mark: _header(_head(path, text, mark), expected) for mark in (declared[1] if declared else ",;\t|")
    }
    delimiter = max(fits, key=lambda candidate: fits[candidate][0])
    if text.count("\n") > MAX_ROWS and _filled_lines(path, text, delimiter) > MAX_ROWS + HEADER_WITHIN:
        raise too_many_rows(path)
    return Sheet(islice(_records(path, text, delimiter, strict=True), fits[delimiter][1], None), delimiter)


def _head(path: Path, text: str, delimiter: str) -> list[Line]:
    head: list[Line] = []
    with suppress(InvalidInput):  # Under the wrong delimiter, good quotes look broken.
        head.extend(islice(_records(path, text[:MAX_LINE], delimiter, strict=False), HEADER_WITHIN))
    return head


def _filled_lines(path: Path, text: str, delimiter: str) -> int:
    """Counting takes a quarter of the time of reading, so a file that is too long is refused sooner."""
    reader = csv.reader(_lines(path, text), delimiter=delimiter, skipinitialspace=True)
    try:
        return sum(map(any, islice(reader, MAX_ROWS + HEADER_WITHIN + 1)))
    except csv.Error:
        return 0  # Reading will name the line.


def _records(path: Path, text: str, delimiter: str, *, strict: bool) -> Iterator[Line]:
    reader = csv.reader(_lines(path, text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, list(map(sys.intern, cells))  # Categories repeat on every row.
            line = reader.line_num + 1
    except csv.Error as error:
        raise InvalidInput(
            f"{path}: line {line}: a quote is not closed or is out of place, or a cell is too long ({error})"
        ) from None


def _lines(path: Path, text: str) -> Iterator[str]:
    for number, line in enumerate(io.StringIO(text), 1):
        if len(line) > MAX_LINE:
            raise InvalidInput(f"{path}: line {number}: longer than the limit of {MAX_LINE:,} characters")
        yield line


@contextmanager
def _best_sheet(path: Path, expected: Collection[str], wanted: str | None, merged: bool) -> Iterator[Sheet]:
    from core.tables.workbooks import Uncomputed, open_workbook

    def computed(line: Line) -> Line:
        if formula := next((cell for cell in line[1] if isinstance(cell, Uncomputed)), None):
            raise InvalidInput(
                f"{path}: {formula.cell} holds a formula that was never calculated; "
                "open the file in a spreadsheet and save it again"
            )
        return line

    with open_workbook(path) as book:
        titles = [
            title
            for title, is_visible in book.is_visible.items()
            if (name_key(title) == name_key(wanted) if wanted else is_visible)
        ]
        if not titles:
            raise InvalidInput(f"{path}: no sheet named '{wanted}'; it has {', '.join(book.is_visible)}")
        fits = {title: _header(list(islice(book.lines(title), HEADER_WITHIN)), expected) for title in titles}
        best = max(fits, key=lambda title: fits[title][0])
        if fits[best][0][0] and len(tied := [t for t in titles if fits[t][0] == fits[best][0]]) > 1:
            raise InvalidInput(
                f"{path}: the sheets {', '.join(tied)} all hold such a table; pick one with --sheet"
            )
        if book.fewest_rows(best) > MAX_ROWS + HEADER_WITHIN:
            raise too_many_rows(path)
        lines = map(computed, islice(book.lines(best), fits[best][1], None))
        yield Sheet(_filled_down(lines, book.merges(best)) if merged else lines, None)


def _filled_down(lines: Iterator[Line], merges: dict[int, dict[int, int]]) -> Iterator[Line]:
    yield from islice(lines, 1)  # A header's merged cells belong to no row.
    held: dict[int, tuple[int, object]] = {}
    for line, cells in lines:
        held = {at: merge for at, merge in held.items() if line <= merge[0]}
        held |= {at: (last, cells[at]) for at, last in merges.get(line, {}).items() if at < len(cells)}
        filled = [*cells, *[None] * (max(held, default=0) + 1 - len(cells))]
        for at, (_, value) in held.items():
            filled[at] = value
        yield line, filled
