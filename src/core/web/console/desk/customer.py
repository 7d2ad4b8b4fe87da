"""The customer's record, and their rights under the LGPD: from a conversation, or from their own page."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from core.application.access import privacy, stranded
from core.application.desk import contacts
from core.domain.contact_fields import MAX_DETAIL
from core.domain.errors import Conflict, InvalidInput
from core.domain.identity import Identity
from core.domain.records import Contact
from core.store import marks, rows
from core.web.console import pages
from core.web.console.access import Admin, Signed
from core.web.console.desk import directory
from core.web.console.desk.actions import own
from core.web.console.desk.filters import Filtered
from core.web.console.visit import Operating
from core.web.context import App

_FIELD = "campo."  # Keeps the business's names apart from the form's own.
_ERASED = "Os dados do cliente foram apagados."
_HELD_BY_A_BACKUP = (
    "O cliente saiu do console, mas um backup em andamento ainda segura os dados no disco. "
    "Eles somem até cinco minutos depois que ele terminar."
)
_NOT_SEARCHED = "Os cadastros de empresas renomeadas ou removidas ficaram de fora: fale com quem instalou."
_actions = APIRouter()


@dataclass(frozen=True)
class _Origin:
    """The contact that the address names, the page that it was named on, and the list behind that page."""

    contact: Contact
    page: str
    listing: str


async def _origin(request: Request, services: App, operator: Signed, filters: Filtered) -> _Origin:
    if (session_id := request.path_params.get("session_id")) is None:
        contact = await own(services, operator, rows.contacts, request.path_params["contact_id"])
        return _Origin(
            contact, pages.link(request, f"/contatos/{contact.id}"), pages.link(request, "/contatos")
        )
    session = await own(services, operator, rows.sessions, session_id)
    contact = await services.database.read(rows.contacts.get, session.contact_id)
    return _Origin(contact, filters.link(f"/conversas/{session_id}"), filters.link("/fila", busca=None))


_From = Annotated[_Origin, Depends(_origin)]


@_actions.post("")
async def edit(visit: Operating, origin: _From) -> Response:
    visit, typed = visit.at(origin.contact.instance), await visit.typed()
    try:
        saved = (origin.contact.id, _changes(typed), visit.name, typed.get("versao", ""))
        await visit.services.database.write(contacts.edit_contact, visit.business, *saved)
    except (InvalidInput, Conflict) as error:
        if "session_id" in visit.request.path_params:
            raise
        return await directory.contact_page(visit, origin.contact.id, error=error)
    return pages.redirect(visit.request, origin.page, "Cadastro salvo.")


def _changes(typed: dict[str, str]) -> dict[str, Any]:
    fields = {name.removeprefix(_FIELD): text for name, text in typed.items() if name.startswith(_FIELD)}
    names = {"name": typed.get("nome", "").strip(), "company": typed.get("companhia", "").strip()}
    if any(len(text) > MAX_DETAIL for text in (*names.values(), *fields.values())):
        raise InvalidInput(f"Cada dado do cadastro pode ter até {MAX_DETAIL} caracteres.")
    return {
        **{key: text or None for key, text in names.items()},
        "fields": fields,
        "never_bot": bool(typed.get("sem_robo")),
    }


@_actions.post("/exportar")
async def export(services: App, operator: Admin, origin: _From) -> Response:
    data = await services.database.write(privacy.export_contact, origin.contact.id, operator.name)
    return pages.download(f"cliente-{origin.contact.id}.json", privacy.as_json(services, data))


@_actions.post("/notas")
async def export_notes(services: App, operator: Admin, origin: _From) -> Response:
    notes = await services.database.write(privacy.export_notes, origin.contact.id, operator.name)
    return pages.download(f"notas-{origin.contact.id}.json", json.dumps(notes, ensure_ascii=False, indent=2))


@_actions.post("/apagar")
async def erase(request: Request, services: App, operator: Admin, origin: _From) -> Response:
    names = await services.database.read(marks.names_of, origin.contact)
    holders = await stranded.holders(services, Identity(None, tuple(alias for _, alias in names if alias)))
    is_cleared = await privacy.erase_contact(services, origin.contact.id, operator.name)
    said = _ERASED if is_cleared else _HELD_BY_A_BACKUP
    # An id with no folder may be another business's, so only an admin who reaches it learns whom it has.
    reaches = operator.account.reaches
    if left := [old for old, has_them in holders.items() if has_them and reaches(old)]:
        raise Conflict(
            f"Este cadastro foi apagado, mas o cliente ainda tem dados em {', '.join(left)}, que mudou de "
            "nome ou foi removida. Peça a quem instalou para apagá-los com balcao contacts erase."
        )
    return pages.redirect(
        request, origin.listing, said if all(map(reaches, holders)) else f"{said} {_NOT_SEARCHED}"
    )


router = APIRouter()
router.include_router(_actions, prefix="/conversas/{session_id:int}/cliente")
router.include_router(_actions, prefix="/contatos/{contact_id:int}")
