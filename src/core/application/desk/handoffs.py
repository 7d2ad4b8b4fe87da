"""A handoff's row, from its opening to its close. The caller holds the contact's lock."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from core.application.business.current import Business
from core.application.messaging import events, outbox
from core.domain import labels, priority
from core.domain.channels import EventType
from core.domain.effects import HandOff
from core.domain.messages import Kind
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.states import HandoffReason, HandoffStatus
from core.domain.summary import summarise
from core.guardrails.cues import named_company
from core.store import journal, rows
from core.store.database import Tx

# What a change of hands ends.
SETTLED: dict[str, Any] = {"assignable_at": None, "assigned_until": None, "alert": None}


def open_handoff(
    tx: Tx,
    business: Business,
    contact: Contact,
    session: Session,
    draft: HandOff,
    said: Sequence[Message],
    churn: dict[str, Any] | None = None,
) -> Handoff:
    instance = business.instance
    team = draft.team or instance.team_for(draft.reason, session.segment)
    base = _base_priority(business, contact, session, draft.reason, churn)
    deadline = sla_deadline(business, team, tx.now)
    handoff = rows.handoffs.add(
        tx,
        instance=business.id,
        contact_id=contact.id,
        session_id=session.id,
        simulated=session.simulated,
        reason=draft.reason,
        topic=draft.topic,
        churn=churn,
        status=HandoffStatus.PENDING,
        protocol="",
        team=team,
        base_priority=base,
        rank=priority.rank(base, tx.now),
        summary=summarise(contact, session, draft.reason, draft.topic, said),
        created_at=tx.now,
        sla_due_at=deadline,
        reply_due_at=deadline,
        assignable_at=None if session.simulated else assignable_at(business, team, tx.now),
    )
    today = tx.now.astimezone(ZoneInfo(instance.timezone))
    handoff = rows.handoffs.update(tx, handoff, protocol=f"{today:%y%m%d}{handoff.id:04d}")
    if draft.reason is not HandoffReason.ATENDIMENTO_DIRETO:
        events.emit(tx, business, EventType.HANDOFF_CREATED, contact, session.id, **_facts(handoff))
        tx.announce("handoff", session, session.id)
    if draft.reason is HandoffReason.EXCESSO_MENSAGENS and not session.simulated:
        message = (
            f"O robô parou de responder a um contato que pode ser outro robô. Protocolo {handoff.protocol}."
        )
        journal.alert(tx, business.id, "flood", message)
    return handoff


def raise_handoff(
    tx: Tx,
    business: Business,
    contact: Contact,
    session: Session,
    handoff: Handoff,
    to: HandOff,
    churn: dict[str, Any] | None,
) -> Handoff:
    """It keeps its protocol and the time that it has waited."""
    team = to.team or business.instance.routing.get(to.reason) or handoff.team
    churn = churn or handoff.churn
    base = _base_priority(business, contact, session, to.reason, churn)
    base = max(base + priority.ESCALATION_POINTS * bool(handoff.escalated_at), handoff.base_priority)
    deadline = sla_deadline(business, team, tx.now)
    deadlines = owed_by(handoff, min(handoff.reply_due_at or deadline, deadline))
    outbox.log(tx, contact, session.id, f"O motivo passou a ser: {labels.REASONS[to.reason].lower()}.")
    outbox.command(tx, business, contact, session.id, Kind.DESK_OPEN, team=team, priority=base)
    tx.announce("handoff", session, session.id)
    place = {"base_priority": base, "rank": priority.rank(base, handoff.created_at), **deadlines}
    if team != handoff.team and not session.simulated:
        place["assignable_at"] = assignable_at(business, team, tx.now)
    place |= moved_to(handoff, team, tx.now)
    return rows.handoffs.update(tx, handoff, reason=to.reason, churn=churn, **place)


def moved_to(handoff: Handoff, team: str, now: datetime) -> dict[str, Any]:
    """The columns for a change of team. A first reply that was given, or missed, stays the old team's."""
    settled = team != handoff.team and (handoff.answered_at or now > handoff.sla_due_at)
    return {"team": team, "first_team": handoff.first_team or (handoff.team if settled else None)}


def _base_priority(
    business: Business,
    contact: Contact,
    session: Session,
    reason: HandoffReason,
    churn: dict[str, Any] | None,
) -> int:
    company = f"{contact.company or ''}, {session.data.get('empresa_detectada', '')}"
    return priority.base_priority(
        reason,
        strategic=named_company(company, business.instance.strategic_companies) is not None,
        churn_probability=(churn or {}).get("probability", 0),
    )


def sla_deadline(business: Business, team: str, start: datetime) -> datetime:
    instance = business.instance
    return instance.schedule(team).deadline(start, timedelta(minutes=instance.sla_minutes_for(team)))


def owed_by(handoff: Handoff, deadline: datetime) -> dict[str, Any]:
    """The columns for a reply that is now due then. The first reply's own deadline stays once it is given."""
    return {"reply_due_at": deadline, "sla_due_at": handoff.sla_due_at if handoff.answered_at else deadline}


