"""A turn's draft. The graph fills it in; nothing in it is real until it commits."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from core.agents.invoker import AgentCall
from core.application.business.current import Business
from core.domain import phrases
from core.domain.actions import Action
from core.domain.forms import missing_fields
from core.domain.instance import FormField
from core.domain.knowledge import fit_whole
from core.domain.messages import Kind
from core.domain.records import Contact, Handoff, Memory, Message, Session
from core.domain.states import SILENT_REASONS, Flag, HandoffReason, Intent, SessionState, Verdict

GAVE_UP = "gave_up"  # The policy of a turn that kept crashing.
FILES = (Kind.IMAGE, Kind.VIDEO, Kind.DOCUMENT)
CARDS = (Kind.LOCATION, Kind.CONTACT, Kind.ORDER)
_WORDED = (Kind.TEXT, Kind.EDIT, Kind.AUDIO, *FILES)


@dataclass
class HandoffDraft:
    reason: HandoffReason
    team: str | None = None  # None leaves it to the instance's routing.
    topic: str | None = None
    churn: dict[str, Any] | None = None


@dataclass
class Turn:
    business: Business
    contact: Contact
    session: Session
    waiting: list[Message]
    history: list[Message]
    queued: Handoff | None
    now: datetime

    # The session as the turn leaves it.
    state: SessionState = field(init=False)
    segment: str | None = field(init=False)
    intent: Intent | None = field(init=False)
    data: dict[str, Any] = field(init=False)
    memory: Memory = field(init=False)

    # Its effects.
    text: str = ""
    options: tuple[str, ...] = ()
    afterword: str = ""  # Goes after the protocol and the opening time.
    handoff: HandoffDraft | None = None
    demand: str | None = None
    withdrawn: bool = False
    rating: int | None = None
    notice_id: int | None = None

    # How it got there.
    policy: str | None = None
    topic: str | None = None
    verdict: Verdict | None = None
    offered: HandoffReason | None = field(init=False)  # What the previous reply offered.
    calls: list[AgentCall] = field(default_factory=list)
    action: Action | None = None
    tools: list[dict[str, Any]] = field(default_factory=list)
    tool_notes: list[str] = field(default_factory=list)
    checks: dict[str, Any] = field(default_factory=dict)
    flags: set[Flag] = field(default_factory=set)
    subject_changed: bool = False

    def __post_init__(self) -> None:
        self.state, self.segment, self.intent = self.session.state, self.session.segment, self.session.intent
        self.data = dict(self.session.data)
        self.memory = Memory.model_validate(self.session.memory)
        self.offered, self.memory.offered = self.memory.offered, None

    @cached_property
    def texts(self) -> list[str]:
        """The customer's words: typed, captioned or transcribed. In a form, a location is an answer too."""
        kinds = _WORDED + CARDS if self.session.state is SessionState.QUALIFYING else _WORDED
        return [message.text for message in self.waiting if message.kind in kinds and message.text.strip()]

    @cached_property
    def said(self) -> str:
        return "\n".join(self.texts)

    @property
    def customer_name(self) -> str | None:
        return _text(self.data.get("nome")) or self.contact.name

    @property
    def customer_company(self) -> str | None:
        return _text(self.data.get("empresa")) or self.contact.company

    @property
    def next_field(self) -> FormField | None:
        if self.state is not SessionState.QUALIFYING:
            return None
        return next(iter(missing_fields(self.business.instance.fields_of(self.segment), self.data)), None)

    @property
    def package_ids(self) -> list[str]:
        """The packages in the agent's context."""
        if fit_whole(self.business.packages.values()):
            return list(self.business.packages)
        ids = dict.fromkeys([*self.memory.packages, *self.memory.recent_packages])
        return [key for key in ids if key in self.business.packages]

    def of_kind(self, *kinds: Kind) -> list[Message]:
        return [message for message in self.waiting if message.kind in kinds]

    def say(self, text: str, options: tuple[str, ...] = ()) -> None:
        self.text, self.options = text, options

    def ask(self, question: FormField, lead_in: str = "") -> None:
        self.say(f"{lead_in} {question.question}".strip(), question.options)

    def decline(self) -> None:
        if question := self.next_field:
            self.ask(question, phrases.NOT_OFFERED)
        else:
            self.say(phrases.NOT_OFFERED)

    def hand_off(self, reason: HandoffReason, text: str = "", *, team: str | None = None) -> None:
        self.handoff = HandoffDraft(reason, team)
        fixed = phrases.HANDOFF_BY_REASON.get(reason, phrases.HANDOFF)
        self.say("" if reason in SILENT_REASONS else text or fixed)
        self.afterword = ""
        if flag := _FLAG_FOR_REASON.get(reason):
            self.flags.add(flag)


_FLAG_FOR_REASON = {
    HandoffReason.PEDIDO_CLIENTE: Flag.ASKED_FOR_PERSON,
    HandoffReason.CLIENTE_FRUSTRADO: Flag.FRUSTRATED,
    HandoffReason.LOOP: Flag.LOOP,
    HandoffReason.INCERTEZA: Flag.UNANSWERED,
    HandoffReason.ERRO_CONTRATO: Flag.ERROR,
    HandoffReason.FALHA_TECNICA: Flag.ERROR,
}


def _text(value: object) -> str | None:
    return None if value is None else str(value)
