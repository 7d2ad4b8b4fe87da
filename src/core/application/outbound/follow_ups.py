"""One reminder to a customer who left a form halfway. The caller holds the contact's lock."""

from datetime import timedelta

from core.application.business.current import Business
from core.domain.memory import AwaitingField, Memory
from core.domain.outbound import Outbound, OutboundStatus, Purpose, civil_moment
from core.domain.records import Contact, Session
from core.domain.states import Outcome, SessionState
from core.store import outbound, rows
from core.store.database import Tx

MOVED_ON = "O cliente escreveu, ou a conversa seguiu adiante."


def plan(tx: Tx, business: Business, contact: Contact, session: Session) -> None:
    """After each turn, since the wait counts from the last one."""
    wanted = business.instance.follow_up
    if wanted is None:
        return
    outbound.drop_follow_up(tx, contact.id)
    memory = Memory.model_validate(session.memory)
    if session.state is not SessionState.QUALIFYING or not isinstance(memory.awaiting, AwaitingField):
        return
    # A fault that was left halfway goes to its team instead.
    if not memory.form or not memory.form.segment or memory.form.followed_up or memory.reported_fault:
        return
    if at := civil_moment(business.instance.schedule(), tx.now + timedelta(hours=wanted.after_hours)):
        rows.outbound.add(
            tx,
            instance=business.id,
            contact_id=contact.id,
            session_id=session.id,
            purpose=Purpose.FOLLOW_UP,
            channel=contact.channel,
            status=OutboundStatus.SCHEDULED,
            text=wanted.text,
            template=wanted.template,
            created_at=tx.now,
            send_at=at,
            due_at=at,
        )


def objection(tx: Tx, business: Business, contact: Contact, row: Outbound) -> str | None:
    session = rows.sessions.find(tx, contact.session_id)
    if session is None or session.id != row.session_id or business.instance.follow_up is None:
        return MOVED_ON
    wrote = contact.due_at or (contact.last_inbound_at or row.created_at) > row.created_at
    halfway = session.state is SessionState.QUALIFYING or session.outcome is Outcome.ABANDONED
    return MOVED_ON if wrote or not halfway or not session.memory.get("form") else None


def postponed(tx: Tx, business: Business, row: Outbound) -> bool:
    """A stopped server or a backlog may have carried it past the evening."""
    at = civil_moment(business.instance.schedule(), tx.now) or tx.now + timedelta(days=1)
    if at > tx.now:
        rows.outbound.update(tx, row, send_at=at, due_at=at)
    return at > tx.now
