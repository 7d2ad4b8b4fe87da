"""The rules of a form, whichever engine fills it."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.text import fold, shorten, storable, words

Value: TypeAlias = str | int | float

# A customer who cannot answer must not be stuck, so this counts as filled in a field of any type.
NOT_INFORMED = "não informado"

_EMAIL = re.compile(r"[^@\s]{1,64}@[^@\s.]+(\.[^@\s.]+)+")
_NUMBER = re.compile(r"\d[\d.,]{0,17}")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_LISTED = re.compile(r"^ {0,3}(?:\d[.)]|[-•]) ", re.MULTILINE)
_PLACEHOLDERS = {"", "null", "none", "n a"}
_MAX_VALUE = 500


def missing_fields(fields: Sequence[FormField], data: Mapping[str, Any]) -> list[FormField]:
    return [field for field in fields if field.required and field.name not in data]


def options_asked(field: FormField | None, text: str) -> tuple[str, ...]:
    """The field's options, when the text ends by asking for it, in the form's words or by naming them all."""
    if field is None or "?" not in text:
        return ()

    def holds(whole: str, part: str) -> bool:
        return f" {' '.join(words(part))} " in f" {' '.join(words(whole))} "

    if _LISTED.search(text):
        return ()
    question = _SENTENCE_END.split(text.rpartition("?")[0])[-1]
    in_its_words = bool(words(question)) and holds(text, field.question) and holds(field.question, question)
    return field.options if in_its_words or all(holds(question, option) for option in field.options) else ()


def accepted(fields: Sequence[FormField], data: object) -> dict[str, Value]:
    """The part of an agent's `data` that belongs to the form and fits its field's type."""
    if not isinstance(data, Mapping):
        return {}
    by_name = {field.name: field for field in fields}
    values = {
        key: _value(by_name.get(key), raw)
        for key, raw in data.items()
        if key in by_name or key in CONTACT_FIELDS
    }
    return {key: value for key, value in values.items() if value is not None}


def is_placeholder(text: str) -> bool:
    """How a model writes "nothing" inside a string."""
    return " ".join(words(text)) in _PLACEHOLDERS


def _value(field: FormField | None, raw: object) -> Value | None:
    if isinstance(raw, bool):
        raw = "sim" if raw else "não"
    elif isinstance(raw, list) and all(isinstance(item, str) for item in raw):
        raw = ", ".join(raw)
    elif isinstance(raw, int | float) and not 0 <= raw < 1e15:
        return None
    if not isinstance(raw, str | int | float):
        return None
    text = shorten(storable(str(raw)), _MAX_VALUE)
    if is_placeholder(text):
        return None
    if fold(text) == fold(NOT_INFORMED):
        return NOT_INFORMED if field else None
    match field.type if field else "text":
        case "number":
            return _number(text) if isinstance(raw, str) else raw
        case "email":
            return text if _EMAIL.fullmatch(text) else None
        case "choice" if field:
            return next((option for option in field.options if words(option) == words(text)), None)
    return text


def _number(text: str) -> int | float | None:
    found = _NUMBER.findall(text)
    if len(found) != 1:
        return None
    digits = found[0].rstrip(".,")
    if _THOUSANDS.fullmatch(digits):
        digits = digits.replace(".", "")
    try:
        value = float(digits.replace(",", "."))
    except ValueError:
        return None
    return int(value) if value == math.floor(value) else value
