"""Aguardar: a conversation is set aside, and comes back at its time or when the customer writes."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.desk import handoffs, lifecycle, operators
from core.application.messaging import outbox
from core.domain.errors import InvalidInput
from core.domain.labels import named
from core.domain.messages import Kind
from core.domain.records import Contact, Handoff
from core.domain.states import Alert, HandoffStatus, SessionState
from core.domain.text import storable
from core.store import conversations, presence, rows
from core.store.database import Tx

MAX_REASON = 200
LONGEST = timedelta(days=365)

_CAUSES = {Alert.TIME_CAME: "Chegou a hora marcada", Alert.CUSTOMER_WROTE: "O cliente escreveu"}


def set_aside(
    tx: Tx,
    catalog: Catalog,
    handoff_id: int,
    operator: str | None,
    until: datetime,
    reason: str | None = None,
    seen: int | None = None,
    based_on: str | None = None,
) -> Handoff:
    """One that is in the queue becomes the operator's. With no `operator`, whoever has it keeps it."""
    conversation, handoff = operators.locked_handoff(tx, catalog, handoff_id, operator)
    business, contact, session = conversation.business, conversation.contact, conversation.session
    reason = " ".join(storable(reason or "").split()) or None
    if (handoff.aside_until, handoff.aside_reason) == (until, reason):
        return handoff
    _check(tx.now, until, reason)
    operators.require_same_hands(handoff, based_on)
    operators.require_read(tx, handoff, seen)
    if operator and handoff.operator is None:
        contact, session, handoff = lifecycle.give_to_person(tx, business, contact, session, operator)
    name = operator or operators.API_OPERATOR
    local = until.astimezone(ZoneInfo(business.instance.timezone))
    line = f"{name} deixou a conversa aguardando até {local:%d/%m às %H:%M}{f': {reason}' if reason else '.'}"
    outbox.log(tx, contact, session.id, line, extra={"action": "wait", "until": until.isoformat()})
    operators.audit(tx, handoff, name, "wait")
    outbox.cancel_bot_sends(tx, contact.id)
    lifecycle.touch(tx, contact)
    lifecycle.move(tx, business, session, SessionState.HUMAN_ACTIVE)
    return handoffs.set_aside(tx, business, handoff, until, reason)


def _check(now: datetime, until: datetime, reason: str | None) -> None:
    if until <= now:
        raise InvalidInput("A hora de voltar já passou. Escolha uma no futuro.")
    if until > now + LONGEST:
        raise InvalidInput("Uma conversa pode aguardar por um ano, no máximo.")
    if len(reason or "") > MAX_REASON:
        raise InvalidInput(f"O motivo passa de {MAX_REASON} caracteres.")


def time_came(tx: Tx, catalog: Catalog, handoff_id: int) -> None:
    conversation, handoff = operators.locked(tx, catalog, handoff_id)
    if handoff.aside_until and handoff.aside_until <= tx.now:
        _wake(tx, conversation.business, conversation.contact, handoff, Alert.TIME_CAME)


def customer_wrote(tx: Tx, business: Business, contact: Contact, session_id: int) -> None:
    """The caller holds the contact's lock."""
    handoff = conversations.open_handoff(tx, session_id)
    if handoff and handoff.status is HandoffStatus.WAITING:
        _wake(tx, business, contact, handoff, Alert.CUSTOMER_WROTE)


def _wake(tx: Tx, business: Business, contact: Contact, handoff: Handoff, cause: Alert) -> None:
    """In the team's queue too the bot keeps out, since the customer is in the middle of a case."""
    session, owner = rows.sessions.get(tx, handoff.session_id), handoff.operator
    absent = owner is None or presence.is_absent(tx, owner)
    # Idle from its own time, so that what follows does not depend on when the sweeper ran.
    since = min(tx.now, handoff.aside_until or tx.now)
    expires_at = lifecycle.expiry(business.instance, session.state, since)
    rows.sessions.update(tx, session, updated_at=since, expires_at=expires_at)
    if absent:
        where = f"a fila de {named(handoff.team)}" + (f", porque {owner} está ausente" if owner else "")
        handoffs.hand_to_team(tx, business, handoff, handoff.team)
        routing = {"team": handoff.team, "priority": handoff.base_priority}
        outbox.command(tx, business, contact, session.id, Kind.DESK_OPEN, "", **routing)
    else:
        where = str(owner)
        handoff = handoffs.end_aside(tx, business, handoff)
        rows.handoffs.update(tx, handoff, status=HandoffStatus.CLAIMED, alert=cause)
    line = f"{_CAUSES[cause]}: a conversa voltou para {where}."
    outbox.log(tx, contact, session.id, line, extra={"owner_absent": absent})
