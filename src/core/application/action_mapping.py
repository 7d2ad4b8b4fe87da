"""From an agent's decision to the next step. The dispatchers are pure, and raise only ContractError."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from core.agents.custom import after_acting
from core.agents.decisions import one_of
from core.agents.errand import steps
from core.agents.errand.local import cancels, exact_values
from core.agents.form.progress import go_on, noting, validated
from core.agents.spec import Tool
from core.agents.view import View
from core.application.turn import replies
from core.domain.actions import Action, ContractError, Decision, ToolCall
from core.domain.effects import (
    Chain,
    Classify,
    Effect,
    EndErrand,
    Finish,
    OpenForm,
    SaveLead,
    Say,
    Step,
    Use,
    messages_of,
)
from core.domain.memory import Asked, AwaitingConfirm, Form
from core.domain.priority import is_graver
from core.domain.states import HandoffReason, Intent
from core.domain.summary import shown_value
from core.domain.text import spoken

_FOR_AN_AGENT = (Intent.SERVICO, Intent.DUVIDA, Intent.STATUS)


def dispatch_triagem(decision: Decision, view: View) -> Step:
    if decision.action is not Action.ADVANCE:
        return _shared_step(decision, view, HandoffReason.PEDIDO_CLIENTE)
    segment, intent = one_of(decision.segment, view.instance.segments), decision.intent
    if segment is None or intent is None:
        raise ContractError(f"s=2 needs a valid {'segment' if segment is None else 'intent'}")
    if intent is Intent.SERVICO or (view.instance.segments[segment].agent and intent in _FOR_AN_AGENT):
        # Of a model's words, only the last agent's in a chain are sent.
        said = Say("" if decision.written else decision.text)
        opened = (Classify(segment, intent), OpenForm(Form(segment=segment)))
        return Chain((said, *replies.declining(decision.service, view), *opened))
    # The prompt asks for s=3 on some of these intents. Forcing it is `strict_handoff`'s job.
    return Finish((Classify(segment, intent), replies.saying(decision)))


def dispatch_qualificacao(decision: Decision, view: View) -> Step:
    if decision.action is Action.OUT_OF_SCOPE:
        # A side question in mid-form must not lose the lead.
        return go_on(decision, view, _refusal(decision, view))
    topic = view.instance.topic(decision.topic)
    if topic and topic.is_answered and not topic.call:
        return go_on(decision, view, messages_of(topic.answer, topic.send))
    if decision.action in (Action.CONTINUE, Action.ADVANCE, Action.ANSWERED) and not topic:
        return go_on(decision, view)
    step = _shared_step(decision, view, HandoffReason.INCERTEZA)
    values = validated(decision.data, view)
    return (
        replace(step, effects=(SaveLead(values), *step.effects))
        if values and isinstance(step, Finish)
        else step
    )


def dispatch_fila(decision: Decision, view: View) -> Step:
    """Nothing here ends the wait: at most, the customer is asked."""
    if decision.action in (Action.CONFIRM_SUBJECT, Action.CHANGE_SUBJECT):
        return replies.asking_to_leave(view)
    if decision.action is Action.ADVANCE:
        return dispatch_triagem(decision, view)
    if decision.action is Action.HAND_OFF:
        reason, queued = decision.reason, view.queued_for
        if decision.doubtful or not (reason and queued and is_graver(reason, queued)):
            return Finish(())
    step = _shared_step(decision, view, HandoffReason.INCERTEZA)
    if not isinstance(step, Finish) or not (values := validated(decision.data, view)):
        return step
    return replace(step, effects=(SaveLead(values), noting(values, view), *step.effects))


def dispatch_errand(decision: Decision, view: View) -> Step:
    errand, topic = view.errand, view.instance.topic(decision.topic)
    assert errand is not None
    decision = replace(decision, data={**decision.data, **exact_values(view)})
    # Asking after one's own order is what the customer came for, and no reason to call a person.
    is_its_own = decision.reason in (HandoffReason.POS_VENDA, *[HandoffReason.CANCELAMENTO] * cancels(errand))
    gives = view.opens_form or bool(validated(decision.data, view))
    if topic is errand or is_its_own or (gives and (topic or decision.reason is HandoffReason.INCERTEZA)):
        return steps.advance(errand, Decision(Action.CONTINUE, data=decision.data, missed=not gives), view)
    if decision.action in (Action.CHANGE_SUBJECT, Action.CONFIRM_SUBJECT):
        return Chain((EndErrand(), *[OpenForm(None)] * (not view.memory.paused)))
    if decision.action is Action.OUT_OF_SCOPE:
        return steps.advance(errand, decision, view, _refusal(decision, view))
    if topic and topic.is_answered and not topic.call:
        return steps.advance(errand, decision, view, messages_of(topic.answer, topic.send))
    if decision.action in (Action.CONTINUE, Action.ADVANCE, Action.ANSWERED) and not topic:
        return steps.advance(errand, decision, view)
    return dispatch_qualificacao(decision, view)


def dispatch_custom(name: str, actions: Sequence[Tool], decision: Decision, view: View) -> Step:
    """With no model, the segment's form is asked in the agent's place."""
    wanted = [(tool, call) for call in decision.calls for tool in actions if tool.name == call.name]
    if (done := after_acting(actions, view)) and (wanted or not (decision.written or decision.calls)):
        return Finish((Say(done.text),))
    if wanted and wanted[0][0].takes(wanted[0][1].args):
        return _reading_back(name, *wanted[0], view)
    return Finish((replies.saying(decision),)) if decision.written else dispatch_qualificacao(decision, view)


def _reading_back(agent: str, tool: Tool, call: ToolCall, view: View) -> Finish:
    """In code's words, so that the yes is to what will run and not to a model's account of it."""
    lines = [
        tool.description.strip().partition("\n")[0],
        *(f"- {spoken(name)}: {shown_value(value)}" for name, value in call.args.items()),
    ]
    asked = Asked(name=call.name, args=dict(call.args), at=view.now, agent=agent)
    question, waits = steps.confirming(asked, view.texts.confirm_action.format(action="\n".join(lines)), view)
    return Finish((question,), waits)


def _shared_step(decision: Decision, view: View, default: HandoffReason) -> Step:
    topic, action = view.instance.topic(decision.topic), decision.action
    if topic and action in (Action.HAND_OFF, Action.ANSWERED):
        served = replies.for_topic(topic, view)
        effects = (Say("") if decision.whole else replies.saying(decision), *served.effects)
        return Chain(effects) if topic.call else replace(served, effects=effects)
    match action:
        case Action.CONFIRM_SUBJECT if view.memory.form:
            waits = decision.awaiting or AwaitingConfirm(step="change_subject", said=view.reading.text)
            return Finish(
                (replies.saying(decision) if decision.text else Say(view.texts.confirm_subject),), waits
            )
        case Action.CONTINUE | Action.ADVANCE | Action.ANSWERED | Action.CONFIRM_SUBJECT:
            return Finish((replies.saying(decision),), decision.awaiting)
        case Action.HAND_OFF:
            context = Classify(one_of(decision.segment, view.instance.segments), decision.intent)
            return Finish(
                (context, *replies.handing_off(replace(decision, reason=decision.reason or default), view))
            )
        case Action.OUT_OF_SCOPE:
            return Finish((*_refusal(decision, view), replies.saying(decision)), decision.awaiting)
        case Action.CHANGE_SUBJECT:
            return Chain((OpenForm(None),))
        case Action.FETCH:
            if not decision.calls:
                raise ContractError("s=99 needs a list of package ids")
            return Use(decision.calls)
        case _:
            assert_never(action)


def _refusal(decision: Decision, view: View) -> list[Effect]:
    if not decision.service:
        raise ContractError("s=4 needs out_of_scope_service")
    more = view.memory.form or view.queued_for or view.already_said or (decision.text and not decision.whole)
    effects = replies.declining(decision.service, view, final=not more)
    return effects[:1] if decision.whole and decision.text else effects
