"""A session as a regression test."""

from typing import Any

from fastapi import APIRouter

from core.application.desk.operators import API_OPERATOR
from core.application.replay.export import export_fixture
from core.store import journal, rows
from core.web.context import App

router = APIRouter(tags=["sessions"])


@router.get("/sessions/{session_id}/fixture")
async def get_fixture(services: App, session_id: int) -> dict[str, Any]:
    """For `balcao replay`, with invented people, places and numbers. Read it before sharing it."""
    database = services.database
    business = services.catalog[(await database.read(rows.sessions.get, session_id)).instance]
    fixture = await database.read(export_fixture, business, session_id)
    await database.write(journal.audit, business.id, API_OPERATOR, "export_fixture", f"session:{session_id}")
    return fixture
