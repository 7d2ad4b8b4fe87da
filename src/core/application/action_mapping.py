"""From an agent's header to the next step. Both dispatchers are pure and raise only ContractError."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar, assert_never

from core.domain.actions import (
    Action,
    AgentReply,
    AskField,
    Chain,
    ChangeSubject,
    ContractError,
    Decline,
    Fetch,
    HandleTopic,
    HandOff,
    Reply,
    Step,
)
from core.domain.forms import accepted, missing_fields
from core.domain.instance import Instance
from core.domain.states import SILENT_REASONS, HandoffReason, Intent
from core.domain.text import fold, shorten, storable

_Name = TypeVar("_Name", bound=str)

_MAX_PACKAGES = 10
# An agent that named a silent reason would leave the customer with no answer.
_AGENT_REASONS = [reason for reason in HandoffReason if reason not in SILENT_REASONS]


def dispatch_triagem(reply: AgentReply, instance: Instance) -> Step:
    action = action_of(reply)
    if action is not Action.ADVANCE:
        return _shared_step(action, reply, instance, HandoffReason.PEDIDO_CLIENTE, form_started=False)
    segment = _one_of(reply.header.get("segment"), instance.segments)
    intent = _one_of(reply.header.get("intent"), Intent)
    if segment is None or intent is None:
        raise ContractError(f"s=2 needs a valid {'segment' if segment is None else 'intent'}")
    if intent is Intent.SERVICO:
        # Only the last agent in a chain speaks, so the text is dropped.
        return Chain(segment)
    # The prompt asks for s=3 on some of these intents. Forcing it is `strict_handoff`'s job.
    return Reply(action, reply.text, segment=segment, intent=intent)


def dispatch_qualificacao(
    reply: AgentReply, instance: Instance, segment: str | None, filled: Mapping[str, Any]
) -> Step:
    action = action_of(reply)
    fields = instance.fields_of(segment)
    data = accepted(fields, reply.header.get("data"))
    if action is Action.CONTINUE:
        return Reply(action, reply.text, data, unanswered=reply.header.get("unanswered") is True)
    if action is Action.ADVANCE:
        if missing := missing_fields(fields, {**filled, **data}):
            return AskField(missing[0], data)
        return HandOff(HandoffReason.QUALIFICACAO_CONCLUIDA, reply.text, data)
    started = any(field.name in filled or field.name in data for field in fields)
    step = _shared_step(action, reply, instance, HandoffReason.INCERTEZA, form_started=started)
    return replace(step, data={**data, **step.data}) if isinstance(step, HandOff | Decline) else step


def action_of(reply: AgentReply) -> Action:
    code = reply.header.get("s")
    try:
        if isinstance(code, bool) or not isinstance(code, int | float | str):
            raise ValueError
        return Action(int(code) if isinstance(code, str) else code)  # type: ignore[arg-type]
    except ValueError:
        raise ContractError(f"unknown action: {ascii(code)[:40]}") from None


def _shared_step(
    action: Action, reply: AgentReply, instance: Instance, default: HandoffReason, *, form_started: bool
) -> Step:
    header = reply.header
    topic = instance.topic(header.get("topic"))
    if topic and action in (Action.HAND_OFF, Action.ANSWERED):
        return HandleTopic(topic)
    match action:
        case Action.CONTINUE | Action.ADVANCE | Action.ANSWERED | Action.CONFIRM_SUBJECT:
            return Reply(action, reply.text, unanswered=header.get("unanswered") is True)
        case Action.HAND_OFF:
            company = _label(header.get("empresa_detectada"))
            return HandOff(
                _one_of(header.get("handoff_reason"), _AGENT_REASONS) or default,
                reply.text,
                {"empresa_detectada": company} if company else {},
                _one_of(header.get("segment"), instance.segments),
                _one_of(header.get("intent"), Intent),
            )
        case Action.OUT_OF_SCOPE:
            if service := _label(header.get("out_of_scope_service")):
                # A side question in mid-form must not lose the lead.
                return Decline(service, reply.text, final=not form_started)
            raise ContractError("s=4 needs out_of_scope_service")
        case Action.CHANGE_SUBJECT:
            return ChangeSubject()
        case Action.FETCH:
            asked = header.get("packages")
            ids = [_label(item) for item in asked[:_MAX_PACKAGES]] if isinstance(asked, list) else []
            if not ids or not all(ids):
                raise ContractError("s=99 needs a list of package ids")
            return Fetch(tuple(dict.fromkeys(ids)))
        case _:
            assert_never(action)


def _one_of(value: object, names: Iterable[_Name]) -> _Name | None:
    wanted = fold(_label(value))
    return next((name for name in names if fold(name) == wanted), None)


def _label(value: object) -> str:
    return shorten(storable(value), 200) if isinstance(value, str) else ""
