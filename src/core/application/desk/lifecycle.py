"""Opens, closes and reassigns sessions. The caller holds the contact's lock."""

from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any

from core.application.business.current import Business
from core.application.desk import handoffs, unanswered
from core.application.messaging import outbox
from core.application.turn.policies.returning import inherited
from core.domain.effects import HandOff
from core.domain.instance import Instance
from core.domain.memory import Memory
from core.domain.messages import Author, Status
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.states import HandoffReason, HandoffStatus, Outcome, SessionState
from core.ports import JobKind
from core.store import conversations, outbound, rows
from core.store.database import Tx

_FAULT_WAITS = timedelta(hours=1)  # For the rest of its form, before its team hears of it.
_UNPROMISED = (HandoffReason.ATENDIMENTO_DIRETO, HandoffReason.BOT_DESLIGADO)
_RECENT_MESSAGES = 20
_ANSWERABLE_FOR = timedelta(days=7)  # What a customer writes later is not about a scheduled message.


def expiry(
    instance: Instance, state: SessionState, now: datetime, *, after_a_fault: bool = False
) -> datetime | None:
    if after_a_fault and state is SessionState.QUALIFYING:
        return now + min(_FAULT_WAITS, timedelta(hours=instance.bot_idle_hours))
    if state is SessionState.HUMAN_ACTIVE:
        return now + timedelta(hours=instance.human_idle_hours)
    return now + timedelta(hours=instance.bot_idle_hours) if state.is_bot else None


def touch(tx: Tx, contact: Contact, **changes: Any) -> Contact:
    """Raises the version, which discards any draft in flight."""
    return rows.contacts.update(tx, contact, version=contact.version + 1, **changes)


def move(tx: Tx, business: Business, session: Session, state: SessionState, **changes: Any) -> Session:
    expires_at = expiry(business.instance, state, tx.now)
    tx.announce("queue", session, session.id)
    return rows.sessions.update(tx, session, state=state, updated_at=tx.now, expires_at=expires_at, **changes)


def open_session(
    tx: Tx, business: Business, contact: Contact, previous: Session | None
) -> tuple[Contact, Session]:
    """Scheduled messages that nobody has answered are where it begins."""
    values: dict[str, Any] = {"state": SessionState.TRIAGE, "data": {}, "memory": {}}
    opening, outreach = unanswered_outreach(tx, previous), None
    if previous and previous.outcome is Outcome.OUTREACH:
        outreach, previous = previous, outbound.last_conversation(tx, contact.id)
    if previous:
        said = [m for m in conversations.history(tx, previous.id, 20) if m.status is not Status.WAITING]
        values |= inherited(previous, said, tx.now)
    values["expires_at"] = expiry(business.instance, values["state"], tx.now)
    if outreach and opening:
        afresh = {"created_at": tx.now, "updated_at": tx.now, "closed_at": None, "outcome": None}
        session = rows.sessions.update(tx, outreach, **afresh, **values)
    else:
        session = _add_session(tx, contact, **values)
    for message in opening:
        rows.messages.update(tx, message, session_id=session.id)
    if lead := rows.leads.find(tx, session.memory.get("form", {}).get("lead_id")):
        rows.leads.update(tx, lead, session_id=session.id)
    return touch(tx, contact, session_id=session.id), session


def _add_session(tx: Tx, contact: Contact, **values: Any) -> Session:
    whose = {"instance": contact.instance, "contact_id": contact.id, "simulated": contact.simulated}
    return rows.sessions.add(tx, created_at=tx.now, updated_at=tx.now, **whose, **values)


def outreach_session(tx: Tx, contact: Contact, ended: Session | None) -> Session:
    """Where a scheduled message goes when no conversation is open. It is born closed, so no list has it."""
    if ended and ended.outcome is Outcome.OUTREACH and tx.now - ended.created_at < _ANSWERABLE_FOR:
        return ended
    closed = {"state": SessionState.CLOSED, "outcome": Outcome.OUTREACH, "closed_at": tx.now}
    session = _add_session(tx, contact, data={}, memory={}, **closed)
    touch(tx, contact, session_id=session.id)
    return session


def unanswered_outreach(tx: Tx, ended: Session | None) -> list[Message]:
    """The recent scheduled messages after which nothing was said."""
    said = conversations.history(tx, ended.id, _RECENT_MESSAGES) if ended else []
    last = takewhile(lambda message: message.is_scheduled, reversed(said))
    return [message for message in last if tx.now - message.created_at < _ANSWERABLE_FOR]


