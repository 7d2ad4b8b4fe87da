"""Sessions, their messages and the demands that they registered."""

from datetime import datetime
from typing import Any, Literal

from fastapi import APIRouter

from core.application.desk import operators
from core.domain.identity import Identity
from core.domain.messages import Author, Direction, Kind, Status
from core.domain.records import Lead, Message, Session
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
    lead: Lead | None
    notice_id: int | None
    outcome: Outcome | None
    rating: int | None
    created_at: datetime
    closed_at: datetime | None


class SessionDetail(SessionView):
    messages: list[MessageView]


class DemandView(View):
    id: int
    instance: str
    service: str
    session_id: int
    created_at: datetime


def message_view(message: Message) -> MessageView:
    return MessageView.of(message, superseded=message.status is Status.SUPERSEDED)


def _session_view(session: Session) -> SessionView:
    return SessionView.of(session, qualification_data=session.data)


@router.get("/sessions")
async def list_sessions(
    services: App,
    instance: Filter = "",
    contact: Filter = "",
    state: SessionState | Literal[""] = "",
    lead: Lead | Literal[""] = "",
    limit: Limit = DEFAULT_LIMIT,
    cursor: IdCursor = "",
) -> Page[SessionView]:
    aliases = Identity.typed(contact).aliases if contact else ()
    window = (services.catalog.select(instance), int(cursor or 0), limit + 1)
    found = await services.database.read(listings.sessions, *window, aliases, state or None, lead or None)
    return paged(found, limit, _session_view, lambda session: session.id)


@router.get("/sessions/{session_id}")
async def get_session(services: App, session_id: int) -> SessionDetail:
    session, transcript = await services.database.read(
        lambda tx: (rows.sessions.get(tx, session_id), listings.transcript(tx, session_id))
    )
    return SessionDetail.of(
        session, qualification_data=session.data, messages=list(map(message_view, transcript))
    )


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
