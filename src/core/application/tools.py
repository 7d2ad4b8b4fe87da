"""The LangChain tools that the graph's tool node runs."""

from collections.abc import Awaitable
from typing import Any

import structlog
from langchain_core.tools import tool
from langgraph.prebuilt import ToolRuntime

from core.domain import phrases

log = structlog.get_logger(__name__)


@tool
async def get_packages(ids: list[str], runtime: ToolRuntime[Any, Any]) -> dict[str, Any]:
    """Fetches knowledge packages by id, and names the ids that match none."""
    call = runtime.context.toolbox.get_packages(runtime.state["turn"].business, ids)
    return await _enveloped("get_packages", call, phrases.LOOKUP_UNAVAILABLE)


@tool
async def predict_churn(profile: dict[str, Any] | None, runtime: ToolRuntime[Any, Any]) -> dict[str, Any]:
    """Scores a customer's risk of leaving, with its causes."""
    call = runtime.context.toolbox.predict_churn(runtime.state["turn"].business, profile)
    return await _enveloped("predict_churn", call, phrases.CHURN_UNAVAILABLE)


async def _enveloped(name: str, call: Awaitable[dict[str, Any]], friendly: str) -> dict[str, Any]:
    try:
        return await call
    except Exception:
        log.exception("tool failed", tool=name)
        return {"error": True, "friendly": friendly}


TOOLS = [get_packages, predict_churn]