def latest_session(tx: Tx, business: Business, contact: Contact) -> tuple[Contact, Session | None]:
    """With its idle timer applied, so that the result does not depend on when the sweeper last ran."""
    session = rows.sessions.find(tx, contact.session_id)
    if session is None or session.expires_at is None or session.expires_at > tx.now or contact.due_at:
        return contact, session
    contact = touch(tx, contact)
    memory = Memory.model_validate(session.memory)
    if (
        session.state is SessionState.QUALIFYING
        and memory.reported_fault
        and memory.form
        and memory.form.lead_id
    ):
        said = conversations.history(tx, session.id, 5)
        handoff = handoffs.open_handoff(
            tx, business, contact, session, HandOff(HandoffReason.POS_VENDA), said
        )
        handoffs.mirror_opening(tx, business, contact, handoff)
        return contact, move(tx, business, session, SessionState.HANDOFF_PENDING)
    if session.state.is_bot:
        outcome = Outcome.SELF_SERVED if memory.thanked else Outcome.ABANDONED
        return contact, close(tx, business, contact, session, outcome, HandoffStatus.EXPIRED)
    return contact, _left_idle_by_a_person(tx, business, contact, session)


def _left_idle_by_a_person(tx: Tx, business: Business, contact: Contact, session: Session) -> Session:
    held = conversations.with_status(tx, contact.id, Status.HELD)
    if held and (until := held[-1].due_at) and tx.now < until:
        return rows.sessions.update(tx, session, expires_at=until)
    handoff = conversations.open_handoff(tx, session.id)
    said = conversations.history(tx, session.id, _RECENT_MESSAGES)
    answered = unanswered.a_person_had_the_last_word(said)
    on_the_phone = handoff is not None and _is_a_phone_chat(business, contact, handoff, said)
    if handoff is None or (on_the_phone and answered):
        return close(tx, business, contact, session, Outcome.IDLE, HandoffStatus.EXPIRED)
    if handoff.status is HandoffStatus.WAITING:
        return rows.sessions.update(tx, session, expires_at=None)
    # The timer was set by the clock, and a case counts only its team's hours.
    idle = timedelta(hours=business.instance.human_idle_hours)
    until = business.instance.schedule(handoff.team).deadline(session.updated_at, idle)
    if handoff.status is HandoffStatus.CLAIMED and not on_the_phone and tx.now < until:
        return rows.sessions.update(tx, session, expires_at=until)
    if handoff.status is HandoffStatus.CLAIMED:
        handoff = back_to_queue(tx, business, handoff if answered else handoffs.escalate(tx, handoff))
        handoffs.mirror_opening(tx, business, contact, handoff)
        why = "Ninguém resolveu o atendimento" if answered else "Sem resposta da equipe"
        outbox.log(tx, contact, session.id, f"{why}: a conversa voltou para a fila.")
    return move(tx, business, session, SessionState.HANDOFF_PENDING)


def _is_a_phone_chat(business: Business, contact: Contact, handoff: Handoff, said: list[Message]) -> bool:
    """It was promised no service, and nobody has worked on it in the console, so nobody would resolve it."""
    if handoff.reason not in _UNPROMISED or handoff.status is not HandoffStatus.CLAIMED:
        return False
    writers = {message.author_name for message in said if message.author is Author.PHONE}
    theirs = handoff.operator in writers or (bool(writers) and business.has_desk(contact.channel))
    return theirs and handoff.aside_seconds is None and all(m.author is not Author.OPERATOR for m in said)


def back_to_queue(tx: Tx, business: Business, handoff: Handoff, **changes: Any) -> Handoff:
    unasked = handoff.reason is HandoffReason.ATENDIMENTO_DIRETO
    reason = HandoffReason.RETORNO if unasked else handoff.reason
    if changes.get("answered_at", handoff.answered_at) is None:
        changes |= {"answered_by": None, "reply_due_at": handoff.sla_due_at}
    elif unasked:
        changes["answered_unasked"] = True
    return handoffs.requeue(tx, business, handoff, reason=reason, **changes)


def silence_and_queue(
    tx: Tx, business: Business, contact: Contact, session: Session, why: str
) -> tuple[Contact, Session]:
    """For when someone may have answered already: the bot keeps out, and a person is asked to look."""
    if session.state.is_final:
        contact, session = open_session(tx, business, contact, session)
    if conversations.open_handoff(tx, session.id) is None:
        draft = HandOff(HandoffReason.RETORNO, session.memory.get("return_team"))
        said = conversations.history(tx, session.id, 5)
        handoff = handoffs.open_handoff(tx, business, contact, session, draft, said)
        handoffs.mirror_opening(tx, business, contact, handoff)
    outbox.cancel_bot_sends(tx, contact.id)
    outbox.log(tx, contact, session.id, why)
    return touch(tx, contact), move(tx, business, session, SessionState.HUMAN_ACTIVE)


