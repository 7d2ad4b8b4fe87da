"""What the logs and the metrics are told. Ids and closed sets only: no text has a place here."""

from dataclasses import dataclass
from typing import TypeAlias

from core.domain.messages import Remedy, Status
from core.domain.states import Engine, HandoffReason, SessionState, Verdict


@dataclass(frozen=True, slots=True)
class TurnTaken:
    instance: str
    contact: int
    session: int
    turn: int
    state: SessionState
    engine: Engine | None
    verdict: Verdict | None
    handoff: HandoffReason | None
    fallback: bool
    superseded: bool
    input_tokens: int
    output_tokens: int
    seconds: float


@dataclass(frozen=True, slots=True)
class TurnCrashed:
    instance: str


@dataclass(frozen=True, slots=True)
class SendEnded:
    """One try, or a receipt that says it failed after all. `pending` means that it will be tried again."""

    instance: str
    channel: str | None
    contact: int
    message: int
    status: Status
    attempt: int
    remedy: Remedy | None = None


@dataclass(frozen=True, slots=True)
class WebhookAnswered:
    instance: str
    channel: str
    code: int
    seconds: float


Observation: TypeAlias = TurnTaken | TurnCrashed | SendEnded | WebhookAnswered
