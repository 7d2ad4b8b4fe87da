"""The list of conversations."""

from contextlib import suppress
from typing import Annotated, Any, assert_never

from fastapi import APIRouter, Form, Request, Response

from core.application.desk import operators
from core.domain.errors import Conflict, NotFound
from core.domain.text import storable
from core.store import desk_lists, journal, presence, search, tags
from core.store.database import Tx
from core.web.console import pages
from core.web.console.access import Admin, Operator, Signed
from core.web.console.desk.availability import assigning_teams
from core.web.console.desk.filters import MOST, PAGE, Filtered, Filters, Tab
from core.web.console.desk.live import calls
from core.web.context import App

router = APIRouter()

_CANDIDATES = 20


@router.get("/fila")
async def queue(request: Request, services: App, operator: Signed, filters: Filtered) -> Response:
    listed = await services.database.read(listing, operator, filters, pages.is_scripted(request))
    return pages.render(request, "desk/queue.html", **listed, entry=None)


@router.post("/fila/proximo")
async def take_next(request: Request, services: App, operator: Signed, filters: Filtered) -> Response:
    database = services.database
    first = await database.read(
        lambda tx: desk_lists.entries(tx, desk_lists.pending(tx, filters.scope, _CANDIDATES))
    )
    for handoff in filter(None, (entry.handoff for entry in first)):
        # A colleague who was quicker costs nothing: there is the one after.
        with suppress(Conflict, NotFound):
            await database.write(operators.claim, services.catalog, handoff.id, operator.name)
            return pages.redirect(request, filters.on(Tab.MINE).link(f"/conversas/{handoff.session_id}"))
    return pages.redirect(request, filters.link("/fila"), "Não há ninguém na fila.")


@router.post("/alertas")
async def dismiss_alert(
    request: Request,
    services: App,
    operator: Admin,
    filters: Filtered,
    de: Annotated[str, Form()],
    chave: Annotated[str, Form()],
) -> Response:
    await services.database.write(journal.dismiss_alert, operator.require(de).id, storable(chave))
    return pages.redirect(request, filters.link("/fila"))


def listing(tx: Tx, operator: Operator, filters: Filters, refreshing: bool) -> dict[str, Any]:
    scope, most = filters.scope, filters.most
    # A search may read every message, so its results stay as they are while the rest of the page is live.
    hits = {} if refreshing else search.search(tx, scope.instances, filters.search, most + 1)
    session_ids = list(hits) if filters.search else _in_tab(tx, filters, operator.name, most + 1)
    businesses = [operator.catalog[instance] for instance in scope.instances]
    return {
        "filters": filters,
        "Tab": Tab,
        "entries": desk_lists.entries(tx, session_ids[:most]),
        "hits": hits,
        "cut": len(session_ids) > most,
        "more": min(most + 2 * PAGE, MOST),
        "counts": desk_lists.counts(tx, scope, operator.name),
        "alerts": journal.current_alerts(tx, list(scope.instances)),
        "calls": calls(tx, operator),
        "presence": presence.of(tx, operator.account.id),
        "assigning": assigning_teams(operator),
        "tags": tags.in_use(tx, scope.instances),
        "businesses": businesses,
        "teams": sorted({team for business in businesses for team in business.instance.team_names()}),
    }


def _in_tab(tx: Tx, filters: Filters, operator: str, most: int) -> list[int]:
    scope = filters.scope
    match filters.tab:
        case Tab.PENDING:
            return desk_lists.pending(tx, scope, most)
        case Tab.MINE:
            return desk_lists.claimed(tx, scope, most, operator)
        case Tab.ASIDE:
            return desk_lists.aside(tx, scope, most)
        case Tab.CLAIMED:
            return desk_lists.claimed(tx, scope, most)
        case Tab.BOT:
            return desk_lists.with_the_bot(tx, scope, most)
        case Tab.ENDED:
            return desk_lists.ended(tx, scope, most)
        case Tab.UNDELIVERED:
            return desk_lists.undelivered(tx, scope, most)
        case _:
            assert_never(filters.tab)
