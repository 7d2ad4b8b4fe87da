"""Gives a team's new conversations to whoever is at the desk, and takes back those left without an owner."""

from collections.abc import Callable
from datetime import datetime, timedelta

from core.application.business.catalog import Catalog
from core.application.desk import handoffs, lifecycle, operators
from core.application.messaging import outbox
from core.domain.accounts import Account
from core.domain.messages import Author
from core.domain.records import Handoff
from core.domain.states import Alert, HandoffStatus, SessionState
from core.store import conversations, journal, presence, rows
from core.store.database import Tx
from core.store.presence import Candidate

ASSIGNER = "sistema"

# What piled up with nobody at the desk goes out a few at a time, or the first to arrive would get it all.
_PILED_UP_AFTER = timedelta(minutes=2)
_FROM_THE_PILE = 3


def choose(handoff: Handoff, candidates: list[Candidate], now: datetime) -> Candidate | None:
    """The one with the fewest open. Of equals, the one who has gone longest without being given any."""
    if handoff.assignable_at is None:
        return None
    piled_up = now - handoff.assignable_at > _PILED_UP_AFTER
    able = (
        candidate
        for candidate in candidates
        if candidate.serves(handoff.instance, handoff.team)
        and not (piled_up and candidate.unanswered >= _FROM_THE_PILE)
    )
    return min(able, key=lambda one: (one.open, one.assigned_at, one.account.username), default=None)


def assign(tx: Tx, catalog: Catalog, handoff_id: int) -> None:
    conversation, handoff = operators.locked(tx, catalog, handoff_id)
    business, contact, session = conversation.business, conversation.contact, conversation.session
    if handoff.assignable_at is None:
        return
    if handoffs.assignable_at(business, handoff.team, tx.now) is None:
        rows.handoffs.update(tx, handoff, assignable_at=None)
        return
    # An owner stops the bot, so the customer's protocol has to leave first.
    if contact.due_at or any(sent.author is Author.BOT for sent in conversations.outbox(tx, contact.id)):
        return
    chosen = choose(handoff, presence.available(tx, list(catalog.installed), lock=True), tx.now)
    if chosen is None:
        return
    name = chosen.account.username
    *_, handoff = lifecycle.give_to_person(tx, business, contact, session, name, asked=False)
    until = handoffs.sla_deadline(business, handoff.team, tx.now)
    rows.handoffs.update(tx, handoff, assigned_until=until, alert=Alert.ASSIGNED)
    presence.save(tx, chosen.account.id, assigned_at=tx.now)
    outbox.log(tx, contact, session.id, f"A conversa foi atribuída a {name}.", extra={"action": "claim"})
    operators.audit(tx, handoff, ASSIGNER, "assign")


def take_back_if_unanswered(tx: Tx, catalog: Catalog, handoff_id: int) -> None:
    """It then stays in the queue, where the whole team sees that it is late."""
    _, handoff = operators.locked(tx, catalog, handoff_id)
    if handoff.assigned_until and handoff.assigned_until <= tx.now:
        _take_back(tx, handoff, f"{handoff.operator} não respondeu no prazo")


def set_away(tx: Tx, account: Account, away: bool) -> None:
    """Whoever steps away keeps what they have answered, and gives back the rest of what was assigned."""
    if away:
        _release(tx, account.username, "está ausente", lambda handoff: handoff.assigned_until is not None)
    if away != presence.of(tx, account.id).away:
        journal.audit(tx, None, account.username, "away" if away else "back", f"operator:{account.username}")
    presence.save(tx, account.id, away=away)


def release_unreachable(tx: Tx, username: str, account: Account | None) -> None:
    """Call it with the account as it is after a change, or None once it is removed."""

    def is_lost(handoff: Handoff) -> bool:
        return account is None or not account.active or not account.reaches(handoff.instance)

    _release(tx, username, "não atende mais aqui", is_lost)


def _release(tx: Tx, username: str, why: str, applies: Callable[[Handoff], bool]) -> None:
    for handoff_id in presence.held_by(tx, username):
        found = rows.handoffs.find(tx, handoff_id)
        locked = found and rows.contacts.find(tx, found.contact_id, lock=True)
        handoff = rows.handoffs.get(tx, handoff_id) if locked else None
        if handoff and handoff.operator == username and not handoff.closed_at and applies(handoff):
            handoff = _take_back(tx, handoff, f"{username} {why}")
            if handoff.status is HandoffStatus.PENDING and not handoff.simulated:
                rows.handoffs.update(tx, handoff, assignable_at=tx.now)


def _take_back(tx: Tx, handoff: Handoff, why: str) -> Handoff:
    """One that is set aside keeps its time, and goes to the team then."""
    contact = lifecycle.touch(tx, rows.contacts.get(tx, handoff.contact_id))
    tx.announce("handoff", handoff, handoff.session_id)
    if handoff.status is HandoffStatus.WAITING:
        outbox.log(tx, contact, handoff.session_id, f"{why}: na hora marcada, a conversa volta para a fila.")
        return rows.handoffs.update(tx, handoff, operator=None)
    deed = {"action": "transfer", "team": handoff.team}
    outbox.log(tx, contact, handoff.session_id, f"{why}: a conversa voltou para a fila.", extra=deed)
    queued = {"state": SessionState.HANDOFF_PENDING, "updated_at": tx.now, "expires_at": None}
    rows.sessions.update(tx, rows.sessions.get(tx, handoff.session_id), **queued)
    return rows.handoffs.update(tx, handoff, status=HandoffStatus.PENDING, operator=None, **handoffs.SETTLED)
