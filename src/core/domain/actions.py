"""What an agent decides, whichever engine played it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeAlias

from core.domain.memory import Awaiting
from core.domain.states import HandoffReason, Intent

Value: TypeAlias = str | int | float


class Action(IntEnum):
    CONTINUE = 1
    ADVANCE = 2
    HAND_OFF = 3
    OUT_OF_SCOPE = 4
    ANSWERED = 5
    CONFIRM_SUBJECT = 97
    CHANGE_SUBJECT = 98
    FETCH = 99


class ContractError(Exception):
    """The answer could be read, but it breaks the table of actions."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    args: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    text: str = ""
    written: bool = False  # A model wrote `text`, so the output checks read it.
    whole: bool = False  # It came behind a header, so it words its own handoff, refusal or question.
    segment: str | None = None
    intent: Intent | None = None
    reason: HandoffReason | None = None
    doubtful: bool = False  # The reason is a guess, so the customer is not told it.
    company: str | None = None  # A strategic one.
    service: str | None = None  # What is declined.
    topic: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # Proposed for the form, which validates it.
    calls: tuple[ToolCall, ...] = ()
    unanswered: bool = False
    pauses: bool = False  # The customer asked for a moment, so the question is not put again.
    missed: bool = False  # The message was not understood.
    awaiting: Awaiting = None
    subject: str | None = None  # The passage that `text` quotes,
    line: str | None = None  # and the one line of it, if it quotes no more.
