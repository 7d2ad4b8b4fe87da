"""The templates' filters: values as a Brazilian reads them."""

import re
from datetime import datetime, timedelta, tzinfo
from itertools import dropwhile
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import pass_context
from jinja2.runtime import Context

from core.agents.form.types import as_shown
from core.application.business.current import Business
from core.domain.errors import InvalidInput
from core.domain.labels import REASONS, named
from core.domain.records import Contact, Handoff
from core.tables import brazilian

NOTHING = "–"

_BRAZILIAN_PHONE = re.compile(r"\+?55(\d\d)(\d{4,5})(\d{4})")


def number(value: float | None, places: int = 0) -> str:
    return NOTHING if value is None else brazilian.number(value, places)


def percent(share: float | None, places: int = 0) -> str:
    return NOTHING if share is None else brazilian.percent(share, places)


def rate(part: int, whole: int) -> str:
    """Rounded down, so that a rate which misses a target never reads as the target."""
    return percent(1000 * part // whole / 1000, 1).replace(",0%", "%") if whole else NOTHING


def counted(count: int, one: str, many: str) -> str:
    return f"{number(count)} {one if count == 1 else many}"


def duration(span: timedelta | float | None) -> str:
    """Of a timedelta or a number of seconds."""
    if span is None:
        return NOTHING
    seconds = max(0, int(span.total_seconds() if isinstance(span, timedelta) else span))
    minutes, hours = seconds // 60, seconds // 3600
    if minutes < 60:
        return f"{minutes} min" if minutes else f"{seconds} s"
    if hours < 48:
        return f"{hours} h {minutes % 60} min" if minutes % 60 and hours < 10 else f"{hours} h"
    return f"{hours // 24} dias"


def span(seconds: float | None) -> str:
    """In its two largest units, so that it can be checked against a spreadsheet."""
    if seconds is None:
        return NOTHING
    minutes, rest = divmod(max(0, round(seconds)), 60)
    days, hours = divmod(minutes // 60, 24)
    units = [(days, "dia" if days == 1 else "dias"), (hours, "h"), (minutes % 60, "min"), (rest, "s")]
    largest = list(dropwhile(lambda unit: not unit[0], units))[:2]
    return " ".join(f"{count} {unit}" for count, unit in largest if count) or "0 s"


def wait(span: timedelta) -> str:
    """To the minute, so that a list does not change every second."""
    return duration(span) if span >= timedelta(minutes=1) else "instantes"


def called(contact: Contact) -> str:
    return contact.name or contact.profile_name or phone(contact.phone) or contact.display_name


def why(handoff: Handoff) -> str:
    return named(handoff.topic) if handoff.topic else REASONS[handoff.reason]


def segment(key: str | None, business: Business) -> str:
    """It may have left instance.yaml since."""
    own = business.instance.segments.get(key or "")
    return (own and own.label) or named(key or "")


def answer(value: object) -> str:
    return as_shown(value, whole=True)


def phone(digits: str | None) -> str:
    if match := _BRAZILIAN_PHONE.fullmatch(digits or ""):
        return "({}) {}-{}".format(*match.groups())
    return f"+{digits.lstrip('+')}" if digits else ""


def not_a_phone(typed: str) -> InvalidInput:
    return InvalidInput(f"“{typed[:40]}” não é um telefone com DDD. Escreva assim: (41) 98888-7777.")


def initials(name: str) -> str:
    letters = [word[0] for word in name.split() if word[0].isalpha()]
    return (letters[0] + "".join(letters[1:][-1:])).upper() if letters else "#"


def _zone(context: Context, instance: str | None) -> tzinfo:
    catalog, operator = context["catalog"], context["operator"]
    if instance not in catalog:
        instance = context["business"].id if "business" in context else next(iter(operator.instances), None)
    return ZoneInfo(catalog[instance].instance.timezone if instance else "America/Sao_Paulo")


@pass_context
def company(context: Context, instance: str | None) -> str:
    """Its folder may be gone."""
    catalog = context["catalog"]
    return str(catalog[instance].instance.name) if instance in catalog else instance or ""


@pass_context
def local(context: Context, moment: datetime | None, instance: str | None = None) -> str:
    """In the instance's time zone, or else that of the page's or the operator's first instance."""
    return NOTHING if moment is None else brazilian.hour(moment.astimezone(_zone(context, instance)))


@pass_context
def day(context: Context, moment: datetime, instance: str | None = None) -> str:
    zone = _zone(context, instance)
    date = moment.astimezone(zone).date()
    days = (date - context["now"].astimezone(zone).date()).days
    return {-1: "ontem", 0: "hoje", 1: "amanhã"}.get(days) or brazilian.day(date)


@pass_context
def when(context: Context, moment: datetime | None, instance: str | None = None) -> str:
    """Such as "hoje, 14:05" or "10/03/2026, 09:30"."""
    if moment is None:
        return NOTHING
    return f"{day(context, moment, instance)}, {local(context, moment, instance)}"


@pass_context
def brief(context: Context, moment: datetime, instance: str | None = None) -> str:
    """Today's date is left out, and so is the year."""
    shown = day(context, moment, instance)
    date = "" if shown == "hoje" else shown if shown.isalpha() else shown[:5]
    return f"{date} {local(context, moment, instance)}".strip()


FILTERS: dict[str, Any] = {
    item.__name__: item
    for item in (
        number,
        percent,
        rate,
        counted,
        duration,
        span,
        wait,
        called,
        why,
        named,
        segment,
        answer,
        phone,
        initials,
        company,
        local,
        day,
        when,
        brief,
    )
}
