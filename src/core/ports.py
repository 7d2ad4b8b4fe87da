"""What the use cases need from the outside world, and how each of those fails."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from core.domain.actions import ToolCall
from core.domain.calls import Request
from core.domain.channels import ChannelSettings, Receiver
from core.domain.messages import GatewayEvent, MediaFile, MediaRef, Outgoing, Remedy
from core.domain.observations import Observation
from core.domain.outbound import OwnTemplate

if TYPE_CHECKING:
    from asyncio import Queue

    from langchain_core.messages import BaseMessage
    from sqlalchemy import Connection


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of `balcao doctor`."""

    level: Literal["ok", "warning", "error"]
    message: str
    fix: str = ""


# Models


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    input_tokens: int = 0
    output_tokens: int = 0
    calls: tuple[ToolCall, ...] = ()


FAILURES_TO_ALERT = 3  # In a row, of a kind that raises no alert by itself.


class ModelUnavailable(Exception):
    """No usable answer. Operators read the two Portuguese texts.

    `alert` is set when it will not mend by itself. `explanation` says what went wrong, should it go on.
    """

    def __init__(self, cause: str, alert: str | None = None, *, explanation: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.alert = alert
        self.explanation = explanation

    @property
    def explained(self) -> str:
        return f"{self.explanation} ({self.cause})" if self.explanation else self.cause


class ChatModel(Protocol):
    async def complete(
        self,
        messages: "Sequence[BaseMessage]",
        schema: Mapping[str, Any] | None = None,
        tools: Sequence[Mapping[str, Any]] = (),
    ) -> Completion:
        """A whole answer or tool calls. It may ignore `schema`. Raises ModelUnavailable, after its retry."""
        ...


class Transcriber(Protocol):
    async def transcribe(self, audio: MediaFile) -> str:
        """Raises ModelUnavailable."""
        ...


class ChurnPredictor(Protocol):
    """One trained model with its playbook. Its first call is slow, so keep calls off the event loop."""

    def validate_customer(self, profile: Mapping[str, Any]) -> dict[str, Any]:
        """The profile in the model's own spelling. Raises InvalidProfile."""
        ...

    def predict_churn(self, profile: Mapping[str, Any]) -> dict[str, Any]:
        """JSON with `probability`, `risk_band`, `threshold`, `base_rate`, `factors` and `action`."""
        ...

    def describe(self) -> dict[str, Any]:
        """The features with their labels, categories and ranges, for building a form."""
        ...


# Gateways


@dataclass(frozen=True, slots=True)
class WebhookRequest:
    body: bytes
    headers: Mapping[str, str] = field(default_factory=dict)  # Names in lower case.
    path: str = ""  # As received, from "/webhooks".
    query: str = ""  # As received, without the "?".


class SendFailed(Exception):
    """Its message is in Portuguese, with the gateway's code: operators read it."""

    def __init__(self, remedy: Remedy, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.remedy = remedy
        self.retry_after = retry_after


class MediaUnavailable(Exception):
    """Its message is in Portuguese: operators read it."""


class Gateway(Protocol):
    """One instance's connection to one channel."""

    @property
    def settings(self) -> ChannelSettings: ...

    text_limit: int  # In UTF-16 units.
    takes_markdown: bool  # It converts Markdown itself, so we must not.
    has_window: bool  # Free text only arrives within 24 hours of the customer's last message.
    has_desk: bool  # It has its own inbox for people, and takes the DESK_* kinds.
    acknowledgement: tuple[str, bytes]  # The media type and body of a 200.

    def handshake(self, request: WebhookRequest) -> str | None:
        """The answer to a GET, or None to refuse it."""
        ...

    def verify(self, request: WebhookRequest) -> bool: ...

    def parse(self, request: WebhookRequest) -> list[GatewayEvent]:
        """Never raises: a part that cannot be read becomes Ignored, and the others are kept."""
        ...

    def address_for(self, phone: str) -> str | None:
        """Of someone who has not written here. None when the channel cannot write first."""
        ...

    def file_objection(self, file: MediaFile) -> str | None:
        """Why it would refuse to send this file, in Portuguese."""
        ...

    async def send(self, message: Outgoing) -> str | None:
        """The gateway's id for the message, if it gave one. Raises SendFailed and never retries."""
        ...

    async def show_typing(self, address: str, external_id: str) -> None:
        """Best effort: never raises."""
        ...

    async def fetch_media(self, media: MediaRef, limit: int) -> MediaFile:
        """Raises MediaUnavailable, also past `limit` bytes."""
        ...

    async def check(self) -> list[Finding]:
        """Tries the credentials without sending a message."""
        ...

    async def check_templates(self, templates: Sequence[OwnTemplate]) -> list[Finding]:
        """Whether each is approved, with the same variables."""
        ...


class EventSender(Protocol):
    async def post(self, receiver: Receiver, event_id: str, body: str) -> None:
        """Raises SendFailed."""
        ...


# A business's own systems


class CallFailed(Exception):
    """Its message is in Portuguese: operators read it. `unknown` says that the system may have acted."""

    def __init__(self, message: str, *, unknown: bool) -> None:
        super().__init__(message)
        self.unknown = unknown


class System(Protocol):
    async def call(self, request: Request) -> tuple[int, bytes]:
        """The status and the body. Raises CallFailed, and never repeats an action."""
        ...

    async def check(self) -> Finding:
        """Changes nothing."""
        ...


# Running work


class JobKind(StrEnum):
    TURN = "turn"
    SEND = "send"
    PACED = "paced"  # A scheduled message's send, in slots of its own, so that it takes no reply's.
    EVENT = "event"
    ACTION = "action"


@dataclass(frozen=True, slots=True)
class Job:
    """Only a hint to look at a row: running it twice, late or elsewhere is harmless."""

    kind: JobKind
    key: int  # A contact's id, or an event's.
    at: datetime


class JobQueue(Protocol):
    def stage(self, connection: "Connection", jobs: Sequence[Job]) -> None:
        """Called inside the transaction that made the jobs, in its thread."""
        ...

    def release(self, jobs: Sequence[Job]) -> None:
        """Called on the event loop once that transaction has committed."""
        ...


ChangeKind: TypeAlias = Literal["message", "inbound", "handoff", "queue", "settings", "alert"]


@dataclass(frozen=True, slots=True)
class Change:
    """Something a screen may want to reload. It carries ids, never text."""

    instance: str
    kind: ChangeKind
    contact_id: int | None = None
    session_id: int | None = None
    simulated: bool = False


class Observer(Protocol):
    """The logs and the metrics."""

    def record(self, observation: Observation) -> None: ...

    async def flush(self) -> None:
        """Makes what was recorded visible to every process."""
        ...


class LiveChanges(Protocol):
    """Best effort: a lost change delays a screen and loses no data."""

    def publish(self, changes: Sequence[Change]) -> None: ...

    def subscribe(self, *topics: str | int) -> "AbstractContextManager[Queue[Change]]":
        """A topic is an instance's id or a contact's."""
        ...
