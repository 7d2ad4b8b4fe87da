"""Which list an operator is looking at. It travels in the query, from page to page."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Literal

from fastapi import Depends, Query, Request

from core.domain.states import HandoffReason
from core.domain.text import storable
from core.store.desk_lists import Scope
from core.store.search import MAX_QUERY
from core.web.console import pages
from core.web.console.access import Signed

PAGE = 40
MOST = 400


class Tab(StrEnum):
    PENDING = "fila"
    MINE = "minhas"
    ASIDE = "aguardando"
    CLAIMED = "equipe"
    BOT = "robo"
    ENDED = "encerradas"
    UNDELIVERED = "falhas"


@dataclass(frozen=True)
class Filters:
    request: Request
    scope: Scope
    tab: Tab
    instance: str
    search: str
    most: int

    def link(self, path: str, **changes: object) -> str:
        query = {
            "aba": None if self.tab is Tab.PENDING else self.tab,
            "empresa": self.instance,
            "equipe": self.scope.team,
            "motivo": self.scope.reason,
            "etiqueta": self.scope.tag,
            "busca": self.search,
            "mostrar": None if self.most == PAGE else self.most,
        }
        return pages.link(self.request, path, **query | changes)

    def on(self, tab: Tab) -> "Filters":
        return replace(self, tab=tab, search="", most=PAGE)


async def _filters(
    request: Request,
    operator: Signed,
    aba: Tab = Tab.PENDING,
    empresa: str = "",
    equipe: str = "",
    motivo: HandoffReason | Literal[""] = "",
    etiqueta: str = "",
    busca: str = "",
    mostrar: Annotated[int, Query(ge=1, le=MOST)] = PAGE,
) -> Filters:
    scope = Scope(operator.select(empresa), storable(equipe[:200]), motivo or None, storable(etiqueta[:200]))
    return Filters(request, scope, aba, empresa, storable(busca[:MAX_QUERY]).strip(), mostrar)


Filtered = Annotated[Filters, Depends(_filters)]
