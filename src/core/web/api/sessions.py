"""Sessions, their messages and the demands that they registered."""

from datetime import datetime
from typing import Any, Literal

from fastapi import APIRouter

from core.application.desk import operators
from core.domain.identity import Identity
from core.domain.labels import pointed_at
from core.domain.messages import Author, Direction, Kind, Status
from core.domain.records import LeadStatus, Message
from core.domain.states import Intent, Outcome, SessionState
from core.store import listings, rows
from core.web.api.shapes import DEFAULT_LIMIT, Filter, IdCursor, Limit, Page, View, paged
from core.web.context import App

router = APIRouter(tags=["sessions"])


class MessageView(View):
    id: int
    session_id: int
    direction: Direction
    author: Author
    author_name: str | None
    kind: Kind
    text: str
    about: list[str]  # The ad, product, story or message that it points at.
    status: Status
    superseded: bool
    error: str | None
    channel: str | None
    sent_at: datetime


class SessionView(View):
    id: int
    instance: str
    contact_id: int
    state: SessionState
    segment: str | None
    intent: Intent | None
    qualification_data: dict[str, Any]
    lead: LeadStatus | None
    notice_id: int | None
    outcome: Outcome | None
    rating: int | None
    created_at: datetime
    closed_at: datetime | None


class SessionDetail(SessionView):
    messages: list[MessageView]


class LeadView(View):
    id: int
    instance: str
    session_id: int
    segment: str | None
    status: LeadStatus
    data: dict[str, Any]
    created_at: datetime
    updated_at: datetime


class DemandView(View):
    id: int
    instance: str
    service: str
    session_id: int
    created_at: datetime


def message_view(message: Message) -> MessageView:
    return MessageView.of(message, superseded=message.status is Status.SUPERSEDED, about=pointed_at(message))


@router.get("/sessions")
async def list_sessions(
    services: App,
    instance: Filter = "",
    contact: Filter = "",
    state: SessionState | Literal[""] = "",
    lead: LeadStatus | Literal[""] = "",
    limit: Limit = DEFAULT_LIMIT,
    cursor: IdCursor = "",
) -> Page[SessionView]:
    aliases = Identity.typed(contact).aliases if contact else ()
    window = (services.catalog.select(instance), int(cursor or 0), limit + 1)
    found = await services.database.read(listings.sessions, *window, aliases, state or None, lead or None)
    leads = await services.database.read(listings.lead_statuses, [session.id for session in found])
    return paged(
        found,
        limit,
        lambda s: SessionView.of(s, qualification_data=s.data, lead=leads.get(s.id)),
        lambda s: s.id,
    )


@router.get("/sessions/{session_id}")
async def get_session(services: App, session_id: int) -> SessionDetail:
    session, transcript = await services.database.read(
        lambda tx: (rows.sessions.get(tx, session_id), listings.transcript(tx, session_id))
    )
    leads = await services.database.read(listings.lead_statuses, [session_id])
    return SessionDetail.of(
        session,
        qualification_data=session.data,
        lead=leads.get(session_id),
        messages=list(map(message_view, transcript)),
    )


@router.get("/leads")
async def list_leads(
    services: App,
    instance: Filter = "",
    status: LeadStatus | Literal[""] = "",
    limit: Limit = DEFAULT_LIMIT,
    cursor: IdCursor = "",
) -> Page[LeadView]:
    """One for each form that was begun. A handback or a second request never changes an earlier one."""
    window = (services.catalog.select(instance), int(cursor or 0), limit + 1)
    found = await services.database.read(listings.leads, *window, status or None)
    return paged(found, limit, LeadView.model_validate, lambda lead: lead.id)


@router.get("/demands")
async def list_demands(
    services: App, instance: Filter = "", limit: Limit = DEFAULT_LIMIT, cursor: IdCursor = ""
) -> Page[DemandView]:
    """Services that customers asked for and the business does not offer."""
    window = (services.catalog.select(instance), int(cursor or 0), limit + 1)
    found = await services.database.read(listings.demands, *window)
    return paged(found, limit, DemandView.model_validate, lambda demand: demand.id)


@router.get("/undelivered")
async def list_undelivered(
    services: App, instance: Filter = "", limit: Limit = DEFAULT_LIMIT, cursor: IdCursor = ""
) -> Page[MessageView]:
    """Sends that failed, may not have arrived, or are held until the customer writes."""
    window = (services.catalog.select(instance), int(cursor or 0), limit + 1)
    found = await services.database.read(listings.undelivered, *window)
    return paged(found, limit, message_view, lambda message: message.id)


@router.post("/undelivered/{message_id}/resend")
async def resend(services: App, message_id: int) -> MessageView:
    return message_view(await services.database.write(operators.resend, message_id, operators.API_OPERATOR))
