"""A cell's value as its number format shows it to a Brazilian."""

import re
from datetime import date, datetime, time, timedelta

from core.tables import brazilian
from core.tables.cells import text_of

_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(R?\$|€)')
_DIGITS = re.compile(r"[0#?][0#?,]*(?:\.([0#?]*))?")
_MASK = re.compile(r"[0#() ./-]+")


def displayed(value: object, number_format: str) -> str:
    match value:
        case bool():
            return "Sim" if value else "Não"
        case datetime():
            day = brazilian.day(value, year="y" in number_format.lower())
            return f"{day} {brazilian.hour(value)}" if "h" in number_format.lower() else day
        case date():
            return brazilian.day(value)
        case time():
            return f"{value:%H:%M}"
        case timedelta():
            return "{:02}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
        case int() | float():
            return _number(value, number_format)
        case _:
            return text_of(value)


def _number(value: float, number_format: str) -> str:
    sections = number_format.split(";")
    section = sections[2] if value == 0 and len(sections) > 2 else sections[0]
    # The digits are looked for with the literal text blanked, since that may hold zeros too.
    digits = list(_DIGITS.finditer(_LITERAL.sub(lambda found: " " * len(found[0]), section)))
    if len(digits) > 1 and _MASK.fullmatch(mask := _words(section)) and "?" not in section and value >= 0:
        return _masked(int(value), mask)
    if len(digits) != 1:
        general = brazilian.number(value).replace(".", "")
        return re.sub("(?i)general|@", general, _words(section)) if len(digits) < 2 else general
    before, after = _words(section[: digits[0].start()]).strip(), _words(section[digits[0].end() :])
    if not digits[0][0].strip("?"):
        return before  # The dash that accountants write for zero.
    is_percent = "%" in _LITERAL.sub("", section)
    pattern, decimals = digits[0][0], len(digits[0][1] or "")
    # Spreadsheets round a half up, and Babel to the even digit.
    text = brazilian.number(value * (100 if is_percent else 1) * (1 + 1e-14), decimals)
    text = text if "," in pattern or "$" in before else text.replace(".", "").zfill(pattern.count("0"))
    return f"{before} {text}{after}".replace("BRL", "R$").strip()


def _words(section: str) -> str:
    return _LITERAL.sub(lambda found: "".join(filter(None, found.groups())), section)


def _masked(value: int, mask: str) -> str:
    """As of a phone or a postcode."""
    places = sum(map(mask.count, "0#"))
    digits = str(value).zfill(places)
    filled = iter([digits[: len(digits) - places + 1], *digits[len(digits) - places + 1 :]])
    return re.sub("[0#]", lambda _: next(filled), mask)
