"""A file of any accepted kind as a package's Markdown, or the reason why not."""

import re
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePath

from core.documents.blocks import Block, lines_in
from core.documents.findings import MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES, Cause, Note, Notes, Unreadable
from core.documents.grids import Table, tabled
from core.documents.headers import is_catalogue
from core.documents.headings import outlined
from core.documents.layout import unfolded
from core.documents.writing import markdown
from core.domain.errors import InvalidInput
from core.domain.knowledge import MAX_PACKAGE, tidied
from core.domain.text import words
from core.files.text import MEGABYTE, read_text

SUFFIXES = (".pdf", ".docx", ".xlsx", ".xlsm", ".csv", ".tsv", ".html", ".htm", ".txt", ".md")

_SHEETS = (".xlsx", ".xlsm", ".csv", ".tsv")
_SAVE_AS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), ".docx"),
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers"), ".xlsx"),
    **dict.fromkeys((".ppt", ".pptx", ".odp"), ".pdf"),
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # Also what a password wraps a new file in.
_MOST_PADDING = 4  # Times the text, in the spaces and dots that line it up.
_COPY = re.compile(r"\s*\(\d+\)$")


@dataclass(frozen=True)
class Converted:
    markdown: str
    notes: Notes
    tables: int = 0


def package_id_of(name: str) -> str:
    """The same for a second download, so that a new price list replaces the old one."""
    return "_".join(words(_stem(name))).upper()[:80] or "DOCUMENTO"


def _stem(name: str) -> str:
    return _COPY.sub("", PurePath(name).stem)


def check(name: str, size: int) -> None:
    """What can be refused without opening it."""
    suffix = PurePath(name).suffix.lower()
    if suffix in _SAVE_AS:
        raise Unreadable(Cause.OTHER_FORMAT, _SAVE_AS[suffix])
    if suffix not in SUFFIXES:
        raise Unreadable(Cause.SCANNED if suffix in (".jpg", ".jpeg", ".png") else Cause.KIND)
    if size > MAX_MEGABYTES * MEGABYTE:
        raise Unreadable(Cause.LARGE)
    if not size:
        raise Unreadable(Cause.EMPTY)


def convert(path: Path, name: str) -> Converted:
    """`name` is what its owner calls it. It may take any time and memory: `apart.converted` limits both."""
    check(name, path.stat().st_size)
    suffix = PurePath(name).suffix.lower()
    if suffix == ".md":
        found = Converted(tidied(_text(path)), Notes())
    else:
        blocks = _blocks(path, suffix, notes := Notes())
        _check_length(sum(len(line.text) for line in lines_in(blocks) if not line.struck), suffix)
        found = _written(blocks, name, notes)
    _check_length(len(found.markdown), suffix)
    if not found.markdown.partition("\n")[2 if found.markdown.startswith("#") else 0]:
        raise Unreadable(Cause.SCANNED if Note.PICTURES in found.notes else Cause.EMPTY)
    return found


def _check_length(length: int, suffix: str) -> None:
    if length > MAX_PACKAGE:
        raise Unreadable(Cause.LONG_TABLE if suffix in _SHEETS else Cause.LONG)


def _written(blocks: list[Block], name: str, notes: Notes) -> Converted:
    if any(span.struck and span.text.strip() for line in lines_in(blocks) for span in line.spans):
        notes.add(Note.STRUCK)
    parts = tabled(unfolded(blocks))
    tables = [part for part in parts if isinstance(part, Table)]
    rows = sum(len(table.rows) for table in tables)
    is_sheet = PurePath(name).suffix.lower() in _SHEETS
    if is_sheet and any(is_catalogue([name.text for name in table.names], rows) for table in tables):
        notes.add(Note.CATALOGUE)
    title = " ".join(re.split(r"[\s_-]+", _stem(name))).strip() or "Documento"
    return Converted(tidied(markdown(outlined(parts, title[0].upper() + title[1:]))), notes, len(tables))


def _blocks(path: Path, suffix: str, notes: Notes) -> list[Block]:
    try:
        if suffix in (".docx", ".xlsx", ".xlsm"):
            _check_archive(path, suffix)
        return _read(path, suffix, notes)
    except (Unreadable, MemoryError, ImportError):
        raise
    except Exception as error:  # The libraries raise whatever a damaged file happens to cause.
        raise Unreadable(Cause.DAMAGED, suffix[1:].upper()) from error


def _read(path: Path, suffix: str, notes: Notes) -> list[Block]:
    """Each reader is imported here, so that a server loads none and a conversion only its own."""
    match suffix:
        case ".pdf":
            from core.documents.pdf import reading

            return reading.read(path, notes)
        case ".docx":
            from core.documents import word

            return word.read(path, notes)
        case ".html" | ".htm":
            from core.documents import web_page

            return web_page.read(_text(path), notes)
        case ".txt":
            from core.documents import plain_text

            text = _text(path)
            _check_length(len(text) // _MOST_PADDING, suffix)
            return plain_text.read(text)
        case _:
            from core.documents import spreadsheet

            return spreadsheet.read(path, suffix, notes)


def _text(path: Path) -> str:
    try:
        return read_text(path, MAX_MEGABYTES * MEGABYTE)
    except InvalidInput:
        raise Unreadable(Cause.NOT_TEXT) from None


def _check_archive(path: Path, suffix: str) -> None:
    if (content := path.read_bytes()).startswith(_OLD_OFFICE):
        is_encrypted = "EncryptedPackage".encode("utf-16-le") in content
        raise Unreadable(Cause.ENCRYPTED) if is_encrypted else Unreadable(Cause.OTHER_FORMAT, suffix)
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise Unreadable(Cause.UNPACKS)
