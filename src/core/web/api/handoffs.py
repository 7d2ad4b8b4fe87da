"""The operator's queue."""

from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from pydantic import AwareDatetime, BaseModel

from core.application.desk import aside, operators
from core.application.services import Services
from core.domain.priority import priority
from core.domain.records import Handoff
from core.domain.states import HandoffReason, HandoffStatus
from core.store import listings, rows
from core.web.api.sessions import MessageView, message_view
from core.web.api.shapes import DEFAULT_LIMIT, Body, Filter, Label, Limit, Page, Text, View, paged
from core.web.context import App

router = APIRouter(tags=["handoffs"])

_RankCursor = Annotated[str, Query(pattern=r"^([0-9]{1,12}\.[0-9]{1,12}_[0-9]{1,18})?$")]


class HandoffView(View):
    id: int
    instance: str
    session_id: int
    contact_id: int
    reason: HandoffReason
    topic: str | None
    status: HandoffStatus
    protocol: str
    team: str
    priority: int
    summary: str
    churn: dict[str, Any] | None
    operator: str | None
    created_at: datetime
    sla_due_at: datetime
    escalated_at: datetime | None
    answered_at: datetime | None
    aside_until: datetime | None
    aside_reason: str | None


class Claim(Body):
    operator: Label


class Acting(Body):
    operator: Label | None = None


class Reply(Acting):
    text: Text


class Wait(Acting):
    until: AwareDatetime
    reason: Filter | None = None


class Transfer(Body):
    team: Label | None = None
    operator: Label | None = None


class Sent(BaseModel):
    messages: list[MessageView]


def _view(services: Services, handoff: Handoff) -> HandoffView:
    until = handoff.closed_at or services.database.clock()
    return HandoffView.of(handoff, priority=priority(handoff.base_priority, handoff.created_at, until))


async def _act(services: Services, action: Any, *arguments: Any) -> HandoffView:
    return _view(services, await services.database.write(action, services.catalog, *arguments))


@router.get("/handoffs")
async def list_handoffs(
    services: App,
    instance: Filter = "",
    status: HandoffStatus | Literal["all", ""] = HandoffStatus.PENDING,
    team: Filter = "",
    limit: Limit = DEFAULT_LIMIT,
    cursor: _RankCursor = "",
) -> Page[HandoffView]:
    rank, _, last_id = cursor.partition("_")
    after = (float(rank), int(last_id)) if cursor else None
    wanted = None if status == "all" else status or HandoffStatus.PENDING
    instances = services.catalog.select(instance)
    found = await services.database.read(listings.handoffs, instances, wanted, after, limit + 1, team)
    return paged(
        found, limit, lambda handoff: _view(services, handoff), lambda last: f"{last.rank}_{last.id}"
    )


@router.get("/handoffs/{handoff_id}")
async def get_handoff(services: App, handoff_id: int) -> HandoffView:
    return _view(services, await services.database.read(rows.handoffs.get, handoff_id))


@router.post("/handoffs/{handoff_id}/claim")
async def claim(services: App, handoff_id: int, body: Claim) -> HandoffView:
    return await _act(services, operators.claim, handoff_id, body.operator)


@router.post("/handoffs/{handoff_id}/reply", status_code=202)
async def reply(services: App, handoff_id: int, body: Reply) -> Sent:
    """Claims a pending handoff. Outside the 24-hour window the message is `held`, and `error` says why."""
    sent = await services.database.write(
        operators.reply, services.catalog, handoff_id, body.operator, body.text
    )
    return Sent(messages=list(map(message_view, sent)))


@router.post("/handoffs/{handoff_id}/resolve")
async def resolve(services: App, handoff_id: int, body: Acting | None = None) -> HandoffView:
    return await _act(services, operators.resolve, handoff_id, body and body.operator)


@router.post("/handoffs/{handoff_id}/return")
async def return_to_bot(services: App, handoff_id: int, body: Acting | None = None) -> HandoffView:
    return await _act(services, operators.return_to_bot, handoff_id, body and body.operator)


@router.post("/handoffs/{handoff_id}/wait")
async def wait(services: App, handoff_id: int, body: Wait) -> HandoffView:
    """Sets it aside until that time, or until the customer writes. `claim` ends the wait sooner."""
    return await _act(services, aside.set_aside, handoff_id, body.operator, body.until, body.reason)


@router.post("/handoffs/{handoff_id}/transfer")
async def transfer(services: App, handoff_id: int, body: Transfer) -> HandoffView:
    """To an operator, or back to the queue for a team."""
    return await _act(
        services, operators.transfer, handoff_id, operators.API_OPERATOR, body.team, body.operator
    )


@router.post("/sessions/{session_id}/takeover")
async def take_over(services: App, session_id: int, body: Claim) -> HandoffView:
    """Takes a conversation from the bot."""
    return await _act(services, operators.take_over, session_id, body.operator)
