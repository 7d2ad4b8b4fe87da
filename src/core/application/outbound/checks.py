"""Whether a scheduled message may still go. It is asked when it falls due, and again before each try."""

from datetime import timedelta

from core.application.business.current import Business
from core.application.outbound import follow_ups
from core.domain.messages import Status
from core.domain.outbound import Outbound, OutboundStatus, Purpose
from core.domain.records import Contact, Message
from core.store import marks, rows
from core.store.database import Tx

OPTED_OUT = "O cliente pediu para não receber mensagens."
NO_MARKETING = "O cliente recusou mensagens de marketing no WhatsApp."
BOT_IS_OFF = "O robô está desligado, ou não atende este cliente."
UNREACHABLE = "Este canal não consegue iniciar uma conversa com este cliente."
TOO_LATE = "Passou mais de um dia da hora marcada."

_LATEST = timedelta(hours=24)


def unwelcome(tx: Tx, contact: Contact, row: Outbound) -> str | None:
    if contact.opted_out:
        return OPTED_OUT
    if row.purpose is Purpose.MARKETING and marks.refuses_marketing(tx, contact):
        return NO_MARKETING
    return TOO_LATE if tx.now - row.send_at > _LATEST else None


def objection(tx: Tx, business: Business, contact: Contact, row: Outbound) -> str | None:
    if reason := unwelcome(tx, contact, row):
        return reason
    if not business.bot_answers(contact):
        return BOT_IS_OFF
    return follow_ups.objection(tx, business, contact, row) if row.purpose is Purpose.FOLLOW_UP else None


def withdrawn(tx: Tx, business: Business, contact: Contact, message: Message) -> bool:
    """Takes it out of the outbox if things have changed since it was put there."""
    row = rows.outbound.find(tx, message.detail("outbound"))
    if row is None or (reason := objection(tx, business, contact, row)) is None:
        return False
    rows.outbound.update(tx, row, status=OutboundStatus.SKIPPED, reason=reason)
    rows.messages.update(tx, message, status=Status.CANCELLED, due_at=None)
    tx.announce("message", contact, message.session_id)
    return True
