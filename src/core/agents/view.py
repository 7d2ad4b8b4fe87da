"""What an agent may see of a turn. The model and the local engine get the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import cached_property
from typing import Any, NamedTuple

from core.domain.instance import FormField, Instance, Topic
from core.domain.knowledge import Package
from core.domain.memory import AwaitingField, Memory, Option
from core.domain.messages import Author
from core.domain.products import Product
from core.domain.states import HandoffReason
from core.domain.texts import Texts
from core.domain.trace import ToolTrace
from core.knowledge.index import KnowledgeIndex
from core.knowledge.passages import Passage
from core.knowledge.products.found import Found
from core.language.acts import Reading
from core.language.matching import Matcher

MOST_LISTED = 10  # Packages that a model may ask for by name.


@dataclass(frozen=True, slots=True)
class Line:
    author: Author
    text: str
    header: Mapping[str, Any] = field(default_factory=dict)  # What the bot decided, on a line of its own.


class Blocked(NamedTuple):
    reply: str
    lacking: tuple[str, ...]  # Its figures and offers that have no source.


@dataclass(frozen=True)
class View:
    instance: Instance
    knowledge: KnowledgeIndex
    subjects: Matcher[Option]
    now: datetime
    messages: tuple[str, ...]  # This turn's, oldest first.
    reading: Reading  # The clauses of them that no policy has served.
    memory: Memory = field(default_factory=Memory)  # `awaiting` is the last reply's.
    history: tuple[Line, ...] = ()  # The session before this turn.
    earlier: tuple[str, ...] = ()  # What the customer has said of this request before this turn.
    untyped: frozenset[int] = frozenset()  # The messages that fill no field, such as captions and cards.
    attached: bool = False  # One of the messages is a file or a card.
    about: tuple[str, ...] = ()  # The ads, products and quoted messages that this turn's point at.
    data: Mapping[str, Any] = field(default_factory=dict)
    customer_name: str | None = None  # Never the WhatsApp profile's.
    customer_company: str | None = None
    customer_phone: str | None = None  # For an errand's texts, never for a prompt.
    recent_misses: int = 0  # Errands that found nothing of theirs in the last hour.
    customer_fields: Mapping[str, str] = field(default_factory=dict)  # Masking leaves a model its own.
    queued_for: HandoffReason | None = None
    already_said: tuple[str, ...] = ()  # In this turn, by a policy or an earlier agent.
    notices: tuple[str, ...] = ()  # Those in force that this customer was sent.
    left_form: bool = False  # s=98 came earlier in this turn, so the old subject is settled.
    opens_form: bool = False  # It was opened in this turn, so nothing has been asked yet.
    passages: tuple[Passage, ...] = ()  # Those that the prompt holds, in the packages' own order.
    tools: tuple[ToolTrace, ...] = ()  # Used in this turn.
    found: Found = field(default_factory=Found)  # How `products` answer the message.
    products: tuple[Product, ...] = ()  # In hand: just found, or last shown when the customer follows up.
    blocked: Blocked | None = None  # What the model first wrote in this turn, when it is asked to mend it.

    @property
    def texts(self) -> Texts:
        return self.instance.texts

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def zone(self) -> tzinfo:
        return self.instance.schedule().zone

    @property
    def errand(self) -> Topic | None:
        return self.instance.errand_of(self.memory.form)

    @property
    def segment(self) -> str | None:
        return self.memory.form.segment if self.memory.form else None

    @cached_property
    def fields(self) -> tuple[FormField, ...]:
        return self.instance.fields_of(self.memory.form)

    @property
    def asked(self) -> FormField | None:
        """The form's question still stands behind a side question of ours."""
        awaiting = None if self.opens_form else self.memory.awaiting
        if isinstance(awaiting, AwaitingField):
            return next((item for item in self.fields if item.name == awaiting.name), None)
        missing = (item for item in self.fields if item.required and item.name not in self.data)
        return next(missing, None) if awaiting and not self.queued_for else None

    @property
    def request_texts(self) -> tuple[str, ...]:
        return (*self.earlier, *self.messages)

    @property
    def to_fetch(self) -> Sequence[Package]:
        """The likeliest, in an order that does not vary, so that a short list is the same on every turn."""
        packages = {} if self.knowledge.fits_whole else self.knowledge.packages
        known = (key for key in (*self.memory.recent_packages, *packages) if key in packages)
        return [packages[key] for key in sorted(list(dict.fromkeys(known))[:MOST_LISTED])]
