"""The customer's record, as a CRM or an operator edits it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.application.business.current import Business
from core.application.desk import identities, lifecycle
from core.domain.contact_fields import declared
from core.domain.errors import InvalidInput, NotFound
from core.domain.identity import Identity
from core.domain.records import Contact
from core.domain.strict import nearest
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
    """Creates it if need be. `changes` may hold name, company, fields, profile, never_bot and opted_out."""
    contact = identities.resolve(tx, business, identity)
    return _change(tx, contact, _merged(business, contact, changes))


def add_contact(
    tx: Tx, business: Business, phone: str, name: str | None, operator: str
) -> tuple[Contact, bool]:
    """With whether it is new. One that exists is left as it is."""
    if known := identities.find(tx, business.id, Identity(phone)):
        return known, False
    contact = save_contact(tx, business, Identity(phone), {"name": name})
    journal.audit(tx, business.id, operator, "add_contact", f"contact:{contact.id}")
    return contact, True


def save_contacts(tx: Tx, business: Business, changes: Sequence[tuple[str, Mapping[str, Any]]]) -> None:
    for phone, values in changes:
        save_contact(tx, business, Identity(phone), values)


def form_version(contact: Contact) -> str:
    """Of what the console's form shows. `Contact.version` also moves with every message."""
    return version_of(
        contact.name, contact.company, contact.never_bot, sorted((contact.fields or {}).items())
    )


def edit_contact(
    tx: Tx, business: Business, contact_id: int, changes: Mapping[str, Any], operator: str, based_on: str
) -> Contact:
    """`based_on` is the `form_version` that the operator saw. Writing over a later one is a Conflict."""
    contact = rows.contacts.get(tx, contact_id, lock=True)
    changes, own = _merged(business, contact, changes), business.instance.contact_fields
    if replace(contact, **changes) != contact:
        facts = (f"{own[name].label}: {value}" for name, value in declared(own, contact.fields).items())
        who = ", ".join(filter(None, (contact.name or "sem nome", contact.company, *facts)))
        now = f"Agora está: {who}{', e o robô nunca responde' * contact.never_bot}."
        require_current(based_on, form_version(contact), "este cadastro", now=now)
    journal.audit(tx, contact.instance, operator, "edit_contact", f"contact:{contact_id}")
    return _change(tx, contact, changes)


def _merged(business: Business, contact: Contact, changes: Mapping[str, Any]) -> Mapping[str, Any]:
    """A field that is left out keeps its value, and an empty one is cleared."""
    if changes.get("fields") is None:
        return changes
    given = {name: " ".join((value or "").split()) for name, value in changes["fields"].items()}
    own = business.instance.contact_fields
    if unknown := [name for name, value in given.items() if value and name not in own]:
        hint = f"did you mean '{nearest(unknown[0], own)}'?" if own else "it has none"
        raise InvalidInput(f"fields: {unknown[0][:60]!r} is not among {business.id}'s contact_fields; {hint}")
    fields = {name: value for name, value in {**(contact.fields or {}), **given}.items() if value}
    return {**changes, "fields": fields or None}


def _change(tx: Tx, contact: Contact, changes: Mapping[str, Any]) -> Contact:
    if changes.get("opted_out", contact.opted_out) != contact.opted_out:
        marks.note_consent(tx, contact, opted_out=not contact.opted_out)
    if changes.get("never_bot", contact.never_bot) != contact.never_bot and not contact.simulated:
        marks.note_never_bot(tx, contact, never_bot=not contact.never_bot)
    if changes.get("never_bot") and not contact.never_bot:
        return lifecycle.touch(tx, contact, **changes)
    return rows.contacts.update(tx, contact, **changes)
