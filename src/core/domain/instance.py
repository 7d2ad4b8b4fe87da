"""One business, as its instance.yaml describes it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import regex
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from core.domain.attachments import Attachment
from core.domain.calls import CONTACT, Call, Connection, names_in
from core.domain.channels import Channels, Receiver
from core.domain.contact_fields import ContactFields, declared
from core.domain.errand_rules import check_errand
from core.domain.hours import ALWAYS, Schedule, holidays_of, parse_spans, parse_week
from core.domain.identity import phone_key
from core.domain.memory import Form
from core.domain.outbound import FollowUp, OwnTemplate
from core.domain.products import ProductSettings
from core.domain.states import HandoffReason
from core.domain.strict import StrictModel
from core.domain.text import spoken, words
from core.domain.texts import Texts

DEFAULT_TEAM = "atendimento"
MOST_MESSAGES = 10
CONTACT_FIELDS = ("nome", "empresa")


def _week(hours: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    parse_week(hours)
    return hours


def _spans(spans: tuple[str, ...]) -> tuple[str, ...]:
    parse_spans(spans)
    return spans


def _region(region: str) -> str:
    holidays_of(region, 2025)
    return region


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"'{name}' is not a time zone; use a name such as America/Sao_Paulo") from None
    return name


def _phone(phone: str) -> str:
    if key := phone_key(phone):
        return key
    raise ValueError(f"'{phone}' is not a phone number; write it as \"5541988887777\"")


def _pattern(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return pattern


def _refuse_repeats(names: Iterable[str], what: str) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"two {what} are named '{repeated[0]}'; rename one")


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Messages = Annotated[  # One text, or a list of them.
    tuple[Name, ...],
    Field(max_length=MOST_MESSAGES),
    BeforeValidator(
        lambda given: given if isinstance(given, list | tuple) else [given] * (given is not None)
    ),
]
WeeklyHours = Annotated[dict[str, tuple[str, ...]], AfterValidator(_week)]


class FormField(StrictModel):
    name: Name
    question: Name
    type: Literal["text", "number", "email", "choice", "date", "phone", "cpf", "cnpj", "cep"] = "text"
    options: tuple[Name, ...] = ()
    required: bool = True
    pattern: (
        Annotated[str, StringConstraints(min_length=1, max_length=200), AfterValidator(_pattern)] | None
    ) = None

    @model_validator(mode="after")
    def _options_fit_the_type(self) -> Self:
        if (self.type == "choice") != bool(self.options):
            raise ValueError("'type: choice' and 'options' go together; give both or neither")
        if self.pattern and self.type != "text":
            raise ValueError("'pattern' is for a text field; remove it, or 'type'")
        return self


class _Subject(StrictModel):
    """Something customers write about, with the team that handles it and what that team needs to know."""

    description: str = ""
    examples: tuple[str, ...] = ()
    team: Name | None = None
    fields: tuple[FormField, ...] = ()

    @model_validator(mode="after")
    def _distinct_fields(self) -> Self:
        _refuse_repeats((field.name for field in self.fields), "fields")
        return self


class Segment(_Subject):
    label: str | None = None  # How it is offered to a customer as an option.
    agent: Name | None = None  # An engineer's own, which serves it in Qualificação's place.


class Topic(_Subject):
    name: Name
    answer: Messages = ()
    send: tuple[Attachment, ...] = Field(default=(), max_length=MOST_MESSAGES)
    call: Call | None = None
    confirm: Name | None = None
    not_found: Name | None = None

    @property
    def is_answered(self) -> bool:
        """By the bot, with no team."""
        return bool(self.answer or self.send)


class Exclusion(StrictModel):
    service: Name
    examples: tuple[str, ...] = ()


class Urgency(StrictModel):
    examples: tuple[Name, ...] = Field(min_length=1)
    answer: Name | None = None
    team: Name | None = None


class Team(StrictModel):
    business_hours: WeeklyHours | None = None
    sla_minutes: float | None = Field(default=None, gt=0, le=100_000)
    assign: bool = False


class GuardTerms(StrictModel):
    """Words and phrases that this business adds to the guard, or that must never trip it."""

    frustrated: tuple[Name, ...] = ()
    human_request: tuple[Name, ...] = ()
    injection: tuple[Name, ...] = ()
    exempt: tuple[Name, ...] = ()


class ChurnSettings(StrictModel):
    model: Name  # "telco", or a path from the instance's folder.
    playbook: dict[str, Name] = Field(default_factory=dict)


class Instance(StrictModel):
    name: Name
    segments: dict[Name, Segment] = Field(min_length=1)
    agent_name: Name | None = None
    timezone: Annotated[str, AfterValidator(_zone)] = "America/Sao_Paulo"
    business_hours: WeeklyHours | None = None
    holidays: Annotated[str, AfterValidator(_region)] | None = None
    special_days: dict[date, Annotated[tuple[str, ...], AfterValidator(_spans)]] = Field(default_factory=dict)
    teams: dict[Name, Team] = Field(default_factory=dict)
    routing: dict[HandoffReason, Name] = Field(default_factory=dict)
    sla_minutes: float = Field(default=30, gt=0, le=100_000)
    audience: Literal["consumer", "business"] | None = None
    instructions: str = Field(default="", max_length=4000)
    texts: Texts = Texts()
    show_protocol: bool = True
    urgent: tuple[Urgency, ...] = ()
    strict_handoff: bool = True
    contact_fields: ContactFields = Field(default_factory=dict, max_length=50)
    strategic_companies: tuple[Name, ...] = ()
    out_of_scope: tuple[Exclusion, ...] = ()
    topics: tuple[Topic, ...] = ()
    answer: Literal["everyone", "pilot", "nobody"] = "everyone"
    pilot_numbers: tuple[Annotated[str, AfterValidator(_phone)], ...] = ()
    quiet_seconds: float = Field(default=1.5, ge=0, le=60)
    max_wait_seconds: float = Field(default=8, ge=0, le=120)
    bot_idle_hours: float = Field(default=24, gt=0, le=10_000)
    human_idle_hours: float = Field(default=12, gt=0, le=10_000)
    max_replies: int = Field(default=20, ge=1)  # To one contact in five minutes.
    survey: bool = False
    sign_replies: bool = False
    retention_days: int | None = Field(default=None, ge=8, le=36_500)  # Gateways redeliver for 7 days.
    canned_replies: dict[Name, Name] = Field(default_factory=dict)
    products: ProductSettings = ProductSettings()
    templates: dict[Name, OwnTemplate] = Field(default_factory=dict)
    follow_up: FollowUp | None = None
    guard: GuardTerms = GuardTerms()
    churn: ChurnSettings | None = None
    connections: dict[Name, Connection] = Field(default_factory=dict)
    channels: Channels = Channels()
    events: tuple[Receiver, ...] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        _refuse_repeats((topic.name for topic in self.topics), "topics")
        for topic in self.topics:
            check_errand(topic, self)
        if self.answer == "pilot" and not self.pilot_numbers:
            raise ValueError("answer: 'pilot' needs at least one number in 'pilot_numbers'")
        if (name := self.follow_up and self.follow_up.template) and (
            name not in self.templates or self.templates[name].variables
        ):
            raise ValueError(f"follow_up.template: '{name}' should be one of 'templates', with no variables")
        return self

    @property
    def serves_companies(self) -> bool:
        return self.audience == "business" if self.audience else bool(self.strategic_companies)

    @property
    def errands(self) -> list[Topic]:
        return [topic for topic in self.topics if topic.call]

    def errand_of(self, form: Form | None) -> Topic | None:
        """The one that an open form is for."""
        topic = self.topic(form.topic) if form and not form.done else None
        return topic if topic and topic.call else None

    def schedule(self, team: str | None = None) -> Schedule:
        hours = self.teams.get(team or "", _NO_TEAM).business_hours or self.business_hours
        special = {day: parse_spans(spans) for day, spans in self.special_days.items()}
        return Schedule(
            ZoneInfo(self.timezone), parse_week(hours) if hours else ALWAYS, self.holidays, special
        )

    def sla_minutes_for(self, team: str) -> float:
        return self.teams.get(team, _NO_TEAM).sla_minutes or self.sla_minutes

    def team_for(self, reason: HandoffReason, segment: str | None) -> str:
        found = self.segments.get(segment or "")
        return self.routing.get(reason) or (found and found.team) or self.default_team()

    def team_names(self) -> list[str]:
        return sorted({self.default_team(), *self._named_teams()})

    def default_team(self) -> str:
        """As the business spells it, so that `team: Atendimento` makes no second team."""
        spellings = (name for name in self._named_teams() if words(name) == [DEFAULT_TEAM])
        return max(spellings, default=DEFAULT_TEAM)

    def _named_teams(self) -> set[str]:
        subjects: list[_Subject | Urgency] = [*self.segments.values(), *self.topics, *self.urgent]
        named = {subject.team for subject in subjects if subject.team}
        return {*self.teams, *self.routing.values(), *named}

    def fields_of(self, form: Form | None) -> tuple[FormField, ...]:
        found = form and (self.topic(form.topic) or self.segments.get(form.segment or ""))
        return found.fields if found else ()

    def fields_in_use(self, stored: Mapping[str, str] | None) -> dict[str, str]:
        """A contact's fields that shape a turn: a form confirms them, or a model is told them."""
        asked = {
            field.name for subject in (*self.segments.values(), *self.topics) for field in subject.fields
        }
        said = (text for t in self.errands for text in (t.confirm or "", *t.answer))
        asked |= {name.removeprefix(CONTACT) for text in said for name in names_in(text)}
        known = declared(self.contact_fields, stored).items()
        return {name: value for name, value in known if name in asked or self.contact_fields[name].model}

    def label_of(self, segment: str) -> str:
        return self.segments[segment].label or spoken(segment)

    def topic(self, name: object) -> Topic | None:
        return next((topic for topic in self.topics if topic.name == name), None)


_NO_TEAM = Team()
