"""One recorded turn, as what a replay must script and what it must find."""

from collections.abc import Iterator
from typing import Any

from core.application.replay.people import OUR_TOOLS, Disguise
from core.application.turn.draft import GAVE_UP
from core.domain.instance import CONTACT_FIELDS
from core.domain.states import Engine
from core.domain.trace import ToolTrace, Trace
from core.guardrails.tone import MelToneGuard
from core.store.database import Row


def replay_of(turn: Row, replies: list[str], disguise: Disguise, *, reworded: bool) -> dict[str, Any]:
    """`reworded` says that something was replaced in the customer's messages."""
    trace: Trace = turn.trace
    expect = {"state": turn.state_after, "guard": turn.verdict}
    expect |= trace.model_dump(
        mode="json", include={"segment", "intent", "handoff_reason"}, exclude_none=True
    )
    # Where one invented name ends is not the point of the test.
    if data := {key: value for key, value in trace.data.items() if key not in CONTACT_FIELDS}:
        expect["data"] = disguise.value(data)
    if trace.tools:
        expect["tools"] = [_expected(use, disguise) for use in trace.tools]
    text = disguise.text("\n".join(replies))
    # The local engine and the search read the stand-ins too, and may choose other words for them.
    if not reworded or turn.engine is Engine.LLM:
        expect |= {"action": trace.action} if trace.action else {}
        # How a long reply is split depends on the gateway.
        expect |= {"replies": len(replies)} if len(replies) <= 1 else {}
        expect["recorded"] = text
    if trace.checks.tone or MelToneGuard().check(text):
        expect["tone"] = False
    return _script(trace, disguise) | {"expect": expect}


def _script(trace: Trace, disguise: Disguise) -> dict[str, Any]:
    script = list(_answers(trace, disguise))
    failed = {use.name for use in trace.tools if use.result.get("error")}
    # A tool that failed only once has that as the one call's result.
    failed -= {use.name for use in trace.tools if use.name not in OUR_TOOLS and not use.result.get("error")}
    failed -= {use.name for use in trace.tools if use.result.get("outcome") == "failed"}  # A refused action.
    own = [use for use in trace.tools if use.name not in (*OUR_TOOLS, *failed)]
    step = {
        "engine": trace.calls and (Engine.LLM if script else Engine.LOCAL),
        "llm": script,
        "tool_results": {use.name: _returned(use, disguise) for use in own},
        "fail": sorted(failed | ({"turn"} if trace.policy == GAVE_UP else set())),
    }
    return {key: value for key, value in step.items() if value}


def _answers(trace: Trace, disguise: Disguise) -> Iterator[Any]:
    for call in trace.calls:
        if call.tools:
            asked = [_asked(tool, trace, disguise) for tool in call.tools]
            yield asked[0] if len(asked) == 1 else {"calls": asked}
        elif (text := call.raw if call.engine is Engine.LLM else call.rejected) is not None:
            yield disguise.text(text)
        elif call.failure:
            yield {"error": call.failure}


def _asked(call: ToolTrace, trace: Trace, disguise: Disguise) -> dict[str, Any]:
    """A tool that was called twice carries each result with its call."""
    asked = {"tool": call.name, "args": disguise.value(call.args)}
    uses = [use for use in trace.tools if use.name == call.name]
    own = next((use for use in uses if use.args == call.args), None)
    return asked | ({"result": _returned(own, disguise)} if own and len(uses) > 1 else {})


def _returned(use: ToolTrace, disguise: Disguise) -> Any:
    if use.result.get("error"):
        return {"error": True}
    found = {key: value for key, value in use.result.items() if key != "found"}
    return disguise.value(found) if use.result.get("found") else None


def _expected(use: ToolTrace, disguise: Disguise) -> dict[str, Any]:
    result = {key: use.result[key] for key in ("found", "error") if key in use.result}
    arguments = {} if use.name == "predict_churn" else {"args": disguise.value(use.args)}
    return {"name": use.name, **arguments, "result": result}
