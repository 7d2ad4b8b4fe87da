"""Customer records, and the requests that the LGPD gives customers."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BeforeValidator, Field

from core.application.access import privacy, stranded
from core.application.desk import contacts
from core.application.desk.operators import API_OPERATOR
from core.domain.identity import Identity
from core.store import directory
from core.web.api.shapes import (
    DEFAULT_LIMIT,
    Body,
    Filter,
    IdCursor,
    Label,
    Limit,
    Page,
    Profile,
    View,
    paged,
)
from core.web.context import App

router = APIRouter(prefix="/instances/{instance}/contacts", tags=["contacts"])


class ContactChanges(Body):
    """A key that is left out keeps its value; null clears it. So it is inside `fields`."""

    name: Filter | None = None
    company: Filter | None = None
    fields: Annotated[dict[Filter, Filter | None], Field(max_length=100)] | None = None
    profile: Profile | None = None
    never_bot: bool = False
    opted_out: bool = False


class ContactView(View):
    id: int
    instance: str
    phone: str | None
    name: str | None
    company: str | None
    profile_name: str | None
    fields: Annotated[dict[str, str], BeforeValidator(lambda stored: stored or {})]
    profile: dict[str, Any] | None
    never_bot: bool
    opted_out: bool


@router.get("")
async def list_contacts(
    services: App, instance: str, search: Filter = "", limit: Limit = DEFAULT_LIMIT, cursor: IdCursor = ""
) -> Page[ContactView]:
    """Newest first, whether or not they wrote. `search` is part of a name, a company, a phone or a field."""
    window = ([services.catalog[instance].id], search, int(cursor or 0), limit + 1)
    found = await services.database.read(directory.contacts, *window)
    return paged(found, limit, ContactView.model_validate, lambda contact: contact.id)


@router.put("/{phone}")
async def put_contact(services: App, instance: str, phone: Label, body: ContactChanges) -> ContactView:
    business = services.catalog[instance]
    changes = {name: None if value == "" else value for name, value in body if name in body.model_fields_set}
    if body.profile and business.churn:
        business.churn.validate_customer(body.profile)
    saved = await services.database.write(contacts.save_contact, business, Identity.typed(phone), changes)
    return ContactView.model_validate(saved)


@router.get("/{phone}")
async def get_contact(services: App, instance: str, phone: Label) -> ContactView:
    found = await services.database.read(contacts.get_contact, services.catalog[instance].id, phone)
    return ContactView.model_validate(found)


@router.get("/{phone}/export", response_model=dict[str, Any])
async def export_contact(services: App, instance: str, phone: Label) -> StreamingResponse:
    """The customer's copy of their data, without the private notes."""
    contact = await stranded.stored_contact(services, instance, phone)
    export = await services.database.write(privacy.export_contact, contact.id, API_OPERATOR)
    return StreamingResponse(privacy.as_json(services, export), media_type="application/json")


@router.get("/{phone}/notes")
async def export_notes(services: App, instance: str, phone: Label) -> dict[str, Any]:
    """Operators' private notes, for a person to review before the customer gets any."""
    contact = await stranded.stored_contact(services, instance, phone)
    return await services.database.write(privacy.export_notes, contact.id, API_OPERATOR)


@router.delete(
    "/{phone}", status_code=204, responses={202: {"description": "Erased, but a backup is running"}}
)
async def erase_contact(services: App, instance: str, phone: Label) -> Response:
    """Erases everything stored about the contact. It cannot be undone."""
    contact = await stranded.contact_to_erase(services, instance, phone)
    is_cleared = await privacy.erase_contact(services, contact.id, API_OPERATOR)
    await stranded.require_none_left(services, phone, f"the contact was erased from {instance}")
    return Response(status_code=204 if is_cleared else 202)
