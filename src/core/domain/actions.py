"""What an agent says, and the closed set of steps that a dispatcher makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeAlias

from core.domain.forms import Value
from core.domain.instance import FormField, Topic
from core.domain.states import HandoffReason, Intent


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
    """The header parsed, but it breaks the table of actions."""


@dataclass(frozen=True, slots=True)
class AgentReply:
    header: Mapping[str, Any]
    text: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    """Say this and stay."""

    action: Action
    text: str
    data: Mapping[str, Value] = field(default_factory=dict)
    segment: str | None = None
    intent: Intent | None = None
    unanswered: bool = False


@dataclass(frozen=True, slots=True)
class Chain:
    """Qualificação takes over in the same turn."""

    segment: str


@dataclass(frozen=True, slots=True)
class AskField:
    field: FormField
    data: Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class HandOff:
    reason: HandoffReason
    text: str = ""
    data: Mapping[str, Value] = field(default_factory=dict)
    segment: str | None = None
    intent: Intent | None = None


@dataclass(frozen=True, slots=True)
class Decline:
    service: str
    text: str
    final: bool
    data: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class HandleTopic:
    topic: Topic


@dataclass(frozen=True, slots=True)
class ChangeSubject:
    pass


@dataclass(frozen=True, slots=True)
class Fetch:
    package_ids: tuple[str, ...]


Step: TypeAlias = Reply | Chain | AskField | HandOff | Decline | HandleTopic | ChangeSubject | Fetch
