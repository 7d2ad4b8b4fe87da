"""Messages that the business starts."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import AwareDatetime, Field

from core.application.desk.operators import API_OPERATOR
from core.application.outbound import requests
from core.domain.outbound import OutboundStatus, Purpose
from core.web.api.shapes import Body, Filter, Label, OptionalText, Text, View
from core.web.context import App

router = APIRouter(tags=["outbound"])


class OutboundRequest(Body):
    """`text` goes inside the 24-hour window, and `template` outside it or when there is no text."""

    contact: Label
    key: Label
    text: Text | None = None
    template: Label | None = None
    variables: Annotated[dict[Filter, OptionalText], Field(max_length=100)] | None = None
    send_at: AwareDatetime | None = None
    purpose: Literal["utility", "marketing"] = "utility"
    channel: Label | None = None


class OutboundView(View):
    id: int
    status: OutboundStatus
    reason: str | None


@router.post("/instances/{instance}/outbound", status_code=202)
async def schedule_message(services: App, instance: str, body: OutboundRequest) -> OutboundView:
    """A `key` that was used before returns the first message, whatever else the body says."""
    given: dict[str, Any] = dict(body) | {"purpose": Purpose(body.purpose), "variables": body.variables or {}}
    asked = (services.catalog[instance], requests.Request(**given), API_OPERATOR)
    # Behind, so that a campaign being posted delays no webhook.
    return OutboundView.of(await services.database.write_behind(requests.schedule, *asked))


@router.get("/outbound/{outbound_id}")
async def get_scheduled_message(services: App, outbound_id: int) -> OutboundView:
    return OutboundView.of(await services.database.read(requests.look_up, outbound_id))


@router.delete("/outbound/{outbound_id}")
async def cancel_scheduled_message(services: App, outbound_id: int) -> OutboundView:
    """409 once it has left, or may have."""
    return OutboundView.of(await services.database.write(requests.cancel, outbound_id, API_OPERATOR))
