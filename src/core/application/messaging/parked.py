"""Applies the events that were waiting for their message."""

from core.application.business.current import Business
from core.application.messaging import echoes, inbox, receipts
from core.domain.messages import Echo, Receipt, Revision
from core.domain.records import Message
from core.store import parking
from core.store.database import Row, Tx


def settle_parked(tx: Tx, business: Business, sent: Message) -> None:
    for row in parking.about(tx, sent):
        retry_parked(tx, business, row)


def retry_parked(tx: Tx, business: Business, row: Row) -> None:
    event = parking.take(tx, row)
    if row.channel not in business.gateways:
        return
    match event:
        case Echo():
            echoes.apply_echo(tx, business, row.channel, event, row.created_at)
        case Receipt():
            receipts.apply_receipt(tx, business, row.channel, event)
        case Revision():
            inbox.store_revision(tx, business, row.channel, event)
