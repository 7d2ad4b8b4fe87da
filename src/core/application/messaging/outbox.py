"""Puts messages in the outbox. The caller holds the contact's lock; `delivery` sends them."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from core.application.business.current import Business
from core.application.messaging import events
from core.domain.channels import EventType, TemplatedSettings
from core.domain.errors import InvalidInput
from core.domain.messages import API_CHANNEL, SIMULATOR_CHANNEL, Author, Direction, Kind, MediaFile, Status
from core.domain.records import Contact, Message
from core.domain.text import numbered
from core.guardrails.markup import split_message, to_whatsapp
from core.ports import JobKind
from core.store import conversations, files
from core.store.database import Tx
from core.store.rows import messages

WINDOW_CLOSED = "Passaram 24 horas desde a última mensagem do cliente, e o WhatsApp não entrega texto livre."
HELD_BEHIND_TEMPLATE = f"{WINDOW_CLOSED} Esta mensagem sai quando o cliente responder ao modelo."
HELD_TEMPLATE_FAILED = f"{WINDOW_CLOSED} O modelo não chegou ao cliente; esta mensagem sai se ele escrever."
HELD_NO_TEMPLATE = f"{WINDOW_CLOSED} Não há modelo configurado; esta mensagem sai se o cliente escrever."
HELD_OPTED_OUT = f"{WINDOW_CLOSED} O cliente pediu para não receber avisos; ela sai se ele escrever."
EXPIRED = "O cliente não escreveu em três dias, e esta mensagem não foi enviada."

_HELD_FOR = timedelta(days=3)
# A send that starts in the window's last seconds would arrive after it.
_WINDOW_MARGIN = timedelta(seconds=30)
_CAPTION_LIMIT = 1024
GATEWAYLESS = (API_CHANNEL, SIMULATOR_CHANNEL)
_FILE_KINDS = {"image": Kind.IMAGE, "audio": Kind.AUDIO, "video": Kind.VIDEO}


def window_is_open(business: Business, contact: Contact, now: datetime) -> bool:
    gateway = business.gateway(contact.channel)
    if gateway is None or not gateway.has_window:
        return True
    return contact.window_ends_at is not None and now < contact.window_ends_at - _WINDOW_MARGIN


def send(
    tx: Tx,
    business: Business,
    contact: Contact,
    session_id: int,
    author: Author,
    text: str,
    *,
    options: tuple[str, ...] = (),
    file: MediaFile | None = None,
    at: datetime | None = None,
    details: dict[str, Any] | None = None,
    **columns: Any,
) -> list[Message]:
    """One row for each part that the gateway's limit forces."""
    if turn_id := columns.get("turn_id"):
        contact = _as_asked(tx, contact, session_id, turn_id)
    gateway = business.gateway(contact.channel)
    if file and gateway and author is Author.OPERATOR and (objection := gateway.file_objection(file)):
        raise InvalidInput(f"O arquivo não foi enviado: {objection}.")
    # Operators already write in WhatsApp's markup.
    if author is not Author.OPERATOR and not (gateway and gateway.takes_markdown):
        text = to_whatsapp(text)
    whole = numbered(text, options)
    parts = split_message(whole, gateway.text_limit) if gateway and whole else [whole]
    drafts: list[dict[str, Any]] = [{"text": part} for part in parts]
    if options and len(parts) == 1:
        drafts[0]["extra"] = {"question": text, "options": list(options)}
    if file:
        kind = _FILE_KINDS.get(file.mime.partition("/")[0], Kind.DOCUMENT)
        if kind is Kind.AUDIO or len(split_message(whole, _CAPTION_LIMIT)) > 1:
            drafts = [{"text": ""}, *(draft for draft in drafts if draft["text"])]
        drafts[0] |= {"kind": kind, "extra": {"media": {"mime": file.mime, "filename": file.filename}}}
    if details:
        drafts[-1]["extra"] = {**drafts[-1].get("extra", {}), **details}
    queued = [queue(tx, business, contact, session_id, at, author=author, **d, **columns) for d in drafts]
    if file:
        files.save(tx, queued[0].id, file)
    if author is Author.OPERATOR and not window_is_open(business, contact, tx.now):
        return [hold(tx, business, contact, message, at) for message in queued]
    return queued


def _as_asked(tx: Tx, contact: Contact, session_id: int, turn_id: int) -> Contact:
    """What was asked through the API is answered there, though the customer's route stays WhatsApp."""
    asked = [
        m for m in conversations.of_turn(tx, session_id, turn_id) if m.direction is not Direction.OUTBOUND
    ]
    if asked and all(message.channel in GATEWAYLESS for message in asked):
        return replace(contact, channel=asked[-1].channel, address=asked[-1].address)
    return contact


def hold(
    tx: Tx, business: Business, contact: Contact, message: Message, at: datetime | None = None
) -> Message:
    """Keeps an operator's text for when the customer writes again, and invites them to."""
    gateway = business.gateway(contact.channel)
    settings = gateway and gateway.settings
    template = settings.template if isinstance(settings, TemplatedSettings) else None
    if template is None or contact.opted_out:
        why = HELD_OPTED_OUT if contact.opted_out else HELD_NO_TEMPLATE
    else:
        why = HELD_BEHIND_TEMPLATE
        if not any(other.error == why for other in conversations.with_status(tx, contact.id, Status.HELD)):
            invitation = {"author": Author.SYSTEM, "kind": Kind.TEMPLATE, "text": template.text}
            queue(tx, business, contact, message.session_id, at, **invitation)
            note_invitation(tx, contact, failed=False)
    return messages.update(
        tx, message, status=Status.HELD, due_at=tx.now + _HELD_FOR, external_id=None, ref=None, error=why
    )


