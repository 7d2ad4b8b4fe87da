"""The lead and the handoff that a turn leaves. Part of its commit."""

from core.application.desk import handoffs
from core.application.turn.draft import Turn
from core.domain.channels import EventType
from core.domain.records import Contact, Handoff, Lead, LeadStatus, Session
from core.domain.states import SessionState
from core.store import conversations, rows
from core.store.database import Tx


def save_lead(tx: Tx, turn: Turn) -> tuple[Lead | None, EventType | None]:
    """With the event that the change calls for, if any."""
    form, session = turn.memory.form, turn.session
    if form is None or not turn.saves_lead:
        return None, None
    before = rows.leads.find(tx, form.lead_id)
    status = LeadStatus.QUALIFIED if form.done else LeadStatus.PARTIAL
    values = {"session_id": session.id, "status": status, "data": turn.data, "updated_at": tx.now}
    if before:
        lead = rows.leads.update(tx, before, **values)
    else:
        about = {"instance": session.instance, "segment": form.segment, "simulated": session.simulated}
        lead = rows.leads.add(tx, created_at=tx.now, **about, **values)
        turn.memory.form = form.model_copy(update={"lead_id": lead.id})
    if not form.done or (before and before.status is status and before.data == lead.data):
        return lead, None
    return lead, EventType.LEAD_UPDATED if before and before.status is status else EventType.LEAD_QUALIFIED


def queue(tx: Tx, turn: Turn, contact: Contact, session: Session) -> Handoff | None:
    """Opens the handoff, raises the one that is open, or brings its briefing up to date."""
    said, asked = [*turn.history, *turn.waiting], turn.handoff
    claimed = session.state is SessionState.HUMAN_ACTIVE and turn.saves_lead
    if claimed and (theirs := conversations.open_handoff(tx, session.id)):
        return handoffs.refresh_summary(tx, contact, session, theirs, said)
    if turn.queued is None:
        return (
            handoffs.open_handoff(tx, turn.business, contact, session, asked, said, turn.churn)
            if asked
            else None
        )
    # Read again, since its deadline may have passed while the turn ran.
    handoff = rows.handoffs.get(tx, turn.queued.id)
    if asked:
        handoff = handoffs.raise_handoff(tx, turn.business, contact, session, handoff, asked, turn.churn)
    return handoffs.refresh_summary(tx, contact, session, handoff, said)
