"""A request for a page that is about one instance, which `?empresa=` names."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import Depends, Request, Response

from core.application.business.current import Business
from core.application.services import Services
from core.store import journal
from core.web.console import access, pages
from core.web.context import App

_LAST_SEEN = "balcao_instance"


@dataclass(frozen=True)
class Visit:
    request: Request
    services: Services
    operator: access.Operator
    business: Business

    @property
    def name(self) -> str:
        return self.operator.name

    @property
    def now(self) -> datetime:
        return self.services.database.clock()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.business.instance.timezone)

    def at(self, instance: str) -> "Visit":
        """For a row, which names its own instance."""
        return replace(self, business=self.operator.require(instance))

    def here(self, path: str, **query: object) -> str:
        return pages.link(self.request, path, **{"empresa": self.business.id, **query})

    async def typed(self) -> dict[str, str]:
        return await pages.typed_text(self.request)

    async def audit(self, action: str, target: str) -> None:
        await self.services.database.write(journal.audit, self.business.id, self.name, action, target)

    def page(self, template: str, /, **context: Any) -> Response:
        context = {"business": self.business, "here": self.here, **context}
        response = pages.render(self.request, f"{template}.html", **context)
        if not pages.is_scripted(self.request):
            access.set_cookie(self.request, response, _LAST_SEEN, self.business.id, None)
        return response

    def done(self, message: str, path: str, **query: object) -> Response:
        return pages.redirect(self.request, self.here(path, **query), message)


async def _visit(request: Request, services: App, operator: access.Signed, empresa: str = "") -> Visit:
    # The menu goes back to the instance last seen. A form always names its own, since tabs share cookies.
    last = request.cookies.get(_LAST_SEEN) if request.method == "GET" else None
    chosen = empresa or (last if last in operator.instances else None)
    return Visit(request, services, operator, operator.business(chosen))


Operating = Annotated[Visit, Depends(_visit)]


async def _managing(_: access.Admin, visit: Operating) -> Visit:
    return visit


Managing = Annotated[Visit, Depends(_managing)]