def note_invitation(tx: Tx, contact: Contact, *, failed: bool) -> None:
    """Held replies say whether the customer was invited. After a failure, the next reply invites again."""
    why = HELD_TEMPLATE_FAILED if failed else HELD_BEHIND_TEMPLATE
    for message in conversations.with_status(tx, contact.id, Status.HELD):
        if message.error in (HELD_BEHIND_TEMPLATE, HELD_TEMPLATE_FAILED):
            messages.update(tx, message, error=why)


def release_held(tx: Tx, contact: Contact) -> None:
    """The customer has written, so the window is open again."""
    for message in conversations.with_status(tx, contact.id, Status.HELD):
        if message.due_at and message.due_at <= tx.now:
            expire(tx, contact, message)
        else:
            requeue(tx, contact, message)


def expire(tx: Tx, contact: Contact, held: Message) -> None:
    """What was true when it was written may not be now, so only a person may send it again."""
    messages.update(tx, held, status=Status.FAILED, due_at=None, error=EXPIRED)
    tx.announce("message", contact, held.session_id)


def requeue(tx: Tx, contact: Contact, message: Message) -> Message:
    tx.wake(JobKind.SEND, contact.id)
    fresh = {"status": Status.PENDING, "due_at": tx.now, "attempts": 0, "error": None, "external_id": None}
    return messages.update(tx, message, channel=contact.channel, address=contact.address, ref=None, **fresh)


def cancel_bot_sends(tx: Tx, contact_id: int) -> None:
    for message in conversations.outbox(tx, contact_id):
        if message.author is Author.BOT and message.status is Status.PENDING:
            messages.update(tx, message, status=Status.CANCELLED, due_at=None)
        elif message.author is Author.BOT:
            # It has already left, but must not be tried again.
            messages.update(tx, message, extra={**(message.extra or {}), "overtaken": True})
    tx.wake(JobKind.SEND, contact_id)


def command(
    tx: Tx, business: Business, contact: Contact, session_id: int, kind: Kind, text: str = "", **extra: Any
) -> None:
    """Tells a gateway that has its own inbox for people, in order with the messages around it."""
    if business.has_desk(contact.channel):
        values = {"direction": Direction.INTERNAL, "author": Author.SYSTEM, "kind": kind, "text": text}
        queue(tx, business, contact, session_id, None, extra=extra or None, **values)


def keep_superseded(tx: Tx, contact: Contact, session_id: int, text: str, turn_id: int) -> None:
    record(tx, contact, session_id, author=Author.BOT, text=text, status=Status.SUPERSEDED, turn_id=turn_id)


def log(
    tx: Tx, contact: Contact, session_id: int, text: str, note_by: str | None = None, **columns: Any
) -> Message:
    """A line for operators only: an event in the timeline, or someone's private note."""
    author, kind = (Author.OPERATOR, Kind.NOTE) if note_by else (Author.SYSTEM, Kind.LOG)
    values = {"direction": Direction.INTERNAL, "status": Status.RECEIVED, "author_name": note_by}
    return record(tx, contact, session_id, author=author, kind=kind, text=text, **values, **columns)


def announce_sent(tx: Tx, business: Business, contact: Contact, message: Message) -> None:
    if message.direction is Direction.OUTBOUND:
        facts = {"message_id": message.id, "author": message.author, "operator": message.author_name}
        facts |= {"channel": message.channel, "text": message.text}
        facts |= {"outbound_id": message.detail("outbound")} if message.is_scheduled else {}
        facts |= {"location": place} if (place := message.detail("place")) else {}
        facts |= {"file": media} if (media := message.detail("media")) else {}
        events.emit(tx, business, EventType.MESSAGE_OUTBOUND, contact, message.session_id, **facts)


def record(tx: Tx, contact: Contact, session_id: int, **values: Any) -> Message:
    defaults = {
        "instance": contact.instance,
        "contact_id": contact.id,
        "session_id": session_id,
        "direction": Direction.OUTBOUND,
        "kind": Kind.TEXT,
        "channel": contact.channel,
        "address": contact.address,
        "sent_at": tx.now,
        "created_at": tx.now,
    }
    message = messages.add(tx, **defaults | values)
    tx.announce("inbound" if message.direction is Direction.INBOUND else "message", contact, session_id)
    return message


def queue(
    tx: Tx,
    business: Business,
    contact: Contact,
    session_id: int,
    at: datetime | None,
    **values: Any,
) -> Message:
    if contact.channel in GATEWAYLESS:
        message = record(tx, contact, session_id, status=Status.SENT, **values)
        announce_sent(tx, business, contact, message)
        return message
    message = record(tx, contact, session_id, status=Status.PENDING, due_at=at or tx.now, **values)
    wake_for(tx, message)
    return message


def wake_for(tx: Tx, message: Message) -> None:
    tx.wake(JobKind.PACED if message.is_scheduled else JobKind.SEND, message.contact_id, message.due_at)
