"""The lists behind the dashboard's figures. A page and its spreadsheet show the same rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response

from core.domain.errors import NotFound
from core.domain.labels import REASONS, named
from core.domain.records import LeadStatus
from core.domain.states import HandoffReason
from core.domain.text import storable
from core.store import figures, prospects, service_times, tables, tags
from core.web.console import labels
from core.web.console.admin import spreadsheet
from core.web.console.admin.lens import Lens, Looking

router = APIRouter(prefix="/painel")

PAGE_SIZE = 50
_UNITS = {tables.turns: "Turnos", tables.messages: "Mensagens"}


@dataclass(frozen=True)
class _Listing:
    lens: Lens
    name: str
    rows: Sequence[Any]  # Each with a `session_id`.
    query: dict[str, Any]
    about: Sequence[str] = ()  # What narrows it, in words.
    unit: str = ""  # What each row's `share` counts, where that is not the row itself.


async def _conversations(lens: Looking, numero: str = "conversas", operador: str = "") -> _Listing:
    if numero not in figures.COUNTS:
        raise NotFound("no such figure")
    operator, count = storable(operador[:200]), figures.COUNTS[numero]
    found = await lens.visit.services.database.read(figures.behind, lens.scope, numero, operator)
    if operator:
        return _Listing(
            lens, "conversas", found, {"operador": operator}, [f"Respondidas ou encerradas por {operator}"]
        )
    unit = _UNITS.get(count.table, "") if count.amount is None else "Tokens"
    return _Listing(lens, "conversas", found, {"numero": numero}, [labels.FIGURES[numero]], unit)


async def _cases(
    lens: Looking,
    numero: str = "abertos",
    equipe: str = "",
    operador: str = "",
    motivo: HandoffReason | None = None,
) -> _Listing:
    if numero not in service_times.PICKS:
        raise NotFound("no such figure")
    picks = await lens.visit.services.database.read(service_times.picks, lens.scope)
    for split, name in ((service_times.by_operator, operador), (service_times.by_team, equipe)):
        picks = split(picks, [name])[name] if name else picks
    found = [case for case in picks[numero] if motivo in (None, case.reason)]
    query = {"numero": numero, "equipe": storable(equipe), "operador": storable(operador), "motivo": motivo}
    about = [labels.PICKS[numero], named(equipe), operador, REASONS[motivo] if motivo else ""]
    return _Listing(lens, "atendimentos", found, query, about)


async def _leads(lens: Looking, tipo: LeadStatus | None = None) -> _Listing:
    found = await lens.visit.services.database.read(prospects.leads, lens.scope, tipo)
    return _Listing(lens, "leads", found, {"tipo": tipo})


async def _demands(lens: Looking, servico: str = "") -> _Listing:
    found = await lens.visit.services.database.read(prospects.demands, lens.scope, servico)
    return _Listing(lens, "demandas", found, {"servico": storable(servico)}, [servico])


def _serve(name: str, template: str, select: Any, lines_of: spreadsheet.Lines) -> None:
    selected: Any = Depends(select)

    @router.get(f"/{name}", name=name)
    async def page(
        listing: _Listing = selected, pagina: Annotated[int, Query(ge=1, le=100_000)] = 1
    ) -> Response:
        lens, rows = listing.lens, listing.rows[(pagina - 1) * PAGE_SIZE : pagina * PAGE_SIZE]
        bar = "" if lens.bar is None else lens.period.titles[lens.bar]
        return await lens.page(
            template,
            listing=listing,
            about=" · ".join(filter(None, (*listing.about, bar))),
            rows=rows,
            tags=await lens.visit.services.database.read(tags.of_sessions, [row.session_id for row in rows]),
            number=pagina,
            more=len(listing.rows) > pagina * PAGE_SIZE,
        )

    @router.get(f"/{name}.{{form}}", name=f"{name}_file")
    async def file(form: spreadsheet.Form, listing: _Listing = selected) -> Response:
        visit = listing.lens.visit
        tagged = await visit.services.database.read(tags.of_instance, visit.business.id)
        lines = lines_of(spreadsheet.Sheet(visit.business.instance, listing.rows, tagged, listing.unit))
        return await spreadsheet.download(listing.lens, name, form, lines)


_serve("conversas", "conversations", _conversations, spreadsheet.conversations)
_serve("atendimentos", "cases", _cases, spreadsheet.cases)
_serve("leads", "leads", _leads, spreadsheet.leads)
_serve("demandas", "demands", _demands, spreadsheet.demands)
