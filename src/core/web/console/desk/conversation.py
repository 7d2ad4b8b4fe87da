"""One conversation, with its briefing, beside the list."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from core.application.desk import contacts
from core.application.messaging import outbox
from core.domain.errors import NotFound
from core.domain.messages import MAX_MEDIA_BYTES
from core.domain.text import MAX_TEXT
from core.store import accounts, conversations, desk_lists, rows
from core.store.database import Tx
from core.web.console import pages
from core.web.console.access import Operator, Signed
from core.web.console.desk.filters import Filtered
from core.web.console.desk.queue import listing
from core.web.context import App

router = APIRouter()

_MESSAGES = 200
_MOST_MESSAGES = 10_000
_EARLIER = 10


@router.get("/conversas/{session_id}")
async def conversation(
    request: Request,
    services: App,
    operator: Signed,
    filters: Filtered,
    session_id: int,
    mensagens: Annotated[int, Query(ge=1, le=_MOST_MESSAGES)] = _MESSAGES,
) -> Response:
    shown = await services.database.read(_opened, operator, session_id, mensagens)
    listed = await services.database.read(listing, operator, filters, pages.is_scripted(request))
    limits = {"max_text": MAX_TEXT, "max_file": MAX_MEDIA_BYTES}
    return pages.render(request, "desk/conversation.html", **listed, **shown, **limits)


def _opened(tx: Tx, operator: Operator, session_id: int, most: int) -> dict[str, Any]:
    session = rows.sessions.get(tx, session_id)
    business = operator.require(session.instance)
    others = [key for key in desk_lists.of_contact(tx, session.contact_id, _EARLIER + 1) if key != session_id]
    found = desk_lists.entries(tx, [session_id, *others])
    if not found or found[0].session.id != session_id:
        raise NotFound("the conversation has just been erased")
    entry, *earlier = found
    # Before the thread, so that it never names a message that the page lacks.
    seen = conversations.last_inbound_id(tx, session_id)
    messages = desk_lists.thread(tx, session_id, most + 1)
    return {
        "business": business,
        "entry": entry,
        "earlier": earlier,
        "handoff": entry.handoff if entry.handoff and not entry.handoff.closed_at else None,
        "messages": messages[-most:],
        "seen": seen,
        "record_version": contacts.form_version(entry.contact),
        "older": min(most * 5, _MOST_MESSAGES) if most < min(len(messages), _MOST_MESSAGES) else None,
        "window_open": outbox.window_is_open(business, entry.contact, tx.now),
        "colleagues": [a.username for a in accounts.everyone(tx) if a.active and a.reaches(business.id)],
    }
