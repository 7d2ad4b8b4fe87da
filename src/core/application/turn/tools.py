"""The LangChain tools that the graph's tool node runs.

Tracers see what a tool takes and returns. So a profile and a result stay on the draft, in the context.
"""

from collections.abc import Awaitable
from typing import Any

import structlog
from langchain_core.tools import tool
from langgraph.prebuilt import ToolRuntime

from core.application.turn.draft import Turn
from core.domain import phrases

log = structlog.get_logger(__name__)


@tool
async def get_packages(ids: list[str], runtime: ToolRuntime[Any, Any]) -> dict[str, Any]:
    """Fetches knowledge packages by id, and names the ids that match none."""
    turn, toolbox = runtime.context.turn, runtime.context.services.toolbox
    return await _run(turn, toolbox.get_packages(turn.business, ids), phrases.LOOKUP_UNAVAILABLE)


@tool
async def predict_churn(runtime: ToolRuntime[Any, Any]) -> dict[str, Any]:
    """Scores the customer's risk of leaving, with its causes."""
    turn, toolbox = runtime.context.turn, runtime.context.services.toolbox
    return await _run(
        turn, toolbox.predict_churn(turn.business, turn.contact.profile), phrases.CHURN_UNAVAILABLE
    )


async def _run(turn: Turn, call: Awaitable[dict[str, Any]], friendly: str) -> dict[str, Any]:
    try:
        result = await call
    except Exception:
        log.exception("tool failed", tool=turn.tools[-1]["name"])
        result = {"error": True, "friendly": friendly}
    turn.tools[-1]["result"] = result
    return {key: result[key] for key in ("found", "error") if key in result}


TOOLS = [get_packages, predict_churn]
