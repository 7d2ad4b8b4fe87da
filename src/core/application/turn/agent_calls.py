"""Calls an agent with what it may see of the session."""

from typing import Any

from core.agents.invoker import AgentInvokerImpl
from core.agents.request import AgentRequest, Line
from core.application.turn.draft import FILES, Turn
from core.domain.actions import Action
from core.domain.labels import described
from core.domain.states import AgentName, Engine, Flag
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


def header_of_reply(turn: Turn) -> dict[str, Any]:
    """What the turn came to, whoever decided it. It is kept with the reply, for the model's history."""
    unaided = Action.ANSWERED if turn.topic else Action.CONTINUE
    header: dict[str, Any] = {
        "s": Action.HAND_OFF if turn.handoff else turn.action or unaided,
        "segment": None if turn.topic or turn.demand else turn.segment,
        "handoff_reason": turn.handoff and turn.handoff.reason,
        "unanswered": Flag.UNANSWERED in turn.flags or None,
        "out_of_scope_service": turn.demand,
        "topic": turn.topic,
    }
    if turn.calls and turn.calls[-1].agent is AgentName.QUALIFICACAO:
        noted = {name: value for name, value in turn.data.items() if value != turn.session.data.get(name)}
        if noted or turn.action is not Action.ANSWERED:
            header["data"] = noted
    return {key: value for key, value in header.items() if value is not None}


def _request(turn: Turn, agent: AgentName) -> AgentRequest:
    packages = turn.business.packages
    history = [
        Line(m.author, described(m.kind, m.text[:_LINE_CHARACTERS]), m.detail("header") or {})
        for m in turn.history
    ]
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
        opens_form=agent is AgentName.QUALIFICACAO and any(c.agent is not agent for c in turn.calls),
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
