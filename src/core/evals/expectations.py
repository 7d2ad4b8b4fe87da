"""What a step of a fixture expects. A key that is left out is not checked; `null` expects nothing there."""

from math import prod
from typing import Annotated, Any, Self, TypeVar

import regex
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from core.domain.actions import Action
from core.domain.records import LeadStatus
from core.domain.states import (
    Alert,
    Flag,
    HandoffReason,
    HandoffStatus,
    Intent,
    Outcome,
    SessionState,
    Verdict,
)
from core.domain.strict import StrictModel
from core.domain.text import unaccented

_T = TypeVar("_T")

_COUNTED = regex.compile(r"(\)?)\{(\d+)")
_MOST_REPEATS = 100_000


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _not_a_flag(value: Any) -> Any:
    # `true` would be read as exactly one.
    if isinstance(value, bool):
        raise ValueError("should be a count, such as 1")
    return value


def compiled(pattern: str) -> regex.Pattern[str]:
    # Not lower-cased, which would turn \D into \d. Unlike `re`, this library can time out.
    return regex.compile(unaccented(pattern), regex.IGNORECASE)


def _usable(pattern: str) -> str:
    # Compiling writes out each counted repeat, and those of groups multiply.
    counts = [(bool(group), int(count) or 1) for group, count in _COUNTED.findall(pattern)]
    single = max((count for of_a_group, count in counts if not of_a_group), default=1)
    if single * prod(count for of_a_group, count in counts if of_a_group) > _MOST_REPEATS:
        raise ValueError(f"its counts in braces multiply past the limit of {_MOST_REPEATS:,}")
    try:
        compiled(pattern)
    except (regex.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


OneOrMore = Annotated[tuple[_T, ...], BeforeValidator(_listed)]
Patterns = OneOrMore[Annotated[str, Field(min_length=1), AfterValidator(_usable)]]
Count = Annotated[int, Field(ge=0), BeforeValidator(_not_a_flag)]


class ExpectedTool(StrictModel):
    name: str
    args: dict[str, Any] = Field(default_factory=dict)
    result: dict[str, Any] = Field(default_factory=dict)


class Expect(StrictModel):
    # The session, once the step is over.
    state: SessionState | None = None
    segment: str | None = None
    intent: Intent | None = None
    data: dict[str, Any] = Field(default_factory=dict)
    lead: LeadStatus | None = None
    outcome: Outcome | None = None
    rating: int | None = None
    tagged: bool = False
    new_session: bool = False
    handoff_reason: HandoffReason | None = None
    team: str | None = None
    handoff_status: HandoffStatus | None = None
    new_protocol: bool = False
    operator: str | None = None
    alert: Alert | None = None
    tags: OneOrMore[str] = ()
    # How the step's turn went.
    guard: Verdict | None = None
    tools: tuple[ExpectedTool, ...] = ()
    flags: OneOrMore[Flag] = ()
    demand: str | None = None
    superseded: Count = 0
    # What the customer got.
    replies: Count = 0
    held: Count = 0
    reply_matches: Patterns = ()
    reply_not_matches: Patterns = ()
    tone: bool = True
    # Only with the scripted engine.
    llm_calls: Count = 0
    action: Action | None = None
    recorded: str | None = None

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        vacuous = {name for name in ("data", "reply_matches", "reply_not_matches") if not getattr(self, name)}
        if not self.model_fields_set - vacuous - {"tone"}:
            raise ValueError("expects nothing; add a key such as 'state' or 'reply_matches'")
        return self
