"""One recorded turn, as what a replay must script and what it must find."""

from typing import Any

from core.application.replay.people import Disguise
from core.application.turn.draft import GAVE_UP
from core.domain.instance import CONTACT_FIELDS
from core.domain.states import Engine
from core.guardrails.tone import MelToneGuard
from core.store.database import Row


def replay_of(turn: Row, replies: list[str], disguise: Disguise, *, reworded: bool) -> dict[str, Any]:
    """`reworded` says that something was replaced in the customer's messages."""
    trace = turn.trace
    expect = {"state": turn.state_after, "guard": turn.verdict}
    expect |= {key: trace[key] for key in ("segment", "intent", "handoff_reason") if key in trace}
    # Where one invented name ends is not the point of the test.
    if data := {key: value for key, value in trace.get("data", {}).items() if key not in CONTACT_FIELDS}:
        expect["data"] = disguise.value(data)
    if tools := trace.get("tools"):
        expect["tools"] = [_tool(tool) for tool in tools]
    text = disguise.text("\n".join(replies))
    # The local engine and the search read the stand-ins too, and may choose other words for them.
    if not reworded or turn.engine is Engine.LLM:
        expect |= {"action": trace["action"]} if "action" in trace else {}
        # How a long reply is split depends on the gateway.
        expect |= {"replies": len(replies)} if len(replies) <= 1 else {}
        expect["recorded"] = text
    if "tone" in trace.get("checks", {}) or MelToneGuard().check(text):
        expect["tone"] = False
    return _script(trace, disguise) | {"expect": expect}


def _script(trace: dict[str, Any], disguise: Disguise) -> dict[str, Any]:
    calls, script = trace.get("calls", []), list[Any]()
    for call in calls:
        if (text := call["raw"] if call["engine"] == Engine.LLM else call.get("rejected")) is not None:
            script.append(disguise.text(text))
        elif "failure" in call:
            script.append({"error": call["failure"]})
    failed = {tool["name"] for tool in trace.get("tools", ()) if tool["result"].get("error")}
    if trace.get("policy") == GAVE_UP:
        failed.add("turn")
    step = {
        "engine": calls and (Engine.LLM if script else Engine.LOCAL),
        "llm": script,
        "fail": sorted(failed),
    }
    return {key: value for key, value in step.items() if value}


def _tool(call: dict[str, Any]) -> dict[str, Any]:
    result = {key: call["result"][key] for key in ("found", "error") if key in call["result"]}
    arguments = {"args": call["args"]} if call["name"] == "get_packages" else {}
    return {"name": call["name"], **arguments, "result": result}
