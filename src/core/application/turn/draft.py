"""A turn's draft. The graph fills it in; nothing in it is real until it commits."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, assert_never

from core.agents.form.progress import next_field
from core.agents.form.types import NOT_INFORMED
from core.agents.invoker import AgentCall
from core.application.business.current import Business
from core.domain.actions import Action
from core.domain.effects import Classify, Demand, Effect, Finish, HandOff, OpenForm, SaveLead, Say
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.memory import Awaiting, AwaitingField, Form, Memory
from core.domain.messages import Author, Kind
from core.domain.priority import is_graver
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.states import SILENT_REASONS, Flag, HandoffReason, Intent, SessionState, Verdict
from core.domain.summary import fields_line
from core.domain.texts import Texts
from core.domain.trace import Checks, ToolTrace
from core.guardrails.personal_data import withhold
from core.knowledge.products.found import Found
from core.language.acts import Clause, Reading

GAVE_UP = "gave_up"  # The policy of a turn that kept crashing.
FILES = (Kind.IMAGE, Kind.VIDEO, Kind.DOCUMENT)
CARDS = (Kind.LOCATION, Kind.CONTACT, Kind.ORDER)
_WORDED = (Kind.TEXT, Kind.EDIT, Kind.AUDIO, *FILES)
DETECTED = "empresa_detectada"
_FLAG_FOR_REASON = {
    HandoffReason.PEDIDO_CLIENTE: Flag.ASKED_FOR_PERSON,
    HandoffReason.CLIENTE_FRUSTRADO: Flag.FRUSTRATED,
    HandoffReason.LOOP: Flag.LOOP,
    HandoffReason.INCERTEZA: Flag.UNANSWERED,
    HandoffReason.ERRO_CONTRATO: Flag.ERROR,
    HandoffReason.FALHA_TECNICA: Flag.ERROR,
}


@dataclass
class Turn:
    business: Business
    contact: Contact
    session: Session
    waiting: list[Message]
    history: list[Message]
    queued: Handoff | None
    now: datetime
    reading: Reading = field(default_factory=Reading)

    # The session as the turn leaves it.
    state: SessionState = field(init=False)
    segment: str | None = field(init=False)
    intent: Intent | None = field(init=False)
    data: dict[str, Any] = field(init=False)
    memory: Memory = field(init=False)

    # What the commit will do.
    says: list[Say] = field(default_factory=list)
    handoff: HandOff | None = None
    demands: list[str] = field(default_factory=list)
    saves_lead: bool = False
    churn: dict[str, Any] | None = None
    opted_out: bool | None = None
    withdrawn: bool = False
    rating: int | None = None
    notice_id: int | None = None

    # How it got there.
    awaited: Awaiting = field(init=False)  # By the previous reply.
    served: list[Clause] = field(default_factory=list)
    settled: bool = False  # No agent has anything to add.
    muted: bool = False
    policy: str | None = None
    topic: str | None = None
    verdict: Verdict | None = None
    calls: list[AgentCall] = field(default_factory=list)
    repair: AgentCall | None = None
    action: Action | None = None
    tools: list[ToolTrace] = field(default_factory=list)
    found: Found = field(default_factory=Found)
    checks: Checks = field(default_factory=Checks)
    flags: set[Flag] = field(default_factory=set)
    opens_form: bool = False
    left_form: bool = False

    def __post_init__(self) -> None:
        self.state, self.segment, self.intent = self.session.state, self.session.segment, self.session.intent
        self.data = dict(self.session.data)
        self.memory = Memory.model_validate(self.session.memory)
        self.awaited, self.memory.awaiting = self.memory.awaiting, None
        spoke_last = next((m.author for m in reversed(self.history) if m.author is not Author.CUSTOMER), None)
        in_its_form = self.state.is_bot and isinstance(self.awaited, AwaitingField)
        if spoke_last in (Author.OPERATOR, Author.PHONE) and not in_its_form:
            self.awaited = None  # A yes now answers that person.
        if self.awaited == AwaitingField(name="") and self.next_field:
            self.awaited = AwaitingField(name=self.next_field.name)

    @cached_property
    def worded(self) -> list[Message]:
        """The customer's words: typed, captioned or transcribed. In a form, a location is an answer too."""
        kinds = _WORDED + CARDS if self.session.state is SessionState.QUALIFYING else _WORDED
        return [message for message in self.waiting if message.kind in kinds and message.text.strip()]

    @property
    def messages(self) -> list[str]:
        return [message.text for message in self.worded]

    @property
    def texts(self) -> Texts:
        return self.business.instance.texts

    @property
    def unserved(self) -> Reading:
        return self.reading.without(self.served)

    @property
    def queued_for(self) -> HandoffReason | None:
        return self.handoff.reason if self.handoff else self.queued.reason if self.queued else None

    @property
    def next_field(self) -> FormField | None:
        """An optional one that has just been asked still counts."""
        form, awaited = self.memory.form, self.awaited
        if form and isinstance(awaited, AwaitingField) and not self.saves_lead:
            form = form.model_copy(update={"passed": tuple(n for n in form.passed if n != awaited.name)})
        return next_field(self.business.instance.fields_of(form), form, self.data)

    def told(self, name: str) -> str | None:
        """The customer's own name or company, as this session heard it."""
        value = self.data.get(name, NOT_INFORMED)
        return None if value == NOT_INFORMED else str(value)

    def of_kind(self, *kinds: Kind) -> list[Message]:
        return [message for message in self.waiting if message.kind in kinds]

    def say(self, text: str) -> None:
        self.apply([Say(text)])

    def hand_off(self, reason: HandoffReason, text: str = "", *, team: str | None = None) -> None:
        fixed = self.texts.raised if self.queued else text or self.texts.for_handoff(reason)
        self.apply([HandOff(reason, team), Say(fixed)])
        if reason in SILENT_REASONS:
            self.says.clear()

    def finish(self, step: Finish) -> None:
        self.apply(step.effects)
        self.memory.awaiting = step.awaiting or self.memory.awaiting

    def apply(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match effect:
                case Say():
                    withhold(effect.withheld, self.memory.documents)
                    # An empty one from a model is kept for the checks to find.
                    if (effect.text or effect.written) and effect.text not in (say.text for say in self.says):
                        self.says.append(effect)
                case HandOff():
                    self._hand_off(effect)
                case Demand():
                    self.demands.append(effect.service)
                    self.state = SessionState.OUT_OF_SCOPE if effect.final else self.state
                case Classify():
                    self.segment = effect.segment or self.segment
                    if not (self.queued and self.intent is Intent.CANCELAMENTO):
                        self.intent = effect.intent or self.intent
                case OpenForm():
                    self._open(effect.form)
                case SaveLead():
                    self._save(effect)
                case _:
                    assert_never(effect)

    def _hand_off(self, handoff: HandOff) -> None:
        self.data |= {DETECTED: handoff.company} if handoff.company else {}
        if self.queued_for is None or is_graver(handoff.reason, self.queued_for):
            back = self.memory.return_team if handoff.reason is HandoffReason.RETORNO else None
            self.handoff, self.state = (
                replace(handoff, team=handoff.team or back),
                SessionState.HANDOFF_PENDING,
            )
            if flag := _FLAG_FOR_REASON.get(handoff.reason):
                self.flags.add(flag)

    def _open(self, form: Form | None) -> None:
        if self.queued_for and (old := self.memory.form) and self.data:
            self.memory.forms = [
                *self.memory.forms[-3:],
                f"{old.segment or old.topic}: {fields_line(self.data)}",
            ]
        self.data = {name: value for name, value in self.data.items() if name in (*CONTACT_FIELDS, DETECTED)}
        self.says = [say for say in self.says if not say.last]
        if self.memory.form:
            self.memory.since = max(self.memory.since, self.waiting[0].id - 1)
        self.opens_form, self.left_form, self.saves_lead = form is not None, self.left_form or not form, False
        self.memory.form, self.memory.awaiting = form, None
        if self.state.is_bot:
            self.state = SessionState.QUALIFYING if form else SessionState.TRIAGE
            self.segment, self.intent = (self.segment, self.intent) if form else (None, None)

    def _save(self, saved: SaveLead) -> None:
        # In the order given, since a bare correction is most often of the last one.
        self.data = {**{k: v for k, v in self.data.items() if k not in saved.values}, **saved.values}
        if form := self.memory.form:
            passed = (*form.passed, saved.asked) if saved.asked else form.passed
            self.memory.form = form.model_copy(update={"done": form.done or saved.done, "passed": passed})
            self.saves_lead = form.segment is not None
        if saved.done:
            self.memory.since = self.waiting[-1].id
