"""The opening hours that a question asks for."""

from collections.abc import Iterator
from datetime import date

from core.agents.view import View
from core.domain.hours import DAY_NAMES
from core.language.acts import Clause
from core.language.dates import days_in
from core.language.terms import keys

_MOST_DAYS = 3


def hours_asked(clause: Clause, view: View) -> Iterator[str]:
    instance, texts = view.instance, view.texts
    if not instance.business_hours:
        return
    schedule, days = instance.schedule(), days_in(clause.text, view.today)
    for day in days[:_MOST_DAYS]:
        hours = schedule.describe_day(day)
        yield (texts.open_on if hours else texts.closed_on).format(day=_named(day, view.today), hours=hours)
    if not days:
        yield texts.hours.format(hours=schedule.describe())
        yield from [texts.closed_on_holidays] * bool(
            instance.holidays and keys("feriado") & keys(clause.text)
        )


def _named(day: date, today: date) -> str:
    name = {0: "hoje", 1: "amanhã"}.get((day - today).days, DAY_NAMES[day.weekday()])
    return f"{name.capitalize()}, {day:%d/%m}"
