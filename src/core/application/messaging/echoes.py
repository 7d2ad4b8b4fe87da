"""What happens on the business's side outside Balcão: a person on the phone, or in the gateway's inbox."""

from dataclasses import asdict
from datetime import datetime, timedelta

import structlog

from core.application.business.current import Business
from core.application.desk import identities, lifecycle
from core.application.messaging import outbox, receipts
from core.domain.labels import described
from core.domain.messages import Author, DeskChange, DeskState, Echo, Kind, Status
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.states import HandoffStatus, Outcome
from core.domain.text import MAX_TEXT, words
from core.store import conversations, parking, rows
from core.store.database import Tx

log = structlog.get_logger(__name__)

_NOT_SPEAKING = (Kind.REACTION, Kind.EDIT, Kind.REVOKE)
# An answer this quick may be the phone app's own greeting, with nobody behind it.
_INSTANT = timedelta(seconds=10)
_MAY_BE_AUTOMATIC = "A resposta do celular pode ter sido automática, então a conversa está na fila."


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
    if echo.sent_at and arrived - echo.sent_at > timedelta(hours=business.instance.human_idle_hours):
        _keep_as_history(tx, business, channel, contact, echo, echo.sent_at)
        return
    if echo.maybe_ours:
        if conversations.send_in_flight(tx, business.id, channel, contact, arrived):
            parking.park(tx, business.id, channel, echo, contact.id if contact else None, arrived)
            return
        if contact and _settles_unknown_send(tx, business, contact, echo):
            return
    _a_person_wrote(tx, business, channel, echo)


def _keep_as_history(
    tx: Tx, business: Business, channel: str, contact: Contact | None, echo: Echo, sent_at: datetime
) -> None:
    """A sync replays what was written long ago, and the pause that it called for has already run out."""
    if contact and contact.session_id:
        when = sent_at.astimezone(business.instance.schedule().zone)
        line = (
            f"Mensagem antiga da empresa, de {when:%d/%m %H:%M}: {described(echo.kind, echo.text[:MAX_TEXT])}"
        )
        outbox.log(tx, contact, contact.session_id, line, channel=channel, external_id=echo.external_id)


def _settles_unknown_send(tx: Tx, business: Business, contact: Contact, echo: Echo) -> bool:
    """A send that timed out has no id to compare, but its echo shows that it did go out."""
    for message in conversations.with_status(tx, contact.id, Status.UNKNOWN):
        if message.kind is echo.kind and (
            echo.kind is Kind.LOCATION or words(message.text) == words(echo.text)
        ):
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
    sent_at = min(echo.sent_at or tx.now, tx.now)
    handoff = conversations.open_handoff(tx, session.id) if session else None
    claimed = handoff is not None and handoff.status is not HandoffStatus.PENDING
    unattended = not (claimed or business.has_desk(channel)) and _follows_unread(
        tx, session, handoff, sent_at
    )
    if session and unattended:
        contact, session = lifecycle.silence_and_queue(tx, business, contact, session, _MAY_BE_AUTOMATIC)
    elif session is None or not claimed:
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
        sent_at=sent_at,
        extra={"media": asdict(echo.media)} if echo.media else None,
    )
    if not unattended:
        lifecycle.person_spoke(tx, business, contact, session)


def _follows_unread(tx: Tx, session: Session | None, queued: Handoff | None, sent_at: datetime) -> bool:
    """Whether the customer has only just written what neither the bot nor a person has dealt with."""
    return (
        session is not None
        and not session.state.is_final
        and any(
            message.author is Author.CUSTOMER
            and (queued or message.status is Status.WAITING)
            and abs(sent_at - message.sent_at) <= _INSTANT
            for message in conversations.history(tx, session.id, 5)
        )
    )


def queue_if_overtaken(tx: Tx, business: Business, contact: Contact, message: Message) -> None:
    """Webhooks cross, so an instant echo may arrive before the message that set it off."""
    echo = conversations.history(tx, message.session_id, 2)[0]
    if echo.author is not Author.PHONE or not message.sent_at < echo.sent_at <= message.sent_at + _INSTANT:
        return
    handoff = conversations.open_handoff(tx, message.session_id)
    if handoff and handoff.claimed_at == echo.created_at and not business.has_desk(echo.channel):
        lifecycle.back_to_queue(tx, business, handoff, claimed_at=None, answered_at=None)
        outbox.log(tx, contact, message.session_id, _MAY_BE_AUTOMATIC)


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
