"""The state machine. Nodes only route: each decision lives in a plain function that edits the draft."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from core.agents.invoker import prompt_version
from core.application.services import Services
from core.application.turn.agents import agent_for
from core.application.turn.draft import Turn
from core.application.turn.policies import order
from core.application.turn.products import PRODUCTS, needs_products
from core.application.turn.steps import call_agent, take_step
from core.application.turn.tools import PREDICT_CHURN, use_tools
from core.domain.actions import ToolCall
from core.domain.states import CHURN_REASONS, SessionState

# Three agents in a chain, four rounds of tools, a few errands and a churn score take fewer steps than this.
_RECURSION_LIMIT = 64
_ANSWERING = ("TRIAGE", "QUALIFYING", "HANDOFF_PENDING")
_Route = Command[Any]


class GraphState(TypedDict):
    """Tracers are shown all of it, so it holds nothing about the customer or the business."""

    state: str


@dataclass
class TurnContext:
    """What the nodes work on, out of a tracer's sight."""

    turn: Turn
    services: Services
    calls: tuple[ToolCall, ...] = ()  # For the tools node.
    crash: Exception | None = None


class NodeCrashed(Exception):
    """Stands in for an error inside the graph, whose own message may quote the customer."""


def _node(work: Callable[[TurnContext], Awaitable[str]]) -> Callable[..., Awaitable[_Route]]:
    # A coroutine, because LangGraph would run a plain function in a thread.
    async def node(state: GraphState, runtime: Runtime[TurnContext]) -> _Route:
        context = runtime.context
        try:
            return Command(goto=await work(context), update={"state": context.turn.state.value})
        except Exception as error:
            context.crash = error
            raise NodeCrashed(type(error).__name__) from None

    return node


async def by_state(state: GraphState) -> str:
    return "guard" if state["state"] in _ANSWERING else state["state"]


async def guard(context: TurnContext) -> str:
    order.before_the_agent(context.turn)
    if needs_products(context.turn):
        context.turn.settled, context.calls = False, (ToolCall(PRODUCTS.name),)
        return "tools"
    return _onward(context.turn)


async def agent(context: TurnContext) -> str:
    await call_agent(context.turn, context.services)
    return "dispatch"


async def dispatch(context: TurnContext) -> str:
    context.calls = await take_step(context.turn, context.services)
    return "tools" if context.calls else _onward(context.turn)


async def tools(context: TurnContext) -> str:
    await use_tools(context.turn, context.calls, context.services.tool_runner)
    return context.turn.state.value


async def handoff_pending(context: TurnContext) -> str:
    turn = context.turn
    if not turn.settled:
        return await agent(context)
    if turn.business.churn and turn.handoff and turn.handoff.reason in CHURN_REASONS and turn.churn is None:
        context.calls = (ToolCall(PREDICT_CHURN.name, {"profile": turn.contact.profile}),)
        return "tools"
    return END


async def human_active(context: TurnContext) -> str:
    order.beside_a_person(context.turn)
    return END


async def ended(context: TurnContext) -> str:
    if context.turn.session.state.is_final:
        order.after_the_end(context.turn)
    return END


def _onward(turn: Turn) -> str:
    if turn.settled:
        order.after_the_agent(turn)
    return END if turn.settled and turn.state.is_bot else turn.state.value


@cache
def turn_graph() -> CompiledStateGraph[GraphState, TurnContext, GraphState, GraphState]:
    """No checkpointer: the session's row is the state, and a turn commits it once."""
    graph = StateGraph(GraphState, context_schema=TurnContext)
    graph.add_node("guard", _node(guard), destinations=(*_ANSWERING, "tools", "OUT_OF_SCOPE", "CLOSED", END))
    graph.add_node("TRIAGE", _node(agent), destinations=("dispatch",))
    graph.add_node("QUALIFYING", _node(agent), destinations=("dispatch",))
    graph.add_node("dispatch", _node(dispatch), destinations=(*_ANSWERING, "tools", "OUT_OF_SCOPE", END))
    graph.add_node("tools", _node(tools), destinations=_ANSWERING)
    graph.add_node("HANDOFF_PENDING", _node(handoff_pending), destinations=("dispatch", "tools", END))
    graph.add_node("HUMAN_ACTIVE", _node(human_active), destinations=(END,))
    graph.add_node("OUT_OF_SCOPE", _node(ended), destinations=(END,))
    graph.add_node("CLOSED", _node(ended), destinations=(END,))
    graph.add_conditional_edges(
        START, by_state, ["guard", *(s.value for s in SessionState if s not in _ANSWERING)]
    )
    return graph.compile(name="balcao")


async def run_graph(turn: Turn, services: Services) -> None:
    context = TurnContext(turn, services)
    metadata = {
        "instance": turn.business.id,
        "thread_id": str(turn.session.id),
        "prompt_version": prompt_version(agent_for(turn, services.agents), turn.business.instance),
    }
    config = RunnableConfig(
        recursion_limit=_RECURSION_LIMIT, callbacks=list(services.callbacks), metadata=metadata
    )
    try:
        await turn_graph().ainvoke({"state": turn.state.value}, config, context=context)
    except NodeCrashed as crashed:
        raise context.crash or crashed from None