def close(
    tx: Tx,
    business: Business,
    contact: Contact,
    session: Session,
    outcome: Outcome,
    status: HandoffStatus,
    by: str | None = None,
) -> Session:
    """`status` is what becomes of its handoff, if one is open."""
    memory = Memory.model_validate(session.memory)
    if handoff := conversations.open_handoff(tx, session.id):
        handoffs.close_handoff(tx, business, contact, handoff, status, by)
        memory.return_team, memory.return_subject = handoff.team, handoff.topic or session.segment
    for held in conversations.with_status(tx, contact.id, Status.HELD):
        # It leaves when the customer writes again, so their next conversation has to show it.
        rows.messages.update(tx, held, extra={**(held.extra or {}), "outlived": session.id})
    tx.announce("queue", session, session.id)
    return rows.sessions.update(
        tx,
        session,
        state=SessionState.OUT_OF_SCOPE if outcome is Outcome.OUT_OF_SCOPE else SessionState.CLOSED,
        outcome=outcome,
        memory=memory.stored(),
        closed_at=tx.now,
        expires_at=None,
        # An idle session really ended with its last message.
        updated_at=tx.now if outcome is Outcome.RESOLVED else session.updated_at,
    )


def give_to_person(
    tx: Tx,
    business: Business,
    contact: Contact,
    session: Session | None,
    operator: str,
    *,
    asked: bool = True,
) -> tuple[Contact, Session, Handoff]:
    """From any state. From here on, no bot send starts. If they never `asked` for it, the caller says how."""
    if session is None or session.state.is_final:
        contact, session = open_session(tx, business, contact, session)
    handoff = conversations.open_handoff(tx, session.id)
    if handoff is None:
        draft = HandOff(HandoffReason.ATENDIMENTO_DIRETO, session.memory.get("return_team"))
        said = conversations.history(tx, session.id, 5)
        handoff = handoffs.open_handoff(tx, business, contact, session, draft, said)
    owner = {
        "status": HandoffStatus.CLAIMED,
        "operator": operator,
        "claimed_at": handoff.claimed_at or tx.now,
    }
    handoff = rows.handoffs.update(tx, handoffs.end_aside(tx, business, handoff), **owner, **handoffs.SETTLED)
    outbox.cancel_bot_sends(tx, contact.id)
    if asked:
        outbox.log(tx, contact, session.id, f"{operator} assumiu a conversa.", extra={"action": "claim"})
    return touch(tx, contact), move(tx, business, session, SessionState.HUMAN_ACTIVE), handoff


def person_spoke(tx: Tx, business: Business, contact: Contact, session: Session) -> None:
    move(tx, business, session, SessionState.HUMAN_ACTIVE)
    # A turn in flight holds the session as it was, and would write back its old idle timer.
    touch(tx, contact)
    if handoff := conversations.open_handoff(tx, session.id):
        first = {} if handoff.answered_at else {"answered_at": tx.now, "answered_by": handoff.operator}
        rows.handoffs.update(tx, handoff, reply_due_at=None, **first, **handoffs.SETTLED)


def reply_withdrawn(tx: Tx, session_id: int) -> None:
    """If it was the only one, the first reply is still owed."""
    handoff = conversations.open_handoff(tx, session_id)
    if handoff is None or handoff.answered_at is None or handoff.status is HandoffStatus.WAITING:
        return
    if not conversations.a_person_wrote_since(tx, session_id, handoff.answered_at):
        rows.handoffs.update(tx, handoff, answered_at=None, answered_by=None, reply_due_at=handoff.sla_due_at)
        tx.announce("handoff", handoff, session_id)


def give_to_bot(
    tx: Tx, business: Business, contact: Contact, session: Session, handoff: Handoff, by: str | None = None
) -> Handoff:
    old = Memory.model_validate(session.memory)
    fresh = Memory(**old.model_dump(include={"introduced", "packages", "documents", "notices"}))
    said = conversations.history(tx, session.id, _RECENT_MESSAGES)
    asked = unanswered.for_the_bot(said, tx.now) if business.bot_answers(contact) else []
    fresh.since = max((message.id for message in said if message not in asked), default=0)
    contact = touch(tx, contact)
    if asked:
        for message in asked:
            rows.messages.update(tx, message, status=Status.WAITING)
        rows.contacts.update(tx, contact, due_at=tx.now, waiting_since=tx.now)
        tx.wake(JobKind.TURN, contact.id)
    move(tx, business, session, SessionState.TRIAGE, memory=fresh.stored())
    return handoffs.close_handoff(tx, business, contact, handoff, HandoffStatus.RETURNED, by)
