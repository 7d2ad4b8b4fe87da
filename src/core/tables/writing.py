"""Tables, written so that no cell runs as a formula and only their owner reads them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from core.domain.errors import InvalidInput

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_NEGATIVE = re.compile(r"-\d[\d.,]*")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def safe_cell(value: object) -> str:
    """Text for a CSV cell that a spreadsheet will show and never run. Negative numbers stay numbers."""
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE.fullmatch(text) else text


@contextmanager
def replacing(path: Path, *, private: bool = True) -> Iterator[Path]:
    """A draft that takes the file's place once it is whole, so that a failure leaves the old one."""
    try:
        if path.is_char_device() or path.is_fifo():
            yield path
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.part")
        draft.unlink(missing_ok=True)
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        try:
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InvalidInput(f"{path}: cannot be written: {error.strerror or error}") from None


def write_table(
    path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]], *, delimiter: str = ","
) -> None:
    """XLSX by its suffix, otherwise CSV."""
    lines = chain([columns], rows)
    with replacing(path) as draft, draft.open("wb") as file:
        if path.suffix.lower() == ".xlsx":
            write_workbook(file, lines, "clientes")
        else:
            write_csv(file, lines, delimiter)


def write_csv(file: BinaryIO, lines: Iterable[Sequence[object]], delimiter: str) -> None:
    """Semicolons bring decimal commas and a BOM, for Brazilian Excel."""
    excel = delimiter == ";"
    text = io.TextIOWrapper(file, "utf-8-sig" if excel else "utf-8", newline="")
    csv.writer(text, delimiter=delimiter).writerows(
        [safe_cell(str(c).replace(".", ",") if excel and isinstance(c, float) else c) for c in line]
        for line in lines
    )
    text.detach()


def write_workbook(file: BinaryIO, lines: Iterable[Sequence[object]], title: str) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    page = workbook.create_sheet(title)
    page.freeze_panes = "A2"
    page.sheet_format.defaultColWidth = 20  # Any narrower, and a date with its time shows as ####.

    def typed(value: object) -> object:
        if isinstance(value, datetime):
            cell = WriteOnlyCell(page, value)
            cell.number_format = "dd/mm/yyyy hh:mm"
            return cell
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(page, _NOT_IN_XML.sub("\ufffd", value))
        cell.data_type = "s"  # Left alone, a leading "=" would make it a formula.
        return cell

    for line in lines:
        page.append(list(map(typed, line)))
    workbook.save(file)
