"""Runs the graph's tools. Each has a time-out, and gives found, not found or an error."""

import asyncio
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import structlog
from langchain_core.runnables.config import ensure_config, get_async_callback_manager_for_config
from pydantic_core import to_jsonable_python

from core.agents.masking import masked, rewritten
from core.agents.spec import Tool
from core.application.services import ToolRunner
from core.application.turn.draft import Turn
from core.application.turn.products import PRODUCTS
from core.domain.actions import ToolCall
from core.domain.identity import phone_key
from core.domain.memory import Lookup
from core.domain.states import Flag
from core.domain.text import fold, storable
from core.domain.trace import ToolTrace
from core.ports import CallFailed

log = structlog.get_logger(__name__)

TIMEOUT = 15  # Seconds. The first prediction imports SHAP, but a customer must not wait long.
MAX_RESULT = 8_000  # Characters of JSON.
CHURN_UNAVAILABLE = "Não foi possível calcular o risco de cancelamento agora."
_KEPT_PACKAGES = 8
_PHONE = re.compile(r"(?<!\d)(?:\+?55[ -]?)?\(?\d\d\)?[ -]?9?[ .]?\d{4}[ .-]?\d{4}(?!\d)")
_THEIR_PHONE = "o telefone do cliente"


class ResultTooLong(Exception):
    """The log shows an error's type and not its message, so the type says it."""


class ToolReportedError(Exception):
    """Its result has an `error`, whose words are no more fit for a customer than an exception's."""


async def _get_packages(turn: Turn, args: Mapping[str, Any]) -> dict[str, Any]:
    known = {fold(key): key for key in turn.business.packages}
    found = [known[fold(key)] for key in args["ids"] if fold(key) in known]
    turn.memory.packages = list(dict.fromkeys([*found, *turn.memory.packages]))[:_KEPT_PACKAGES]
    return {"found": bool(found), "missing": [key for key in args["ids"] if fold(key) not in known]}


async def _predict_churn(turn: Turn, args: Mapping[str, Any]) -> dict[str, Any] | None:
    predictor, profile = turn.business.churn, args["profile"]
    return await asyncio.to_thread(predictor.predict_churn, profile) if predictor and profile else None


GET_PACKAGES = Tool("get_packages", "Loads knowledge packages by id.", {}, _get_packages)
PREDICT_CHURN = Tool(
    "predict_churn", "Scores the customer's risk of leaving.", {}, _predict_churn, private=True
)
OURS = (GET_PACKAGES, PREDICT_CHURN, PRODUCTS)


async def use_tools(turn: Turn, calls: Sequence[ToolCall], runner: ToolRunner | None) -> None:
    """`runner` stands in for the tools in a replay."""
    agent = None if turn.settled or not turn.calls else turn.calls[-1].agent
    own, errands = (agent.tools, agent.uses) if agent else ((), ())
    tools = {tool.name: tool for tool in own or (*OURS, *errands) if not tool.acts}
    results = await asyncio.gather(*(_traced(turn, tools.get(call.name), call, runner) for call in calls))
    for call, result in zip(calls, results, strict=True):
        turn.tools.append(ToolTrace(name=call.name, args=dict(call.args), result=result))
        if turn.settled:
            turn.churn = result
        elif any(tool.name == call.name for tool in errands):
            turn.remember(Lookup.of(call.name, dict(call.args), result))
        elif own and result.get("error"):
            turn.flags.add(Flag.ERROR)  # Or nobody would hear of it, since the review shows flagged turns.
        elif own and result.get("found"):
            turn.remember(Lookup.of(call.name, {}, result))


async def _traced(turn: Turn, tool: Tool | None, call: ToolCall, runner: ToolRunner | None) -> dict[str, Any]:
    """Tracers are shown only what a hosted model may see of the run."""
    private, documents = tool is not None and tool.private, turn.memory.documents
    shown = {} if private else masked(dict(call.args), documents)
    run = await get_async_callback_manager_for_config(ensure_config()).on_tool_start(
        {"name": call.name}, json.dumps(shown, ensure_ascii=False), name=call.name, inputs=shown
    )
    # A model that insists on a call that failed must not cost the customer a second time-out.
    earlier = (use.result for use in turn.tools if (use.name, use.args) == (call.name, call.args))
    result = next((old for old in earlier if old.get("error")), None) or await _result(
        turn, tool, call, runner
    )
    outcome = {key: result[key] for key in ("found", "error") if key in result}
    await run.on_tool_end(outcome if private else masked(result, documents))
    return result


async def _result(turn: Turn, tool: Tool | None, call: ToolCall, runner: ToolRunner | None) -> dict[str, Any]:
    try:
        if tool is None or tool.run is None:
            raise LookupError("the model called a tool that it was not given")
        # A replay must not depend on how fast this machine imports SHAP.
        async with asyncio.timeout(None if runner and tool is PREDICT_CHURN else TIMEOUT):
            value = await (runner(tool, turn, call.args) if runner else tool.run(turn, call.args))
        return as_result(tool, value, turn.contact.phone)
    except CallFailed as failure:
        log.warning("call failed", tool=call.name[:64], cause=str(failure))
        return {"error": True, "friendly": turn.texts.lookup_unavailable, "cause": str(failure)}
    except Exception:
        log.exception("tool failed", tool=call.name[:64])
        friendly = CHURN_UNAVAILABLE if tool is PREDICT_CHURN else turn.texts.lookup_unavailable
        return {"error": True, "friendly": friendly}


def as_result(tool: Tool, value: Any, phone: str | None) -> dict[str, Any]:
    """Found or not found. An error is raised."""
    plain = to_jsonable_python(value, inf_nan_mode="null")
    if len(json.dumps(plain, ensure_ascii=False)) > MAX_RESULT:
        raise ResultTooLong
    fields = plain if isinstance(plain, dict) else {"result": plain}
    if fields.get("error"):
        raise ToolReportedError
    if plain is None or (tool is not GET_PACKAGES and not fields.get("found", True)):
        return {"found": False}
    return {"found": True, **rewritten(fields, lambda text: _without(phone, storable(text)))}


def _without(phone: str | None, text: str) -> str:
    if phone and phone_key(text) == phone:
        return _THEIR_PHONE
    return _PHONE.sub(
        lambda found: _THEIR_PHONE if phone and phone_key(found[0]) == phone else found[0], text
    )
