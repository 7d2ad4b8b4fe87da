"""Where faults become HTTP statuses."""

import structlog
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response
from starlette.routing import Match

from core.domain.errors import BalcaoError, Conflict, InvalidProfile, NotFound
from core.domain.text import shorten, storable
from core.web.token import bearer, require_token

log = structlog.get_logger(__name__)

_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
_MOST_PROBLEMS = 100


def status_of(error: BalcaoError) -> int:
    return 404 if isinstance(error, NotFound) else 409 if isinstance(error, Conflict) else 422


def install(app: FastAPI) -> None:
    @app.exception_handler(BalcaoError)
    async def refused(request: Request, error: BalcaoError) -> Response:
        return JSONResponse({"detail": storable(str(error))}, status_of(error))

    @app.exception_handler(InvalidProfile)
    async def bad_profile(request: Request, error: InvalidProfile) -> Response:
        return _unprocessable(
            [(("body", "profile", name), why, "value_error") for name, why in error.problems.items()]
        )

    @app.exception_handler(RequestValidationError)
    async def bad_request(request: Request, error: RequestValidationError) -> Response:
        # FastAPI parses a body before it runs the router's check, and only the API takes bodies.
        await require_token(request, await bearer(request))
        problems = [(item["loc"], item["msg"], item["type"]) for item in error.errors()]
        if any(location[0] == "path" for location, _, _ in problems):
            return JSONResponse({"detail": "Not Found"}, 404)
        return _unprocessable(problems)

    @app.exception_handler(405)
    async def wrong_method(request: Request, error: Exception) -> Response:
        # Starlette names the methods of the first route with this path, and each of ours has only one.
        allowed = [
            method
            for method in _METHODS
            if any(
                route.matches({**request.scope, "method": method})[0] is Match.FULL for route in app.routes
            )
        ]
        return JSONResponse({"detail": "Method Not Allowed"}, 405, {"Allow": ", ".join(allowed)})

    @app.exception_handler(SQLAlchemyError)
    async def not_stored(request: Request, error: SQLAlchemyError) -> Response:
        log.error("database failed", exc_info=error)
        # 500 rather than 503, which Chatwoot would not retry.
        return JSONResponse({"detail": "the database failed; try again"}, 500)

    @app.exception_handler(ClientDisconnect)
    async def gone(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)


def _unprocessable(problems: list[tuple[tuple[str | int, ...], str, str]]) -> Response:
    """FastAPI's own shape without the offending input, which may be large or not encodable."""
    detail = [
        {
            "loc": [storable(shorten(p, 200)) if isinstance(p, str) else p for p in location],
            "msg": storable(why),
            "type": kind,
        }
        for location, why, kind in problems[:_MOST_PROBLEMS]
    ]
    return JSONResponse({"detail": detail}, 422)
