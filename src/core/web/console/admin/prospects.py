"""Leads, and demands that the business turned away: on screen and as spreadsheets."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response

from core.domain.records import LeadStatus
from core.store import prospects
from core.web.console import pages
from core.web.console.admin import spreadsheet
from core.web.console.admin.period import Period, shown_period
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/painel")

PAGE_SIZE = 50
PageNumber = Annotated[int, Query(ge=1, le=100_000)]


@router.get("/leads")
async def leads(
    visit: Managing, de: str = "", ate: str = "", tipo: LeadStatus | None = None, pagina: PageNumber = 1
) -> Response:
    period, context = shown_period(visit, de, ate)
    scope, skip = period.scope(visit.business.id), (pagina - 1) * PAGE_SIZE
    found = await visit.services.database.read(prospects.leads, scope, tipo, skip, PAGE_SIZE + 1)
    more = len(found) > PAGE_SIZE
    return visit.page("admin/leads", **context, leads=found[:PAGE_SIZE], kind=tipo, number=pagina, more=more)


@router.get("/demandas")
async def demands(visit: Managing, de: str = "", ate: str = "", pagina: PageNumber = 1) -> Response:
    period, context = shown_period(visit, de, ate)
    scope, skip = period.scope(visit.business.id), (pagina - 1) * PAGE_SIZE
    found = await visit.services.database.read(prospects.demands, scope, skip, PAGE_SIZE + 1)
    more = len(found) > PAGE_SIZE
    return visit.page("admin/demands", **context, demands=found[:PAGE_SIZE], number=pagina, more=more)


@router.get("/leads.csv")
async def leads_file(
    visit: Managing, de: str = "", ate: str = "", tipo: LeadStatus | None = None
) -> Response:
    period = Period.chosen(de, ate, visit.now, visit.zone)
    found = await visit.services.database.read(prospects.leads, period.scope(visit.business.id), tipo)
    content = await asyncio.to_thread(spreadsheet.leads_csv, visit.business.instance, found)
    await visit.audit("export_leads", f"{period.first} {period.last}")
    return _download(visit, "leads", period, content)


@router.get("/demandas.csv")
async def demands_file(visit: Managing, de: str = "", ate: str = "") -> Response:
    period = Period.chosen(de, ate, visit.now, visit.zone)
    found = await visit.services.database.read(prospects.demands, period.scope(visit.business.id))
    content = await asyncio.to_thread(spreadsheet.demands_csv, visit.business.instance, found)
    await visit.audit("export_demands", f"{period.first} {period.last}")
    return _download(visit, "demandas", period, content)


def _download(visit: Visit, what: str, period: Period, content: bytes) -> Response:
    return pages.download(
        f"{what}-{visit.business.id}-{period.first}-a-{period.last}.csv", content, "text/csv"
    )
