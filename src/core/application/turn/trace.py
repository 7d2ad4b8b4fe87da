"""What is kept of a turn, for the review, the dashboard and the export to a fixture."""

from typing import Any

from core.agents.invoker import AgentCall
from core.application.turn.draft import Turn
from core.domain.messages import Direction
from core.domain.states import FAILURE_FLAGS, SILENT_REASONS
from core.guardrails.tone import MelToneGuard

_TONE = MelToneGuard()
_SHAPE_A_REPLY = ("strategic_companies", "business_hours", "special_days", "teams")


def turn_row(turn: Turn, reply: str, seconds: float, *, superseded: bool) -> dict[str, Any]:
    session = turn.session
    silent = turn.handoff is not None and turn.handoff.reason in SILENT_REASONS
    judged = session.state.is_bot and not superseded and not silent
    return {
        "instance": session.instance,
        "session_id": session.id,
        "created_at": turn.now,
        "simulated": session.simulated,
        "superseded": superseded,
        "state_before": session.state,
        "state_after": turn.state,
        "verdict": turn.verdict,
        "engine": turn.calls[-1].engine if turn.calls else None,
        "fallback": any(call.failure for call in turn.calls),
        "success": not turn.flags & FAILURE_FLAGS if judged else None,
        "flags": " ".join(sorted(turn.flags)) if turn.flags and judged else None,
        "replies": int(bool(reply) and not superseded),
        "input_tokens": sum(call.input_tokens for call in turn.calls),
        "output_tokens": sum(call.output_tokens for call in turn.calls),
        "trace": _trace(turn, reply, seconds),
    }


def _trace(turn: Turn, reply: str, seconds: float) -> dict[str, Any]:
    tone = _TONE.check(reply) if reply else []
    versions = turn.business.skills.versions
    trace = {
        "messages": [message.id for message in turn.waiting],
        "policy": turn.policy,
        "calls": [_call(call) for call in turn.calls],
        "action": turn.action,
        "tools": turn.tools,
        "checks": {**turn.checks, "tone": tone} if tone else turn.checks,
        "segment": turn.segment,
        "intent": turn.intent,
        "data": turn.data,
        "handoff_reason": turn.handoff and turn.handoff.reason,
        "knowledge": {key: versions[key] for key in turn.package_ids} if turn.calls else None,
        "revision": turn.business.revision,
        "ms": round(seconds * 1000, 1),
        "notice": turn.notice_id,
        "muted": None if turn.business.bot_answers(turn.contact) else True,
        "start": None if any(m.direction is Direction.INBOUND for m in turn.history) else _start(turn),
    }
    return _without_blanks(trace)


def _call(call: AgentCall) -> dict[str, Any]:
    return _without_blanks(
        {
            "agent": call.agent,
            "engine": call.engine,
            "raw": call.raw,
            "failure": call.failure and call.failure.cause,
            "rejected": call.rejected,
            "prompt": call.prompt_version,
        }
    )


def _start(turn: Turn) -> dict[str, Any]:
    """What was known before the session's first turn, which a replay has to start from."""
    contact, session = turn.contact, turn.session
    known = {"name": contact.name, "company": contact.company, "opted_out": contact.opted_out or None}
    inherited = {"segment": session.segment, "data": session.data, "memory": session.memory}
    settings = {key: value for key, value in turn.business.overrides.items() if key in _SHAPE_A_REPLY}
    return _without_blanks({**known, **inherited, "settings": settings})


def _without_blanks(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value not in (None, [], {})}
