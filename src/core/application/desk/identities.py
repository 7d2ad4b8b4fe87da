"""Finds a contact by any of its aliases, and joins two that turn out to be one person."""

from collections.abc import Iterable

from core.application.business.current import Business
from core.application.desk import lifecycle
from core.application.messaging import outbox
from core.domain.identity import Identity
from core.domain.messages import IdentityChange
from core.domain.records import Contact, Session
from core.domain.states import HandoffStatus, Outcome, SessionState
from core.ports import JobKind
from core.store import conversations, marks
from core.store.database import Tx
from core.store.rows import contacts, sessions

_PRECEDENCE = (SessionState.HUMAN_ACTIVE, SessionState.HANDOFF_PENDING, SessionState.QUALIFYING)


def find(tx: Tx, instance: str, identity: Identity, *, lock: bool = True) -> Contact | None:
    matches = (conversations.contact_by_alias(tx, instance, alias, lock=lock) for alias in identity.aliases)
    return next(filter(None, matches), None)


def resolve(tx: Tx, business: Business, identity: Identity, *, simulated: bool = False) -> Contact:
    """The locked contact, created if need be, with every alias in `identity` linked to it."""
    owners = {a: conversations.contact_by_alias(tx, business.id, a, lock=True) for a in identity.aliases}
    known = sorted({owner.id: owner for owner in owners.values() if owner}.values(), key=lambda c: c.id)
    if not known:
        known = [contacts.add(tx, instance=business.id, created_at=tx.now, simulated=simulated)]
    contact, *others = known
    for other in others:
        contact = _merge(tx, business, contact, other)
    new = [alias for alias, owner in owners.items() if owner is None]
    for alias in new:
        conversations.add_alias(tx, contact, alias)
    return contacts.update(
        tx,
        contact,
        phone=identity.phone_key or contact.phone,
        profile_name=identity.profile_name or contact.profile_name,
        opted_out=contact.opted_out or (bool(new) and marks.has_opted_out(tx, business.id, new)),
        never_bot=contact.never_bot or (bool(new) and marks.is_never_bot(tx, business.id, new)),
    )


def link(tx: Tx, business: Business, contact: Contact, other: Identity) -> bool:
    """Adds a kind of name that the locked contact lacks. It never joins two phones, or two LIDs."""

    def names(owner: Contact | None) -> list[str]:
        return [alias for _, alias in marks.names_of(tx, owner) if alias] if owner else []

    def kinds(aliases: Iterable[str]) -> set[str]:
        return {alias.partition(":")[0] for alias in aliases}

    own = names(contact)
    if kinds(own) & kinds(other.aliases) or kinds(own) & kinds(names(find(tx, business.id, other))):
        return False
    joined = resolve(tx, business, Identity(other.phone, (*other.ids, *own)))
    if contact.phone and contact.channel == joined.channel:
        contacts.update(tx, joined, address=contact.address)  # Not every gateway can write to a LID.
    return True


def apply_identity_change(tx: Tx, business: Business, channel: str, change: IdentityChange) -> None:
    if find(tx, business.id, change.previous) is None:
        return
    both = Identity(change.current.phone, (*change.current.ids, *change.previous.aliases))
    contact = resolve(tx, business, both)
    if contact.channel == channel:
        contacts.update(tx, contact, address=change.address)


def _merge(tx: Tx, business: Business, kept: Contact, gone: Contact) -> Contact:
    session = _one_session(tx, business, kept, gone)
    conversations.move_contact(tx, gone.id, kept.id)
    contacts.delete(tx, gone.id)
    if session and session.state is SessionState.HUMAN_ACTIVE:
        outbox.cancel_bot_sends(tx, kept.id)
    latest = max(
        kept, gone, key=lambda c: (bool(business.gateway(c.channel)), c.last_inbound_at or c.created_at)
    )
    inherited = ("name", "company", "profile_name", "phone", "profile", "never_bot", "opted_out")
    kept = lifecycle.touch(
        tx,
        kept,
        **{name: getattr(kept, name) or getattr(gone, name) for name in inherited},
        **{
            name: getattr(latest, name)
            for name in ("channel", "address", "last_inbound_at")
            if latest.channel
        },
        fields={**(gone.fields or {}), **(kept.fields or {})} or None,
        session_id=session.id if session else None,
        due_at=kept.due_at or gone.due_at,
        waiting_since=kept.waiting_since or gone.waiting_since,
    )
    tx.wake(JobKind.SEND, kept.id)
    if kept.due_at:
        tx.wake(JobKind.TURN, kept.id, kept.due_at)
    return kept


def _one_session(tx: Tx, business: Business, kept: Contact, gone: Contact) -> Session | None:
    """Of two open sessions, the one that has gone further takes the other's messages."""
    found = filter(None, (sessions.find(tx, contact.session_id) for contact in (kept, gone)))
    ranked = sorted(found, key=lambda s: (s.state.is_final, *(s.state is not p for p in _PRECEDENCE), -s.id))
    if len(ranked) == 2 and not ranked[1].state.is_final:
        winner, loser = ranked
        conversations.move_session(tx, loser.id, winner.id)
        lifecycle.close(tx, business, kept, loser, Outcome.MERGED, HandoffStatus.EXPIRED)
        return sessions.update(tx, winner, data=loser.data | winner.data)
    return ranked[0] if ranked else None
