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
from core.domain.effects import (
    AskAgain,
    Classify,
    Demand,
    Effect,
    EndErrand,
    Finish,
    HandOff,
    OpenForm,
    Perform,
    SaveLead,
    Say,
)
from core.domain.instance import CONTACT_FIELDS, FormField, Topic
from core.domain.memory import Asked, Awaiting, AwaitingField, Form, Lookup, Memory, Paused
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
_KEPT_LOOKUPS = 8
_MISSES_COUNT_FOR = 3600  # Seconds.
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
    performs: Asked | None = None
    misses: list[float] = field(init=False)  # The contact's, in the last hour.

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
        self.misses = [
            at
            for at in self.contact.recent_misses or ()
            if abs(self.now.timestamp() - at) < _MISSES_COUNT_FOR
        ]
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

    @property
    def key(self) -> str:
        """The first message to arrive waits until the turn commits, whichever others join it."""
        first = min(self.waiting, key=lambda message: message.id)
        # With its time, because a restored database gives the same ids out again.
        return f"{first.id}-{first.created_at.timestamp():.0f}"

    @property
    def errand(self) -> Topic | None:
        return self.business.instance.errand_of(self.memory.form)

    @cached_property
    def outcome(self) -> Lookup | None:
        """The action's, when that is what woke this turn."""
        return next((Lookup(**m.detail("outcome")) for m in self.waiting if m.detail("outcome")), None)

    def remember(self, made: Lookup) -> None:
        others = [old for old in self.memory.lookups if old != made or old.acted]
        self.memory.lookups = [*others, made][-_KEPT_LOOKUPS:]
        if made.outcome == "not_found" and not made.agent:
            self.misses.append(round(self.now.timestamp(), 1))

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
                case OpenForm(Form() as form) if self.business.instance.errand_of(form):
                    self._open_errand(form)
                case OpenForm():
                    self._open(effect.form)
                case SaveLead():
                    self._save(effect)
                case AskAgain():
                    self._ask_again(effect.names)
                case EndErrand():
                    self._end_errand()
                case Perform():
                    self.performs, self.memory.acting = effect.action, True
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
        self.memory.form, self.memory.awaiting, self.memory.paused = form, None, None
        if self.state.is_bot:
            self.state = SessionState.QUALIFYING if form else SessionState.TRIAGE
            self.segment, self.intent = (self.segment, self.intent) if form else (None, None)

    def _open_errand(self, form: Form) -> None:
        old, memory = self.memory.form, self.memory
        if old and self.errand and self.opens_form and memory.awaiting is None and form.topic:
            memory.form = old.model_copy(update={"then": tuple(dict.fromkeys([*old.then, form.topic]))})
            return
        if old and not self.errand:
            asked = self.awaited if isinstance(self.awaited, AwaitingField) else None
            memory.paused = Paused(form=old, data=self.data, awaiting=asked)
        if old:
            memory.since = max(memory.since, self.waiting[0].id - 1)
        self._switch_to(form, {})
        self.opens_form = True

    def _end_errand(self) -> None:
        form, paused = self.memory.form, self.memory.paused
        if form is None or not self.errand:
            return
        self.memory.since = self.waiting[-1].id
        self.opens_form = bool(form.then)
        if form.then:
            self._switch_to(Form(topic=form.then[0], then=form.then[1:]), {})
            return
        self._switch_to(paused.form if paused else None, paused.data if paused else {})
        self.memory.paused, self.awaited = None, paused.awaiting if paused else None

    def _switch_to(self, form: Form | None, data: dict[str, Any]) -> None:
        kept = {name: value for name, value in self.data.items() if name in (*CONTACT_FIELDS, DETECTED)}
        self.data, self.memory.form, self.memory.awaiting, self.saves_lead = data | kept, form, None, False
        self.says = [say for say in self.says if not say.last]
        if self.state.is_bot:
            self.state = SessionState.QUALIFYING if form and not form.done else SessionState.TRIAGE

    def _ask_again(self, names: tuple[str, ...]) -> None:
        self.data = {name: value for name, value in self.data.items() if name not in names}
        if form := self.memory.form:
            self.memory.form = form.model_copy(update={"missed": True, "refused": (*form.refused, *names)})

    def _save(self, saved: SaveLead) -> None:
        # In the order given, since a bare correction is most often of the last one.
        self.data = {**{k: v for k, v in self.data.items() if k not in saved.values}, **saved.values}
        if form := self.memory.form:
            passed = (*form.passed, saved.asked) if saved.asked else form.passed
            self.memory.form = form.model_copy(update={"done": form.done or saved.done, "passed": passed})
            self.saves_lead = form.segment is not None
        if saved.done:
            self.memory.since = self.waiting[-1].id
