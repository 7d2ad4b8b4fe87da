"""What a turn may do, and the closed set of steps that a dispatcher makes of a decision."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from core.domain.actions import ToolCall, Value
from core.domain.attachments import Attachment
from core.domain.memory import Asked, Awaiting, Form
from core.domain.states import HandoffReason, Intent


@dataclass(frozen=True, slots=True)
class Say:
    text: str
    options: tuple[str, ...] = ()
    written: bool = False  # By a model, so the output checks read it.
    last: bool = False  # It goes after the protocol and the opening time.
    withheld: tuple[str, ...] = ()  # Its parts that a model sees only as tokens, now and in later turns.
    alone: bool = False  # A message of its own, with nothing joined to it.
    attachment: Attachment | None = None  # It goes in place of `text`, which describes it.


def messages_of(texts: Sequence[str], attachments: Sequence[Attachment] = ()) -> tuple[Say, ...]:
    """Several messages, in order. Only the first may share its message with the rest of the reply."""
    return (
        *(Say(text, alone=number > 0) for number, text in enumerate(texts)),
        *(Say(item.written, alone=True, attachment=item) for item in attachments),
    )


@dataclass(frozen=True, slots=True)
class HandOff:
    """For a customer who is already queued, it raises the reason if it is graver."""

    reason: HandoffReason
    team: str | None = None  # None leaves it to the instance's routing.
    topic: str | None = None
    company: str | None = None


@dataclass(frozen=True, slots=True)
class Demand:
    service: str
    final: bool  # Nothing else was asked for, so the session ends.


@dataclass(frozen=True, slots=True)
class Classify:
    segment: str | None = None
    intent: Intent | None = None


@dataclass(frozen=True, slots=True)
class OpenForm:
    """Starts an empty one. None only leaves the form in hand, whose lead stays as it is."""

    form: Form | None


@dataclass(frozen=True, slots=True)
class SaveLead:
    values: Mapping[str, Value]
    done: bool = False
    asked: str | None = None  # An optional field, which is not asked again.


@dataclass(frozen=True, slots=True)
class AskAgain:
    """The errand found nothing with these values, so its form forgets them."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class EndErrand:
    """The next one that was asked for begins, or else the form that it interrupted goes on."""


@dataclass(frozen=True, slots=True)
class Perform:
    """The commit stores it, and a job makes the call."""

    action: Asked


Effect: TypeAlias = Say | HandOff | Demand | Classify | OpenForm | SaveLead | AskAgain | EndErrand | Perform


@dataclass(frozen=True, slots=True)
class Finish:
    effects: tuple[Effect, ...]
    awaiting: Awaiting = None


@dataclass(frozen=True, slots=True)
class Use:
    """The tools run, and the same agent is called again."""

    calls: tuple[ToolCall, ...]
    effects: tuple[Effect, ...] = ()  # Before they run.


@dataclass(frozen=True, slots=True)
class Chain:
    """Whichever agent the effects leave in charge takes over, in the same turn."""

    effects: tuple[Effect, ...]


Step: TypeAlias = Finish | Use | Chain
