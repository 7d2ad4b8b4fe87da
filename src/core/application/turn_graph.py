"""The state machine. Nodes only route: each decision lives in a plain function that edits the draft."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode
from langgraph.runtime import Runtime
from langgraph.types import Command

from core.application.services import Services
from core.application.turn.agent_calls import call_agent
from core.application.turn.checks import check_reply
from core.application.turn.draft import Turn
from core.application.turn.policies import settled_by
from core.application.turn.policies.attachments import unreadable
from core.application.turn.policies.consent import data_request, opt_out
from core.application.turn.policies.ended import after_the_end
from core.application.turn.policies.outage import outage_notice
from core.application.turn.policies.preemption import accepted_offer, guard_verdict, verdict_of
from core.application.turn.policies.queued import while_queued
from core.application.turn.policies.returning import back_to_team
from core.application.turn.policies.silence import silent_handoff
from core.application.turn.policies.topics import known_topic
from core.application.turn.steps import Next, take_step
from core.application.turn.tools import TOOLS
from core.domain.actions import Fetch
from core.domain.states import CHURN_REASONS, AgentName, SessionState
from core.guardrails.personal_data import mask_documents

# Four agent calls with two fetches and a churn score take 17 steps.
_RECURSION_LIMIT = 24
_KEPT_PACKAGES = 8

# In order of precedence. The first that applies answers, and no model is called.
_BEFORE_THE_AGENT = (
    outage_notice,
    opt_out,
    back_to_team,
    guard_verdict,
    accepted_offer,
    data_request,
    known_topic,
    unreadable,
)


class GraphState(TypedDict):
    """Tracers are shown all of it, so it holds nothing about the customer or the business."""

    messages: list[AnyMessage]  # Only the tool node's request and its answer.


@dataclass
class TurnContext:
    """What the nodes work on, out of a tracer's sight."""

    turn: Turn
    services: Services
    crash: Exception | None = None


class NodeCrashed(Exception):
    """Stands in for an error inside the graph, whose own message may quote the customer."""


_Route = Command[Any]


def _node(work: Callable[[Turn, Services], Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    # A coroutine, because LangGraph would run a plain function in a thread.
    async def node(state: GraphState, runtime: Runtime[TurnContext]) -> Any:
        context = runtime.context
        try:
            return await work(context.turn, context.services)
        except Exception as error:
            context.crash = error
            raise NodeCrashed(type(error).__name__) from None

    return node


async def by_state(state: GraphState, runtime: Runtime[TurnContext]) -> str:
    current = runtime.context.turn.state
    return "guard" if current.is_bot else current.value


async def guard(turn: Turn, services: Services) -> _Route:
    if settled_by(turn, silent_handoff):
        return _finish(turn)
    turn.verdict = verdict_of(turn)
    return _finish(turn) if settled_by(turn, *_BEFORE_THE_AGENT) else Command(goto=turn.state.value)


async def triagem(turn: Turn, services: Services) -> None:
    await call_agent(turn, AgentName.TRIAGEM, services.model)


async def qualificacao(turn: Turn, services: Services) -> None:
    await call_agent(turn, AgentName.QUALIFICACAO, services.model)


async def dispatch(turn: Turn, services: Services) -> _Route:
    match take_step(turn):
        case Fetch(package_ids):
            ids = [mask_documents(key, turn.memory.documents) for key in package_ids]
            turn.tools.append({"name": "get_packages", "args": {"ids": ids}})
            return _use_tool(turn, ids=ids)
        case Next.AGENT:
            return Command(goto=turn.state.value)
        case Next.CHECK:
            # Not a node of its own: a step of the graph costs more than the checks do.
            check_reply(turn)
    return _finish(turn)


async def tool_result(turn: Turn, services: Services) -> _Route:
    result = turn.tools[-1]["result"]
    found = list(result.pop("packages", ()))
    if turn.handoff:
        turn.handoff.churn = result
        return Command(goto=SessionState.HANDOFF_PENDING.value)
    turn.memory.packages = list(dict.fromkeys([*found, *turn.memory.packages]))[:_KEPT_PACKAGES]
    if result.get("missing") or result.get("error"):
        turn.tool_notes.append(json.dumps(result, ensure_ascii=False))
    return Command(goto=turn.state.value)


async def handoff_pending(turn: Turn, services: Services) -> _Route:
    if turn.handoff is None:
        while_queued(turn)
    elif turn.business.churn and turn.handoff.reason in CHURN_REASONS and turn.handoff.churn is None:
        turn.tools.append({"name": "predict_churn", "args": {"profile": turn.contact.profile}})
        return _use_tool(turn)
    turn.state = SessionState.CLOSED if turn.withdrawn else SessionState.HANDOFF_PENDING
    return Command(goto=END)


async def human_active(turn: Turn, services: Services) -> None:
    """A person has the conversation. The messages are theirs to answer."""


async def ended(turn: Turn, services: Services) -> None:
    if turn.session.state.is_final:
        after_the_end(turn)


def _finish(turn: Turn) -> _Route:
    if turn.handoff:
        return Command(goto=SessionState.HANDOFF_PENDING.value)
    return Command(goto=END if turn.state.is_bot else turn.state.value)


def _use_tool(turn: Turn, **traceable: Any) -> _Route:
    """Runs the last of the draft's tools."""
    call = {"name": turn.tools[-1]["name"], "args": traceable, "id": str(len(turn.tools))}
    request = AIMessage("", tool_calls=[call])
    return Command(goto="tools", update={"messages": [request]})


@cache
def turn_graph() -> CompiledStateGraph[GraphState, TurnContext, GraphState, GraphState]:
    """No checkpointer: the session's row is the state, and a turn commits it once."""
    agents, endings = ("TRIAGE", "QUALIFYING"), ("HANDOFF_PENDING", END)
    graph = StateGraph(GraphState, context_schema=TurnContext)
    graph.add_node("guard", _node(guard), destinations=(*agents, *endings))
    graph.add_node("TRIAGE", _node(triagem))
    graph.add_node("QUALIFYING", _node(qualificacao))
    graph.add_node("dispatch", _node(dispatch), destinations=(*agents, "tools", "OUT_OF_SCOPE", *endings))
    graph.add_node("tools", ToolNode(TOOLS))
    graph.add_node("tool_result", _node(tool_result), destinations=(*agents, "HANDOFF_PENDING"))
    graph.add_node("HANDOFF_PENDING", _node(handoff_pending), destinations=("tools", END))
    graph.add_node("HUMAN_ACTIVE", _node(human_active))
    graph.add_node("OUT_OF_SCOPE", _node(ended))
    graph.add_node("CLOSED", _node(ended))
    graph.add_conditional_edges(START, by_state, ["guard", *(s.value for s in SessionState if not s.is_bot)])
    for agent in agents:
        graph.add_edge(agent, "dispatch")
    graph.add_edge("tools", "tool_result")
    for final in ("HUMAN_ACTIVE", "OUT_OF_SCOPE", "CLOSED"):
        graph.add_edge(final, END)
    return graph.compile()


async def run_graph(turn: Turn, services: Services) -> None:
    context = TurnContext(turn, services)
    try:
        await turn_graph().ainvoke({"messages": []}, {"recursion_limit": _RECURSION_LIMIT}, context=context)
    except NodeCrashed as crashed:
        raise context.crash or crashed from None
