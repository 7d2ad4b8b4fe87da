"""An errand's placeholders, filled in. None is ever left blank."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, tzinfo
from math import isfinite
from typing import Any

from core.domain.calls import CONTACT, PLACEHOLDER
from core.tables import brazilian

# A Pix code, and a bill's line or barcode.
_TO_COPY = re.compile(r"000201.{30,}6304[0-9A-Fa-f]{4}|(?:\d[ .-]?){43,47}\d")
_BRAZILIAN_AMOUNT = re.compile(r"-?\d{1,3}(?:\.?\d{3})*,\d{1,2}")
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Unfilled(Exception):
    """A value is missing, or is not what its format needs. Its message is the placeholder's name."""


def with_contact(values: Mapping[str, Any], contact: Mapping[str, str | None]) -> dict[str, Any]:
    return {**values, **{CONTACT + name: value for name, value in contact.items()}}


def filled(text: str, values: Mapping[str, Any], zone: tzinfo) -> str:
    """As a customer reads it."""
    return PLACEHOLDER.sub(lambda found: written(found[1], found[2] or "text", values, zone), text)


def messages(texts: Sequence[str], values: Mapping[str, Any], zone: tzinfo) -> Iterator[tuple[str, bool]]:
    """Each with whether it is a code to copy, which gets a message of its own wherever it stands."""
    for text in texts:
        start = 0
        for found in PLACEHOLDER.finditer(text):
            if _TO_COPY.fullmatch(code := filled(found[0], values, zone)):
                yield from _worded(filled(text[start : found.start()], values, zone))
                yield code, True
                start = found.end()
        rest = filled(text[start:], values, zone)
        yield from _worded(rest.lstrip(".,; ") if start else rest)


def _worded(text: str) -> list[tuple[str, bool]]:
    return [(text.strip(), False)] if text.strip(" \n*_`") else []


def written(name: str, shape: str | None, values: Mapping[str, Any], zone: tzinfo) -> str:
    """With no `shape`, it is left as a system would want it. Raises Unfilled."""
    try:
        text = _shaped(values.get(name), shape, zone).strip()
    except (ValueError, TypeError, OverflowError):
        text = ""
    if not text:
        raise Unfilled(name)
    return text


def _shaped(value: Any, shape: str | None, zone: tzinfo) -> str:
    if value is None or isinstance(value, dict):
        return ""
    if isinstance(value, list):
        items = [_shaped(item, shape, zone) for item in value]
        return ", ".join(items) if all(items) else ""
    if isinstance(value, bool):
        return ("sim" if value else "não") if shape == "text" else ""
    match shape:
        case "money":
            return brazilian.money(_amount(value))
        case "date":
            return brazilian.day(_day(value, zone))
        case "iso":
            return _day(value, zone).isoformat()
        case "digits":
            return re.sub(r"\D", "", str(value))
        case "text" if isinstance(value, float):
            return brazilian.number(value)
        case "text" if isinstance(value, str) and _ISO_DAY.fullmatch(value):
            return brazilian.day(_day(value, zone))
    return str(value)


def _amount(value: str | float) -> float:
    text = str(value).removeprefix("R$").strip()
    amount = float(text.replace(".", "").replace(",", ".") if _BRAZILIAN_AMOUNT.fullmatch(text) else text)
    if not isfinite(amount):
        raise ValueError
    return amount


def _day(value: str, zone: tzinfo) -> date:
    if brazilian_day := re.match(r"(\d\d?)/(\d\d?)/(\d{4})\b", value):
        return date(*map(int, reversed(brazilian_day.groups())))
    moment = datetime.fromisoformat(value)
    # Midnight in UTC is how many systems write a day, which here would become the day before.
    is_a_day = moment.tzinfo is None or moment.time() == datetime.min.time()
    return (moment if is_a_day else moment.astimezone(zone)).date()
