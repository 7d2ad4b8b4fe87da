"""The state machine. Nodes only route: each decision lives in a plain function that edits the draft."""

import json
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, Literal, TypedDict

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode
from langgraph.runtime import Runtime
from langgraph.types import Command

from core.application.agent_calls import call_agent
from core.application.output_checks import check_reply
from core.application.policies import settled_by
from core.application.policies.attachments import unreadable
from core.application.policies.consent import data_request, opt_out
from core.application.policies.ended import after_the_end
from core.application.policies.outage import outage_notice
from core.application.policies.preemption import accepted_offer, guard_verdict, verdict_of
from core.application.policies.queued import while_queued
from core.application.policies.returning import back_to_team
from core.application.policies.silence import silent_handoff
from core.application.policies.topics import known_topic
from core.application.services import Services
from core.application.steps import Next, take_step
from core.application.tools import TOOLS
from core.application.turn import Turn
from core.domain.actions import Fetch
from core.domain.states import CHURN_REASONS, AgentName, SessionState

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
    turn: Turn
    messages: list[AnyMessage]  # Only the tool node's request and its answer.


_Route = Command[Any]


# Every node is a coroutine, because LangGraph would run a plain function in a thread.
async def by_state(state: GraphState) -> str:
    current = state["turn"].state
    return "guard" if current.is_bot else current.value


async def guard(state: GraphState) -> _Route:
    turn = state["turn"]
    if settled_by(turn, silent_handoff):
        return _finish(turn)
    turn.verdict = verdict_of(turn)
    return _finish(turn) if settled_by(turn, *_BEFORE_THE_AGENT) else Command(goto=turn.state.value)


def _agent_node(agent: AgentName) -> Callable[..., Awaitable[None]]:
    async def node(state: GraphState, runtime: Runtime[Services]) -> None:
        await call_agent(state["turn"], agent, runtime.context.model)

    return node


async def dispatch(state: GraphState) -> _Route:
    turn = state["turn"]
    match take_step(turn):
        case Fetch(package_ids):
            return _use_tool(turn, "get_packages", ids=list(package_ids))
        case Next.AGENT:
            return Command(goto=turn.state.value)
        case Next.CHECK:
            # Not a node of its own: a step of the graph costs more than the checks do.
            check_reply(turn)
    return _finish(turn)


async def tool_result(state: GraphState) -> _Route:
    turn = state["turn"]
    result = json.loads(str(state["messages"][-1].content))
    found = list(result.pop("packages", ()))
    turn.tools[-1]["result"] = result
    if turn.handoff:
        turn.handoff.churn = result
        return Command(goto=SessionState.HANDOFF_PENDING.value)
    turn.memory.packages = list(dict.fromkeys([*found, *turn.memory.packages]))[:_KEPT_PACKAGES]
    if result.get("missing") or result.get("error"):
        turn.tool_notes.append(json.dumps(result, ensure_ascii=False))
    return Command(goto=turn.state.value)


async def handoff_pending(state: GraphState) -> _Route:
    turn = state["turn"]
    if turn.handoff is None:
        while_queued(turn)
    elif turn.business.churn and turn.handoff.reason in CHURN_REASONS and turn.handoff.churn is None:
        return _use_tool(turn, "predict_churn", profile=turn.contact.profile)
    turn.state = SessionState.CLOSED if turn.withdrawn else SessionState.HANDOFF_PENDING
    return Command(goto=END)


async def human_active(state: GraphState) -> None:
    """A person has the conversation. The messages are theirs to answer."""


async def ended(state: GraphState) -> None:
    if state["turn"].session.state.is_final:
        after_the_end(state["turn"])


def _finish(turn: Turn) -> _Route:
    if turn.handoff:
        return Command(goto=SessionState.HANDOFF_PENDING.value)
    return Command(goto=END if turn.state.is_bot else turn.state.value)


def _use_tool(turn: Turn, name: Literal["get_packages", "predict_churn"], **arguments: Any) -> _Route:
    turn.tools.append({"name": name, "args": arguments})
    request = AIMessage("", tool_calls=[{"name": name, "args": arguments, "id": str(len(turn.tools))}])
    return Command(goto="tools", update={"messages": [request]})


@cache
def turn_graph() -> CompiledStateGraph[GraphState, Services, GraphState, GraphState]:
    """No checkpointer: the session's row is the state, and a turn commits it once."""
    agents, endings = ("TRIAGE", "QUALIFYING"), ("HANDOFF_PENDING", END)
    graph = StateGraph(GraphState, context_schema=Services)
    graph.add_node("guard", guard, destinations=(*agents, *endings))
    graph.add_node("TRIAGE", _agent_node(AgentName.TRIAGEM))
    graph.add_node("QUALIFYING", _agent_node(AgentName.QUALIFICACAO))
    graph.add_node("dispatch", dispatch, destinations=(*agents, "tools", "OUT_OF_SCOPE", *endings))
    graph.add_node("tools", ToolNode(TOOLS))
    graph.add_node("tool_result", tool_result, destinations=(*agents, "HANDOFF_PENDING"))
    graph.add_node("HANDOFF_PENDING", handoff_pending, destinations=("tools", END))
    graph.add_node("HUMAN_ACTIVE", human_active)
    graph.add_node("OUT_OF_SCOPE", ended)
    graph.add_node("CLOSED", ended)
    graph.add_conditional_edges(START, by_state, ["guard", *(s.value for s in SessionState if not s.is_bot)])
    for agent in agents:
        graph.add_edge(agent, "dispatch")
    graph.add_edge("tools", "tool_result")
    for final in ("HUMAN_ACTIVE", "OUT_OF_SCOPE", "CLOSED"):
        graph.add_edge(final, END)
    return graph.compile()


async def run_graph(turn: Turn, services: Services) -> None:
    start: GraphState = {"turn": turn, "messages": []}
    await turn_graph().ainvoke(start, {"recursion_limit": _RECURSION_LIMIT}, context=services)
