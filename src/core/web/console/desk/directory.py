"""Contatos: everyone that a business knows, whether or not they wrote."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from core.application.desk import contacts
from core.application.outbound import requests, starting
from core.domain.contact_fields import MAX_DETAIL
from core.domain.errors import InvalidInput
from core.domain.identity import whole_phone
from core.domain.text import storable
from core.store import desk_lists, directory, marks, outbound, rows, tags
from core.store.database import Tx
from core.store.search import MAX_QUERY
from core.web.console import formats, pages
from core.web.console.access import Operator
from core.web.console.visit import Operating, Visit

router = APIRouter(prefix="/contatos")

PAGE_SIZE = 50
_MOST_SHOWN = 200  # Of one contact's conversations, and of their leads.


@router.get("")
async def listed(
    visit: Operating,
    empresa: str = "",
    busca: str = "",
    antes: Annotated[int | None, Query(gt=0, lt=2**63)] = None,
) -> Response:
    return await _list_page(visit, empresa, storable(busca[:MAX_QUERY]).strip(), antes)


async def _list_page(
    visit: Visit, instance: str, search: str, before: int | None, **refused: Any
) -> Response:
    window = (visit.operator.select(instance), search, before, PAGE_SIZE + 1)
    found = await visit.services.database.read(directory.contacts, *window)
    shown = {"contacts": found[:PAGE_SIZE], "more": len(found) > PAGE_SIZE}
    chosen = {"instance": instance, "search": search, "before": before}
    return visit.page("contacts/list", **shown, **chosen, **refused)


@router.post("")
async def add(visit: Operating) -> Response:
    typed = await visit.typed()
    business, name = visit.operator.business(typed.get("de")), typed.get("nome", "").strip()
    number = typed.get("telefone", "").strip()
    if (phone := whole_phone(number)) is None or len(name) > MAX_DETAIL:
        too_long = InvalidInput(f"O nome passa de {MAX_DETAIL} caracteres.")
        return await _list_page(
            visit, "", "", None, typed=typed, error=too_long if phone else formats.not_a_phone(number)
        )
    contact, is_new = await visit.services.database.write(
        contacts.add_contact, business, phone, name or None, visit.name
    )
    message = "Contato criado." if is_new else "Este telefone já tinha cadastro. Nada foi alterado."
    return pages.redirect(visit.request, pages.link(visit.request, f"/contatos/{contact.id}"), message)


@router.get("/{contact_id}")
async def one(visit: Operating, contact_id: int) -> Response:
    return await contact_page(visit, contact_id)


async def contact_page(visit: Visit, contact_id: int, **refused: Any) -> Response:
    found = await visit.services.database.read(_file, visit.operator, contact_id)
    return visit.at(found["contact"].instance).page("contacts/file", **found, **refused)


def _file(tx: Tx, operator: Operator, contact_id: int) -> dict[str, Any]:
    contact = rows.contacts.get(tx, contact_id)
    business = operator.require(contact.instance)
    sessions = desk_lists.of_contact(tx, contact_id, _MOST_SHOWN)
    return {
        "contact": contact,
        "record_version": contacts.form_version(contact),
        "entries": desk_lists.entries(tx, sessions),
        "tags": tags.of_sessions(tx, sessions),
        "choices": starting.choices(tx, business, contact),
        "scheduled": [
            requests.as_it_stands(tx, row) for row in outbound.of_contact(tx, contact_id, PAGE_SIZE)
        ],
        "refuses_marketing": marks.refuses_marketing(tx, contact),
        "leads": directory.leads_of(tx, contact_id, _MOST_SHOWN),
    }
