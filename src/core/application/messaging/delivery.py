"""Sends a contact's outbox, in order. A row moves to `sending` before its request leaves."""

import asyncio
import secrets
import time
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta

import structlog
from sqlalchemy.exc import SQLAlchemyError

from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.messaging import outbox, receipts
from core.application.messaging.parked import settle_parked
from core.application.outbound import checks, dialogue, routes
from core.application.services import Services
from core.domain.attachments import Place
from core.domain.channels import Template, TemplatedSettings
from core.domain.messages import Author, Direction, Kind, Outgoing, Remedy, Status
from core.domain.records import Contact, Message
from core.domain.states import SessionState
from core.ports import Gateway, JobKind, SendFailed
from core.store import conversations, files
from core.store.database import Tx
from core.store.rows import contacts, messages, sessions

log = structlog.get_logger(__name__)

NO_ANSWER = "O canal não confirmou o envio. A mensagem pode ter chegado ou não."
_NO_CHANNEL = "O canal desta conversa não está mais configurado."

_DEADLINE_MARGIN = 5  # Seconds past the gateway's own time-out.
_STALE_AFTER = 2
_FILE_LEAD = timedelta(seconds=5)
_SETTLE_WAITS = (0.5, 1, 2, 4, 8)


@dataclass(frozen=True)
class _Send:
    message: Message
    gateway: Gateway
    outgoing: Outgoing
    started: float


async def deliver(services: Services, contact_id: int) -> None:
    database = services.database
    while send := await database.write_behind(_start, services, contact_id):
        with send.outgoing.file.body if send.outgoing.file else nullcontext():
            result = await _attempt(send)
        for wait in (*_SETTLE_WAITS, None):
            try:
                more = await database.write_behind(_settle, services.catalog, send.message, result)
                break
            except SQLAlchemyError:
                # Only we know what became of it, so outlast a database restart.
                if wait is None:
                    raise
                await asyncio.sleep(wait)
        if not more:
            return


async def _attempt(send: _Send) -> str | SendFailed | None:
    if time.monotonic() - send.started > _STALE_AFTER:
        # The process was frozen or starved, and a person may have claimed the conversation since.
        return SendFailed(Remedy.RETRY, "O envio atrasou antes de sair.", retry_after=0)
    try:
        async with asyncio.timeout(_allowance(send.gateway, send.message) + _DEADLINE_MARGIN / 2):
            return await send.gateway.send(send.outgoing)
    except SendFailed as failure:
        return failure
    except Exception:
        log.exception("send broke off", message=send.message.id)
        return SendFailed(Remedy.UNKNOWN, NO_ANSWER)


def _allowance(gateway: Gateway, message: Message) -> float:
    """An upload, or a gateway with its own inbox, takes up to three requests."""
    return gateway.settings.timeout_seconds * (3 if gateway.has_desk or message.detail("media") else 1)


def _start(tx: Tx, services: Services, contact_id: int) -> _Send | None:
    contact = contacts.find(tx, contact_id, lock=True)
    if contact is None or contact.instance not in services.catalog:
        return None
    business = services.catalog[contact.instance]
    while queue := conversations.outbox(tx, contact_id):
        head = queue[0]
        assert head.due_at is not None
        # A paced bulk reply must not hold up what was written after it.
        last = [message for message in queue if not message.is_scheduled][-1:]
        is_fresh = head.status is Status.PENDING and not head.attempts
        hurried = is_fresh and any(head.due_at > (message.due_at or tx.now) for message in last)
        if head.due_at > tx.now and not hurried:
            outbox.wake_for(tx, head)
            return None
        if until := _behind_a_file(tx, head):
            tx.wake(JobKind.SEND, contact_id, until)
            return None
        gateway = business.gateway(head.channel)
        if head.status is Status.SENDING:
            receipts.record_failure(tx, business, contact, head, SendFailed(Remedy.UNKNOWN, NO_ANSWER))
            settle_parked(tx, business, head)
            contact = contacts.get(tx, contact_id)
        elif gateway is None:
            receipts.record_failure(tx, business, contact, head, SendFailed(Remedy.GIVE_UP, _NO_CHANNEL))
        elif _may_leave(tx, business, contact, head):
            if head.is_scheduled:
                dialogue.lapse_question(tx, contact)
            deadline = tx.now + timedelta(seconds=_allowance(gateway, head) + _DEADLINE_MARGIN)
            sending = {"status": Status.SENDING, "due_at": deadline, "attempts": head.attempts + 1}
            head = messages.update(tx, head, ref=secrets.token_urlsafe(16), **sending)
            return _Send(head, gateway, _outgoing(tx, gateway, head, services.public_url), time.monotonic())
    return None


