"""From a contact's page: writing first, and calling off a scheduled message."""

from fastapi import APIRouter, Response

from core.application.outbound import requests, starting
from core.domain.errors import Conflict, InvalidInput
from core.store import rows
from core.web.console import pages
from core.web.console.desk import directory
from core.web.console.desk.actions import own
from core.web.console.visit import Operating

router = APIRouter()

_VARIABLE = "variavel."


@router.post("/contatos/{contact_id:int}/conversa")
async def start(visit: Operating, contact_id: int) -> Response:
    services, typed = visit.services, await visit.typed()
    await own(services, visit.operator, rows.contacts, contact_id)
    values = {
        name.removeprefix(_VARIABLE): text for name, text in typed.items() if name.startswith(_VARIABLE)
    }
    opening = starting.Opening(
        typed.get("canal", ""), typed.get("texto", ""), typed.get("modelo", ""), values
    )
    try:
        asked = (contact_id, visit.name, opening, typed.get("versao", ""))
        handoff = await services.database.write(starting.start, services.catalog, *asked)
    except (InvalidInput, Conflict) as error:
        return await directory.contact_page(visit, contact_id, error=error, opening=opening)
    page = pages.link(visit.request, f"/conversas/{handoff.session_id}")
    return pages.redirect(visit.request, page, "A conversa está com você.")


@router.post("/agendadas/{outbound_id:int}/cancelar")
async def cancel(visit: Operating, outbound_id: int) -> Response:
    row = await visit.services.database.read(requests.look_up, outbound_id)
    visit.operator.require(row.instance)
    try:
        await visit.services.database.write(requests.cancel, outbound_id, visit.name)
    except Conflict as error:
        return await directory.contact_page(visit, row.contact_id, error=error)
    page = pages.link(visit.request, f"/contatos/{row.contact_id}")
    return pages.redirect(visit.request, page, "A mensagem não será enviada.")
