"""What became of a message, from the send call's answer or from a later status."""

from datetime import timedelta

from core.application.business.current import Business
from core.application.desk import identities
from core.application.messaging import health, outbox
from core.domain.messages import Author, Direction, Kind, Receipt, Remedy, Status
from core.domain.observations import SendEnded
from core.domain.records import Contact, Message
from core.ports import JobKind, SendFailed
from core.store import conversations, parking
from core.store.database import Tx
from core.store.rows import contacts, messages

# Seconds between tries: about twenty minutes in all.
RETRY_WAITS = (1, 2, 4, 8, 16, 30, 60, 120, 300, 600)
_LONGEST_WAIT = 900


def locked(tx: Tx, message: Message) -> tuple[Contact, Message] | None:
    """The message as it is now, under the lock of the contact that owns it now."""
    owner = message.contact_id
    while True:
        contact = contacts.find(tx, owner, lock=True)
        current = messages.find(tx, message.id)
        if current is None:
            return None
        if contact and current.contact_id == owner:
            return contact, current
        owner = current.contact_id


def apply_receipt(tx: Tx, business: Business, channel: str, receipt: Receipt) -> None:
    found = conversations.message_by_external_id(tx, business.id, channel, receipt.external_id)
    if found is None and receipt.ref:
        found = conversations.message_by_ref(tx, receipt.ref)
    if found is None or (found.instance, found.channel) != (business.id, channel):
        parking.park(tx, business.id, channel, receipt, None, tx.now)
        return
    contact, message = locked(tx, found) or (None, None)
    if contact and receipt.chat and identities.link(tx, business, contact, receipt.chat):
        contact, message = locked(tx, found) or (None, None)
    if contact is None or message is None or message.direction is not Direction.OUTBOUND:
        return
    if receipt.status is not Status.FAILED:
        record_success(tx, business, contact, message, receipt.status, receipt.external_id)
    elif Status.FAILED.advances(message.status):
        # What a person sent from the phone is not ours to send again.
        remedy = Remedy.GIVE_UP if message.author is Author.PHONE else receipt.remedy
        failure = SendFailed(remedy, receipt.error or "O canal não entregou a mensagem.")
        message = messages.update(tx, message, external_id=receipt.external_id)
        record_failure(tx, business, contact, message, failure)
    if found.status is Status.SENDING or found.detail("media"):
        tx.wake(JobKind.SEND, contact.id)


def record_success(
    tx: Tx, business: Business, contact: Contact, message: Message, status: Status, external_id: str | None
) -> Message:
    if not status.advances(message.status):
        return message
    if message.status in (Status.SENDING, Status.UNKNOWN):
        outbox.announce_sent(tx, business, contact, message)
        _observe(tx, message, Status.SENT)
    if external_id and not message.external_id:
        # A gateway that repeats an id must not leave a delivered message looking unsent.
        taken = conversations.message_by_external_id(tx, business.id, message.channel or "", external_id)
        external_id = None if taken else external_id
    tx.announce("message", contact, message.session_id)
    return messages.update(
        tx, message, status=status, external_id=message.external_id or external_id, due_at=None, error=None
    )


def record_failure(
    tx: Tx, business: Business, contact: Contact, message: Message, failure: SendFailed
) -> None:
    tx.announce("message", contact, message.session_id)
    remedy = failure.remedy
    if remedy is Remedy.RETRY and message.detail("overtaken"):
        message = messages.update(tx, message, status=Status.CANCELLED, due_at=None)
    elif remedy is Remedy.RETRY and message.attempts <= len(RETRY_WAITS):
        wait = RETRY_WAITS[message.attempts - 1] if failure.retry_after is None else failure.retry_after
        due_at = tx.now + timedelta(seconds=min(wait, _LONGEST_WAIT))
        message = messages.update(
            tx, message, status=Status.PENDING, due_at=due_at, external_id=None, ref=None
        )
        outbox.wake_for(tx, message)
    elif remedy is Remedy.TEMPLATE and message.kind is Kind.TEXT and (template := message.detail("template")):
        # A scheduled text that the window closed on has its template ready.
        again = {"status": Status.PENDING, "due_at": tx.now, "external_id": None, "ref": None}
        message = messages.update(tx, message, kind=Kind.TEMPLATE, text=template["text"], **again)
        outbox.wake_for(tx, message)
    elif (
        remedy is Remedy.TEMPLATE and message.author is Author.OPERATOR and message.kind is not Kind.TEMPLATE
    ):
        message = outbox.hold(tx, business, contact, message)
    else:
        status = Status.UNKNOWN if remedy is Remedy.UNKNOWN else Status.FAILED
        message = messages.update(tx, message, status=status, due_at=None, error=str(failure))
        if message.is_invitation and status is Status.FAILED:
            outbox.note_invitation(tx, contact, failed=True)
    health.note_failure(tx, message, failure)
    _observe(tx, message, message.status, remedy)


def _observe(tx: Tx, message: Message, status: Status, remedy: Remedy | None = None) -> None:
    about = (message.instance, message.channel, message.contact_id, message.id)
    tx.observations.append(SendEnded(*about, status, message.attempts, remedy))