def assignable_at(business: Business, team: str, now: datetime) -> datetime | None:
    settings = business.instance.teams.get(team)
    return now if settings and settings.assign else None


def set_aside(tx: Tx, business: Business, handoff: Handoff, until: datetime, reason: str | None) -> Handoff:
    """The deadline moves at once to where it will stand then, so nothing else has to know of the wait."""
    handoff = end_aside(tx, business, handoff)
    wait = {"aside_since": tx.now, "aside_until": until, "aside_reason": reason}
    moved = _deadline_moved(business, handoff, tx.now, tx.now, until)
    return rows.handoffs.update(tx, handoff, status=HandoffStatus.WAITING, **wait, **moved, **SETTLED)


def end_aside(tx: Tx, business: Business, handoff: Handoff) -> Handoff:
    """The caller gives it its next status."""
    since, until = handoff.aside_since, handoff.aside_until
    if since is None or until is None:
        return handoff
    ended = min(tx.now, until)
    total = (handoff.aside_seconds or 0) + (ended - since).total_seconds()
    moved = _deadline_moved(business, handoff, since, until, ended)
    return rows.handoffs.update(tx, handoff, aside_since=None, aside_until=None, aside_seconds=total, **moved)


def _deadline_moved(
    business: Business, handoff: Handoff, stopped: datetime, old_start: datetime, new_start: datetime
) -> dict[str, Any]:
    """One that had passed when the clock was `stopped` stays missed."""
    if handoff.reply_due_at is None or handoff.reply_due_at <= stopped:
        return {}
    schedule = business.instance.schedule(handoff.team)
    return owed_by(handoff, schedule.deadline(new_start, schedule.between(old_start, handoff.reply_due_at)))


def mirror_opening(tx: Tx, business: Business, contact: Contact, handoff: Handoff) -> None:
    """Call it after queueing the customer's message, which has to leave first."""
    briefing = f"Protocolo {handoff.protocol}\n{handoff.summary}"
    if (churn := handoff.churn) and churn.get("found"):
        risk = f"Risco de cancelamento: {churn['probability']:.0%}. {churn['action']}"
        briefing = "\n".join(filter(None, [briefing, risk, churn.get("notice")]))
    outbox.command(tx, business, contact, handoff.session_id, Kind.DESK_BRIEFING, briefing)
    routing: dict[str, Any] = {"team": handoff.team, "priority": handoff.base_priority}
    outbox.command(tx, business, contact, handoff.session_id, Kind.DESK_OPEN, **routing)


def refresh_summary(
    tx: Tx, contact: Contact, session: Session, handoff: Handoff, said: Sequence[Message]
) -> Handoff:
    return rows.handoffs.update(
        tx, handoff, summary=summarise(contact, session, handoff.reason, handoff.topic, said)
    )


def escalate(tx: Tx, handoff: Handoff) -> Handoff:
    if handoff.escalated_at:
        return handoff
    base = handoff.base_priority + priority.ESCALATION_POINTS
    tx.announce("handoff", handoff, handoff.session_id)
    return rows.handoffs.update(
        tx, handoff, escalated_at=tx.now, base_priority=base, rank=priority.rank(base, handoff.created_at)
    )


def requeue(tx: Tx, business: Business, handoff: Handoff, **changes: Any) -> Handoff:
    """It keeps its place, since the customer has been waiting all along."""
    tx.announce("handoff", handoff, handoff.session_id)
    handoff = end_aside(tx, business, handoff)
    return rows.handoffs.update(tx, handoff, status=HandoffStatus.PENDING, operator=None, **SETTLED | changes)


def hand_to_team(tx: Tx, business: Business, handoff: Handoff, team: str) -> Handoff:
    """As one that is new there: a reply is owed, and it may be assigned."""
    handoff = requeue(tx, business, handoff, **moved_to(handoff, team, tx.now))
    return rows.handoffs.update(
        tx,
        handoff,
        reply_due_at=handoff.reply_due_at or sla_deadline(business, team, tx.now),
        assignable_at=None if handoff.simulated else assignable_at(business, team, tx.now),
    )


def close_handoff(
    tx: Tx, business: Business, contact: Contact, handoff: Handoff, status: HandoffStatus, by: str | None
) -> Handoff:
    closed = {"status": status, "closed_at": tx.now, "closed_by": by, "reply_due_at": None}
    handoff = rows.handoffs.update(tx, end_aside(tx, business, handoff), **closed, **SETTLED)
    if status is HandoffStatus.RESOLVED:
        events.emit(tx, business, EventType.HANDOFF_RESOLVED, contact, handoff.session_id, **_facts(handoff))
    return handoff


def _facts(handoff: Handoff) -> dict[str, Any]:
    names = ("reason", "topic", "protocol", "team", "summary", "churn", "operator")
    return {"handoff_id": handoff.id, "priority": handoff.base_priority} | {
        name: getattr(handoff, name) for name in names
    }
