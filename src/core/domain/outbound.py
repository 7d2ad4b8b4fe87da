"""Messages that the business starts: their templates, their rows, and a follow-up's hours."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from core.domain.channels import Template
from core.domain.errors import InvalidInput
from core.domain.hours import Schedule
from core.domain.strict import StrictModel, nearest

LONGEST_TEMPLATE = 1024  # WhatsApp's limit on a template's body, filled in.

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FOLLOW_UP_HOURS = (time(8), time(20))
_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEMPLATE)]


class OwnTemplate(Template):
    """One of the instance's `templates`. Its `text` is for the history, and for a channel that has none."""

    text: _Words
    variables: tuple[Annotated[str, StringConstraints(pattern=r"^\w+$")], ...] = ()
    named: bool = False

    @model_validator(mode="after")
    def _variables_fit_the_text(self) -> Self:
        if len(set(self.variables)) < len(self.variables):
            raise ValueError("'variables' names one of them twice")
        if "{{" in self.text:
            raise ValueError("write each variable in 'text' by its name, in single braces, such as {nome}")
        if unknown := [name for name in _PLACEHOLDER.findall(self.text) if name not in self.variables]:
            raise ValueError(f"'text' has {{{unknown[0]}}}, which is not in 'variables'")
        return self

    def checked(self, given: Mapping[str, str]) -> dict[str, str]:
        """Each value on one line, since WhatsApp refuses a line break, a tab or a run of spaces."""
        values = {name: " ".join(given.get(name, "").split()) for name in self.variables}
        if unknown := [name for name in given if name not in values]:
            hint = f"; seria '{nearest(unknown[0], values)}'?" if values else "."
            raise InvalidInput(f"O modelo não tem a variável {unknown[0][:60]!r}{hint}")
        if missing := [name for name, value in values.items() if not value]:
            raise InvalidInput(f"Falta preencher no modelo: {', '.join(missing)}.")
        if max(map(len, (self.written(values), *values.values()))) > LONGEST_TEMPLATE:
            raise InvalidInput("O modelo preenchido passa de 1.024 caracteres.")
        return values

    def written(self, values: Mapping[str, str]) -> str:
        return _PLACEHOLDER.sub(lambda found: values[found[1]], self.text)

    @property
    def parameters(self) -> tuple[str, ...]:
        """What WhatsApp calls the variables."""
        return self.variables if self.named else tuple(str(n + 1) for n in range(len(self.variables)))

    def filled(self, values: Mapping[str, str]) -> dict[str, object]:
        """As a message keeps it, so that a later change to the file cannot alter what was promised."""
        sent = dict(zip(self.parameters, (values[name] for name in self.variables), strict=True))
        template = {"name": self.name, "language": self.language, "text": self.written(values)}
        return {"template": template, "variables": sent}


class FollowUp(StrictModel):
    after_hours: float = Field(gt=0, le=144)  # An abandoned form can be resumed for a week.
    text: _Words
    template: str | None = None  # For when the window has closed by then.


class Purpose(StrEnum):
    UTILITY = "utility"
    MARKETING = "marketing"
    FOLLOW_UP = "follow_up"


class OutboundStatus(StrEnum):
    SCHEDULED = "scheduled"
    SENT = "sent"
    SKIPPED = "skipped"
    FAILED = "failed"
    UNKNOWN = "unknown"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Outbound:
    id: int
    instance: str
    contact_id: int
    purpose: Purpose
    channel: str
    status: OutboundStatus  # It stays `scheduled` once there is a message, whose own status then counts.
    created_at: datetime
    send_at: datetime
    key: str | None = None  # The caller's. A follow-up has none.
    text: str | None = None
    template: str | None = None
    variables: dict[str, str] | None = None
    session_id: int | None = None  # Of a follow-up's form.
    due_at: datetime | None = None  # Until it has been looked at.
    slot_at: datetime | None = None  # Its place in the channel's pace.
    message_id: int | None = None
    reason: str | None = None  # In Portuguese: operators read it.


def civil_moment(schedule: Schedule, earliest: datetime) -> datetime | None:
    """The first from 8:00 to 20:00 on a working day. None when the next week has no such day."""
    today = earliest.astimezone(schedule.zone).date()
    for day in (today + timedelta(days=offset) for offset in range(7)):
        opens, closes = (datetime.combine(day, hour, schedule.zone) for hour in _FOLLOW_UP_HOURS)
        if schedule.works_on(day) and earliest < closes:
            return max(opens, earliest).astimezone(UTC)
    return None
