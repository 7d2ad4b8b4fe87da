"""Opening hours as a person types them, such as "8h às 12h e 13h30 às 18h"."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from core.domain.errors import InvalidInput
from core.domain.hours import DAY_NAMES, Span, parse_spans, parse_week
from core.domain.text import fold

DAY_KEYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_HOURS = r"(?:horas?|hrs?|hs?)\.?"
_PART_OF_DAY = r"(?: d[ae] (manha|madrugada|tarde|noite))?"
_TIME = rf"(\d{{1,2}})(?: ?(?:[:.]|{_HOURS}) ?(\d\d)(?: ?min)?)?(?: ?{_HOURS})?{_PART_OF_DAY}"
_NEXT_DAY = " do dia seguinte"
_RANGE = re.compile(rf"(?:(?:d[aeo]s?) )?{_TIME} ?(?:[-–—]|as?|ao|ate(?: as?| o)?) ?{_TIME}({_NEXT_DAY})?")
_NAMED = re.compile(r"(meio[- ]?dia)|meia[- ]?noite")
_NOON = 12 * 60
_BETWEEN_RANGES = re.compile(r"[,;]| e ")
_ALL_DAY = re.compile(rf"24 ?{_HOURS}|(?:o )?dia (?:todo|inteiro)")
_MAX_LENGTH = 200


def read_day(text: str, day: str) -> list[str]:
    """In instance.yaml's spelling. A blank is a closed day."""
    typed = " ".join(fold(text[: _MAX_LENGTH + 1]).split())
    if typed in ("", "fechado"):
        return []
    if _ALL_DAY.fullmatch(typed):
        return ["00:00-24:00"]
    typed = _NAMED.sub(lambda named: "12h" if named[1] else "0h", typed)
    matches = [_RANGE.fullmatch(part.strip()) for part in _BETWEEN_RANGES.split(typed)]
    ranges = [f"{_time(*match.groups()[:3])}-{_time(*match.groups()[3:6])}" for match in matches if match]
    try:
        spans = parse_spans(ranges)
    except ValueError:
        spans = ()
    if len(spans) < len(matches) or len(text) > _MAX_LENGTH:
        raise InvalidInput(f"{day}: não entendi “{text[:40]}”. Escreva assim: 08:00-12:00, 13:00-18:00.")
    for match, written in zip(filter(None, matches), ranges, strict=True):
        [span] = parse_spans([written])
        if _may_be_a_slip(span) and not (match[6] or match[7]):
            start, end, later = map(_clock, (*span, span[1] - _NOON))
            raise InvalidInput(
                f"{day}: de {start} a {end} é um turno que só acaba no outro dia. Se o fim é às {later}, "
                f"escreva {start}-{later}. Senão, escreva {start}-{end}{_NEXT_DAY}."
            )
    if any(earlier[1] > later[0] for earlier, later in pairwise(spans)):
        raise InvalidInput(f"{day}: um intervalo começa antes de o outro terminar.")
    return sorted(ranges)


def _time(hour: str, minute: str | None, part_of_day: str | None) -> str:
    is_late = int(hour) < 12 and (part_of_day == "tarde" or (part_of_day == "noite" and int(hour) >= 6))
    return f"{int(hour) + 12 * is_late:02d}:{minute or '00'}"


def _may_be_a_slip(span: Span) -> bool:
    """An end at six most likely means the evening after a start at eight, and cannot after one at 22."""
    start, end = span
    return 1440 + 60 <= end < 1440 + _NOON and end - _NOON > start


def read_week(form: Mapping[str, str]) -> dict[str, list[str]]:
    """Empty when every day is blank."""
    days = zip(DAY_KEYS, DAY_NAMES, strict=True)
    return {key: spans for key, name in days if (spans := read_day(form.get(key, ""), name.capitalize()))}


def shown_day(spans: Iterable[Span]) -> str:
    return ", ".join(
        f"{_clock(span[0])}-{_clock(span[1])}{_NEXT_DAY * _may_be_a_slip(span)}" for span in spans
    )


def shown_week(hours: Mapping[str, tuple[str, ...]] | None) -> dict[str, str]:
    return dict(zip(DAY_KEYS, map(shown_day, parse_week(hours)), strict=True)) if hours else {}


def _clock(minutes: int) -> str:
    return "{:02d}:{:02d}".format(*divmod(minutes if minutes <= 1440 else minutes - 1440, 60))
