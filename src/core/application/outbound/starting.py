"""An operator writes first. The conversation is theirs, so the answer reaches them and not the bot."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.desk import handoffs, lifecycle, operators
from core.application.messaging import outbox
from core.application.outbound import routes
from core.application.outbound.checks import OPTED_OUT, UNREACHABLE
from core.domain.errors import Conflict, InvalidInput
from core.domain.messages import Author, Kind
from core.domain.records import Contact, Handoff
from core.domain.versions import require_current, version_of
from core.store import conversations, rows
from core.store.database import Tx

_NEEDS_A_TEMPLATE = "O cliente não escreveu nas últimas 24 horas. O WhatsApp só entrega um modelo aprovado."


@dataclass(frozen=True)
class Opening:
    """A text, or else a template."""

    channel: str
    text: str
    template: str
    variables: Mapping[str, str]


@dataclass(frozen=True)
class Choices:
    """What the contact's page offers."""

    version: str
    handoff: Handoff | None
    channels: dict[str, bool]  # Each that can reach them, and whether it takes free text now.
    refusal: str | None


def choices(tx: Tx, business: Business, contact: Contact) -> Choices:
    handoff = conversations.open_handoff(tx, contact.session_id) if contact.session_id else None
    channels = {
        channel: routes.takes_text(business, contact, channel, tx.now)
        for channel in routes.usual_channels(business, contact)
        if routes.routed(business, contact, channel)
    }
    just_wrote = contact.window_ends_at is not None and tx.now < contact.window_ends_at
    refusal = OPTED_OUT if contact.opted_out and not just_wrote else None if channels else UNREACHABLE
    version = version_of(handoff and (handoff.id, handoff.operator), contact.last_inbound_at)
    return Choices(version, handoff, channels, refusal)


def start(
    tx: Tx, catalog: Catalog, contact_id: int, operator: str, opening: Opening, based_on: str
) -> Handoff:
    contact = rows.contacts.get(tx, contact_id, lock=True)
    business = catalog[contact.instance]
    offered = choices(tx, business, contact)
    owner = offered.handoff and offered.handoff.operator
    now = f"Agora ela está com {owner}." if owner else "Veja as últimas mensagens."
    require_current(based_on, offered.version, "a conversa deste cliente", now=now)
    if owner not in (None, operator):
        raise Conflict(f"{owner} já está atendendo este cliente.")
    there = routes.routed(business, contact, opening.channel)
    if offered.refusal or there is None or opening.channel not in offered.channels:
        raise Conflict(offered.refusal or UNREACHABLE)
    text, template = _content(business, opening, takes_text=offered.channels[opening.channel])
    route = {name: getattr(there, name) for name in ("channel", "address", "last_inbound_at")}
    contact, session = lifecycle.latest_session(tx, business, rows.contacts.update(tx, contact, **route))
    handoff = conversations.open_handoff(tx, session.id) if session else None
    if handoff is None:
        contact, session, handoff = lifecycle.give_to_person(tx, business, contact, session, operator)
        handoffs.mirror_opening(tx, business, contact, handoff)
    operators.audit(tx, handoff, operator, "start_conversation")
    if template is None:
        operators.reply(tx, catalog, handoff.id, operator, text)
        return handoff
    operators.claim(tx, catalog, handoff.id, operator)
    held = operators.locked_session(tx, catalog, handoff.session_id)
    lifecycle.person_spoke(tx, business, held.contact, held.session)
    message = {"author_name": operator, "kind": Kind.TEMPLATE, "text": text, "extra": template}
    outbox.queue(tx, business, held.contact, held.session.id, None, author=Author.OPERATOR, **message)
    return handoff


def _content(
    business: Business, opening: Opening, *, takes_text: bool
) -> tuple[str, dict[str, object] | None]:
    if not opening.template:
        if not takes_text:
            raise InvalidInput(_NEEDS_A_TEMPLATE)
        return operators.checked_text(opening.text), None
    template, gateway = routes.template_named(business, opening.template), business.gateway(opening.channel)
    values = template.checked(opening.variables)
    return template.written(values), template.filled(values) if gateway and gateway.has_window else None
