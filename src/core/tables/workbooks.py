"""An XLSX file's sheets as numbered lines of cells."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet._reader import WorkSheetParser

from core.domain.errors import InvalidInput
from core.files.text import MEGABYTE

MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_TEXT_BYTES = 100 * MEGABYTE
MAX_STYLES = 300_000  # XML tags. Excel itself stops at 65,490 cell formats.

_READ_WHOLE = ("styles.xml", "workbook.xml", ".rels", "[Content_Types].xml", "core.xml", "custom.xml")
_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']""")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, ValueError, TypeError, AttributeError, SyntaxError),
)


@dataclass(frozen=True)
class Uncomputed:
    """A formula that was saved without its result, as programs other than spreadsheets do."""

    cell: str


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """The public reader gives such a formula as a blank, and makes up every row that the file skips."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] != "str" and element.find("{*}f") is not None:
            cell["value"] = Uncomputed(element.get("r") or f"row {cell['row']}")
        return cell


class Workbook:
    def __init__(self, path: Path, opened: Any) -> None:
        self._path, self._opened = path, opened
        self.is_visible: dict[str, bool] = {p.title: p.sheet_state == "visible" for p in opened.worksheets}

    @contextmanager
    def parser(self, title: str, *, rich_text: bool = False) -> Iterator[Any]:
        book, page = self._opened, self._opened[title]
        with _damage_named(self._path), page._get_source() as source:
            formats = (book.epoch, book._date_formats, book._timedelta_formats)
            yield _Parser(source, page._shared_strings, True, *formats, rich_text)

    def style(self, title: str, style_id: int) -> Any:
        """It has a `font`, a `fill` and a `number_format`."""
        return ReadOnlyCell(self._opened[title], 1, 1, None, style_id=style_id)

    def lines(self, title: str) -> Iterator[tuple[int, Sequence[object]]]:
        """Only those that hold something, each up to its last value."""
        with self.parser(title) as parser:
            for number, cells in parser.parse():
                if found := {cell["column"]: cell["value"] for cell in cells if cell["value"] is not None}:
                    yield number, list(map(found.get, range(1, max(found) + 1)))

    def merges(self, title: str) -> dict[int, dict[int, int]]:
        """The last line of each, by its first line and column. The parser meets them only after the rows."""
        found: dict[int, dict[int, int]] = {}
        with _damage_named(self._path), self._opened[title]._get_source() as source:
            text = b""
            while chunk := source.read(MEGABYTE):
                text = text[-64:] + chunk  # One may lie across two chunks.
                for column, first, last in _MERGE.findall(text):
                    at = column_index_from_string(column.decode()) - 1
                    found.setdefault(int(first), {})[at] = int(last)
        return found

    def fewest_rows(self, title: str) -> int:
        """Those that end in a value, counted without parsing them."""
        with _damage_named(self._path), self._opened[title]._get_source() as source:
            return _count(source, b"</v></c></row>", b"</is></c></row>")


@contextmanager
def open_workbook(path: Path, *, rich_text: bool = False) -> Iterator[Workbook]:
    with warnings.catch_warnings():
        # It warns of styles and extensions that it drops, and only values are read here.
        warnings.filterwarnings("ignore", module="openpyxl")
        with _damage_named(path):
            _refuse_bloat(path)
            opened = load_workbook(
                path, read_only=True, data_only=True, keep_links=False, rich_text=rich_text
            )
        with closing(opened):
            yield Workbook(path, opened)


def _refuse_bloat(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        sheets = sum(part.file_size for part in parts if "worksheets/" in part.filename)
        texts = sum(part.file_size for part in parts if part.filename.endswith("sharedStrings.xml"))
        for size, limit in ((sheets, MAX_UNPACKED_BYTES), (texts, MAX_TEXT_BYTES)):
            if size > limit:
                raise InvalidInput(f"{path}: unpacks past the limit of {limit // MEGABYTE} MB; split it")
        whole = [part for part in parts if part.filename.endswith(_READ_WHOLE)]
        is_huge = sum(part.file_size for part in whole) > MAX_TEXT_BYTES
        if is_huge or sum(_count(archive.open(part), b"<") for part in whole) > MAX_STYLES:
            raise InvalidInput(
                f"{path}: more than the limit of {MAX_STYLES:,} styles and names; "
                "paste the values into a new workbook, or save it as .csv"
            )


def _count(source: IO[bytes], *marks: bytes) -> int:
    with source:
        return sum(chunk.count(mark) for chunk in iter(partial(source.read, MEGABYTE), b"") for mark in marks)


@contextmanager
def _damage_named(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise InvalidInput(
            f"{path}: not a readable workbook (damaged, protected by a password or another format); "
            "save it again as .xlsx or .csv"
        ) from None
