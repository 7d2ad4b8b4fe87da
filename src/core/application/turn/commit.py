"""Makes a draft real in one transaction, or discards it whole."""

from typing import Any

from core.application.desk import handoffs, lifecycle, unanswered
from core.application.errands import actions
from core.application.messaging import attachments, events, outbox
from core.application.outbound import follow_ups
from core.application.turn.compose import compose
from core.application.turn.draft import Turn
from core.application.turn.model_alerts import alert_on_failure
from core.application.turn.policies.silence import recent_replies
from core.application.turn.records import queue, save_lead
from core.application.turn.trace import header_of_reply, turn_row
from core.domain.channels import EventType
from core.domain.effects import Say
from core.domain.messages import Author, Status
from core.domain.observations import TurnTaken
from core.domain.records import Contact, Message
from core.domain.states import HandoffStatus, Outcome, SessionState
from core.language.acts import COURTESY, Act
from core.ports import JobKind
from core.store import conversations, marks, outages
from core.store.database import Tx
from core.store.rows import contacts, messages, sessions

MAX_SUPERSEDES = 3


def commit_turn(tx: Tx, turn: Turn, seconds: float) -> None:
    contact = contacts.find(tx, turn.contact.id, lock=True)
    if contact is None:
        return
    alert_on_failure(tx, turn)
    loaded = {message.id for message in turn.waiting}
    waiting = conversations.with_status(tx, contact.id, Status.WAITING)
    newer = [message for message in waiting if message.id not in loaded]
    if contact.version != turn.contact.version:
        _discard(tx, turn, contact, seconds, supersedes=contact.supersedes)
    elif newer and (
        turn.performs or (turn.says and not turn.outcome and contact.supersedes < MAX_SUPERSEDES)
    ):
        # A yes counts only as the last word. An outcome is true whatever was written since.
        _discard(tx, turn, contact, seconds, supersedes=contact.supersedes + 1)
    else:
        _apply(tx, turn, contact, seconds, newer)


def _discard(tx: Tx, turn: Turn, contact: Contact, seconds: float, *, supersedes: int) -> None:
    # The session may have been erased by retention, or the draft may have said nothing.
    if turn.says and sessions.find(tx, turn.session.id):
        text = "\n\n".join(say.text for say in turn.says)
        turn_id = _keep(tx, turn, text, seconds, superseded=True)
        outbox.keep_superseded(tx, contact, turn.session.id, text, turn_id)
    contacts.update(tx, contact, attempts=0, supersedes=supersedes)
    if contact.due_at:
        tx.wake(JobKind.TURN, contact.id, contact.due_at)


def _apply(tx: Tx, turn: Turn, contact: Contact, seconds: float, newer: list[Message]) -> None:
    business = turn.business
    replies = recent_replies(contact, tx.now) + [round(tx.now.timestamp(), 1)] * bool(turn.says)
    contact = contacts.update(
        tx,
        contact,
        version=contact.version + 1,
        name=_learned(turn, "nome") or contact.name,
        company=_learned(turn, "empresa") or contact.company,
        due_at=contact.due_at if newer else None,
        waiting_since=min((message.created_at for message in newer), default=None),
        attempts=0,
        supersedes=0,
        recent_replies=replies,
        recent_misses=turn.misses or None,
    )
    if turn.opted_out is not None:
        contact = contacts.update(tx, contact, opted_out=turn.opted_out)
        marks.note_consent(tx, contact, opted_out=turn.opted_out)
    lead, news = save_lead(tx, turn)
    session = sessions.update(tx, turn.session, **_session_changes(tx, turn))
    if turn.notice_id:
        outages.note_sent(tx, turn.notice_id, session.id)
    handoff = queue(tx, turn, contact, session)
    opened = handoff if turn.handoff and not turn.queued else None
    reply = compose(turn, opened)
    turn_id = _keep(tx, turn, "\n\n".join(say.text for say in reply), seconds, superseded=False)
    for message in turn.waiting:
        messages.update(tx, message, status=Status.RECEIVED, turn_id=turn_id, session_id=session.id)
    _send(tx, turn, contact, reply, turn_id)
    if turn.performs:
        actions.add(tx, turn, turn.performs, turn_id)
    follow_ups.plan(tx, business, contact, session)
    if opened:
        handoffs.mirror_opening(tx, business, contact, opened)
    if lead and news:
        facts = {"lead_id": lead.id, "segment": lead.segment, "qualification_data": lead.data}
        events.emit(tx, business, news, contact, session.id, **facts, protocol=handoff and handoff.protocol)
    for service in turn.demands:
        conversations.add_demand(tx, session, service)
        events.emit(tx, business, EventType.DEMAND_REGISTERED, contact, session.id, service=service)
    if session.state.is_final and not turn.session.state.is_final:
        outcome = Outcome.WITHDRAWN if turn.withdrawn else Outcome.OUT_OF_SCOPE
        lifecycle.close(tx, business, contact, session, outcome, HandoffStatus.WITHDRAWN)
    if contact.due_at:
        tx.wake(JobKind.TURN, contact.id, contact.due_at)
    tx.announce("message", contact, session.id)


