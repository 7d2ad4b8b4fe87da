"""One entry of a fixture's `turns`: the clock moves, things happen, and the outcome is checked."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, model_validator

from core.application.business.editing import LIVE_SETTINGS
from core.application.desk.notices import MAX_EXAMPLES, MAX_MINUTES
from core.domain.instance import Name
from core.domain.knowledge import MAX_PACKAGE, PACKAGE_ID
from core.domain.messages import Kind, Origin
from core.domain.strict import StrictModel, nearest
from core.domain.text import MAX_TEXT
from core.evals.expectations import Expect, OneOrMore

_SECONDS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}
_PART = r"(\d{1,6}(?:\.\d{1,3})?) ?([dhms]) ?"
_LONGEST_WAIT = timedelta(days=366)


def _duration(text: Any) -> timedelta:
    if not isinstance(text, str) or not re.fullmatch(f"(?:{_PART}){{1,4}}", text):
        raise ValueError('should be a duration such as "45s", "30m", "1h30m" or "2d"')
    length = timedelta(seconds=sum(float(n) * _SECONDS[unit] for n, unit in re.findall(_PART, text)))
    if length > _LONGEST_WAIT:
        raise ValueError(f"is longer than {_LONGEST_WAIT.days} days")
    return length


def _plausible(moment: datetime) -> datetime:
    if not datetime(2000, 1, 1, tzinfo=UTC) <= moment < datetime(2100, 1, 1, tzinfo=UTC):
        raise ValueError("should be between the years 2000 and 2099")
    return moment


def _live(settings: dict[str, Any]) -> dict[str, Any]:
    for key in settings:
        if key not in LIVE_SETTINGS:
            raise ValueError(
                f"'{key}' is not a live setting: did you mean '{nearest(key, LIVE_SETTINGS)}'? "
                "Other settings go in world.settings"
            )
    return settings


def _package_id(key: str) -> str:
    if not PACKAGE_ID.fullmatch(key):
        raise ValueError("should be a package id such as COMPANY_INFO")
    return key


def _short_for(key: str) -> BeforeValidator:
    """Lets a bare text stand for an object with that one key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


Duration = Annotated[timedelta, BeforeValidator(_duration)]
Moment = Annotated[AwareDatetime, AfterValidator(_plausible)]
Text = Annotated[str, Field(max_length=MAX_TEXT)]
# A package's Markdown by its id; null takes it away.
Knowledge = dict[
    Annotated[str, AfterValidator(_package_id)], Annotated[Name, Field(max_length=MAX_PACKAGE)] | None
]


class Said(StrictModel):
    text: Text = ""
    kind: Kind = Kind.TEXT
    age: Duration = timedelta(0)  # How long the gateway held it back.
    was: Text | None = None  # With an edit or a revoke: the earlier message's text.
    about: dict[Origin, Text] = Field(default_factory=dict)
    button: bool = False

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set & {"text", "kind"}:
            raise ValueError("needs a 'text' or a 'kind'")
        return self


class ScriptedCall(StrictModel):
    tool: Name
    args: dict[str, Any] = Field(default_factory=dict)
    result: Any = None  # For a tool that is called twice. Otherwise the step's `tool_results` has it.


class ModelReply(StrictModel):
    text: str | None = None
    error: Name | None = None
    calls: tuple[ScriptedCall, ...] = ()

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.text is not None) + (self.error is not None) + bool(self.calls) != 1:
            raise ValueError(
                'should be the model\'s text, {"tool": "name", "args": {}} or {"error": "timeout"}'
            )
        return self


def _one_call(value: Any) -> Any:
    return {"calls": [value]} if isinstance(value, dict) and "tool" in value else value


class OperatorAction(StrictModel):
    action: Literal[
        "claim", "reply", "phone", "transfer", "wait", "return", "resolve", "correct", "tag", "untag",
        "available", "away", "bulk_reply", "bulk_resolve",
    ]  # fmt: skip
    name: Name = "ana"
    text: Text = ""
    team: Name | None = None
    to: Name | None = None  # The colleague who gets a transfer.
    until: Moment | None = None  # When a wait ends. `text` is its reason.
    field: Name | None = None  # What is corrected. `text` is its value.

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.action in ("reply", "phone", "bulk_reply", "tag", "untag") and not self.text.strip():
            raise ValueError(f"'{self.action}' needs a 'text'")
        for action, key in (("wait", "until"), ("correct", "field")):
            if (self.action == action) != (getattr(self, key) is not None):
                raise ValueError(f"'{action}' and '{key}' go together; give both or neither")
        return self


class Notice(StrictModel):
    text: Name
    examples: tuple[Name, ...] = Field(min_length=1, max_length=MAX_EXAMPLES)
    minutes: float = Field(gt=0, le=MAX_MINUTES)


class ContactRecord(StrictModel):
    name: Name | None = None
    company: Name | None = None
    profile: dict[str, Any] | None = None
    fields: dict[str, str | None] | None = None
    never_bot: bool = False
    opted_out: bool = False


class Event(StrictModel):
    """What the customer or an operator does. With both, the operator goes first."""

    user: OneOrMore[Annotated[Said, _short_for("text")]] = ()
    operator: Annotated[OperatorAction, _short_for("action")] | None = None


class Step(Event):
    wait: Duration | None = None
    at: Moment | None = None
    settings: Annotated[dict[str, Any], AfterValidator(_live)] = Field(default_factory=dict)
    knowledge: Knowledge = Field(default_factory=dict)
    contact: ContactRecord | None = None
    notice: Notice | None = None
    redeliver: bool = False
    interrupt: OneOrMore[Event] = ()  # One for each draft, between its writing and its commit.
    answer_later: bool = False  # Ends the step before the bot's turn, as if inside the quiet period.
    fail: OneOrMore[Name] = ()  # A tool's name, "model" or "turn".
    llm: OneOrMore[Annotated[ModelReply, _short_for("text"), BeforeValidator(_one_call)]] = ()
    tool_results: dict[str, Any] = Field(default_factory=dict)
    engine: Literal["llm", "local"] = "llm"  # Who answers when the model is scripted.
    tone: bool = True
    expect: Expect | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        changes = (self.settings, self.knowledge, self.contact, self.notice)
        acts = (*changes, self.operator, self.at, self.wait is not None)
        if self.expect is None and (self.user or self.redeliver or not any(acts)):
            raise ValueError('a turn needs an \'expect\', such as {"state": "TRIAGE"}')
        if not (self.user or self.redeliver or any(acts)):
            raise ValueError("does nothing; add 'user', 'operator' or 'wait'")
        if self.at and self.wait is not None:
            raise ValueError("give 'at' or 'wait', not both")
        if self.llm and (self.engine == "local" or "model" in self.fail):
            raise ValueError("'llm' is never used when the local engine answers; remove it")
        if not all(event.user or event.operator for event in self.interrupt):
            raise ValueError("an 'interrupt' needs a 'user' or an 'operator'")
        return self
