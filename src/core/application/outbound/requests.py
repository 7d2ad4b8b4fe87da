"""A business asks for a message, asks what became of it, or calls it off."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from core.application.business.current import Business
from core.application.desk import identities
from core.application.outbound import routes
from core.domain.errors import Conflict, InvalidInput
from core.domain.identity import Identity, whole_phone
from core.domain.messages import API_CHANNEL, Status
from core.domain.outbound import Outbound, OutboundStatus, Purpose
from core.domain.records import Contact
from core.guardrails.markup import split_message
from core.store import journal, marks, outbound, rows
from core.store.database import Tx
from core.store.ledger import Fact

_FURTHEST = timedelta(days=731)
_STATUSES = {
    Status.PENDING: OutboundStatus.SCHEDULED,
    Status.SENDING: OutboundStatus.SCHEDULED,
    Status.FAILED: OutboundStatus.FAILED,
    Status.UNKNOWN: OutboundStatus.UNKNOWN,
    Status.CANCELLED: OutboundStatus.CANCELLED,
}


@dataclass(frozen=True)
class Request:
    contact: str
    key: str
    text: str | None = None
    template: str | None = None
    variables: Mapping[str, str] = field(default_factory=dict)
    send_at: datetime | None = None
    purpose: Purpose = Purpose.UTILITY
    channel: str | None = None


def schedule(tx: Tx, business: Business, request: Request, actor: str) -> Outbound:
    """What can be known to be wrong is refused now. The rest is checked when it falls due."""
    if first := outbound.by_key(tx, business.id, request.key):
        return as_it_stands(tx, first)
    if not (request.text or request.template) or (request.variables and not request.template):
        raise InvalidInput("give 'text', or 'template' with its 'variables', or both")
    send_at = request.send_at or tx.now
    if not tx.now - _FURTHEST < send_at < tx.now + _FURTHEST:
        raise InvalidInput("send_at: should be within two years from now")
    template = routes.template_named(business, request.template) if request.template else None
    variables = template.checked(request.variables) if template else None
    contact, channel = _recipient(tx, business, request)
    gateway = business.gateway(channel)
    if gateway and request.text and len(split_message(request.text, gateway.text_limit)) > 1:
        raise InvalidInput(f"text: is over {channel}'s limit of {gateway.text_limit:,} characters")
    row = rows.outbound.add(
        tx,
        instance=business.id,
        contact_id=contact.id,
        key=request.key,
        purpose=request.purpose,
        channel=channel,
        status=OutboundStatus.SCHEDULED,
        text=request.text,
        template=request.template,
        variables=variables,
        created_at=tx.now,
        send_at=send_at,
        due_at=send_at,
    )
    journal.audit(tx, business.id, actor, "schedule_message", f"contact:{contact.id}")
    return row


def _recipient(tx: Tx, business: Business, request: Request) -> tuple[Contact, str]:
    identity, known = Identity.typed(request.contact), (*business.gateways, API_CHANNEL)
    if request.channel and request.channel not in known:
        raise InvalidInput(f"channel: {business.id} has {', '.join(known)}")
    is_new = identities.find(tx, business.id, identity) is None
    contact = identities.resolve(tx, business, identity)
    channel, *others = [request.channel] if request.channel else routes.usual_channels(business, contact)
    if others:
        raise InvalidInput(f"channel: this contact has none yet; name one of {', '.join(business.gateways)}")
    if is_new and channel != API_CHANNEL and not whole_phone(request.contact):
        raise InvalidInput("contact: should be a phone with its area code, or someone who has written")
    return contact, channel


def as_it_stands(tx: Tx, row: Outbound) -> Outbound:
    message = rows.messages.find(tx, row.message_id) if row.status is OutboundStatus.SCHEDULED else None
    if message is None:
        return row
    return replace(row, status=_STATUSES.get(message.status, OutboundStatus.SENT), reason=message.error)


def look_up(tx: Tx, outbound_id: int) -> Outbound:
    return as_it_stands(tx, rows.outbound.get(tx, outbound_id))


def locked(tx: Tx, outbound_id: int) -> tuple[Contact, Outbound] | None:
    """The row as it is now, under the lock of the contact that owns it now."""
    while row := rows.outbound.find(tx, outbound_id):
        contact = rows.contacts.find(tx, row.contact_id, lock=True)
        if contact and (row := rows.outbound.find(tx, outbound_id)) and row.contact_id == contact.id:
            return contact, row
    return None


def cancel(tx: Tx, outbound_id: int, actor: str) -> Outbound:
    """One that was never going to leave stays as it is. One that may have left is a Conflict."""
    found = locked(tx, outbound_id)
    current = look_up(tx, outbound_id)
    if found is None or current.status in (
        OutboundStatus.CANCELLED,
        OutboundStatus.SKIPPED,
        OutboundStatus.FAILED,
    ):
        return current
    contact, row = found
    message = rows.messages.find(tx, row.message_id)
    if current.status is not OutboundStatus.SCHEDULED or (message and message.status is Status.SENDING):
        raise Conflict("Esta mensagem já saiu, ou pode ter saído, e não dá mais para cancelar.")
    if message:
        rows.messages.update(tx, message, status=Status.CANCELLED, due_at=None)
        tx.announce("message", contact, message.session_id)
    if row.key:
        marks.add(tx, Fact.CALLED_OFF, [(row.instance, row.key)])  # Or a restore would bring it back.
    journal.audit(tx, row.instance, actor, "cancel_message", f"contact:{contact.id}")
    return rows.outbound.update(tx, row, status=OutboundStatus.CANCELLED, due_at=None)