def _send(tx: Tx, turn: Turn, contact: Contact, reply: list[Say], turn_id: int) -> None:
    whose = (tx, turn.business, contact, turn.session.id)
    last_words = next((say for say in reversed(reply) if not say.attachment), None)
    for number, say in enumerate(reply):
        details: dict[str, Any] = {"header": header_of_reply(turn)} if say is last_words else {}
        if any(before.attachment and before.attachment.file for before in reply[:number]):
            details["after_file"] = True
        if say.attachment:
            attachments.send(*whose, say.attachment, details=details, turn_id=turn_id)
        else:
            outbox.send(*whose, Author.BOT, say.text, options=say.options, details=details, turn_id=turn_id)


def _keep(tx: Tx, turn: Turn, reply: str, seconds: float, *, superseded: bool) -> int:
    row = turn_row(turn, reply, seconds, superseded=superseded)
    turn_id = conversations.add_turn(tx, **row)
    counted = ("instance", "engine", "verdict", "fallback", "superseded", "input_tokens", "output_tokens")
    if not turn.session.simulated:
        tx.observations.append(
            TurnTaken(
                contact=turn.contact.id,
                session=turn.session.id,
                turn=turn_id,
                state=turn.state,
                handoff=turn.handoff.reason if turn.handoff else None,
                seconds=seconds,
                **{name: row[name] for name in counted},
            )
        )
    return turn_id


def _learned(turn: Turn, name: str) -> str | None:
    """Only a value that this turn changed, so that a correction made in the console stands."""
    return None if turn.data.get(name) == turn.session.data.get(name) else turn.told(name)


def _session_changes(tx: Tx, turn: Turn) -> dict[str, Any]:
    memory, before = turn.memory.model_copy(), turn.session
    if before.state.is_bot:
        memory.introduced |= bool(turn.says)
        memory.turns_without_tool = 0 if turn.tools else min(memory.turns_without_tool + 1, 2)
        thanks = bool(turn.reading.of(Act.THANKS, Act.PRAISE)) and not turn.reading.but(*COURTESY)
        memory.thanked = bool(turn.history) and not turn.flags and not turn.saves_lead and thanks
        memory.resumed = False
        memory.return_team = None if turn.handoff else memory.return_team
    changes: dict[str, Any] = {"memory": memory.stored(), "rating": turn.rating or before.rating}
    if before.state.is_final:
        return changes | {"data": turn.data}
    changes |= {
        "state": turn.state,
        "segment": turn.segment,
        "intent": turn.intent,
        "data": turn.data,
        "notice_id": turn.notice_id or before.notice_id,
    }
    # Or a customer who asks again each morning would keep their case with someone who is not there.
    if before.state is SessionState.HUMAN_ACTIVE and unanswered.is_left_waiting(turn.history):
        return changes
    return changes | {
        "updated_at": tx.now,
        "expires_at": lifecycle.expiry(
            turn.business.instance, turn.state, tx.now, after_a_fault=memory.reported_fault
        ),
    }
