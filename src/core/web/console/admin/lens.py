"""What a page of figures is looking at: an instance, a period and a tag. It travels in the query."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from fastapi import Depends, Query, Response

from core.domain.errors import InvalidInput
from core.domain.text import storable
from core.store import tags
from core.store.scope import Scope
from core.web.console.admin.period import DEFAULT_DAYS, PRESETS, Period
from core.web.console.visit import Managing, Visit


@dataclass(frozen=True)
class Lens:
    visit: Visit
    period: Period
    tag: str
    bar: int | None  # One column of the period's charts.
    error: InvalidInput | None  # Why the usual period stands in for the one that was asked for.

    @property
    def scope(self) -> Scope:
        edges = self.period.edges if self.bar is None else self.period.edges[self.bar : self.bar + 2]
        return Scope(self.visit.business.id, edges[0], edges[-1], self.tag)

    @property
    def query(self) -> dict[str, Any]:
        return {**self.period.query, "etiqueta": self.tag or None}

    def link(self, path: str, **query: object) -> str:
        return self.visit.here(f"/painel{path}", **self.query | query)

    async def page(self, template: str, **context: Any) -> Response:
        visit = self.visit
        in_use = await visit.services.database.read(tags.in_use, [visit.business.id])
        presets = {label: Period.latest(days, visit.now, visit.zone) for label, days in PRESETS.items()}
        picker = {"presets": presets, "tags_in_use": sorted({*in_use, self.tag} - {""})}
        return visit.page(
            f"admin/{template}", lens=self, period=self.period, error=self.error, **picker, **context
        )


async def _lens(
    visit: Managing,
    de: str = "",
    ate: str = "",
    etiqueta: str = "",
    barra: Annotated[int | None, Query(ge=0)] = None,
) -> Lens:
    usual = Lens(
        visit, Period.latest(DEFAULT_DAYS, visit.now, visit.zone), storable(etiqueta[:100]), None, None
    )
    try:
        period = Period.chosen(de, ate, visit.now, visit.zone)
    except InvalidInput as error:
        return replace(usual, error=error)
    return replace(
        usual, period=period, bar=barra if barra is not None and barra < len(period.titles) else None
    )


Looking = Annotated[Lens, Depends(_lens)]
