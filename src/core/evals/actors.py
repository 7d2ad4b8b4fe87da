"""The customer and the operators of a replay. They use the same doors as real ones."""

from dataclasses import dataclass, field
from datetime import timedelta
from uuid import uuid4

from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.business.editing import change_settings, save_package
from core.application.desk import aside, assignment, contacts, details, lifecycle, notices, operators
from core.application.messaging import inbox
from core.application.services import Services
from core.domain.accounts import Role
from core.domain.errors import Conflict
from core.domain.identity import Identity
from core.domain.messages import Echo, InboundMessage, Reference
from core.domain.records import LeadStatus
from core.domain.states import Intent, SessionState
from core.evals.fixture import Inheritance, World
from core.evals.steps import ContactRecord, Event, OperatorAction, Said, Step
from core.store import accounts, conversations, outages, presence, rows
from core.store.database import Tx

_AUTHOR = "replay"
_NO_PASSWORD = "!"


@dataclass
class Actors:
    services: Services
    instance: str
    channel: str
    customer: Identity
    shift: timedelta  # From the fixture's times to the clock's.
    contact_id: int = 0
    last_burst: list[InboundMessage] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)  # Each text to its message's id.
    notice_id: int | None = None

    async def enter(self, world: World) -> None:
        await self._save_contact(world.contact)
        if world.session:
            await self.services.database.write(self._inherit, world.session)

    async def prepare(self, step: Step) -> None:
        if step.settings:
            await change_settings(self.services, self.instance, step.settings, _AUTHOR)
        for key, content in step.knowledge.items():
            known = self._business.packages.get(key)
            if text := content or (known and known.content):
                await save_package(self.services, self.instance, key, text, _AUTHOR, active=bool(content))
        if step.contact:
            await self._save_contact(step.contact)
        if notice := step.notice:
            arguments = (notice.text, notice.examples, notice.minutes)
            self.notice_id = (await notices.post_notice(self.services, self.instance, _AUTHOR, *arguments)).id

    async def act(self, event: Event) -> None:
        if event.operator:
            await self._operate(event.operator)
        if event.user:
            self.last_burst = [self._inbound(said) for said in event.user]
            await self.deliver_last_burst()

    async def assign(self) -> None:
        """What the next sweep would do, a moment after the step."""
        await self.services.database.write(_assign, self.services.catalog, self.contact_id)

    def _inbound(self, said: Said) -> InboundMessage:
        key, target = uuid4().hex, self.written.get(said.was or "")
        self.written[said.text] = target or key
        held = (said.kind, said.text, self.services.database.clock() - said.age)
        about = tuple(Reference(origin, text) for origin, text in said.about.items())
        return InboundMessage(
            key, self.customer, self._address, *held, target_id=target, about=about, tapped=said.button
        )

    async def deliver_last_burst(self) -> None:
        await inbox.receive(self.services, self.instance, self.channel, self.last_burst)

    @property
    def _business(self) -> Business:
        return self.services.catalog[self.instance]

    @property
    def _address(self) -> str:
        return self.customer.phone or ""

    async def _save_contact(self, record: ContactRecord) -> None:
        changes = record.model_dump(include=record.model_fields_set - {"phone"})
        write = self.services.database.write
        self.contact_id = (await write(contacts.save_contact, self._business, self.customer, changes)).id

    async def _operate(self, operator: OperatorAction) -> None:
        services = self.services
        if operator.action == "phone":
            if self._business.gateway(self.channel) is None:
                raise Conflict(f"The channel '{self.channel}' has no phone to write from.")
            echo = Echo(uuid4().hex, self.customer, self._address, text=operator.text, maybe_ours=False)
            await inbox.receive(services, self.instance, self.channel, [echo])
        elif operator.action in ("bulk_reply", "bulk_resolve"):
            if self.notice_id is None:
                raise Conflict("No notice has been posted.")
            tagged = len(await services.database.read(outages.tagged_sessions, self.notice_id))
            resolve = operator.action == "bulk_resolve"
            await notices.reply_to_all(
                services, self.notice_id, operator.name, operator.text, expected=tagged, resolve=resolve
            )
        elif operator.action in ("available", "away"):
            await services.database.write(_show_presence, self.instance, operator)
        else:
            await services.database.write(
                _at_the_desk, services.catalog, self.contact_id, operator, self.shift
            )

    def _inherit(self, tx: Tx, start: Inheritance) -> None:
        contact = rows.contacts.get(tx, self.contact_id, lock=True)
        route = {"channel": self.channel, "address": self._address}
        contact = rows.contacts.update(tx, contact, last_inbound_at=tx.now - start.last_heard, **route)
        _, session = lifecycle.open_session(tx, self._business, contact, None)
        form = {"state": SessionState.QUALIFYING, "intent": Intent.SERVICO}
        memory = start.memory.model_copy()
        if start.segment and memory.form:
            lead = {
                "instance": self.instance,
                "session_id": session.id,
                "segment": start.segment,
                "data": start.data,
            }
            added = rows.leads.add(
                tx, status=LeadStatus.PARTIAL, created_at=tx.now, updated_at=tx.now, **lead
            )
            memory.form = memory.form.model_copy(update={"lead_id": added.id})
        known = {"segment": start.segment, "data": start.data, "memory": memory.stored()}
        rows.sessions.update(tx, session, **known, **form if start.segment else {})


def _at_the_desk(
    tx: Tx, catalog: Catalog, contact_id: int, operator: OperatorAction, shift: timedelta
) -> None:
    session_id, name = rows.contacts.get(tx, contact_id).session_id, operator.name
    if session_id is None:
        raise Conflict("The customer has no conversation yet.")
    handoff = conversations.open_handoff(tx, session_id)
    if operator.action == "claim":
        operators.take_over(tx, catalog, session_id, name)
    elif operator.field:
        details.correct(tx, catalog, session_id, name, {operator.field: operator.text})
    elif operator.action == "tag":
        details.tag(tx, catalog, session_id, name, [operator.text])
    elif operator.action == "untag":
        details.untag(tx, catalog, session_id, name, operator.text)
    elif operator.action == "resolve" and handoff is None:
        operators.close_resolved(tx, operators.locked_session(tx, catalog, session_id), name)
    elif handoff is None:
        raise Conflict("The conversation is not with the team; claim it first.")
    elif operator.action == "reply":
        operators.reply(tx, catalog, handoff.id, name, operator.text)
    elif operator.action == "transfer":
        operators.transfer(tx, catalog, handoff.id, name, operator.team, operator.to)
    elif operator.until:
        aside.set_aside(tx, catalog, handoff.id, name, operator.until + shift, operator.text)
    elif operator.action == "return":
        operators.return_to_bot(tx, catalog, handoff.id, name)
    else:
        operators.resolve(tx, catalog, handoff.id, name)


def _show_presence(tx: Tx, instance: str, operator: OperatorAction) -> None:
    """Their page stays open for the rest of the fixture."""
    if accounts.named(tx, operator.name) is None:
        own = {"username": operator.name, "password_hash": _NO_PASSWORD, "instances": [instance]}
        accounts.add(tx, role=Role.OPERATOR, **own)
    account = accounts.named(tx, operator.name)
    assert account is not None
    assignment.set_away(tx, account, operator.action == "away")
    presence.save(tx, account.id, present_until=tx.now + aside.LONGEST)


def _assign(tx: Tx, catalog: Catalog, contact_id: int) -> None:
    session_id = rows.contacts.get(tx, contact_id).session_id
    if session_id and (handoff := conversations.open_handoff(tx, session_id)):
        assignment.assign(tx, catalog, handoff.id)
