"""What is stored about a conversation, as it travels inside the program."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from core.domain.messages import WINDOW, Author, Direction, Kind, Status
from core.domain.states import Alert, HandoffReason, HandoffStatus, Intent, Outcome, SessionState


@dataclass(frozen=True)
class Contact:
    id: int
    instance: str
    created_at: datetime
    simulated: bool = False
    name: str | None = None
    company: str | None = None
    profile_name: str | None = None
    phone: str | None = None
    profile: dict[str, Any] | None = None
    never_bot: bool = False
    opted_out: bool = False
    channel: str | None = None
    address: str | None = None
    last_inbound_at: datetime | None = None
    session_id: int | None = None  # The latest one, open or not.
    version: int = 0
    due_at: datetime | None = None  # Set from a message's arrival until a turn has consumed it.
    waiting_since: datetime | None = None
    attempts: int = 0
    supersedes: int = 0
    recent_replies: list[float] | None = None
    fields: dict[str, str] | None = None  # The instance's `contact_fields`.
    recent_misses: list[float] | None = None  # When an errand last found nothing of theirs.

    @property
    def display_name(self) -> str:
        return self.name or self.profile_name or self.phone or f"Contato {self.id}"

    @property
    def window_ends_at(self) -> datetime | None:
        return self.last_inbound_at and self.last_inbound_at + WINDOW


@dataclass(frozen=True)
class Session:
    id: int
    instance: str
    contact_id: int
    state: SessionState
    data: dict[str, Any]
    memory: dict[str, Any]
    created_at: datetime
    updated_at: datetime
    simulated: bool = False
    segment: str | None = None
    intent: Intent | None = None
    notice_id: int | None = None
    expires_at: datetime | None = None
    closed_at: datetime | None = None
    outcome: Outcome | None = None
    rating: int | None = None


@dataclass(frozen=True)
class Message:
    id: int
    instance: str
    contact_id: int
    session_id: int
    direction: Direction
    author: Author
    kind: Kind
    text: str
    status: Status
    sent_at: datetime  # The writer's own time.
    created_at: datetime
    author_name: str | None = None
    channel: str | None = None
    address: str | None = None
    external_id: str | None = None
    ref: str | None = None
    turn_id: int | None = None
    due_at: datetime | None = None  # The next try while pending; the deadline while sending.
    attempts: int = 0
    error: str | None = None
    extra: dict[str, Any] | None = None

    @property
    def is_scheduled(self) -> bool:
        return self.detail("outbound") is not None

    @property
    def is_invitation(self) -> bool:
        """The channel's own template, which asks the customer to reopen the window."""
        return self.kind is Kind.TEMPLATE and self.detail("template") is None

    def detail(self, key: str) -> Any:
        return (self.extra or {}).get(key)


def last_versions(said: Iterable[Message]) -> list[Message]:
    """Each edited message once, as it now reads, in the place of its first version."""
    return list({message.detail("revises") or message.id: message for message in said}.values())


@dataclass(frozen=True)
class Handoff:
    id: int
    instance: str
    contact_id: int
    session_id: int
    reason: HandoffReason
    status: HandoffStatus
    protocol: str
    team: str
    base_priority: int
    rank: float
    summary: str
    created_at: datetime
    sla_due_at: datetime  # For the first reply. Time set aside moves it, until it is answered.
    simulated: bool = False
    topic: str | None = None
    churn: dict[str, Any] | None = None
    operator: str | None = None
    claimed_at: datetime | None = None
    answered_at: datetime | None = None  # The first reply, whoever has the conversation later.
    escalated_at: datetime | None = None
    closed_at: datetime | None = None
    answered_by: str | None = None
    closed_by: str | None = None  # Who resolved it, or handed it back.
    reply_due_at: datetime | None = None  # While a first reply is owed, by this team or to the customer.
    assignable_at: datetime | None = None  # While it is new in its team's queue.
    assigned_until: datetime | None = None  # It then goes back to the queue, unless it was answered.
    aside_since: datetime | None = None
    aside_until: datetime | None = None
    aside_reason: str | None = None
    aside_seconds: float | None = None  # On the clock, over the waits that have ended. None if it had none.
    alert: Alert | None = None  # Until its owner opens it.
    first_team: str | None = None  # The one that gave or missed the first reply, once the case has left it.
    answered_unasked: bool | None = None  # It reached the queue only after its first reply.


@dataclass(frozen=True)
class Notice:
    id: int
    instance: str
    text: str
    examples: list[str]
    author: str
    created_at: datetime
    expires_at: datetime


class ActionStatus(StrEnum):
    PENDING = "pending"
    RUNNING = "running"
    DONE = "done"
    NOT_FOUND = "not_found"
    FAILED = "failed"
    UNKNOWN = "unknown"
    SIMULATED = "simulated"


@dataclass(frozen=True)
class Deed:
    """An action that a customer confirmed."""

    id: int
    instance: str
    contact_id: int
    session_id: int
    turn_id: int  # The one that heard the yes.
    name: str  # A topic's, or one of `agent`'s actions.
    args: dict[str, Any]
    key: str
    status: ActionStatus
    created_at: datetime
    agent: str | None = None
    channel: str | None = None  # Where the yes came from.
    address: str | None = None
    due_at: datetime | None = None  # The deadline, while it is running.
    outcome_id: int | None = None  # The line of the timeline that wakes a turn.


class LeadStatus(StrEnum):
    PARTIAL = "partial"
    QUALIFIED = "qualified"


@dataclass(frozen=True)
class Lead:
    id: int
    instance: str
    session_id: int
    segment: str | None
    status: LeadStatus
    data: dict[str, Any]
    created_at: datetime
    updated_at: datetime
    simulated: bool = False
