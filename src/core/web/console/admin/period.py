"""The days that a page covers, as the business's own clock counts them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from itertools import pairwise
from zoneinfo import ZoneInfo

from core.domain.errors import InvalidInput
from core.tables import brazilian

DEFAULT_DAYS = 7
MAX_DAYS = 366
PRESETS = {"Hoje": 1, "7 dias": 7, "30 dias": 30, "90 dias": 90}
_MAX_DAILY_BARS = 45
_YEARS = range(2000, 2200)
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    zone: ZoneInfo

    @classmethod
    def latest(cls, days: int, now: datetime, zone: ZoneInfo) -> "Period":
        today = now.astimezone(zone).date()
        return cls(today - (days - 1) * _DAY, today, zone)

    @classmethod
    def chosen(cls, first: str, last: str, now: datetime, zone: ZoneInfo) -> "Period":
        end = parse_day(last) if last else now.astimezone(zone).date()
        period = cls(parse_day(first) if first else end - (DEFAULT_DAYS - 1) * _DAY, end, zone)
        if period.days < 1:
            raise InvalidInput("A data inicial vem depois da final.")
        if period.days > MAX_DAYS:
            raise InvalidInput(f"Escolha um período de até {MAX_DAYS} dias.")
        return period

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def unit(self) -> str:
        return "hora" if self.days == 1 else "dia" if self.days <= _MAX_DAILY_BARS else "semana"

    @property
    def query(self) -> dict[str, str]:
        return {"de": self.first.isoformat(), "ate": self.last.isoformat()}

    @cached_property
    def edges(self) -> list[datetime]:
        """Where each bar starts, and where the last one ends."""
        start, end = (datetime.combine(day, time(), self.zone) for day in (self.first, self.last + _DAY))
        step = {"hora": timedelta(hours=1), "dia": _DAY, "semana": 7 * _DAY}[self.unit]
        # Arithmetic within one zone follows the wall clock, so days stay whole across daylight saving.
        return [start + step * number for number in range(-((start - end) // step))] + [end]

    @property
    def labels(self) -> list[str]:
        return [
            f"{edge.hour}h" if self.unit == "hora" else brazilian.day(edge, year=False)
            for edge in self.edges[:-1]
        ]

    @property
    def titles(self) -> list[str]:
        if self.unit != "semana":
            return self.labels
        return [
            f"{brazilian.day(start, year=False)} a {brazilian.day(end - _DAY, year=False)}"
            for start, end in pairwise(self.edges)
        ]


def parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        day = None
    if day is None or day.year not in _YEARS:
        raise InvalidInput(f"“{text[:40]}” não é uma data válida.")
    return day
