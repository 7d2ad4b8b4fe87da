"""What a session remembers between turns, and what its last reply is waiting for."""

from datetime import datetime
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from core.domain.products import Shown
from core.domain.states import HandoffReason

LONGEST_REQUEST = 300


class _Kept(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Option(_Kept):
    """One button: `key` names the segment, topic, service, urgency, passage, field or handoff reason."""

    kind: Literal["segment", "topic", "decline", "urgent", "notice", "passage", "field", "person"]
    key: str
    label: str


class AwaitingField(_Kept):
    name: str  # Empty for whichever is next, where only the form is known.
    misses: int = 0  # Replies in a row that did not answer it.
    offered: str | int | float | None = None  # The value on the customer's file, which a yes stores.


class AwaitingChoice(_Kept):
    options: tuple[Option, ...]
    said: str = ""  # What could not be placed, which is served once it is.
    or_person: bool = False  # A person was offered too, which is what a yes accepts.


class Asked(_Kept):
    """An action as it was read back, which is exactly what a yes runs."""

    name: str
    args: dict[str, Any]
    at: datetime
    agent: str | None = None  # An engineer's, when it is no topic's.


class AwaitingConfirm(_Kept):
    """A yes hands off for `reason`, opens `segment`'s form, leaves a form or the queue, or runs `action`."""

    step: Literal["person", "form", "change_subject", "leave_queue", "action"]
    action: Asked | None = None
    reason: HandoffReason | None = None
    segment: str | None = None
    said: str = ""


Awaiting: TypeAlias = AwaitingField | AwaitingChoice | AwaitingConfirm | None


class Form(_Kept):
    """The one form that `session.data` belongs to: a segment's, or a topic's."""

    segment: str | None = None
    topic: str | None = None
    lead_id: int | None = None
    done: bool = False
    passed: tuple[str, ...] = ()  # Optional fields that have been asked.
    refused: tuple[str, ...] = ()  # Fields whose value on file the customer said was wrong.
    followed_up: bool = False
    missed: bool = False  # Its errand has found nothing once.
    then: tuple[str, ...] = ()  # The errands that were asked for with this one.


class Paused(_Kept):
    """A form that an errand interrupted."""

    form: Form
    data: dict[str, Any]
    awaiting: AwaitingField | None = None


class Lookup(_Kept):
    """A call to a tool or a system. The briefing shows it, and what it found is a source for the checks."""

    tool: str
    result: dict[str, Any]
    args: dict[str, Any] = Field(default_factory=dict)
    outcome: Literal["found", "not_found", "failed", "unknown", "simulated"] = "found"
    cause: str = ""  # Of a failure, for operators.
    acted: bool = False  # It is an action.
    agent: str | None = None  # Whose action.

    @classmethod
    def of(cls, tool: str, args: dict[str, Any], result: dict[str, Any]) -> "Lookup":
        """From one of a tool's three results."""
        if result.get("error"):
            return cls(tool=tool, args=args, result={}, outcome="failed", cause=result.get("cause", ""))
        values = {key: value for key, value in result.items() if key != "found"}
        return cls(tool=tool, args=args, result=values, outcome="found" if result["found"] else "not_found")

    def as_result(self) -> dict[str, Any]:
        if self.outcome in ("failed", "unknown"):
            return {"error": True, "cause": self.cause, "outcome": self.outcome}
        return {"found": self.outcome != "not_found", **self.result}


class Memory(BaseModel):
    """Stored as JSON: a new field needs a default, and a removed one a migration."""

    model_config = ConfigDict(extra="forbid")

    awaiting: Awaiting = None
    form: Form | None = None
    paused: Paused | None = None
    acting: bool = False  # An action was confirmed, and its outcome has not been told.
    since: int = 0  # The last message of an earlier request, whose words fill no later form.
    requests: list[str] = Field(default_factory=list)  # In the customer's words, for the operator.
    forms: list[str] = Field(default_factory=list)  # Earlier ones that the same handoff carries.
    subject: str | None = None  # The passage last quoted, for "e o prazo?".
    line: str | None = None  # The line of it last singled out, for "e o outro?" and "quero esse".
    products: Shown | None = None
    reported_fault: bool = False  # If the form is then abandoned, its team must still hear of it.
    doubts: int = 0  # Turns in a row that were not understood.
    introduced: bool = False
    recap: str | None = None
    resumed: bool = False  # It took over an abandoned form, and has not said so yet.
    return_team: str | None = None  # Who resolved this session, or, while it is new, the previous one.
    return_subject: str | None = None  # The segment or topic that they resolved.
    packages: list[str] = Field(default_factory=list)  # Fetched with s=99.
    recent_packages: list[str] = Field(default_factory=list)  # Nearest to recent turns, so offered first.
    lookups: list[Lookup] = Field(default_factory=list)
    documents: dict[str, str] = Field(default_factory=dict)
    turns_without_tool: int = 0
    frustrated: bool = False
    asked_for_text: bool = False
    asked_to_resend: bool = False
    thanked: bool = False
    notices: list[int] = Field(default_factory=list)
    bulk_replies: list[str] = Field(default_factory=list)
    told_queued_at: datetime | None = None
    told_opening: datetime | None = None
    survey_open: bool = False

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
