"""One conversation, with its briefing, beside the list."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from core.application.desk import aside, contacts, details, operators
from core.application.messaging import outbox
from core.domain.errors import NotFound
from core.domain.messages import MAX_MEDIA_BYTES, Status
from core.domain.text import MAX_TEXT
from core.store import accounts, conversations, desk_lists, presence, rows
from core.store.database import Tx
from core.web.console import pages
from core.web.console.access import Operator, Signed
from core.web.console.desk.cases import wait_form
from core.web.console.desk.files import as_stored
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
    handoff = shown["handoff"]
    if handoff and handoff.alert and handoff.operator == operator.name and not pages.is_scripted(request):
        await services.database.write(operators.note_opened, services.catalog, handoff.id, operator.name)
    listed = await services.database.read(listing, operator, filters, pages.is_scripted(request))
    limits = {"max_text": MAX_TEXT, "max_file": MAX_MEDIA_BYTES}
    limits |= {"max_reason": aside.MAX_REASON, "max_value": details.MAX_VALUE}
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
    mimes = desk_lists.stored_mimes(tx, session_id)
    messages = [as_stored(message, mimes) for message in desk_lists.thread(tx, session_id, most + 1)]
    handoff = entry.handoff if entry.handoff and not entry.handoff.closed_at else None
    unsent = conversations.outbox(tx, session.contact_id)
    colleagues = (
        account for account in accounts.everyone(tx) if account.active and account.reaches(business.id)
    )
    return {
        "business": business,
        "entry": entry,
        "earlier": earlier,
        "handoff": handoff,
        "hands_version": handoff and operators.form_version(handoff),
        **(wait_form(business, handoff, tx.now) if handoff else {}),
        "carried": desk_lists.carried_over(tx, session),
        "held": len(conversations.with_status(tx, session.contact_id, Status.HELD)),
        "stuck": any(sent.attempts > (sent.status is Status.SENDING) for sent in unsent),
        "fields": details.collected(tx, business, session).fields,
        "fields_version": details.form_version(session),
        "messages": messages[-most:],
        "seen": seen,
        "record_version": contacts.form_version(entry.contact),
        "older": min(most * 5, _MOST_MESSAGES) if most < min(len(messages), _MOST_MESSAGES) else None,
        "window_open": outbox.window_is_open(business, entry.contact, tx.now),
        "colleagues": {one.username: presence.of(tx, one.id).is_available(tx.now) for one in colleagues},
    }
