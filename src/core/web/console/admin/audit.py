"""Who did what."""

import re
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from core.application.access.accounts import username_of
from core.store import accounts, journal
from core.store.database import Row, Tx
from core.tables import brazilian
from core.web.console import labels, pages
from core.web.console.access import Admin, Operator
from core.web.context import App

router = APIRouter()

PAGE_SIZE = 50
_PERIOD = re.compile(r"(\d{4}-\d\d-\d\d) (\d{4}-\d\d-\d\d)")


@router.get("/auditoria")
async def trail(
    request: Request,
    services: App,
    operator: Admin,
    quem: str = "",
    antes: Annotated[int | None, Query(gt=0, lt=2**63)] = None,
) -> Response:
    who = username_of(quem)
    found = await services.database.read(_lines, operator, who, antes)
    context = {"lines": found[:PAGE_SIZE], "more": len(found) > PAGE_SIZE, "who": who, "before": antes}
    return pages.render(request, "admin/audit.html", **context, target=_target)


def _lines(tx: Tx, operator: Operator, who: str, before: int | None) -> list[Row]:
    """An admin of some instances sees her own account actions, and those on the accounts that she manages."""
    own = operator.account
    runs_everything = own.covers(list(operator.catalog.installed))
    managed = None if runs_everything else [a for a in accounts.everyone(tx) if own.covers(a.instances)]
    return journal.trail(tx, own, managed, who, before, PAGE_SIZE + 1)


def _target(line: Row) -> str:
    kind, _, name = line.target.partition(":")
    if line.action == "change_settings":
        return ", ".join(labels.SETTINGS.get(key, key) for key in kind.split()) + (f":{name}" if name else "")
    if period := _PERIOD.fullmatch(line.target):
        return " a ".join(brazilian.day(date.fromisoformat(day)) for day in period.groups())
    return f"{labels.TARGETS.get(kind, kind)} {name}"
