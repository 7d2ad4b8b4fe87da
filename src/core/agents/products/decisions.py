"""An agent's decision, once products have been looked up for it."""

from collections.abc import Callable
from dataclasses import replace

from core.agents.products.answers import answer
from core.agents.products.orders import ordered_values, selling_segment
from core.agents.questions import choice_among
from core.agents.spec import AgentSpec
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.memory import AwaitingConfirm
from core.domain.states import HandoffReason, Intent
from core.knowledge.subjects import segment_option
from core.language.acts import FILLER, Act
from core.ports import Completion

_LONGEST_LIST = 9


def with_products(agent: AgentSpec, *, opens_forms: bool) -> AgentSpec:
    """The same agent, for a business with no products."""

    def local(view: View) -> Decision:
        return _with_order(_local(agent.local, view), view)

    def parse(completion: Completion, view: View) -> Decision:
        decision = agent.parse(completion, view)
        return _with_order(_checked(decision, agent.local, view) if opens_forms else decision, view)

    return replace(agent, local=local, parse=parse)


def _with_order(decision: Decision, view: View) -> Decision:
    values = ordered_values(view) if view.opens_form or view.asked else {}
    return replace(decision, data={**decision.data, **values}) if values else decision


def _local(others: Callable[[View], Decision], view: View) -> Decision:
    found = view.found
    if not found.answers or view.opens_form:
        return others(view)
    own, rest = _answered(view), view.reading.without(found.served)
    if not rest.but(*FILLER, Act.VAGUE, *(() if view.asked else (Act.STORY, Act.YES, Act.NO))):
        return own
    decision = others(replace(view, reading=rest, already_said=(*view.already_said, own.text)))
    text = "\n\n".join(filter(None, [answer(view), decision.text]))
    if decision.missed or (decision.action is Action.CONTINUE and not decision.data and not view.asked):
        return own  # The rest was small talk, or nothing that could be placed.
    if own.action is Action.ADVANCE and decision.action is Action.ANSWERED and not decision.awaiting:
        return replace(own, text=text)
    return replace(decision, text=text, unanswered=decision.unanswered or own.unanswered)


def _answered(view: View) -> Decision:
    found, texts = view.found, view.texts
    told = Decision(Action.ANSWERED, answer(view))
    if found.kinds:
        return told
    is_free = not view.asked and not view.queued_for
    is_lacking = not found.rows and not found.shown
    is_unpriced = found.is_settled and not found.ordered and all(row.price is None for row in found.rows)
    if is_lacking or is_unpriced:
        if not is_free:
            return replace(told, text=f"{told.text}\n{texts.team_will_answer}", unanswered=is_lacking)
        waits = AwaitingConfirm(step="person", reason=HandoffReason.INCERTEZA)
        return replace(told, text=f"{told.text}\n{texts.offer_person}", unanswered=is_lacking, awaiting=waits)
    if not is_free or not (found.ordered or found.wanted):
        return told
    segment = selling_segment(view)
    if segment and found.ordered:
        return replace(told, action=Action.ADVANCE, segment=segment, intent=Intent.SERVICO)
    if segment:
        waits = AwaitingConfirm(step="form", segment=segment)
        return replace(told, text=f"{told.text}\n\n{texts.offer_order}", awaiting=waits)
    if not found.ordered:
        return told
    options = [segment_option(view.instance, name) for name in view.instance.segments][:_LONGEST_LIST]
    return replace(told, text=f"{told.text}\n\n{texts.which_subject}", awaiting=choice_among(options, view))


def _checked(decision: Decision, others: Callable[[View], Decision], view: View) -> Decision:
    """A model neither orders what is sold out or not yet chosen, nor declines what the list has."""
    found = view.found
    orders = decision.action is Action.ADVANCE and decision.intent is Intent.SERVICO
    declines = decision.action is Action.OUT_OF_SCOPE and all(o.exact and o.rows for o in found.offers)
    if not found.answers or not (orders or declines):
        return decision
    if orders and found.ordered:
        return replace(decision, text=answer(view), written=False, whole=False)
    return _local(others, view)
