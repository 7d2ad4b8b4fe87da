"""What keeps an open page current. An event only says that something changed, and the page then asks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from sse_starlette import EventSourceResponse
from starlette.background import BackgroundTask

from core.application.access import sign_in
from core.application.services import Services
from core.store import accounts, desk_lists
from core.store.database import Tx
from core.web.console import formats, labels
from core.web.console.access import Operator, Signed
from core.web.console.desk.availability import keep_present, page_closed
from core.web.console.desk.filters import MOST, Filtered
from core.web.context import App

router = APIRouter()

_RECHECK_SECONDS = 15
_MOST_CALLS = 10
# However busy the desk is, a page reloads at most this often.
_PAUSE_SECONDS = 0.5


@router.get("/eventos")
async def events(services: App, operator: Signed) -> Response:
    closed = BackgroundTask(services.database.write, page_closed, operator.account.id)
    changes = _changes(services, operator)
    return EventSourceResponse(changes, headers={"Cache-Control": "no-store"}, background=closed)


async def _changes(services: Services, operator: Operator) -> AsyncIterator[dict[str, Any]]:
    with services.live.subscribe(*operator.instances) as queue:
        yield {"data": "ready", "retry": 2000}
        while True:
            changed = None
            with suppress(TimeoutError):
                async with asyncio.timeout(_RECHECK_SECONDS):
                    changed = await queue.get()
            # A sign-in that was revoked or narrowed must not go on listening.
            if (
                await services.database.read(accounts.signed_in, sign_in.digest(operator.token))
                != operator.account
            ):
                return
            if changed:
                while not queue.empty():
                    queue.get_nowait()
                yield {"data": "changed"}
                await asyncio.sleep(_PAUSE_SECONDS)


@router.get("/novidades")
async def news(
    request: Request, services: App, operator: Signed, filters: Filtered, de_longe: bool = False
) -> dict[str, Any]:
    """The count for the tab. A mark that the page has not seen before is worth a sound."""
    if not de_longe:
        await keep_present(request, services, operator)
    return await services.database.read(_news, filters.scope, operator)


def _news(tx: Tx, scope: desk_lists.Scope, operator: Operator) -> dict[str, Any]:
    mine = desk_lists.claimed(tx, desk_lists.Scope(operator.instances), MOST, operator.name)
    unanswered = [
        entry
        for entry in desk_lists.entries(tx, mine)
        if entry.awaits_reply or (entry.handoff and entry.handoff.alert)
    ]
    return {
        "pending": desk_lists.counts(tx, scope, operator.name).pending,
        "newest": desk_lists.newest_pending(tx, scope) or 0,
        "mine": [entry.last.id if entry.last else 0 for entry in unanswered],
        "calls": [f"{who}: {why}" for _, who, why in calls(tx, operator)],
    }


def calls(tx: Tx, operator: Operator) -> list[tuple[int, str, str]]:
    """The conversations that have reached the operator unasked: each one's id, its customer, and how."""
    found = desk_lists.entries(tx, desk_lists.alerting(tx, operator.instances, operator.name, _MOST_CALLS))
    return [
        (entry.session.id, formats.called(entry.contact), labels.CALLS[entry.handoff.alert])
        for entry in found
        if entry.handoff and entry.handoff.alert
    ]
