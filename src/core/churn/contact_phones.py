"""The one phone that a row of a contacts file is reached on."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from core.domain.identity import phone_key
from core.domain.text import words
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
# Beside a phone column, "número" is a house's and "contato" a person.
LAST_RESORTS = ("numero", "number", "contato")
# What "Nº do celular (com DDD)" has around the word that counts. "Celular do vendedor" has more.
_AROUND = frozenset((
    "n", "no", "nr", "nro", "num", "numero", "de", "do", "para", "com", "c", "e", "ou", "ddd", "cliente",
    "contato", "principal",
))  # fmt: skip

_TICKS = (YES, NO, "x")
_LOCAL = re.compile(r"(?:9 ?)?\d{4}[ .-]?\d{4}")
_SEPARATOR = re.compile(r":::|[/;|]|, | ou | e (?=[(+\d])")
_SCIENTIFIC = re.compile(r"\d([.,]\d+)?e\+?\d+", re.IGNORECASE)
_BRAZILIAN = re.compile(r"55[1-9]{2}(?:9\d|[2-5])\d{7}")
_LANDLINE = re.compile(r"55[1-9]{2}[2-5]\d{7}")
_MEANT_AS_A_PHONE = re.compile(r"(?:\d\D{0,3}){5}")


def _kind(header: str) -> str:
    return re.sub(r"\d", "", name_key(header))


def _bare_kind(header: str) -> str:
    """Of "Celular ou WhatsApp", the first."""
    said = [word for word in words(re.sub(r"\d", "", header)) if word not in _AROUND]
    return said[0] if said and set(said) <= set(PHONE_HEADERS) else ""


def phone_columns(table: Table, taken: Collection[str]) -> list[int]:
    """Best first. Passes over a header that the churn model reads: to it, "telefone" may be a yes or a no."""
    free = {at: name for at, name in enumerate(table.columns) if name_key(name) not in taken}

    def named(headers: Iterable[str], spelled: Callable[[str], str]) -> list[int]:
        kinds = {at: spelled(name) for at, name in free.items()}
        return [at for wanted in dict.fromkeys(map(_kind, headers)) for at in kinds if kinds[at] == wanted]

    if plain := [at for at in named(PHONE_HEADERS, _kind) if not _is_a_tick(table, at)]:
        return plain
    for found in (named(PHONE_HEADERS, _bare_kind), named(LAST_RESORTS, _kind)):
        if found := [at for at in found if any(map(_is_meant_as_a_phone, table.cells(at)))]:
            return found
    return []


def _is_meant_as_a_phone(cell: object) -> bool:
    return bool(_MEANT_AS_A_PHONE.search(text_of(cell)))


def _is_a_tick(table: Table, at: int) -> bool:
    """A column named WhatsApp may only say whether the customer has it."""
    keys = filter(None, map(category_key, table.cells(at)))
    return next(keys, None) in _TICKS and all(key in _TICKS for key in keys)


def best_phone(table: Table, row: Row, columns: list[int], area: list[int]) -> str | Problem:
    """A mobile before a landline. A mistyped number is reported, and not passed over for a landline."""
    landlines: list[str] = []
    mistyped: list[Problem] = []
    others: list[Problem] = []
    code = "".join(text_of(row.cells[at]) for at in area)
    for at, cell in _numbers(row, columns):
        try:
            phone = _phone(f"{code} {text_of(cell)}" if code and _LOCAL.fullmatch(text_of(cell)) else cell)
        except ValueError as error:
            kept = mistyped if _is_meant_as_a_phone(cell) else others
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
