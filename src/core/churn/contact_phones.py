"""The one phone that a row of a contacts file is reached on."""

import re
from collections.abc import Collection, Iterator

from core.domain.identity import phone_key
from core.tables.cells import NO, YES, category_key, name_key, quoted, text_of
from core.tables.reading import Problem, Row, Table

_WHATSAPP = ("whatsapp", "numero whatsapp", "numero do whatsapp", "telefone whatsapp", "whats", "zap", "wpp")
# Best first. Google's and Outlook's exports have several, which may be numbered.
PHONE_HEADERS = (
    *_WHATSAPP, "celular whatsapp", "celular", "telefone celular", "cel", "mobile", "mobile phone",
    "cell phone", "telefone", "numero de telefone", "telefone de contato", "phone", "phone number",
    "phone 1 value", "telephone", "fone", "tel", "primary phone", "telefone principal", "telefone fixo",
    "home phone", "telefone residencial", "business phone", "telefone comercial", "other phone",
    "outro telefone",
)  # fmt: skip
# Beside a phone column, "número" is a house's.
LAST_RESORTS = ("numero", "number")

_SEPARATOR = re.compile(r":::|[/;|]|, | ou | e (?=[(+\d])")
_SCIENTIFIC = re.compile(r"\d([.,]\d+)?e\+?\d+", re.IGNORECASE)
_BRAZILIAN = re.compile(r"55[1-9]{2}(?:9\d|[2-5])\d{7}")
_LANDLINE = re.compile(r"55[1-9]{2}[2-5]\d{7}")
_MEANT_AS_A_PHONE = re.compile(r"(?:\d\D{0,3}){5}")


def _kind(header: str) -> str:
    return re.sub(r"\d", "", name_key(header))


def phone_columns(table: Table, taken: Collection[str]) -> list[int]:
    """Best first. Passes over a header that the churn model reads: to it, "telefone" may be a yes or a no."""
    free = [(at, _kind(name)) for at, name in enumerate(table.columns) if name_key(name) not in taken]
    for headers in (PHONE_HEADERS, LAST_RESORTS):
        found = [at for wanted in dict.fromkeys(map(_kind, headers)) for at, kind in free if kind == wanted]
        if found := [at for at in found if not _is_a_tick(table, at)]:
            return found
    return []


def _is_a_tick(table: Table, at: int) -> bool:
    """A column named WhatsApp may only say whether the customer has it."""
    keys = {category_key(cell) for cell in set(table.cells(at))} - {""}
    return bool(keys) and keys <= {YES, NO, "x"}


def best_phone(table: Table, row: Row, columns: list[int]) -> str | Problem:
    """A mobile before a landline. A mistyped number is reported, and not passed over for a landline."""
    landlines: list[str] = []
    mistyped: list[Problem] = []
    others: list[Problem] = []
    for at, cell in _numbers(row, columns):
        try:
            phone = _phone(cell)
        except ValueError as error:
            kept = mistyped if _MEANT_AS_A_PHONE.search(text_of(cell)) else others
            kept.append(Problem(row.line, table.columns[at], str(error)))
            continue
        if not _LANDLINE.fullmatch(phone) or _kind(table.columns[at]) in map(_kind, _WHATSAPP):
            return phone
        landlines.append(phone)
    missing = Problem(row.line, table.columns[columns[0]], "a phone is required")
    return (mistyped or landlines or others or [missing])[0]


def _numbers(row: Row, columns: list[int]) -> Iterator[tuple[int, object]]:
    for at in columns:
        cell = row.cells[at]
        parts = _SEPARATOR.split(text_of(cell)[:500]) if isinstance(cell, str) else [cell]
        yield from ((at, part) for part in parts if category_key(part))


def _phone(cell: object) -> str:
    text = re.sub(r"^(\d+)[.,]00?$", r"\1", text_of(cell))
    # A workbook saved from such a CSV holds the rounded number, with zeros for the lost digits.
    if _SCIENTIFIC.fullmatch(text) or (isinstance(cell, int | float) and text.endswith("000000")):
        raise ValueError(
            f"a spreadsheet turned this phone into {quoted(cell)} and its last digits are lost; "
            "format the column as text and enter the phones again"
        )
    if (phone := phone_key(text)) is None:
        raise ValueError(f"{quoted(cell)} is not a phone; write one number, such as (41) 99999-0001")
    if text.startswith("+") and not phone.startswith("55"):
        return phone
    if len(phone) < 10:
        raise ValueError(f"{quoted(cell)} has no area code; write it like (41) 99999-0001")
    if not _BRAZILIAN.fullmatch(phone):
        raise ValueError(
            f"{quoted(cell)} is not a Brazilian phone; check its digits, or start a foreign one with +"
        )
    return phone
