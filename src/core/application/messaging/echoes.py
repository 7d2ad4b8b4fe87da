"""What happens on the business's side outside Balcão: a person on the phone, or in the gateway's inbox."""

from dataclasses import asdict
from datetime import datetime

import sqlalchemy as sa
import structlog

from core.application.business.current import Business
from core.application.desk import identities, lifecycle
from core.application.messaging import outbox, receipts
from core.domain.messages import Author, DeskChange, DeskState, Echo, Kind, Status
from core.domain.records import Contact, Message
from core.domain.states import HandoffStatus, Outcome, SessionState
from core.domain.text import MAX_TEXT, words
from core.store import conversations, parking, rows
from core.store.database import Row, Tx

log = structlog.get_logger(__name__)

_NOT_SPEAKING = (Kind.REACTION, Kind.EDIT, Kind.REVOKE)


def outsider(business: Business, channel: str) -> str:
    return channel.capitalize() if business.has_desk(channel) else "Celular da empresa"


def apply_echo(tx: Tx, business: Business, channel: str, echo: Echo, arrived: datetime) -> None:
    contact = identities.find(tx, business.id, echo.customer)
    if conversations.message_by_external_id(tx, business.id, channel, echo.external_id):
        return
    greetings = business.gateways[channel].settings.greetings
    if echo.kind in _NOT_SPEAKING or any(words(echo.text) == words(text) for text in greetings):
        reason = "echo_without_words" if echo.kind in _NOT_SPEAKING else "greeting"
        log.debug("ignored", instance=business.id, channel=channel, reason=reason)
        return
    if echo.maybe_ours:
        if _send_in_flight(tx, business.id, channel, contact, arrived):
            parking.park(tx, business.id, channel, echo, contact.id if contact else None, arrived)
            return
        if contact and _settles_unknown_send(tx, business, contact, echo):
            return
    _a_person_wrote(tx, business, channel, echo)


def _send_in_flight(tx: Tx, instance: str, channel: str, contact: Contact | None, arrived: datetime) -> bool:
    """An unknown customer may be one of ours under an id that we have not linked yet."""
    m = rows.messages.c
    whose = m.contact_id == contact.id if contact else m.created_at <= arrived
    sending = (
        m.due_at.is_not(None),
        m.status == Status.SENDING,
        m.instance == instance,
        m.channel == channel,
    )
    return bool(tx.execute(sa.select(sa.exists().where(whose, *sending))).scalar())


def _settles_unknown_send(tx: Tx, business: Business, contact: Contact, echo: Echo) -> bool:
    """A send that timed out has no id to compare, but its echo shows that it did go out."""
    for message in conversations.with_status(tx, contact.id, Status.UNKNOWN):
        if message.kind is echo.kind and words(message.text) == words(echo.text):
            receipts.record_success(tx, business, contact, message, Status.SENT, echo.external_id)
            return True
    return False


def _a_person_wrote(tx: Tx, business: Business, channel: str, echo: Echo) -> None:
    contact = identities.resolve(tx, business, echo.customer)
    if contact.channel in (None, channel):
        # A desk's address is a conversation, which a person may begin. A phone keeps its spelling.
        address = echo.address if business.has_desk(channel) else contact.address or echo.address
        contact = rows.contacts.update(tx, contact, channel=channel, address=address)
    contact, session = lifecycle.latest_session(tx, business, contact)
    name = echo.author_name or outsider(business, channel)
    if session is None or session.state is not SessionState.HUMAN_ACTIVE:
        contact, session, _ = lifecycle.give_to_person(tx, business, contact, session, name)
    outbox.record(
        tx,
        contact,
        session.id,
        author=Author.PHONE,
        author_name=name,
        kind=echo.kind,
        text=echo.text[:MAX_TEXT],
        status=Status.SENT,
        channel=channel,
        address=echo.address,
        external_id=echo.external_id,
        sent_at=min(echo.sent_at or tx.now, tx.now),
        extra={"media": asdict(echo.media)} if echo.media else None,
    )
    lifecycle.person_spoke(tx, business, contact, session)


def apply_desk_change(tx: Tx, business: Business, channel: str, change: DeskChange) -> None:
    contact = identities.find(tx, business.id, change.customer)
    session = rows.sessions.find(tx, contact.session_id if contact else None)
    if contact is None or session is None or session.state.is_final:
        return
    if (contact.channel, contact.address) != (channel, change.address):
        return
    once = change.external_id
    if once and conversations.message_by_external_id(tx, business.id, channel, once):
        return
    name = outsider(business, channel)
    if change.state is DeskState.RESOLVED:
        outbox.cancel_bot_sends(tx, contact.id)
        line = f"Conversa resolvida no {name}."
        outbox.log(tx, contact, session.id, line, external_id=once, extra={"action": "resolve"})
        contact = lifecycle.touch(tx, contact)
        lifecycle.close(tx, business, contact, session, Outcome.RESOLVED, HandoffStatus.RESOLVED)
    elif change.state is DeskState.OPENED and session.state.is_bot:
        lifecycle.give_to_person(tx, business, contact, session, name)
    elif change.state is DeskState.RETURNED:
        handoff = conversations.open_handoff(tx, session.id)
        # Until our own request to open it has left, "pending" is old news.
        if handoff and not any(
            queued.kind is Kind.DESK_OPEN for queued in conversations.outbox(tx, contact.id)
        ):
            line = f"Conversa devolvida ao robô no {name}."
            outbox.log(tx, contact, session.id, line, external_id=once, extra={"action": "return"})
            lifecycle.give_to_bot(tx, business, contact, session, handoff)


def settle_parked(tx: Tx, business: Business, sent: Message) -> None:
    for row in parking.about(tx, sent):
        retry_parked(tx, business, row)


def retry_parked(tx: Tx, business: Business, row: Row) -> None:
    event = parking.take(tx, row)
    if event is None or row.channel not in business.gateways:
        return
    if isinstance(event, Echo):
        apply_echo(tx, business, row.channel, event, row.created_at)
    else:
        receipts.apply_receipt(tx, business, row.channel, event)
