"""Checks what a model wrote. It may mend a blocked reply once, and otherwise fixed text takes its place."""

import asyncio
from dataclasses import replace

from core.agents.answer_form import without_question
from core.agents.form.known import question_for
from core.agents.invoker import AgentInvokerImpl
from core.agents.questions import answer_questions
from core.agents.view import Blocked, View
from core.application.turn.draft import Turn
from core.application.turn.evidence import evidence_of, unsupported
from core.application.turn.view import view_of
from core.domain.actions import Action, Decision
from core.domain.effects import Say
from core.domain.memory import AwaitingConfirm, AwaitingField
from core.domain.states import Engine, Flag, HandoffReason
from core.guardrails.markup import to_whatsapp
from core.guardrails.promises import broken_promise
from core.language.acts import CERTAIN, QUESTIONS, Act
from core.language.terms import keys, subjects
from core.ports import ChatModel

_MOST_LISTED = 10


async def check_reply(turn: Turn, model: ChatModel | None) -> None:
    for say in [say for say in turn.says if say.written]:
        shown, place, mended = to_whatsapp(say.text), turn.says.index(say), None
        if _is_blank(shown):
            turn.checks.empty = len(turn.says) == 1
        elif promise := _promise(shown, turn):
            turn.checks.promise = promise
        elif lacking := await _lacking(shown, turn, turn.calls[-1].view):
            turn.checks.ungrounded = lacking[:_MOST_LISTED]
            mended = await _repaired(turn, say.text, model)
        else:
            continue
        if mended:
            turn.checks.repaired = True
            turn.says[place] = replace(say, text=mended, options=say.options * mended.endswith("?"))
        else:
            turn.says[place : place + 1] = map(Say, _instead(turn))
        if turn.checks.promise and not turn.queued_for:
            turn.says, turn.memory.awaiting = [], None
            turn.hand_off(HandoffReason.INCERTEZA)
        _ask_again(turn)


def _is_blank(shown: str) -> bool:
    return not any(character.isalnum() or not character.isascii() for character in shown)


def _promise(shown: str, turn: Turn) -> str | None:
    told = " ".join(str(value) for found in turn.memory.lookups for value in found.result.values())
    return broken_promise(shown, handing_off=turn.queued_for is not None, done=_done(turn), told=told)


async def _lacking(shown: str, turn: Turn, view: View) -> list[str]:
    """In a thread, since a long list of prices would hold up every other conversation."""
    own = {tool.name for tool in turn.calls[-1].agent.tools}
    # The session keeps fewer results than one turn may have.
    found = [use.result for use in turn.tools if use.name in own and use.result.get("found")]
    found += [lookup.result for lookup in turn.memory.lookups]
    view = replace(view, data=turn.data)
    evidence = evidence_of(view, turn.business.skills, found, turn.contact.phone or "")
    return await asyncio.to_thread(unsupported, shown, view, evidence)


async def _repaired(turn: Turn, text: str, model: ChatModel | None) -> str | None:
    """Only the words may change: the action has been taken. A handoff has fixed words as good."""
    first = turn.calls[-1]
    if turn.repair or turn.handoff or model is None or not isinstance(first.decision, Decision):
        return None
    view = replace(first.view, blocked=Blocked(text, tuple(turn.checks.ungrounded)))
    turn.repair = call = await AgentInvokerImpl(model).invoke(first.agent, view, turn.memory.documents)
    decision = call.decision
    if call.engine is not Engine.LLM or not isinstance(decision, Decision):
        return None
    # A form's question is asked by code, since the model may now ask something else.
    mended = without_question(decision.text) if _in_form(turn) else decision.text.strip()
    if decision.action is not first.decision.action or decision.unanswered:
        return None
    shown = to_whatsapp(mended)
    return (
        None
        if _is_blank(shown) or _promise(shown, turn) or await _lacking(shown, turn, call.view)
        else mended
    )


def _in_form(turn: Turn) -> bool:
    return isinstance(turn.memory.awaiting, AwaitingField) and turn.next_field is not None


def _ask_again(turn: Turn) -> None:
    """A form's question that went with the blocked words is put again afterwards."""
    awaiting, field = turn.memory.awaiting, turn.next_field
    if isinstance(awaiting, AwaitingField) and field and not any(say.last for say in turn.says):
        question, turn.memory.awaiting = question_for(field, view_of(turn), misses=awaiting.misses)
        turn.apply([question])


def _instead(turn: Turn) -> list[str]:
    """The action stands; only the words change."""
    texts, blocked = turn.texts, bool(turn.checks.promise or turn.checks.ungrounded)
    if blocked:
        turn.flags.add(Flag.BLOCKED)
    if turn.handoff and not turn.queued:
        fixed = texts.for_handoff(turn.handoff.reason)
        return [fixed] * all(say.text != fixed for say in turn.says)
    if turn.demands:
        return [texts.not_offered.format(service="esse serviço")] * (len(turn.says) == 1)
    if turn.action is Action.CONFIRM_SUBJECT:
        return [texts.confirm_subject]
    if _in_form(turn) or turn.queued:
        may_ask = turn.reading.chance(*QUESTIONS, Act.STATUS) >= 1 - CERTAIN
        asked = may_ask and (turn.action is Action.ANSWERED or turn.data == turn.session.data)
        return [_admission(turn, texts.team_will_answer)] * (blocked and asked)
    if not blocked and turn.action is Action.CONTINUE:
        return [texts.how_can_i_help]
    turn.memory.awaiting = AwaitingConfirm(step="person", reason=HandoffReason.INCERTEZA)
    return [_admission(turn, texts.offer_person)]


def _admission(turn: Turn, then: str) -> str:
    texts, quoted = turn.texts, _source(turn)
    source = f"{texts.what_i_have}\n{quoted}\n\n" if quoted else ""
    return f"{texts.cannot_confirm} {source}{then}"


def _source(turn: Turn) -> str:
    """What the local engine would quote, when it is sure."""
    view = turn.calls[-1].view
    answers = answer_questions(view) if turn.checks.ungrounded else None
    if not answers or answers.guessed or not (quoted := "\n\n".join(answers.texts)):
        return ""
    # To "e o filtro?", the price of what was last spoken of would pass for the filter's.
    named = subjects(view.reading.text)
    return "" if named and named.isdisjoint(keys(quoted)) else quoted


def _done(turn: Turn) -> list[str] | None:
    """Only this turn's calls, since an earlier booking says nothing of the one asked for now."""
    tools = turn.calls[-1].agent.tools
    # An agent that has actions can do nothing else, so what it only read vouches for no deed.
    acting = {tool.name for tool in tools if tool.acts} or {tool.name for tool in tools}
    purposes = {tool.name: tool.description for tool in tools}
    found = (use for use in turn.tools if use.name in purposes and use.result.get("found"))
    return (
        [
            f"{use.name} {purposes[use.name]} {use.result}" if use.name in acting else "leitura"
            for use in found
        ]
        if purposes
        else None
    )
