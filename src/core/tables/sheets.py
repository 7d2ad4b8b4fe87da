"""A CSV or XLSX file as numbered lines of cells, from its header on."""

import csv
import io
import re
import sys
import warnings
import zipfile
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

from core.domain.errors import InvalidInput
from core.tables.cells import name_key, text_of

MAX_BYTES = 100 * 2**20
MAX_UNPACKED_BYTES = 500 * 2**20
HEADER_WITHIN = 30  # Lines.

Line: TypeAlias = tuple[int, Sequence[object]]


@dataclass(frozen=True)
class Sheet:
    lines: Iterator[Line]  # The header comes first.
    delimiter: str | None  # None for a workbook.


@contextmanager
def open_sheet(
    path: Path, expected: Collection[str], encoding: str | None, sheet: str | None
) -> Iterator[Sheet]:
    """`expected` holds name keys; the line that has most of them is the header."""
    suffix = path.suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
        raise InvalidInput(f"{path}: {suffix} files cannot be read; save it as .xlsx or .csv")
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InvalidInput(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB; split it")
        if suffix in (".xlsx", ".xlsm"):
            with warnings.catch_warnings():
                # It warns of styles and extensions that it drops, and only values are read here.
                warnings.filterwarnings("ignore", module="openpyxl")
                with closing(_workbook(path)) as workbook:
                    yield _best_sheet(path, workbook, expected, sheet)
        else:
            yield _delimited(path, _text(path, encoding or "utf-8"), expected)
    except OSError as error:
        raise InvalidInput(f"{path}: cannot be read: {error.strerror or error}") from None


def _header(lines: Sequence[Line], expected: Collection[str]) -> tuple[tuple[int, int], int]:
    """How well the best of these lines fits as a header, and its position."""
    names = [[name_key(text) for cell in cells if (text := text_of(cell))] for _, cells in lines]
    hits = [len({name for name in line if name in expected}) for line in names]
    if not any(names):
        return (0, 0), 0
    # A title may be one of the expected names, but it does not fill half a line as a header does.
    half = max(map(len, names)) / 2
    best = max(range(len(lines)), key=lambda at: (hits[at], len(names[at]) > half))
    return (hits[best], len(names[best])), best


def _text(path: Path, encoding: str) -> str:
    fix = (
        "name its encoding, such as --encoding cp1252 (Excel's CSV) or --encoding utf-16, or save it as UTF-8"
    )
    try:
        text = path.read_text(encoding=encoding).lstrip("\ufeff")
    except LookupError:
        raise InvalidInput(f"'{encoding}' is not a text encoding; try utf-8, cp1252 or utf-16") from None
    except UnicodeError:
        raise InvalidInput(f"{path}: not {encoding} text; {fix}. A workbook must end in .xlsx") from None
    if "\0" in text:
        raise InvalidInput(f"{path}: holds NUL bytes, so it is not {encoding} text; {fix}")
    return text.removesuffix("\x1a")


def _delimited(path: Path, text: str, expected: Collection[str]) -> Sheet:
    declared = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)
    fits = {}
    for delimiter in declared[1] if declared else ",;\t|":
        head: list[Line] = []
        with suppress(InvalidInput):  # Under the wrong delimiter, good quotes look broken.
            head.extend(islice(_records(path, text[: 2**20], delimiter, strict=False), HEADER_WITHIN))
        fits[delimiter] = _header(head, expected)
    delimiter = max(fits, key=lambda candidate: fits[candidate][0])
    return Sheet(islice(_records(path, text, delimiter, strict=True), fits[delimiter][1], None), delimiter)


def _records(path: Path, text: str, delimiter: str, *, strict: bool) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, [sys.intern(cell) for cell in cells]  # Categories repeat on every row.
            line = reader.line_num + 1
    except csv.Error as error:
        raise InvalidInput(
            f"{path}: line {line}: a quote is not closed or is out of place, or a cell is too long ({error})"
        ) from None


@contextmanager
def _damage_named(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, TypeError, SyntaxError):
        raise InvalidInput(
            f"{path}: not a readable workbook (damaged, protected by a password or another format); "
            "save it again as .xlsx or .csv"
        ) from None


def _workbook(path: Path) -> Any:
    from openpyxl import load_workbook

    with _damage_named(path):
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InvalidInput(
                    f"{path}: unpacks past the limit of {MAX_UNPACKED_BYTES >> 20} MB; split it"
                )
        return load_workbook(path, read_only=True, data_only=True)


def _best_sheet(path: Path, workbook: Any, expected: Collection[str], wanted: str | None) -> Sheet:
    def lines(title: str) -> Iterator[Line]:
        workbook[title].reset_dimensions()  # Some programs record a wrong size, which would hide rows.
        with _damage_named(path):
            yield from enumerate(workbook[title].iter_rows(values_only=True), 1)

    titles = [
        page.title
        for page in workbook.worksheets
        if (name_key(page.title) == name_key(wanted) if wanted else page.sheet_state == "visible")
    ]
    if not titles:
        raise InvalidInput(f"{path}: no sheet named '{wanted}'; it has {', '.join(workbook.sheetnames)}")
    fits = {title: _header(list(islice(lines(title), HEADER_WITHIN)), expected) for title in titles}
    best = max(fits, key=lambda title: fits[title][0])
    if fits[best][0][0] and len(tied := [title for title in titles if fits[title][0] == fits[best][0]]) > 1:
        raise InvalidInput(
            f"{path}: the sheets {', '.join(tied)} all hold such a table; pick one with --sheet"
        )
    return Sheet(islice(lines(best), fits[best][1], None), None)
