"""Work on a case that takes days: setting it aside, tagging it and correcting what the bot collected."""

from datetime import datetime, time, timedelta
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Form, Request, Response

from core.application.business.current import Business
from core.application.desk import aside, details
from core.domain.errors import InvalidInput
from core.domain.records import Handoff
from core.store import rows
from core.web.console import pages
from core.web.console.access import Signed
from core.web.console.desk.actions import Field, Seen, Version, own, then
from core.web.console.desk.filters import Filtered, Tab
from core.web.context import App

router = APIRouter()

_FIELD_PREFIX = "campo:"
_DATE_FIELD = "%Y-%m-%dT%H:%M"


def wait_form(business: Business, handoff: Handoff, now: datetime) -> dict[str, Any]:
    """Times to offer, within the team's hours, and the one that the field starts with."""
    schedule = business.instance.schedule(handoff.team)
    today = datetime.combine(now.astimezone(schedule.zone), time(8), schedule.zone)
    mornings = (today + timedelta(days=days) for days in (1, 7 - today.weekday(), 7))
    moments = [
        schedule.deadline(now.replace(minute=0, second=0, microsecond=0), timedelta(hours=3)),
        # Not as the doors open, when an owner who is a minute late would lose it to the team.
        *(schedule.deadline(morning, timedelta(hours=1)) for morning in mornings),
    ]
    opened = [schedule.next_opening(moment) or moment for moment in moments]

    def written(moment: datetime) -> str:
        return moment.astimezone(schedule.zone).strftime(_DATE_FIELD)

    usual = {schedule.describe_moment(moment, now): written(moment) for moment in sorted(opened)}
    return {"usual_times": usual, "first_time": written(handoff.aside_until or opened[1])}


@router.post("/atendimentos/{handoff_id}/aguardar")
async def wait(
    request: Request,
    services: App,
    operator: Signed,
    filters: Filtered,
    handoff_id: int,
    ate: Field = "",
    razao: Field = "",
    visto: Seen = 0,
    versao: Version = None,
) -> Response:
    handoff = await own(services, operator, rows.handoffs, handoff_id)
    schedule = services.catalog[handoff.instance].instance.schedule(handoff.team)
    until = _moment(ate, schedule.zone)
    work = services.database.write(
        aside.set_aside, services.catalog, handoff.id, operator.name, until, razao, visto, versao
    )
    when = schedule.describe_moment(until, services.database.clock())
    done = f"A conversa volta {when}, ou quando o cliente escrever."
    here = filters.link(f"/conversas/{handoff.session_id}")
    return await then(request, work, here, filters.on(Tab.PENDING).link("/fila"), done)


def _moment(typed: str, zone: ZoneInfo) -> datetime:
    """In the business's time zone, as every time on the page is."""
    try:
        moment = datetime.strptime(typed[:16], _DATE_FIELD).replace(tzinfo=zone)
    except ValueError:
        raise InvalidInput("Escolha o dia e a hora em que a conversa volta.") from None
    if not 2000 <= moment.year < 3000:
        raise InvalidInput("Confira o ano em que a conversa volta.")
    return moment


@router.post("/conversas/{session_id}/dados")
async def correct(
    request: Request, services: App, operator: Signed, filters: Filtered, session_id: int
) -> Response:
    await own(services, operator, rows.sessions, session_id)
    typed = await pages.typed_text(request)
    values = {
        name.removeprefix(_FIELD_PREFIX): text
        for name, text in typed.items()
        if name.startswith(_FIELD_PREFIX)
    }
    here = filters.link(f"/conversas/{session_id}")
    work = services.database.write(
        details.correct, services.catalog, session_id, operator.name, values, typed.get("versao", "")
    )
    return await then(request, work, here, here, "Dados corrigidos.")


@router.post("/conversas/{session_id}/etiquetas")
async def tag(
    request: Request,
    services: App,
    operator: Signed,
    filters: Filtered,
    session_id: int,
    nomes: Annotated[str, Form(max_length=1000)] = "",
    tirar: Field = "",
) -> Response:
    await own(services, operator, rows.sessions, session_id)
    here, write = filters.link(f"/conversas/{session_id}"), services.database.write
    if tirar:
        work = write(details.untag, services.catalog, session_id, operator.name, tirar)
    else:
        work = write(details.tag, services.catalog, session_id, operator.name, nomes.split(","))
    return await then(request, work, here, here, "Etiquetas salvas.")
