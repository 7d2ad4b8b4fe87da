"""Reads a business's list of customers for `contacts import`."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from core.churn.contact_phones import LAST_RESORTS, PHONE_HEADERS, best_phone, phone_columns
from core.churn.profiles import ProfileReader
from core.domain.contact_fields import MAX_DETAIL, ContactField
from core.domain.errors import InvalidInput
from core.domain.text import words
from core.ports import ChurnPredictor
from core.tables import brazilian
from core.tables.cells import DecimalMark, is_blank, name_key, readings, text_of
from core.tables.reading import Problem, Row, Table, read_table

_FULL_NAME = (
    "nome completo",
    "nome do cliente",
    "nome cliente",
    "full name",
    "customer name",
    "contact name",
)
_NAME = ("nome", "name", "display name", "cliente", "contato")
# As address books split a name. Outlook in Portuguese calls the first part "Nome".
_NAME_PARTS = (
    ("first name", "given name", "primeiro nome", "nome"),
    ("middle name", "additional name", "segundo nome", "nome do meio"),
    ("last name", "family name", "surname", "sobrenome", "ultimo nome"),
)
_COMPANY = (
    "empresa", "nome da empresa", "nome fantasia", "razao social", "company", "company name", "organization",
    "organization name", "organization 1 name", "organizacao",
)  # fmt: skip
_HEADERS = (*PHONE_HEADERS, *LAST_RESORTS, *_FULL_NAME, *_NAME, *_COMPANY, *sum(_NAME_PARTS, ()))
_MAY_BE_A_TOTAL = re.compile("tota|soma", re.IGNORECASE)
_TOTAL = re.compile(r"(?:sub ?|grand )?(?:total|totais|soma)(?: geral| de \w+)?(?: \d+)?")


@dataclass(frozen=True, slots=True)
class ContactRow:
    line: int
    phone: str
    name: str | None
    company: str | None
    profile: dict[str, Any] | None
    fields: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ContactTable:
    rows: tuple[ContactRow, ...]  # A line is either here, among the problems or among the totals.
    problems: tuple[Problem, ...]
    unused_columns: tuple[str, ...]  # Neither contact details, nor fields, nor what the model reads.
    totals: tuple[int, ...]


@dataclass(frozen=True)
class _Layout:
    """Where each detail is."""

    phones: list[int]
    area: list[int]  # The area code, where it has a column of its own.
    name: list[int]
    company: list[int]
    fields: dict[str, int]

    @property
    def texts(self) -> list[int]:
        return [*self.name, *self.company, *self.fields.values()]


def read_contacts(
    path: Path,
    *,
    encoding: str | None = None,
    predictor: ChurnPredictor | None = None,
    fields: Mapping[str, ContactField] | None = None,
    sheet: str | None = None,
    decimal: DecimalMark | None = None,
) -> ContactTable:
    """Raises InvalidInput when the file as a whole cannot be used."""
    names = [feature["name"] for feature in predictor.describe()["features"]] if predictor else []
    spellings = {name: (name, own.label) for name, own in (fields or {}).items()}
    expected = [*_HEADERS, *names, *sum(spellings.values(), ())]
    table = read_table(path, expected=expected, encoding=encoding, sheet=sheet)
    layout = _layout(table, set(map(name_key, names)), spellings)
    # Only what was asked for is stored: any other column may hold a document, a diagnosis or a password.
    reader = _profile_reader(table, predictor, layout, decimal)

    rows: list[ContactRow] = []
    problems: list[Problem] = []
    first_lines: dict[str, int] = {}
    totals = dict.fromkeys(row.line for row in table.rows if _is_a_total(row, layout))
    for row in (row for row in table.rows if row.line not in totals):
        found = [table.slip(row)] if row.surplus else _read(table, row, layout, reader, first_lines)
        if isinstance(found, list):
            problems += found
        else:
            rows.append(found)
    used = {*layout.phones, *layout.area, *layout.texts, *reader.positions.values()}
    unused = [name for at, name in enumerate(table.columns) if at not in used and _is_filled(table, at)]
    return ContactTable(tuple(rows), tuple(problems), tuple(unused), tuple(totals))


def _layout(table: Table, taken: Collection[str], spellings: Mapping[str, Iterable[str]]) -> _Layout:
    def find(headers: Iterable[str], but: Collection[str] = taken) -> list[int]:
        found = (table.find(header) for header in headers if name_key(header) not in but)
        return [at for at in found if at is not None][:1]

    if not (phones := phone_columns(table, taken)):
        raise InvalidInput(
            f"{table.path}: no phone column; name one telefone, celular, whatsapp or phone. "
            f"The columns are {', '.join(table.columns)}"
        )
    dialled = {name_key(table.columns[at]) for at in phones}
    parts = [at for headers in _NAME_PARTS for at in find(headers)]
    whole = find(_FULL_NAME) or [at for at in find(_NAME[:3]) if at not in parts]
    name = whole or (parts if find(_NAME_PARTS[0]) else [*find(_NAME, but={*taken, *dialled}), *parts])
    fields = {key: at for key, headers in spellings.items() for at in find(headers, but=())}
    return _Layout(phones, find(["ddd"], but=()) if len(phones) == 1 else [], name, find(_COMPANY), fields)


def _profile_reader(
    table: Table, predictor: ChurnPredictor | None, layout: _Layout, decimal: DecimalMark | None
) -> ProfileReader:
    features = predictor.describe()["features"] if predictor else []
    found = {table.find(feature["name"]) for feature in features}
    # A field that is named like one of the model's columns is not half a profile.
    if predictor is None or (None in found and found <= {None, *layout.fields.values()}):
        return ProfileReader(table, (), (), dict)
    numeric = {feature["name"] for feature in features if feature["kind"] == "number"}
    names = (feature["name"] for feature in features)
    reader = ProfileReader(table, names, numeric, predictor.validate_customer, decimal)
    reader.require(feature["name"] for feature in features if feature["required"])
    return reader


def _read(
    table: Table, row: Row, layout: _Layout, reader: ProfileReader, first_lines: dict[str, int]
) -> ContactRow | list[Problem]:
    phone = best_phone(table, row, layout.phones, layout.area)
    if isinstance(phone, str) and (first := first_lines.setdefault(phone, row.line)) != row.line:
        repeated = f"this phone is already on line {first}; keep one of the two"
        phone = Problem(row.line, table.columns[layout.phones[0]], repeated)
    name, company = _joined(row, layout.name), _joined(row, layout.company)
    fields = {key: text for key, at in layout.fields.items() if (text := _joined(row, [at]))}
    written = [
        (layout.name, name),
        (layout.company, company),
        *(([layout.fields[k]], fields[k]) for k in fields),
    ]
    problems = [
        Problem(row.line, table.columns[at[0]], f"{len(text):,} characters, over the limit of {MAX_DETAIL}")
        for at, text in written
        if len(text) > MAX_DETAIL
    ]
    profile = None if reader.is_empty(row) else reader.read(row)
    if isinstance(phone, str) and not isinstance(profile, list) and not problems:
        return ContactRow(row.line, phone, name or None, company or None, profile, fields)
    return [
        *([] if isinstance(phone, str) else [phone]),
        *problems,
        *(profile if isinstance(profile, list) else []),
    ]


def _joined(row: Row, columns: Iterable[int]) -> str:
    """A part that the ones before it already end with is not said twice."""
    text = ""
    for part in (_text(row.cells[at]) for at in columns if not is_blank(row.cells[at])):
        text = text if text.endswith(f" {part}") else f"{text} {part}".strip()
    return text


def _text(cell: object) -> str:
    """A workbook's dates and numbers, as its Brazilian owner sees them."""
    if isinstance(cell, date):
        return brazilian.day(cell)
    if isinstance(cell, bool):
        return "Sim" if cell else "Não"
    return text_of(cell).replace(".", ",") if isinstance(cell, float) else text_of(cell)


def _is_a_total(row: Row, layout: _Layout) -> bool:
    """Its only words are such as "Total". A company may be named so, but its phone is written as one."""
    if not any(isinstance(cell, str) and _MAY_BE_A_TOTAL.search(cell) for cell in row.cells):
        return False
    worded = [cell for cell in row.cells if not is_blank(cell) and not readings(cell)]
    labels = [" ".join(words(text_of(cell)[:60])) for cell in worded[:2]]
    dialled = any(text_of(row.cells[at]).startswith("+") for at in layout.phones)
    return len(labels) == 1 and bool(_TOTAL.fullmatch(labels[0])) and not dialled


def _is_filled(table: Table, at: int) -> bool:
    return any(text_of(row.cells[at]) for row in table.rows)
