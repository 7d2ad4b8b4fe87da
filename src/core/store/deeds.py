"""The actions that customers confirmed."""

from core.domain.records import Deed
from core.store.database import Tx
from core.store.rows import actions


def unfinished(tx: Tx, contact_id: int) -> list[Deed]:
    query = actions.select.where(actions.c.contact_id == contact_id, actions.c.due_at.is_not(None))
    return actions.all(tx, query.order_by(actions.c.id))


def confirmed_in(tx: Tx, session_id: int, turn_id: int) -> Deed | None:
    return actions.first(
        tx, actions.select.where(actions.c.session_id == session_id, actions.c.turn_id == turn_id)
    )
