"""Makes a draft real in one transaction, or discards it whole."""

from typing import Any

from core.application.desk import handoffs, lifecycle
from core.application.messaging import events, outbox
from core.application.turn.agent_calls import header_of_reply
from core.application.turn.compose import compose
from core.application.turn.draft import Turn
from core.application.turn.model_alerts import alert_on_failure
from core.application.turn.policies.silence import recent_replies
from core.application.turn.trace import turn_row
from core.domain.channels import EventType
from core.domain.messages import Author, Status
from core.domain.observations import TurnTaken
from core.domain.records import Contact, Lead, Message, Session
from core.domain.states import HandoffReason, HandoffStatus, Intent, Outcome, SessionState
from core.guardrails.cues import is_thanks
from core.ports import JobKind
from core.store import conversations, tables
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
    elif newer and turn.text and contact.supersedes < MAX_SUPERSEDES:
        _discard(tx, turn, contact, seconds, supersedes=contact.supersedes + 1)
    else:
        _apply(tx, turn, contact, seconds, newer)


def _discard(tx: Tx, turn: Turn, contact: Contact, seconds: float, *, supersedes: int) -> None:
    # The session may have been erased by retention, or the draft may have said nothing.
    if turn.text and sessions.find(tx, turn.session.id):
        turn_id = _keep(tx, turn, turn.text, seconds, superseded=True)
        outbox.keep_superseded(tx, contact, turn.session.id, turn.text, turn_id)
    contacts.update(tx, contact, attempts=0, supersedes=supersedes)
    if contact.due_at:
        tx.wake(JobKind.TURN, contact.id, contact.due_at)


def _apply(tx: Tx, turn: Turn, contact: Contact, seconds: float, newer: list[Message]) -> None:
    business = turn.business
    replies = recent_replies(contact, tx.now) + [round(tx.now.timestamp(), 1)] * bool(turn.text)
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
    )
    session = sessions.update(tx, turn.session, **_session_changes(tx, turn))
    said = [*turn.history, *turn.waiting]
    draft = turn.handoff
    handoff = handoffs.open_handoff(tx, business, contact, session, draft, said) if draft else None
    text = compose(turn, handoff)
    turn_id = _keep(tx, turn, text, seconds, superseded=False)
    for message in turn.waiting:
        messages.update(tx, message, status=Status.RECEIVED, turn_id=turn_id, session_id=session.id)
    if text:
        reply: dict[str, Any] = {"options": turn.options, "header": header_of_reply(turn), "turn_id": turn_id}
        outbox.send(tx, business, contact, session.id, Author.BOT, text, **reply)
    if handoff:
        handoffs.mirror_opening(tx, business, contact, handoff)
    elif turn.queued:
        handoffs.refresh_summary(tx, contact, session, turn.queued, said)
    if turn.demand:
        _register_demand(tx, turn, contact, session)
    if session.state.is_final and not turn.session.state.is_final:
        outcome = Outcome.WITHDRAWN if turn.withdrawn else Outcome.OUT_OF_SCOPE
        lifecycle.close(tx, business, contact, session, outcome, HandoffStatus.WITHDRAWN)
    if contact.due_at:
        tx.wake(JobKind.TURN, contact.id, contact.due_at)
    tx.announce("message", contact, session.id)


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
    value = turn.data.get(name)
    return None if value is None or value == turn.session.data.get(name) else str(value)


def _session_changes(tx: Tx, turn: Turn) -> dict[str, Any]:
    memory, before = turn.memory.model_copy(), turn.session
    if before.state.is_bot:
        memory.introduced |= bool(turn.text) and turn.handoff is None
        memory.turns_without_tool = 0 if turn.tools else min(memory.turns_without_tool + 1, 2)
        memory.thanked = bool(turn.history) and not turn.flags and is_thanks(turn.said)
        memory.resumed = False
        memory.return_team = None if turn.handoff else memory.return_team
    changes: dict[str, Any] = {"memory": memory.stored(), "rating": turn.rating or before.rating}
    if before.state.is_final:
        return changes
    return changes | {
        "state": turn.state,
        "segment": turn.segment,
        "intent": turn.intent,
        "data": turn.data,
        "lead": _lead(turn),
        "notice_id": turn.notice_id or before.notice_id,
        "updated_at": tx.now,
        "expires_at": lifecycle.expiry(turn.business.instance, turn.state, tx.now),
    }


def _lead(turn: Turn) -> Lead | None:
    if turn.handoff and turn.handoff.reason is HandoffReason.QUALIFICACAO_CONCLUIDA:
        return Lead.QUALIFIED
    if turn.intent is Intent.SERVICO and turn.state is SessionState.QUALIFYING:
        return turn.session.lead or Lead.PARTIAL
    return None if turn.subject_changed or turn.state is SessionState.OUT_OF_SCOPE else turn.session.lead


def _register_demand(tx: Tx, turn: Turn, contact: Contact, session: Session) -> None:
    values = {"instance": session.instance, "session_id": session.id, "simulated": session.simulated}
    tx.execute(tables.demands.insert(), service=turn.demand, created_at=tx.now, **values)
    events.emit(tx, turn.business, EventType.DEMAND_REGISTERED, contact, session.id, service=turn.demand)
