"""The agents, and which of them has the turn."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from core.agents import custom
from core.agents.decisions import parser_of
from core.agents.errand import local as errand
from core.agents.fila import answers as fila
from core.agents.fila.local import attend
from core.agents.fila.system_prompt import prompt as fila_prompt
from core.agents.products.decisions import with_products
from core.agents.qualificacao import answers as qualificacao
from core.agents.qualificacao.local import qualify
from core.agents.qualificacao.system_prompt import prompt as qualificacao_prompt
from core.agents.spec import AgentSpec
from core.agents.triagem import answers as triagem
from core.agents.triagem.local import triage
from core.agents.triagem.system_prompt import prompt as triagem_prompt
from core.application.action_mapping import (
    dispatch_custom,
    dispatch_errand,
    dispatch_fila,
    dispatch_qualificacao,
    dispatch_triagem,
)
from core.application.errands.calls import tool_of
from core.application.turn.draft import Turn
from core.application.turn.policies.errands import awaited_action
from core.application.turn.user_tools import adopted
from core.domain.memory import AwaitingField
from core.domain.states import AgentName, SessionState

TRIAGEM = AgentSpec(
    AgentName.TRIAGEM,
    triagem_prompt,
    triagem.schema,
    triagem.as_written,
    parser_of(triagem.decision),
    triage,
    dispatch_triagem,
)
QUALIFICACAO = AgentSpec(
    AgentName.QUALIFICACAO,
    qualificacao_prompt,
    qualificacao.schema,
    qualificacao.as_written,
    parser_of(qualificacao.decision),
    qualify,
    dispatch_qualificacao,
)
FILA = AgentSpec(
    AgentName.FILA, fila_prompt, fila.schema, fila.as_written, parser_of(fila.decision), attend, dispatch_fila
)
ERRAND = replace(
    QUALIFICACAO,
    name=AgentName.ERRAND,
    local=errand.collect,
    dispatch=dispatch_errand,
    by_code=errand.by_code,
)


def spec_of(agent: custom.Agent) -> AgentSpec:
    actions = tuple(replace(adopted(tool), acts=True) for tool in agent.actions)
    tools = (*map(adopted, agent.tools), *actions)
    return AgentSpec(
        agent.name,
        partial(custom.prompt, agent),
        schema=lambda view: None,
        as_written=lambda header, text, view: text,
        parse=custom.parse,
        local=lambda view: custom.after_acting(actions, view) or qualify(view),
        dispatch=partial(dispatch_custom, agent.name, actions),
        tools=(*tools, custom.HAND_OFF, custom.GIVE_BACK),
        words=repr([agent.prompt, *((tool.name, tool.description, tool.parameters) for tool in tools)]),
        own_size=len(agent.prompt),
    )


def agent_for(turn: Turn, own: Mapping[str, AgentSpec]) -> AgentSpec:
    if (topic := turn.errand) and (turn.state.is_bot or _goes_on_in_the_queue(turn)):
        return replace(ERRAND, uses=(tool_of(topic),))
    agent = _in_charge(turn, own)
    has_products = turn.found.offers or turn.found.kinds
    return with_products(agent, opens_forms=agent in (TRIAGEM, FILA)) if has_products else agent


def _goes_on_in_the_queue(turn: Turn) -> bool:
    was_asked = isinstance(turn.awaited, AwaitingField) or awaited_action(turn)
    return bool(turn.opens_form or was_asked) and not turn.handoff


def _in_charge(turn: Turn, own: Mapping[str, AgentSpec]) -> AgentSpec:
    if turn.state is SessionState.TRIAGE:
        return TRIAGEM
    if turn.state is SessionState.QUALIFYING:
        segment = turn.business.instance.segments.get(turn.segment or "")
        return own.get((segment and segment.agent) or "", QUALIFICACAO)
    # A topic's form, and a second request's, are filled in the queue.
    just_opened = turn.opens_form and turn.memory.awaiting is None
    goes_on = isinstance(turn.awaited, AwaitingField) and turn.next_field and not turn.handoff
    return QUALIFICACAO if just_opened or goes_on else FILA
