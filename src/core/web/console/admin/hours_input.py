"""Opening hours as a person types them, such as "8h às 12h e 13h30 às 18h"."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from core.domain.errors import InvalidInput
from core.domain.hours import DAY_NAMES, Span, parse_spans, parse_week
from core.domain.text import fold

DAY_KEYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_TIME = r"(\d{1,2})(?:[:h](\d\d))?h?"
_RANGE = re.compile(rf"(?:das? )?{_TIME} ?(?:[-–]|as|a|ate) ?{_TIME}")
_BETWEEN_RANGES = re.compile(r"[,;]| e ")
_ALL_DAY = ("24h", "24 h", "24 horas")
_MAX_LENGTH = 200


def read_day(text: str, day: str) -> list[str]:
    """In instance.yaml's spelling. A blank is a closed day."""
    typed = " ".join(fold(text[: _MAX_LENGTH + 1]).split())
    if typed in ("", "fechado"):
        return []
    if typed in _ALL_DAY:
        return ["00:00-24:00"]
    matches = [_RANGE.fullmatch(part.strip()) for part in _BETWEEN_RANGES.split(typed)]
    ranges = [
        "{:02d}:{:02d}-{:02d}:{:02d}".format(*map(int, match.groups("0"))) for match in matches if match
    ]
    try:
        spans = parse_spans(ranges)
    except ValueError:
        spans = ()
    if len(spans) < len(matches) or len(text) > _MAX_LENGTH:
        raise InvalidInput(f"{day}: não entendi “{text[:40]}”. Escreva assim: 08:00-12:00, 13:00-18:00.")
    if any(earlier[1] > later[0] for earlier, later in pairwise(spans)):
        raise InvalidInput(f"{day}: um intervalo começa antes de o outro terminar.")
    return sorted(ranges)


def read_week(form: Mapping[str, str]) -> dict[str, list[str]]:
    """Empty when every day is blank."""
    days = zip(DAY_KEYS, DAY_NAMES, strict=True)
    return {key: spans for key, name in days if (spans := read_day(form.get(key, ""), name.capitalize()))}


def shown_day(spans: Iterable[Span]) -> str:
    return ", ".join(f"{_clock(start)}-{_clock(end)}" for start, end in spans)


def shown_week(hours: Mapping[str, tuple[str, ...]] | None) -> dict[str, str]:
    return dict(zip(DAY_KEYS, map(shown_day, parse_week(hours)), strict=True)) if hours else {}


def _clock(minutes: int) -> str:
    return "{:02d}:{:02d}".format(*divmod(minutes if minutes <= 1440 else minutes - 1440, 60))
