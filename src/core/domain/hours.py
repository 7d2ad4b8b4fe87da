"""When a team is at its desk."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from typing import TypeAlias
from zoneinfo import ZoneInfo

import holidays

from core.domain.text import fold

Span: TypeAlias = tuple[int, int]  # Minutes since midnight. The end passes 1440 on a night shift.
Week: TypeAlias = tuple[tuple[Span, ...], ...]

DAY_NAMES = ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo")
ALWAYS: Week = (((0, 1440),),) * 7

_DAY_KEYS = (
    ("mon", "tue", "wed", "thu", "fri", "sat", "sun"),
    ("seg", "ter", "qua", "qui", "sex", "sab", "dom"),
)
_DAYS = {key: number for keys in _DAY_KEYS for number, key in enumerate(keys)}
_SPAN = re.compile(r"\s*(\d{1,2}):([0-5]\d)\s*[-–]\s*(\d{1,2}):([0-5]\d)\s*")
_HORIZON_DAYS = 400


def parse_spans(texts: Sequence[str]) -> tuple[Span, ...]:
    return tuple(sorted(map(_span, texts)))


@lru_cache(maxsize=256)
def _span(text: str) -> Span:
    match = _SPAN.fullmatch(text)
    start, end = (int(match[n]) * 60 + int(match[n + 1]) if match else 0 for n in (1, 3))
    if start == end or start >= 1440 or end > 1440:
        raise ValueError(f"'{text}' is not a time range; write it as \"08:00-12:00\"")
    return start, end if end > start else end + 1440


def parse_week(hours: Mapping[str, Sequence[str]]) -> Week:
    """A later key replaces an earlier one, so `fri` can follow `mon-fri`."""
    week: list[tuple[Span, ...]] = [()] * 7
    for key, spans in hours.items():
        for part in fold(key).replace(" ", "").split(","):
            first, _, last = part.partition("-")
            if first not in _DAYS or (last and last not in _DAYS):
                raise ValueError(f"'{key}' is not a day; use {', '.join(_DAY_KEYS[0])} or a range: mon-fri")
            for offset in range((_DAYS[last or first] - _DAYS[first]) % 7 + 1):
                week[(_DAYS[first] + offset) % 7] = parse_spans(spans)
    if not any(week):
        raise ValueError("no day has any hours; leave the key out to be always open")
    return tuple(week)


@cache
def holidays_of(region: str, year: int) -> frozenset[date]:
    country, _, state = region.upper().partition("-")
    try:
        return frozenset(holidays.country_holidays(country, subdiv=state or None, years=year))
    except NotImplementedError:
        raise ValueError(f"'{region}' is not a known region; use BR or a state, such as BR-PR") from None


@dataclass(frozen=True)
class Schedule:
    zone: ZoneInfo
    week: Week = ALWAYS
    region: str | None = None
    special_days: Mapping[date, tuple[Span, ...]] = field(default_factory=dict)

    def is_open(self, at: datetime) -> bool:
        return self.next_opening(at) == at

    def works_on(self, day: date) -> bool:
        return bool(self._spans(day))

    def next_opening(self, at: datetime) -> datetime | None:
        """`at` itself while open. None when nothing opens for over a year."""
        return next((start for start, _ in self._shifts(at)), None)

    def deadline(self, start: datetime, work: timedelta) -> datetime:
        """When `work` will have passed, counting open hours only."""
        for opens, closes in self._shifts(start):
            if closes - opens >= work:
                return opens + work
            work -= closes - opens
        return start + timedelta(days=_HORIZON_DAYS)

    def between(self, start: datetime, end: datetime) -> timedelta:
        """How much of that time is within open hours."""
        shifts = takewhile(lambda shift: shift[0] < end, self._shifts(start))
        return sum((min(closes, end) - opens for opens, closes in shifts), timedelta(0))

    def longest_gap(self, start: datetime, days: int = 60) -> timedelta:
        shifts = list(self._shifts(start, days))
        gaps = (later[0] - earlier[1] for earlier, later in pairwise(shifts))
        return max(gaps, default=timedelta(days=days))

    def _shifts(self, after: datetime, days: int = _HORIZON_DAYS) -> Iterator[tuple[datetime, datetime]]:
        today = after.astimezone(self.zone).date()
        # Yesterday's night shift may still be running.
        for offset in range(-1, days):
            day = today + timedelta(days=offset)
            midnight = datetime.combine(day, time(), self.zone)
            for span in self._spans(day):
                opens, closes = ((midnight + timedelta(minutes=m)).astimezone(UTC) for m in span)
                if closes > after:
                    yield max(opens, after), closes
                    after = closes

    def _spans(self, day: date) -> tuple[Span, ...]:
        if day in self.special_days:
            return self.special_days[day]
        if self.region and day in holidays_of(self.region, day.year):
            return ()
        return self.week[day.weekday()]

    def describe(self) -> str:
        """The weekly hours in Portuguese, one short sentence for each run of equal days."""
        if self.week == ALWAYS:
            return "Todos os dias, 24 horas."
        runs: list[list[int]] = []
        for day, spans in enumerate(self.week):
            if day and spans and spans == self.week[day - 1]:
                runs[-1].append(day)
            elif spans:
                runs.append([day])
        return " ".join(self._describe_run(run) for run in runs)

    def _describe_run(self, run: list[int]) -> str:
        days = DAY_NAMES[run[0]] if len(run) == 1 else f"{DAY_NAMES[run[0]]} a {DAY_NAMES[run[-1]]}"
        return f"{days.capitalize()}, {_described(self.week[run[0]])}."

    def describe_day(self, day: date) -> str:
        """Empty when it is closed, as on a holiday."""
        return _described(self._spans(day))

    def describe_moment(self, moment: datetime, now: datetime) -> str:
        """Such as "amanhã às 8h" or "segunda, 16/03, às 13h30"."""
        local = moment.astimezone(self.zone)
        days_ahead = (local.date() - now.astimezone(self.zone).date()).days
        day = {0: "hoje", 1: "amanhã"}.get(days_ahead, f"{DAY_NAMES[local.weekday()]}, {local:%d/%m},")
        return f"{day} às {_clock(local.hour * 60 + local.minute)}"


def _described(spans: Sequence[Span]) -> str:
    return " e ".join(f"das {_clock(start)} às {_clock(end)}" for start, end in spans)


def _clock(minutes: int) -> str:
    hour, minute = divmod(minutes if minutes <= 1440 else minutes - 1440, 60)
    return f"{hour}h{minute:02d}" if minute else f"{hour}h"
