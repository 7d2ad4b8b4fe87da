"""Talking to an instance, and changing it while it runs."""

from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from core.application.business import editing
from core.application.desk import notices
from core.application.desk.operators import API_OPERATOR
from core.application.messaging import direct
from core.domain.errors import NotFound
from core.domain.records import Notice
from core.domain.states import Engine, SessionState, Verdict
from core.store import journal, outages, rows
from core.store.database import Tx
from core.web.api.shapes import Body, Label, OptionalText, Page, Text, View
from core.web.context import App

router = APIRouter(prefix="/instances/{instance}", tags=["instances"])

WAIT_SECONDS = 60


class Incoming(Body):
    contact: Label
    text: Text
    message_id: Label | None = None


class Answer(View):
    session_id: int
    state: SessionState
    replies: list[str]
    guard: Verdict | None = None
    engine: Engine | None = None


class LiveSettings(Body):
    """A key that is left out keeps its value; null gives it back to instance.yaml."""

    answer: Literal["everyone", "pilot", "nobody"] | None = None
    pilot_numbers: list[Label] | None = None
    strategic_companies: list[Label] | None = None
    business_hours: dict[Label, list[Label]] | None = None
    special_days: dict[Label, list[Label]] | None = None
    teams: dict[Label, dict[Label, Any]] | None = None
    canned_replies: dict[Label, Text] | None = None


class NewNotice(Body):
    text: Text
    examples: Annotated[list[Label], Field(min_length=1, max_length=notices.MAX_EXAMPLES)]
    minutes: Annotated[float, Field(gt=0, le=notices.MAX_MINUTES)]


class NoticeView(View):
    id: int
    text: str
    examples: list[str]
    expires_at: datetime
    tagged: int  # How many customers got it.


class BulkReply(Body):
    text: OptionalText = ""
    count: Annotated[
        int, Field(ge=0, description="The notice's `tagged`. If it has changed, nothing is sent.")
    ]
    resolve: bool = False
    operator: Label = API_OPERATOR


class AlertView(View):
    key: str
    message: str
    raised_at: datetime


@router.post("/messages", responses={202: {"model": Answer, "description": "Stored, and not answered yet"}})
async def post_message(services: App, instance: str, body: Incoming, response: Response) -> Answer:
    """Stores a message and waits for its turn. Repeat the `message_id` to ask for the same result again."""
    message = await direct.submit(services, instance, body.contact, body.text, body.message_id)
    if result := await direct.await_result(services, message, WAIT_SECONDS):
        return Answer.model_validate(result)
    response.status_code = 202
    session = await services.database.read(rows.sessions.get, message.session_id)
    return Answer(session_id=session.id, state=session.state, replies=[])


@router.get("/settings")
async def get_settings(services: App, instance: str) -> dict[str, Any]:
    return services.catalog[instance].instance.model_dump(mode="json", include=set(editing.LIVE_SETTINGS))


@router.patch("/settings")
async def change_settings(services: App, instance: str, body: LiveSettings) -> dict[str, Any]:
    await editing.change_settings(services, instance, body.model_dump(exclude_unset=True), API_OPERATOR)
    return await get_settings(services, instance)


@router.get("/alerts")
async def list_alerts(services: App, instance: str) -> Page[AlertView]:
    """What has needed someone's attention in the last day, such as a retired model or an expired token."""
    found = await services.database.read(journal.current_alerts, services.catalog.select(instance))
    return Page(items=[AlertView.model_validate(alert) for alert in found], next=None)


@router.post("/notices", status_code=201)
async def post_notice(services: App, instance: str, body: NewNotice) -> NoticeView:
    notice = await notices.post_notice(
        services, instance, API_OPERATOR, body.text, body.examples, body.minutes
    )
    return await services.database.read(_notice_view, notice)


@router.get("/notices")
async def list_notices(services: App, instance: str) -> Page[NoticeView]:
    """The latest ones, expired or not."""
    known = services.catalog[instance].id
    views = await services.database.read(lambda tx: [_notice_view(tx, n) for n in outages.latest(tx, known)])
    return Page(items=views, next=None)


@router.delete("/notices/{notice_id}", status_code=204)
async def end_notice(services: App, instance: str, notice_id: int) -> None:
    await services.database.read(_own_notice, instance, notice_id)
    await services.database.write(notices.end_notice, notice_id, API_OPERATOR)
    await services.catalog.refresh()


@router.post("/notices/{notice_id}/reply")
async def reply_to_all(services: App, instance: str, notice_id: int, body: BulkReply) -> notices.BulkResult:
    """Sends one text to every customer who got the notice, paced to the gateway's limit."""
    await services.database.read(_own_notice, instance, notice_id)
    return await notices.reply_to_all(
        services, notice_id, body.operator, body.text, expected=body.count, resolve=body.resolve
    )


def _own_notice(tx: Tx, instance: str, notice_id: int) -> None:
    if rows.notices.get(tx, notice_id).instance != instance:
        raise NotFound(f"no notice has the id {notice_id}")


def _notice_view(tx: Tx, notice: Notice) -> NoticeView:
    return NoticeView.of(notice, tagged=len(outages.tagged_sessions(tx, notice.id)))
