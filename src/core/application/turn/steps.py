"""Carries out a dispatcher's step on the draft."""

from enum import Enum, auto
from typing import assert_never

from core.application.action_mapping import action_of, dispatch_qualificacao, dispatch_triagem
from core.application.turn.draft import Turn
from core.application.turn.policies.strict import enforced
from core.application.turn.policies.topics import handle_topic
from core.domain import actions
from core.domain.forms import options_asked
from core.domain.instance import CONTACT_FIELDS
from core.domain.states import AgentName, Flag, HandoffReason, Intent, SessionState

MAX_AGENT_CALLS = 4
MAX_FETCHES = 2
_MAX_ARCHIVED = 10


class Next(Enum):
    AGENT = auto()
    CHECK = auto()  # The text is the agent's own.
    FINISH = auto()


def take_step(turn: Turn) -> Next | actions.Fetch:
    try:
        step = enforced(turn, _dispatch(turn))
    except actions.ContractError as error:
        turn.checks["contract"] = str(error)
        turn.hand_off(HandoffReason.ERRO_CONTRATO)
        return Next.FINISH
    following = _apply(turn, step)
    if following in (Next.CHECK, Next.FINISH):
        return following
    if len(turn.calls) >= MAX_AGENT_CALLS or (following is step and len(turn.tools) >= MAX_FETCHES):
        turn.hand_off(HandoffReason.INCERTEZA)
        return Next.FINISH
    return following


def _dispatch(turn: Turn) -> actions.Step:
    call, instance = turn.calls[-1], turn.business.instance
    turn.action = None
    turn.action = action_of(call.reply)
    if call.agent is AgentName.TRIAGEM:
        return dispatch_triagem(call.reply, instance)
    return dispatch_qualificacao(call.reply, instance, turn.segment, turn.data)


def _apply(turn: Turn, step: actions.Step) -> Next | actions.Fetch:
    local = turn.calls[-1].local
    if isinstance(step, actions.Reply | actions.HandOff):
        turn.segment, turn.intent = step.segment or turn.segment, step.intent or turn.intent
        turn.data |= step.data
    match step:
        case actions.Reply():
            turn.say(step.text, local.options if local else _options(turn, step.text))
            if step.unanswered or (local and local.unanswered):
                turn.flags.add(Flag.UNANSWERED)
            return Next.CHECK
        case actions.HandOff():
            turn.hand_off(step.reason, step.text)
            return Next.CHECK if step.text else Next.FINISH
        case actions.Decline():
            turn.demand = step.service
            turn.data |= step.data
            turn.say(step.text, local.options if local else _options(turn, step.text))
            if step.final:
                turn.state = SessionState.OUT_OF_SCOPE
            if step.text:
                return Next.CHECK
            turn.decline()
            return Next.FINISH
        case actions.AskField():
            turn.data |= step.data
            turn.ask(step.field)
            return Next.FINISH
        case actions.HandleTopic():
            handle_topic(turn, step.topic)
            return Next.FINISH
        case actions.Chain():
            turn.state, turn.segment, turn.intent = SessionState.QUALIFYING, step.segment, Intent.SERVICO
            return Next.AGENT
        case actions.ChangeSubject():
            _archive_subject(turn)
            return Next.AGENT
        case actions.Fetch():
            return step
        case _:
            assert_never(step)


def _options(turn: Turn, text: str) -> tuple[str, ...]:
    in_form = turn.state is SessionState.QUALIFYING
    fields = turn.business.instance.fields_of(turn.segment) if in_form else ()
    return next(filter(None, (options_asked(f, text) for f in fields if f.name not in turn.data)), ())


def _archive_subject(turn: Turn) -> None:
    fields = {name: value for name, value in turn.data.items() if name not in CONTACT_FIELDS}
    if turn.segment or fields:
        entry = {"segment": turn.segment, "intent": turn.intent, "data": fields}
        turn.memory.archive = [*turn.memory.archive, entry][-_MAX_ARCHIVED:]
    turn.data = {name: value for name, value in turn.data.items() if name in CONTACT_FIELDS}
    turn.state, turn.segment, turn.intent = SessionState.TRIAGE, None, None
    turn.subject_changed = True
