"""The console as an application of its own, with its own error pages and headers."""

from fastapi import APIRouter, Depends, FastAPI, Request
from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles

from core.web.console import access, account, entrance, failures, once, pages, simulator
from core.web.console.admin import (
    audit,
    behind,
    churn,
    dashboard,
    documents,
    knowledge,
    notices,
    operators,
    products,
    review,
    settings,
)
from core.web.console.desk import (
    actions,
    availability,
    cases,
    conversation,
    customer,
    directory,
    files,
    live,
    outreach,
    queue,
)
from core.web.console.headers import SecurityHeaders
from core.web.console.throttle import Throttle
from core.web.mounting import prefix

# Everything on this router needs a sign-in. Its paths are relative to /console.
router = APIRouter(dependencies=[Depends(access.signed), Depends(once.once, scope="function")])
for _part in (
    *(availability, cases),
    *(queue, conversation, actions, customer, directory, outreach, files, simulator, account, notices),
):
    router.include_router(_part.router, dependencies=[Depends(availability.keep_present)])
# Whoever is on a manager's page is not at the desk.
for _part in (
    *(dashboard, behind, review, knowledge, products, documents, churn, settings, operators, audit),
    live,
):
    router.include_router(_part.router)


async def _to_the_desk(request: Request) -> Response:
    return RedirectResponse(f"{prefix(request.scope)}/console{entrance.HOME}", 303)


def install(app: FastAPI) -> None:
    console = FastAPI(openapi_url=None, redirect_slashes=False)
    console.state = app.state
    console.state.throttle = Throttle(app.state.settings.redis_url)
    console.include_router(entrance.router)
    console.include_router(router)
    console.mount("/static", StaticFiles(directory=pages.STATIC))
    failures.install(console)
    for path in ("/", "/console", "/console/"):
        app.add_route(path, _to_the_desk, include_in_schema=False)
    app.mount("/console", SecurityHeaders(console))
