"""What an operator records about a conversation: its tags, and corrections to what the bot collected."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from core.agents.form.types import accepted
from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.desk import handoffs, lifecycle, operators
from core.application.messaging import events, outbox
from core.domain.channels import EventType
from core.domain.errors import InvalidInput
from core.domain.instance import FormField
from core.domain.labels import named
from core.domain.memory import Form, Memory
from core.domain.records import Lead, Session
from core.domain.text import fold, storable
from core.domain.versions import require_current, version_of
from core.store import conversations, journal, rows, tags
from core.store.database import Tx

MAX_TAG = 30
MAX_TAGS = 10
MAX_VALUE = 500

_OF_THE_CONTACT = {"nome": "name", "empresa": "company"}
_EXPECTED = {
    "number": "um número",
    "email": "um e-mail",
    "date": "uma data, como 25/03/2026",
    "phone": "um telefone com DDD",
    "cpf": "um CPF válido",
    "cnpj": "um CNPJ válido",
    "cep": "um CEP",
}


@dataclass(frozen=True)
class Collected:
    """The form in hand, or else the last one: its lead, and each field by name."""

    lead: Lead | None
    fields: dict[str, FormField | None]  # None for a value that no question asked for.


def collected(tx: Tx, business: Business, session: Session) -> Collected:
    form = Memory.model_validate(session.memory).form
    lead = rows.leads.find(tx, form.lead_id) if form else conversations.latest_lead(tx, session.id)
    # A form that was resumed took its lead along to the next conversation.
    lead = lead if lead and lead.session_id == session.id and (form or lead.data == session.data) else None
    asked = business.instance.fields_of(form or Form(segment=lead.segment if lead else None))
    return Collected(lead, dict.fromkeys(session.data) | {field.name: field for field in asked})


def form_version(session: Session) -> str:
    return version_of(session.data)


def correct(
    tx: Tx,
    catalog: Catalog,
    session_id: int,
    operator: str,
    typed: Mapping[str, str],
    based_on: str | None = None,
) -> None:
    """`typed` is by field. An empty text takes the value away."""
    conversation = operators.locked_session(tx, catalog, session_id)
    business, contact, session = conversation.business, conversation.contact, conversation.session
    found, old = collected(tx, business, session), session.data
    changed = {name: text for name, text in typed.items() if text.strip() != str(old.get(name, ""))}
    if not changed:
        return
    require_current(based_on, form_version(session), "estes dados")
    values = {name: _value(tx, business, found, name, text) for name, text in changed.items()}
    values = {name: value for name, value in values.items() if value != old.get(name)}
    if not values:
        return
    for name, value in values.items():
        before, after = ("vazio" if one is None else one for one in (old.get(name), value))
        line = f"{operator} corrigiu {named(name)}: de {before} para {after}."
        deed = {"action": "correct", "field": name, "text": "" if value is None else str(value)}
        outbox.log(tx, contact, session.id, line, extra=deed)
    journal.audit(tx, session.instance, operator, "correct_field", f"session:{session.id}")
    data = {name: value for name, value in (old | values).items() if value is not None}
    session = rows.sessions.update(tx, session, data=data)
    copied = (name for name, column in _OF_THE_CONTACT.items() if getattr(contact, column) == old.get(name))
    contact = lifecycle.touch(tx, contact, **{_OF_THE_CONTACT[n]: values[n] for n in copied if n in values})
    if handoff := conversations.open_handoff(tx, session.id):
        handoffs.refresh_summary(tx, contact, session, handoff, conversations.history(tx, session.id, 5))
    if found.lead:
        lead = rows.leads.update(tx, found.lead, data=data, updated_at=tx.now)
        facts = {"lead_id": lead.id, "segment": lead.segment, "qualification_data": lead.data}
        protocol = handoff and handoff.protocol
        events.emit(tx, business, EventType.LEAD_UPDATED, contact, session.id, **facts, protocol=protocol)


def _value(tx: Tx, business: Business, found: Collected, name: str, text: str) -> Any:
    if name not in found.fields:
        raise InvalidInput(f"Esta conversa não tem o campo {name[:60]!r}.")
    if len(text) > MAX_VALUE:
        raise InvalidInput(f"{named(name)}: o valor passa de {MAX_VALUE} caracteres.")
    field = found.fields[name]
    value = accepted(field, text.strip(), tx.now.astimezone(ZoneInfo(business.instance.timezone)).date())
    if value is None and text.strip() and field and field.type != "text":
        expected = _EXPECTED.get(field.type) or f"uma destas opções: {', '.join(field.options)}"
        raise InvalidInput(f"{named(name)}: escreva {expected}.")
    return value


def tag(tx: Tx, catalog: Catalog, session_id: int, operator: str, names: Iterable[str]) -> None:
    """A tag that differs from one in use only by its accents is that one."""
    conversation = operators.locked_session(tx, catalog, session_id)
    session, own = conversation.session, tags.of_sessions(tx, [session_id])[session_id]
    known = {fold(name): name for name in tags.in_use(tx, [session.instance])}
    wanted = [known.setdefault(fold(name), name) for name in map(_tidied, names) if name]
    if not wanted:
        raise InvalidInput("Escreva o nome da etiqueta.")
    new = [name for name in dict.fromkeys(wanted) if name not in own]
    if len(own) + len(new) > MAX_TAGS:
        raise InvalidInput(f"Uma conversa pode ter até {MAX_TAGS} etiquetas.")
    for name in new:
        tags.add(tx, session, name)
        _note(tx, conversation, operator, "tag", f"{operator} pôs a etiqueta {name}.", name)


def untag(tx: Tx, catalog: Catalog, session_id: int, operator: str, name: str) -> None:
    conversation, name = operators.locked_session(tx, catalog, session_id), _tidied(name)
    if name in tags.of_sessions(tx, [session_id])[session_id]:
        tags.remove(tx, conversation.session, name)
        _note(tx, conversation, operator, "untag", f"{operator} tirou a etiqueta {name}.", name)


def _tidied(typed: str) -> str:
    name = " ".join(storable(typed).lower().split())
    if len(name) > MAX_TAG:
        raise InvalidInput(f"Uma etiqueta pode ter até {MAX_TAG} caracteres.")
    return name


def _note(tx: Tx, about: operators.Conversation, operator: str, action: str, line: str, name: str) -> None:
    outbox.log(tx, about.contact, about.session.id, line, extra={"action": action, "text": name})
    journal.audit(tx, about.session.instance, operator, action, f"session:{about.session.id}")
