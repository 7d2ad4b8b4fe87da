"""Calls the agent that has the turn, and carries out its step on the draft."""

from typing import assert_never

from core.agents.invoker import AgentInvokerImpl
from core.agents.view import MOST_LISTED
from core.application.services import Services
from core.application.turn.agents import agent_for
from core.application.turn.checks import check_reply
from core.application.turn.draft import Turn
from core.application.turn.policies.strict import enforced
from core.application.turn.view import view_of
from core.domain.actions import Action, ContractError, Decision, ToolCall
from core.domain.effects import Chain, Finish, SaveLead, Use
from core.domain.states import Engine, Flag, HandoffReason

MAX_AGENT_CALLS = 4
MAX_FETCHES = 2
MAX_TOOL_ROUNDS = 4  # For an engineer's agent, which may need one result to ask for the next.


async def call_agent(turn: Turn, services: Services) -> None:
    if not turn.calls and not turn.business.skills.knowledge.fits_whole:
        # Earlier ones stay for a while, because "e o prazo?" names no subject.
        found = turn.business.skills.knowledge.packages_for(turn.unserved)[: MOST_LISTED // 2]
        turn.memory.recent_packages = list(dict.fromkeys(found + turn.memory.recent_packages))[:MOST_LISTED]
    # Once the model has failed, the local engine finishes the turn: the customer waits for one time-out.
    fell_back = any(call.engine is Engine.LOCAL and not call.by_code for call in turn.calls)
    invoker = AgentInvokerImpl(None if fell_back else services.model)
    turn.calls.append(
        await invoker.invoke(agent_for(turn, services.agents), view_of(turn), turn.memory.documents)
    )


async def take_step(turn: Turn, services: Services) -> tuple[ToolCall, ...]:
    """The tools to run, if any. Afterwards the turn is settled, or an agent is called again."""
    call = turn.calls[-1]
    turn.action = call.decision.action if isinstance(call.decision, Decision) else None
    try:
        decision, step = call.step()
    except ContractError as error:
        turn.checks.contract = str(error)
        return _give_up(turn, HandoffReason.ERRO_CONTRATO)
    _remember(turn, decision)
    step = enforced(turn, decision, step)
    match step:
        case Finish():
            turn.finish(step)
            # Code closes a form, so the agent that gave its last value could not say s=2 itself.
            if turn.action is Action.CONTINUE and any(
                isinstance(e, SaveLead) and e.done for e in step.effects
            ):
                turn.action = Action.ADVANCE
            await check_reply(turn, services.model)
            turn.settled = True
            return ()
        case Chain():
            turn.apply(step.effects)
            return _give_up(turn, HandoffReason.INCERTEZA) if _is_spent(turn) else ()
        case Use() if call.agent.uses and not decision.calls:
            turn.apply(step.effects)
            return step.calls
        case Use():
            rounds = sum(isinstance(c.decision, Decision) and bool(c.decision.calls) for c in turn.calls)
            spent = rounds > MAX_TOOL_ROUNDS if call.agent.tools else rounds > MAX_FETCHES or _is_spent(turn)
            return _give_up(turn, HandoffReason.INCERTEZA) if spent else step.calls
        case _:
            assert_never(step)


def _is_spent(turn: Turn) -> bool:
    return sum(not call.by_code for call in turn.calls) >= MAX_AGENT_CALLS


def _remember(turn: Turn, decision: Decision) -> None:
    memory = turn.memory
    turn.topic = decision.topic or turn.topic or (turn.errand.name if turn.errand else None)
    memory.doubts = memory.doubts + 1 if decision.missed else 0
    if decision.subject:
        memory.subject, memory.line = decision.subject, decision.line
    if decision.unanswered:
        turn.flags.add(Flag.UNANSWERED)


def _give_up(turn: Turn, reason: HandoffReason) -> tuple[ToolCall, ...]:
    if not turn.queued_for:
        turn.hand_off(reason)
    turn.settled = True
    return ()
