"""What an agent is told, and what it answers. The model and the local engine get the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from core.domain.instance import FormField, Instance
from core.domain.knowledge import Package, packages_to_fetch
from core.domain.messages import Author
from core.domain.states import AgentName


@dataclass(frozen=True, slots=True)
class Line:
    author: Author
    text: str
    header: Mapping[str, Any] = field(default_factory=dict)  # What the bot decided, on a line of its own.


@dataclass(frozen=True)
class AgentRequest:
    agent: AgentName
    instance: Instance
    now: datetime
    messages: tuple[str, ...]  # This turn's, oldest first.
    history: tuple[Line, ...] = ()  # The session before this turn.
    segment: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # The fields filled so far.
    customer_name: str | None = None  # From the contact's record, never the WhatsApp profile.
    customer_company: str | None = None
    introduce: bool = False  # Nobody has greeted this customer yet.
    recap: str | None = None  # The previous session, when it ended less than a day ago.
    subject_changed: bool = False  # s=98 came earlier in this turn, so the old subject is settled.
    opens_form: bool = False  # Triagem handed over in this turn, so nothing has been asked yet.
    has_attachment: bool = False  # One of the messages is the caption of a file.
    available_packages: tuple[Package, ...] = ()
    injected_packages: tuple[Package, ...] = ()
    tool_notes: tuple[str, ...] = ()  # What get_packages could not bring in this turn.
    notes: Mapping[str, Any] = field(default_factory=dict)  # From the local engine's previous answer.

    @property
    def fields(self) -> tuple[FormField, ...]:
        return self.instance.fields_of(self.segment)

    @property
    def customer_texts(self) -> list[str]:
        """All that the customer wrote in the session, this turn included."""
        return [*(line.text for line in self.history if line.author is Author.CUSTOMER), *self.messages]

    @property
    def to_fetch(self) -> Sequence[Package]:
        return packages_to_fetch(self.available_packages, len(self.injected_packages))


@dataclass(frozen=True)
class LocalAnswer:
    raw: str  # A JSON header and then the text, as a model would write it.
    options: tuple[str, ...] = ()  # Offered as buttons or numbered lines; `raw` does not list them.
    notes: Mapping[str, Any] = field(default_factory=dict)  # JSON, handed back on its next call.
    quoted: tuple[str, ...] = ()  # The packages that the text quotes, which the output checks need.
    unanswered: bool = False  # The customer asked something that the knowledge does not answer.
