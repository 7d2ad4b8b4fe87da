"""Calls an agent with what it may see of the session."""

from core.agents.invoker import AgentInvokerImpl
from core.agents.request import AgentRequest, Line
from core.application.turn import FILES, Turn
from core.domain.labels import described
from core.domain.states import AgentName, Engine
from core.domain.text import MAX_TEXT
from core.ports import ChatModel

HISTORY_MESSAGES = 30
_HISTORY_CHARACTERS = 12_000
_LINE_CHARACTERS = 2_000
_RECENT_PACKAGES = 4


async def call_agent(turn: Turn, agent: AgentName, model: ChatModel | None) -> None:
    skills = turn.business.skills
    if not turn.calls:
        remember_packages(turn, skills.search.prefetch(turn.said[-MAX_TEXT:]))
    # Once the model has failed, the local engine finishes the turn: the customer waits for one time-out.
    fell_back = any(call.engine is Engine.LOCAL for call in turn.calls)
    invoker = AgentInvokerImpl(None if fell_back else model, skills.local)
    call = await invoker.invoke(_request(turn, agent), turn.memory.documents)
    turn.calls.append(call)
    turn.memory.local_notes = dict(call.local.notes) if call.local else {}
    if call.local:
        remember_packages(turn, list(call.local.quoted))


def remember_packages(turn: Turn, ids: list[str]) -> None:
    """Earlier ones stay for a while, because "e o prazo?" names no subject."""
    turn.memory.recent_packages = list(dict.fromkeys([*ids, *turn.memory.recent_packages]))[:_RECENT_PACKAGES]


def _request(turn: Turn, agent: AgentName) -> AgentRequest:
    packages = turn.business.packages
    history = [Line(m.author, described(m.kind, m.text[:_LINE_CHARACTERS])) for m in turn.history]
    return AgentRequest(
        agent=agent,
        instance=turn.business.instance,
        now=turn.now,
        messages=tuple(turn.texts[_first_that_fits(turn.texts, 2 * MAX_TEXT) :]),
        history=tuple(history[_first_that_fits([line.text for line in history], _HISTORY_CHARACTERS) :]),
        segment=turn.segment,
        data=turn.data,
        customer_name=turn.customer_name,
        customer_company=turn.customer_company,
        introduce=not turn.memory.introduced,
        recap=turn.memory.recap,
        subject_changed=turn.subject_changed,
        has_attachment=bool(turn.of_kind(*FILES)),
        available_packages=tuple(packages.values()),
        injected_packages=tuple(packages[key] for key in sorted(turn.package_ids)),
        tool_notes=tuple(turn.tool_notes),
        notes=turn.memory.local_notes,
    )


def _first_that_fits(texts: list[str], budget: int) -> int:
    for index in reversed(range(len(texts))):
        budget -= len(texts[index])
        if budget < 0:
            return index + 1
    return 0
