"""How a scheduled message fits into a conversation that is under way. The caller holds the contact's lock."""

from datetime import datetime, timedelta

from core.application.desk import lifecycle
from core.domain.memory import AwaitingField, Memory
from core.domain.records import Contact
from core.store import rows
from core.store.database import Tx

_LOOK_AGAIN = timedelta(seconds=2)


def held_until(tx: Tx, contact: Contact) -> datetime | None:
    """What the customer has just written is read first, since it may ask for no more messages."""
    return tx.now + _LOOK_AGAIN if contact.due_at else None


def lapse_question(tx: Tx, contact: Contact) -> None:
    """As the message leaves, because from then on a yes answers it and not what the bot had asked."""
    session = rows.sessions.get(tx, contact.session_id)
    memory = Memory.model_validate(session.memory)
    if memory.awaiting and not isinstance(memory.awaiting, AwaitingField):
        memory.awaiting = None
        lifecycle.touch(tx, contact)
        rows.sessions.update(tx, session, memory=memory.stored())
