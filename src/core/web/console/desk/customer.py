"""The customer's record, and their rights under the LGPD."""

import json
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from core.application.access import privacy
from core.application.desk import contacts
from core.domain.text import storable
from core.store import rows
from core.web.console import pages
from core.web.console.access import Admin, Signed
from core.web.console.desk.actions import own
from core.web.console.desk.filters import Filtered
from core.web.context import App

router = APIRouter(prefix="/conversas/{session_id}/cliente")

_Name = Annotated[str, Form(max_length=200)]


@router.post("")
async def edit(
    request: Request,
    services: App,
    operator: Signed,
    filters: Filtered,
    session_id: int,
    nome: _Name = "",
    companhia: _Name = "",
    sem_robo: Annotated[bool, Form()] = False,
    versao: Annotated[str, Form()] = "",
) -> Response:
    session = await own(services, operator, rows.sessions, session_id)
    names = {key: storable(value).strip() or None for key, value in (("name", nome), ("company", companhia))}
    changes = {**names, "never_bot": sem_robo}
    await services.database.write(
        contacts.edit_contact,
        operator.require(session.instance),
        session.contact_id,
        changes,
        operator.name,
        versao,
    )
    return pages.redirect(request, filters.link(f"/conversas/{session_id}"), "Cadastro salvo.")


@router.post("/exportar")
async def export(services: App, operator: Admin, session_id: int) -> Response:
    session = await own(services, operator, rows.sessions, session_id)
    data = await services.database.write(privacy.export_contact, session.contact_id, operator.name)
    return pages.download(
        f"cliente-{session.contact_id}.json", json.dumps(data, ensure_ascii=False, indent=2)
    )


@router.post("/notas")
async def export_notes(services: App, operator: Admin, session_id: int) -> Response:
    session = await own(services, operator, rows.sessions, session_id)
    notes = await services.database.write(privacy.export_notes, session.contact_id, operator.name)
    return pages.download(f"notas-{session.contact_id}.json", json.dumps(notes, ensure_ascii=False, indent=2))


@router.post("/apagar")
async def erase(
    request: Request, services: App, operator: Admin, filters: Filtered, session_id: int
) -> Response:
    session = await own(services, operator, rows.sessions, session_id)
    await privacy.erase_contact(services, session.contact_id, operator.name)
    return pages.redirect(request, filters.link("/fila", busca=None), "Os dados do cliente foram apagados.")
