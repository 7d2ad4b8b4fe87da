"""What an earlier release's defaults left in a database. These queries work before its upgrade too."""

from collections.abc import Iterator
from datetime import datetime

import sqlalchemy as sa

from core.domain.messages import API_CHANNEL, SIMULATOR_CHANNEL, Direction, Status
from core.domain.states import HandoffReason, Outcome
from core.store import tables

_contact, _session, _message = tables.contacts.c, tables.sessions.c, tables.messages.c
_handoff, _operator = tables.handoffs.c, tables.operators.c


def unlimited_accounts(connection: sa.Connection, role: str) -> list[str]:
    query = sa.select(_operator.username).where(_operator.instances.is_(None), _operator.role == role)
    return list(connection.scalars(query.order_by(_operator.username)))


def cases_closed_idle(connection: sa.Connection, since: datetime) -> list[str]:
    """Their protocols, where the customer has had no conversation since."""
    query = (
        sa.select(_handoff.protocol)
        .join(tables.sessions, _session.id == _handoff.session_id)
        .join(tables.contacts, _contact.session_id == _session.id)
        .where(_session.outcome == Outcome.IDLE, _handoff.closed_at == _session.closed_at)
        .where(_handoff.closed_at > since, ~_handoff.simulated)
        .where(_handoff.reason.not_in([HandoffReason.ATENDIMENTO_DIRETO, HandoffReason.BOT_DESLIGADO]))
    )
    return list(connection.scalars(query.order_by(_handoff.id)))


def diverted_contacts(connection: sa.Connection) -> list[int]:
    on_whatsapp = sa.exists().where(
        _message.contact_id == _contact.id,
        _message.direction == Direction.INBOUND,
        _message.channel.not_in([API_CHANNEL, SIMULATOR_CHANNEL]),
    )
    query = sa.select(_contact.id).where(_contact.channel == API_CHANNEL, on_whatsapp)
    return list(connection.scalars(query.order_by(_contact.id)))


def sessions_with_held_replies(connection: sa.Connection) -> list[int]:
    query = sa.select(_message.session_id).where(_message.error.is_not(None), _message.status == Status.HELD)
    return sorted(set(connection.scalars(query)))


def customers_texts(connection: sa.Connection) -> Iterator[tuple[int, str]]:
    """Each with its contact's id."""
    query = sa.select(_message.contact_id, _message.text).where(_message.direction == Direction.INBOUND)
    yield from connection.execute(query.execution_options(yield_per=1000))
