"""Reads a business's list of customers for `contacts import`."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.churn.profiles import ProfileReader
from core.domain.errors import InvalidInput
from core.domain.identity import phone_key
from core.ports import ChurnPredictor
from core.tables.cells import DecimalMark, is_blank, name_key, quoted, text_of
from core.tables.reading import Problem, Row, Table, read_table

# Best first: a file with both a mobile and a landline is reached on the mobile.
PHONE_HEADERS = (
    "whatsapp", "numero whatsapp", "numero do whatsapp", "whats", "zap", "celular", "telefone celular", "cel",
    "mobile", "mobile phone", "cell phone", "telefone", "numero de telefone", "phone", "phone number",
    "telephone", "fone", "tel",
)  # fmt: skip
NAME_HEADERS = (
    "nome", "nome completo", "nome do cliente", "nome cliente", "name", "full name", "customer name",
    "contact name", "cliente", "contato",
)  # fmt: skip
COMPANY_HEADERS = (
    "empresa", "nome da empresa", "nome fantasia", "razao social", "company", "company name", "organization",
    "organizacao",
)  # fmt: skip

_SCIENTIFIC = re.compile(r"\d([.,]\d+)?e\+?\d+", re.IGNORECASE)
_BRAZILIAN = re.compile(r"55[1-9]{2}(?:9\d|[2-5])\d{7}")


@dataclass(frozen=True, slots=True)
class ContactRow:
    line: int
    phone: str
    name: str | None
    company: str | None
    profile: dict[str, Any] | None


@dataclass(frozen=True)
class ContactTable:
    rows: tuple[ContactRow, ...]  # A line is either here or among the problems.
    problems: tuple[Problem, ...]
    unused_columns: tuple[str, ...]  # Neither contact details nor anything that the model reads.


def read_contacts(
    path: Path,
    *,
    encoding: str | None = None,
    predictor: ChurnPredictor | None = None,
    sheet: str | None = None,
    decimal: DecimalMark | None = None,
) -> ContactTable:
    """Raises InvalidInput when the file as a whole cannot be used."""
    features = predictor.describe()["features"] if predictor else []
    names = [feature["name"] for feature in features]
    expected = [*PHONE_HEADERS, *NAME_HEADERS, *COMPANY_HEADERS, *names]
    table = read_table(path, expected=expected, encoding=encoding, sheet=sheet)
    taken = set(map(name_key, names))
    phone_at, name_at, company_at = (
        _find(table, h, taken) for h in (PHONE_HEADERS, NAME_HEADERS, COMPANY_HEADERS)
    )
    if phone_at is None:
        raise InvalidInput(
            f"{path}: no phone column; name one telefone, celular, whatsapp or phone. "
            f"The columns are {', '.join(table.columns)}"
        )
    others = [name for at, name in enumerate(table.columns) if at not in (phone_at, name_at, company_at)]
    # Only what the model reads is stored: any other column may hold a document, a diagnosis or a password.
    numeric = {feature["name"] for feature in features if feature["kind"] == "number"}
    reader = ProfileReader(table, names, numeric, predictor.validate_customer if predictor else dict, decimal)
    if reader.positions:
        reader.require(feature["name"] for feature in features if feature["required"])

    rows: list[ContactRow] = []
    problems: list[Problem] = []
    first_lines: dict[str, int] = {}
    for row in table.rows:
        if row.surplus:
            problems.append(table.slip(row))
            continue
        profile = None if reader.is_empty(row) else reader.read(row)
        try:
            phone = _phone(row.cells[phone_at])
            if (first := first_lines.setdefault(phone, row.line)) != row.line:
                raise ValueError(f"this phone is already on line {first}; keep one of the two")
            if not isinstance(profile, list):
                rows.append(ContactRow(row.line, phone, _text(row, name_at), _text(row, company_at), profile))
        except ValueError as error:
            problems.append(Problem(row.line, table.columns[phone_at], str(error)))
        if isinstance(profile, list):
            problems += profile
    unused = [name for name in others if table.find(name) not in reader.positions.values()]
    return ContactTable(tuple(rows), tuple(problems), tuple(unused))


def _find(table: Table, headers: Collection[str], taken: Collection[str]) -> int | None:
    """Passes over a header that the model reads: to it, "telefone" may be a yes or a no."""
    found = (table.find(header) for header in headers if name_key(header) not in taken)
    return next((at for at in found if at is not None), None)


def _text(row: Row, at: int | None) -> str | None:
    return None if at is None or is_blank(row.cells[at]) else text_of(row.cells[at])


def _phone(cell: object) -> str:
    text = re.sub(r"^(\d+)[.,]00?$", r"\1", re.sub("[\u2010-\u2015]", "-", text_of(cell)))
    if not text:
        raise ValueError("a phone is required")
    # A workbook saved from such a CSV holds the rounded number, with zeros for the lost digits.
    if _SCIENTIFIC.fullmatch(text) or (isinstance(cell, int | float) and text.endswith("000000")):
        raise ValueError(
            f"a spreadsheet turned this phone into {quoted(cell)} and its last digits are lost; "
            "format the column as text and enter the phones again"
        )
    if (phone := phone_key(text)) is None:
        raise ValueError(f"{quoted(cell)} is not a phone; write one number, such as (41) 99999-0001")
    if text.startswith("+"):
        return phone
    if len(phone) < 10:
        raise ValueError(f"{quoted(cell)} has no area code; write it like (41) 99999-0001")
    if not _BRAZILIAN.fullmatch(phone):
        raise ValueError(
            f"{quoted(cell)} is not a Brazilian phone; check its digits, or start a foreign one with +"
        )
    return phone