def _behind_a_file(tx: Tx, message: Message) -> datetime | None:
    """WhatsApp lets a text overtake a file, so what follows one waits a little for its delivery."""
    # The bot knows when it sent one, which spares its other replies the query.
    if (
        message.author is Author.BOT and not message.detail("after_file")
    ) or message.status is Status.SENDING:
        return None
    for earlier in conversations.with_status(tx, message.contact_id, Status.SENT):
        left_at = datetime.fromisoformat(stamp) if (stamp := earlier.detail("left_at")) else None
        if left_at and abs(tx.now - left_at) < _FILE_LEAD:  # The clock may have been set back.
            return left_at + _FILE_LEAD
    return None


def _may_leave(tx: Tx, business: Business, contact: Contact, message: Message) -> bool:
    """When it may not, the message has been taken out of the queue, or put off."""
    if message.direction is Direction.INTERNAL:
        return True
    if message.is_scheduled and checks.withdrawn(tx, business, contact, message):
        return False
    if message.is_scheduled and (until := dialogue.held_until(tx, contact)):
        messages.update(tx, message, due_at=until)
        return False
    if message.author is Author.BOT:
        unwanted = sessions.get(tx, contact.session_id).state is SessionState.HUMAN_ACTIVE
    else:
        unwanted = message.author is Author.SYSTEM and contact.opted_out
    if unwanted:
        messages.update(tx, message, status=Status.CANCELLED, due_at=None)
        return False
    if message.is_scheduled:
        is_open = routes.takes_text(business, contact, message.channel or "", tx.now)
    else:
        is_open = outbox.window_is_open(business, contact, tx.now)
    if is_open or message.kind is Kind.TEMPLATE:
        return True
    receipts.record_failure(tx, business, contact, message, SendFailed(Remedy.TEMPLATE, outbox.WINDOW_CLOSED))
    return False


def _outgoing(tx: Tx, gateway: Gateway, message: Message, public_url: str | None) -> Outgoing:
    ref, settings = f"{message.id}.{message.ref}", gateway.settings
    file = files.copy_out(tx, message.id) if message.detail("media") else None
    template = None
    if message.kind is Kind.TEMPLATE and isinstance(settings, TemplatedSettings):
        template = settings.template if message.is_invitation else Template(**message.detail("template"))
    return Outgoing(
        ref=ref,
        address=message.address or "",
        text=message.text,
        kind=message.kind,
        question=message.detail("question") or "",
        options=tuple(message.detail("options") or ()),
        template=template,
        variables=message.detail("variables") or {},
        place=Place(**place) if (place := message.detail("place")) else None,
        file=file,
        file_url=f"{public_url}/files/{ref}" if file and public_url else None,
        team=message.detail("team"),
        priority=message.detail("priority") or 0,
        by_bot=message.author is Author.BOT,
    )


def _settle(tx: Tx, catalog: Catalog, sent: Message, result: str | SendFailed | None) -> bool:
    """True when more is waiting to be sent."""
    locked = receipts.locked(tx, sent)
    if locked is None:
        return False
    contact, message = locked
    business = catalog[contact.instance]
    # A receipt may have beaten the response and already moved the message on.
    if message.ref == sent.ref:
        if isinstance(result, SendFailed):
            if message.status is Status.SENDING:
                receipts.record_failure(tx, business, contact, message, result)
        else:
            message = receipts.record_success(tx, business, contact, message, Status.SENT, result)
            if message.extra and message.detail("media"):
                message = messages.update(tx, message, extra=message.extra | {"left_at": tx.now.isoformat()})
    settle_parked(tx, business, message)
    return bool(conversations.outbox(tx, contact.id))
