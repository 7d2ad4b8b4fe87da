"""Whether an operator is at the desk: they say so, and their open pages show it."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from core.application.desk import assignment
from core.store import presence
from core.store.database import Tx
from core.web.console import pages
from core.web.console.access import Operator, Signed
from core.web.console.desk.filters import Filtered
from core.web.context import App

router = APIRouter(prefix="/disponibilidade")

_RENEWED_EVERY = timedelta(seconds=15)
# After a page closes: enough for the next one to load, or for another open one to ask again.
_GRACE = timedelta(seconds=30)


async def keep_present(request: Request, services: App, operator: Signed) -> None:
    """Every request of an operator's page counts, and an open one makes one every 20 seconds."""
    request.state.at_the_desk = True
    until = services.database.clock() + presence.PRESENT_FOR
    known = await services.database.read(presence.of, operator.account.id)
    if until - known.present_until > _RENEWED_EVERY:
        await services.database.write(presence.save, operator.account.id, present_until=until)


def page_closed(tx: Tx, account_id: int) -> None:
    presence.save(
        tx, account_id, present_until=min(presence.of(tx, account_id).present_until, tx.now + _GRACE)
    )


def assigning_teams(operator: Operator) -> list[str]:
    teams = (item for business in operator.businesses for item in business.instance.teams.items())
    return sorted({name for name, team in teams if team.assign})


@router.post("")
async def set_away(
    request: Request, services: App, operator: Signed, filters: Filtered, ausente: Annotated[bool, Form()]
) -> Response:
    await services.database.write(assignment.set_away, operator.account, ausente)
    return pages.redirect(request, filters.link("/fila"))


@router.post("/equipes")
async def choose_teams(
    request: Request,
    services: App,
    operator: Signed,
    filters: Filtered,
    equipes: Annotated[list[str] | None, Form()] = None,
) -> Response:
    """Choosing them all includes those that are added later."""
    every = assigning_teams(operator)
    chosen = [team for team in every if team in (equipes or ())]
    await services.database.write(
        presence.save, operator.account.id, teams=None if chosen == every else chosen
    )
    return pages.redirect(request, filters.link("/fila"), "Equipes salvas.")
