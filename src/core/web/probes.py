"""What an orchestrator asks."""

import asyncio

from fastapi import APIRouter
from sqlalchemy.exc import SQLAlchemyError
from starlette.responses import JSONResponse, Response

from core.store import configuration
from core.web.context import App

router = APIRouter(tags=["probes"])

_DEADLINE_SECONDS = 4  # Inside the five that the container's health check allows.


@router.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/readyz", responses={503: {"description": "The database does not answer"}})
async def ready(services: App) -> Response:
    """Ready to store a webhook, which needs the database and no worker."""
    try:
        async with asyncio.timeout(_DEADLINE_SECONDS):
            await services.database.read(configuration.revisions)
    except (SQLAlchemyError, TimeoutError):
        return JSONResponse({"status": "the database does not answer"}, 503)
    return JSONResponse({"status": "ok"})
