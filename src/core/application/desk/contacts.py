"""The customer's record, as a CRM or an operator edits it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.application.business.current import Business
from core.application.desk import identities, lifecycle
from core.domain.errors import NotFound
from core.domain.identity import Identity
from core.domain.records import Contact
from core.domain.versions import require_current, version_of
from core.store import journal, marks, rows
from core.store.database import Tx


def get_contact(tx: Tx, instance: str, name: str) -> Contact:
    """`name` is a phone in any spelling, or another alias."""
    contact = identities.find(tx, instance, Identity.typed(name), lock=False)
    if contact is None:
        raise NotFound(f"{instance} has no contact {name[:60]!r}")
    return contact


def save_contact(tx: Tx, business: Business, identity: Identity, changes: Mapping[str, Any]) -> Contact:
    """Creates it if need be. `changes` may hold name, company, profile, never_bot and opted_out."""
    return _change(tx, identities.resolve(tx, business, identity), changes)


def save_contacts(tx: Tx, business: Business, changes: Sequence[tuple[str, Mapping[str, Any]]]) -> None:
    for phone, values in changes:
        save_contact(tx, business, Identity(phone), values)


def form_version(contact: Contact) -> str:
    """Of what the console's form shows. `Contact.version` also moves with every message."""
    return version_of(contact.name, contact.company, contact.never_bot)


def edit_contact(
    tx: Tx, contact_id: int, changes: Mapping[str, Any], operator: str, based_on: str
) -> Contact:
    """`based_on` is the `form_version` that the operator saw. Writing over a later one is a Conflict."""
    contact = rows.contacts.get(tx, contact_id, lock=True)
    if replace(contact, **changes) != contact:
        who = ", ".join(filter(None, (contact.name, contact.company))) or "sem nome"
        now = f"Agora está: {who}{', e o robô nunca responde' * contact.never_bot}."
        require_current(based_on, form_version(contact), "este cadastro", now=now)
    journal.audit(tx, contact.instance, operator, "edit_contact", f"contact:{contact_id}")
    return _change(tx, contact, changes)


def _change(tx: Tx, contact: Contact, changes: Mapping[str, Any]) -> Contact:
    if changes.get("opted_out", contact.opted_out) != contact.opted_out:
        marks.note_consent(tx, contact, opted_out=not contact.opted_out)
    if changes.get("never_bot", contact.never_bot) != contact.never_bot and not contact.simulated:
        marks.note_never_bot(tx, contact, never_bot=not contact.never_bot)
    if changes.get("never_bot") and not contact.never_bot:
        return lifecycle.touch(tx, contact, **changes)
    return rows.contacts.update(tx, contact, **changes)
