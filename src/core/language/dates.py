"""The days that a message names, counted from today."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from core.domain.hours import DAY_NAMES
from core.domain.text import fold
from core.language.numbers import NUMBER, value_of
from core.language.spelling import usual

WEEKDAYS = [fold(name) for name in DAY_NAMES]
_MONTHS = ["jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez"]
_MONTH = "janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro"
_FROM_TODAY = {"anteontem": -2, "ontem": -1, "hoje": 0, "amanha": 1, "depois de amanha": 2}
_DAY = re.compile(
    r"(?<![\d/.])(?P<day>\d{1,2})(?:/(?P<month>\d{1,2})(?:/(?P<year>\d{4}|\d\d))?"
    r"|[.-](?P<month2>\d{1,2})[.-](?P<year2>\d{4}|\d\d))(?![\d/])"
    rf"|(?P<spoken>{NUMBER}|primeiro)o? (?:de |do mes )?(?P<named>{_MONTH})(?: de (?P<year3>\d{{4}}))?"
    rf"|\bdia (?P<bare>{NUMBER}|primeiro)(?![/.-]\d| (?:de )?(?:{_MONTH}))"
    r"(?P<next_month> do (?:mes que vem|proximo mes))?"
    rf"|\b(?P<near>{'|'.join(sorted(_FROM_TODAY, key=len, reverse=True))})\b"
    rf"|\b(?P<weekday>{'|'.join(WEEKDAYS)})s?\b(?! (?:via|opcao|vez|parcela|dose))"
    rf"|\b(?:daqui|em) (?:a )?(?P<count>{NUMBER}) (?P<unit>dia|semana)"
)
_NEXT_WEEK = re.compile(r"semana que vem|proxima semana|outra semana")
_LOOKS_BACK = timedelta(days=45)  # A day and month further back than this mean next year's.


def days_in(text: str, today: date) -> list[date]:
    """A weekday gives way to a date beside it: "sexta dia 20" is one day."""
    said = re.sub(r"[^\W\d_]+", lambda word: usual(word[0]), text)
    found = [(match, day) for match in _DAY.finditer(said) for day in _meant(match, today)]
    dated = [day for match, day in found if not match["weekday"]]
    return list(dict.fromkeys(dated or [day for _, day in found]))


def _meant(match: re.Match[str], today: date) -> Iterator[date]:
    if match["near"]:
        yield today + timedelta(days=_FROM_TODAY[match["near"]])
    elif match["weekday"]:
        ahead = WEEKDAYS.index(match["weekday"]) - today.weekday()
        yield today + timedelta(days=ahead + 7 if _NEXT_WEEK.search(match.string) else ahead % 7 or 7)
    elif match["count"]:
        days = int(value_of(match["count"])) * (7 if match["unit"] == "semana" else 1)
        yield from [today + timedelta(days=days)] if days < 400 else []
    else:
        try:
            yield _written(match, today)
        except (ValueError, OverflowError):
            return


def _written(match: re.Match[str], today: date) -> date:
    day = int(value_of(match["day"] or match["spoken"] or match["bare"]))
    if match["bare"]:
        later = day < today.day or match["next_month"]
        return (today.replace(day=1) + timedelta(days=31) if later else today).replace(day=day)
    month = (
        _MONTHS.index(match["named"][:3]) + 1 if match["named"] else int(match["month"] or match["month2"])
    )
    if year := match["year"] or match["year2"] or match["year3"]:
        century = 0 if len(year) == 4 else 2000 if int(year) <= today.year % 100 + 10 else 1900
        return date(century + int(year), month, day)
    this_year = date(today.year, month, day)
    return this_year if this_year >= today - _LOOKS_BACK else date(today.year + 1, month, day)
