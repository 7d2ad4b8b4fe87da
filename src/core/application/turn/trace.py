"""A draft as the row that is kept of it."""

from typing import Any

from core.agents.invoker import AgentCall
from core.application.turn.draft import Turn
from core.domain.actions import Action
from core.domain.memory import Memory
from core.domain.messages import Direction
from core.domain.states import FAILURE_FLAGS, SILENT_REASONS, Flag
from core.domain.trace import CallTrace, Start, ToolTrace, Trace
from core.guardrails.tone import MelToneGuard

_TONE = MelToneGuard()
_SHAPE_A_REPLY = ("strategic_companies", "business_hours", "special_days", "teams")


def turn_row(turn: Turn, reply: str, seconds: float, *, superseded: bool) -> dict[str, Any]:
    session, calls = turn.session, [*turn.calls, *filter(None, [turn.repair])]
    silent = turn.handoff is not None and turn.handoff.reason in SILENT_REASONS
    judged = session.state.is_bot and not superseded and not silent
    # A gap in the knowledge is worth a review wherever it shows.
    flags = turn.flags if judged else set() if superseded else turn.flags & {Flag.UNANSWERED}
    return {
        "instance": session.instance,
        "session_id": session.id,
        "created_at": turn.now,
        "simulated": session.simulated,
        "superseded": superseded,
        "state_before": session.state,
        "state_after": turn.state,
        "verdict": turn.verdict,
        "engine": next((call.engine for call in reversed(turn.calls) if not call.by_code), None),
        "fallback": any(call.failure for call in turn.calls),
        "success": not turn.flags & FAILURE_FLAGS if judged else None,
        "flags": " ".join(sorted(flags)) or None,
        "replies": int(bool(reply) and not superseded),
        "input_tokens": sum(call.input_tokens for call in calls),
        "output_tokens": sum(call.output_tokens for call in calls),
        "trace": _trace(turn, reply, seconds),
    }


def header_of_reply(turn: Turn) -> dict[str, Any]:
    """What the turn came to, whoever decided it. It is kept with the reply, for the model's history."""
    unaided = Action.ANSWERED if turn.topic else Action.CONTINUE
    header: dict[str, Any] = {
        "s": Action.HAND_OFF if turn.handoff else turn.action or unaided,
        "segment": None if turn.topic or turn.demands else turn.segment,
        "handoff_reason": turn.handoff and turn.handoff.reason,
        "unanswered": Flag.UNANSWERED in turn.flags or None,
        "out_of_scope_service": next(iter(turn.demands), None),
        "topic": turn.topic,
    }
    noted = {name: value for name, value in turn.data.items() if value != turn.session.data.get(name)}
    if turn.saves_lead and (noted or turn.action is not Action.ANSWERED):
        header["data"] = noted
    return {key: value for key, value in header.items() if value is not None}


def _packages_used(turn: Turn) -> list[str]:
    """Those that a prompt drew on, and the one that the local engine quoted."""
    shown = [passage for call in turn.calls for passage in call.view.passages]
    quoted = turn.business.skills.knowledge.find(turn.memory.subject) if turn.calls else None
    return sorted({passage.package_id for passage in (*shown, quoted) if passage})


def _trace(turn: Turn, reply: str, seconds: float) -> Trace:
    versions = turn.business.skills.versions
    return Trace(
        messages=[message.id for message in turn.waiting],
        acts=[clause.act.value for clause in turn.reading],
        policy=turn.policy,
        calls=[_call(call) for call in (*turn.calls, turn.repair) if call],
        action=turn.action,
        tools=turn.tools,
        checks=turn.checks.model_copy(update={"tone": _TONE.check(reply)}),
        segment=turn.segment,
        intent=turn.intent,
        data=turn.data,
        handoff_reason=turn.handoff.reason if turn.handoff else None,
        knowledge={key: versions[key] for key in _packages_used(turn)},
        revision=turn.business.revision,
        ms=round(seconds * 1000, 1),
        notice=turn.notice_id,
        performs=turn.performs.name if turn.performs else None,
        muted=not turn.business.bot_answers(turn.contact),
        start=None if any(m.direction is Direction.INBOUND for m in turn.history) else _start(turn),
    )


def _call(call: AgentCall) -> CallTrace:
    return CallTrace(
        agent=str(call.agent.name),
        engine=call.engine,
        raw="" if call.view.blocked and call.failure else call.raw,
        failure=call.failure.cause if call.failure else None,
        rejected=call.rejected,
        prompt=call.prompt_version,
        tools=[ToolTrace(name=asked.name, args=dict(asked.args)) for asked in call.tool_calls],
        repair=call.view.blocked is not None,
    )


def _start(turn: Turn) -> Start:
    contact, session = turn.contact, turn.session
    return Start(
        name=contact.name,
        company=contact.company,
        opted_out=contact.opted_out,
        fields=turn.business.instance.fields_in_use(contact.fields),
        segment=session.segment,
        data=session.data,
        memory=Memory.model_validate(session.memory),
        settings={key: value for key, value in turn.business.overrides.items() if key in _SHAPE_A_REPLY},
    )
